//! The rules again, slowly and obviously: a map of tiles, searched afresh for every question.

use std::collections::BTreeMap;

use libtrax::rules::{Bounds, Cell, Colour, Move, NoMoves, Outcome, Reason, Rules, Side, Tile};

#[derive(Clone)]
pub struct Reference {
    rules: Rules,
    pub tiles: BTreeMap<Cell, Tile>,
    to_move: Colour,
    win: Option<Outcome>,
}

impl Reference {
    pub fn new(rules: Rules) -> Reference {
        Reference { rules, tiles: BTreeMap::new(), to_move: Colour::White, win: None }
    }

    /// The position after a move, if the move is legal.
    pub fn after(&self, chosen: Move) -> Option<Reference> {
        let mut next = self.with_turn(chosen)?;
        next.to_move = !self.to_move;
        next.win = [self.to_move, !self.to_move].into_iter().find_map(|colour| next.win_of(colour));
        Some(next)
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        self.conceivable_moves().filter(|&chosen| self.with_turn(chosen).is_some()).collect()
    }

    /// Every tile in every cell, up to two cells beyond the position.
    pub fn conceivable_moves(&self) -> impl Iterator<Item = Move> {
        self.bounds().grown(2, 2).cells().flat_map(|cell| Tile::ALL.map(|tile| Move { cell, tile }))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if self.win.is_some() || self.conceivable_moves().any(|chosen| self.with_turn(chosen).is_some()) {
            return self.win;
        }
        Some(match self.rules.no_moves {
            NoMoves::Draw => Outcome::Draw(Reason::NoMoves),
            NoMoves::LastLoses => Outcome::Win(self.to_move, Reason::NoMoves),
        })
    }

    pub fn bounds(&self) -> Bounds {
        self.tiles.keys().fold(Bounds::EMPTY, |bounds, &cell| bounds.including(cell))
    }

    /// How the track of `colour` through `cell` is complete, if it is.
    pub fn completion(&self, cell: Cell, colour: Colour) -> Option<Reason> {
        let [Some(first), Some(second)] = self.tiles[&cell].sides(colour).map(|side| self.end(cell, side))
        else {
            return Some(Reason::Loop);
        };
        let shortest = self.rules.variant.shortest_line()?;
        let bounds = self.bounds();
        let leaves =
            |side| [first, second].iter().any(|&(last, exit)| exit == side && bounds.gap(last, side) == 0);
        let across = leaves(Side::Left) && leaves(Side::Right) && bounds.width() >= shortest;
        let down = leaves(Side::Top) && leaves(Side::Bottom) && bounds.height() >= shortest;
        (across || down).then_some(Reason::Line)
    }

    pub fn win_of(&self, colour: Colour) -> Option<Outcome> {
        let found: Vec<Reason> =
            self.tiles.keys().filter_map(|&cell| self.completion(cell, colour)).collect();
        let reason = [Reason::Loop, Reason::Line].into_iter().find(|reason| found.contains(reason))?;
        Some(Outcome::Win(colour, reason))
    }

    /// The last tile of the track that leaves `start` by `side`, and the side by which it leaves that one.
    fn end(&self, start: Cell, side: Side) -> Option<(Cell, Side)> {
        let colour = self.tiles[&start].colour(side);
        let (mut cell, mut exit) = (start, side);
        while let Some(tile) = self.tiles.get(&cell.neighbour(exit)) {
            cell = cell.neighbour(exit);
            if cell == start {
                return None;
            }
            exit = tile.sides(colour).into_iter().find(|&side| side != exit.opposite()).unwrap();
        }
        Some((cell, exit))
    }

    fn with_turn(&self, chosen: Move) -> Option<Reference> {
        if self.win.is_some() || !self.may_lay(chosen) {
            return None;
        }
        let mut next = self.clone();
        next.tiles.insert(chosen.cell, chosen.tile);
        let mut laid = vec![chosen.cell];
        while let Some(cell) = next.crowded_cell_beside(&laid) {
            // No tile fits three tracks of one colour.
            let tile = Tile::ALL.into_iter().find(|&tile| next.fits(cell, tile))?;
            next.tiles.insert(cell, tile);
            laid.push(cell);
        }
        Some(next)
    }

    fn may_lay(&self, Move { cell, tile }: Move) -> bool {
        if self.tiles.is_empty() {
            return cell == Cell::ORIGIN && [Tile::TopBottom, Tile::TopLeft].contains(&tile);
        }
        let touches = Side::ALL.into_iter().any(|side| self.entering(cell, side).is_some());
        !self.tiles.contains_key(&cell) && touches && self.fits(cell, tile) && self.has_room_for(cell)
    }

    fn has_room_for(&self, cell: Cell) -> bool {
        let size = self.rules.variant.frame().unwrap_or(128);
        let bounds = self.bounds().including(cell);
        bounds.width() <= size && bounds.height() <= size
    }

    fn crowded_cell_beside(&self, cells: &[Cell]) -> Option<Cell> {
        let count = |cell, colour| {
            Side::ALL.iter().filter(|&&side| self.entering(cell, side) == Some(colour)).count()
        };
        let neighbours = cells.iter().rev().flat_map(|cell| Side::ALL.map(|side| cell.neighbour(side)));
        let mut empty = neighbours.filter(|cell| !self.tiles.contains_key(cell));
        empty.find(|&cell| Colour::ALL.into_iter().any(|colour| count(cell, colour) >= 2))
    }

    fn fits(&self, cell: Cell, tile: Tile) -> bool {
        Side::ALL
            .into_iter()
            .all(|side| self.entering(cell, side).is_none_or(|colour| colour == tile.colour(side)))
    }

    fn entering(&self, cell: Cell, side: Side) -> Option<Colour> {
        self.tiles.get(&cell.neighbour(side)).map(|tile| tile.colour(side.opposite()))
    }
}
