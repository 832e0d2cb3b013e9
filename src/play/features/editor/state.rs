//! The tiles being set up, what the rules make of them, and the changes that can be undone.

use crate::board::geometry::Point;
use crate::board::scene::ShownLayout;
use crate::board::view::BoardKey;
use crate::play::open_game::{Draft, Step};
use crate::rules::{
    Bounds, Cell, Colour, Entering, Layout, LayoutFault, Reconstruction, Shape, Side, Tile, Track, Variant,
};

/// The columns and rows that are shown at least. While the view keeps its size, its cells stay under the finger.
const SMALLEST_AREA: i32 = 7;
/// How far from a cell's centre, in cells, a tap still means a straight track.
const STRAIGHT_LANE: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EditorAction {
    /// For the selected cell.
    Lay(Tile),
    Remove,
    Clear,
    AddForced,
    ChooseMover(Colour),
    ChooseVariant(Variant),
    Finish(Next),
}

/// What is done with the game that has been set up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Next {
    Play,
    Analyse,
    Share,
    Invite,
}

pub struct Editor {
    pub(super) draft: Draft,
    pub(super) shown: ShownLayout,
    pub(super) game: Result<Reconstruction, LayoutFault>,
    /// The draft's, unless the tiles allow only the other.
    pub(super) mover: Colour,
    /// The player has just asked for a mover that the tiles do not allow.
    pub(super) is_mover_refused: bool,
    pub(super) earlier: Vec<Layout>,
    pub(super) undone: Vec<Layout>,
}

impl Editor {
    pub(super) fn new(draft: Draft) -> Editor {
        let tiles = draft.layout.bounds().unwrap_or(Bounds::of(Cell::ORIGIN));
        let spare = |length: i32| (SMALLEST_AREA - length).max(0) / 2;
        let area = tiles.grown(spare(tiles.width()), spare(tiles.height()));
        let (layout, completed, faults, earlier, undone) = Default::default();
        let selected = draft.layout.tiles().is_empty().then_some(Cell::ORIGIN);
        let shown = ShownLayout { layout, completed, faults, winning_track: None, selected, area };
        let (game, mover) = (Err(LayoutFault::Empty), draft.mover);
        let mut editor = Editor { draft, shown, game, mover, is_mover_refused: false, earlier, undone };
        editor.examine();
        editor
    }

    /// Brings all else up to date with the draft.
    pub(super) fn examine(&mut self) {
        let Draft { rules, layout, mover } = &self.draft;
        self.mover = *mover;
        self.game = layout.set_up(*rules, Some(*mover));
        if let Err(LayoutFault::OtherMover(other)) = self.game {
            self.mover = other;
            self.game = layout.set_up(*rules, Some(other));
        }
        self.is_mover_refused = false;
        let mut faults = layout.faults(rules.variant);
        faults.extend(self.game.as_ref().err());
        self.shown = ShownLayout {
            layout: layout.clone(),
            completed: layout.with_forced(),
            faults,
            winning_track: self.game.as_ref().ok().and_then(winning_track),
            selected: self.shown.selected,
            area: layout.bounds().map_or(self.shown.area, |tiles| area_round(tiles, self.shown.area)),
        };
    }

    pub(super) fn choose_mover(&mut self, mover: Colour) {
        self.draft.mover = mover;
        self.examine();
        self.is_mover_refused = self.mover != mover;
    }

    pub(super) fn choose_variant(&mut self, variant: Variant) {
        self.draft.rules.variant = variant;
        self.examine();
    }

    pub(super) fn change(&mut self, layout: Layout) {
        if layout != self.draft.layout {
            self.earlier.push(std::mem::replace(&mut self.draft.layout, layout));
            self.undone.clear();
            self.examine();
        }
    }

    /// The view starts afresh, with its middle cell ready for a tile.
    pub(super) fn clear(&mut self) {
        self.change(Layout::default());
        self.shown = Editor::new(self.draft.clone()).shown;
    }

    pub(super) fn set_selected(&mut self, tile: Option<Tile>) {
        let mut layout = self.draft.layout.clone();
        if let Some(cell) = self.shown.selected {
            layout.set(cell, tile);
        }
        self.change(layout);
    }

    pub(super) fn selected_tile(&self) -> Option<Tile> {
        self.draft.layout.tile(self.shown.selected?)
    }

    /// The tracks that enter the selected cell, counting those of the tiles that the other tiles force.
    fn entering(&self) -> Option<Entering> {
        let (cell, mut others) = (self.shown.selected?, self.draft.layout.clone());
        others.set(cell, None);
        Some(others.with_forced().entering(cell))
    }

    pub(super) fn fitting_tiles(&self) -> Vec<Tile> {
        let entering = self.entering();
        Tile::ALL
            .into_iter()
            .filter(|&tile| entering.is_some_and(|entering| entering.accepts(tile)))
            .collect()
    }

    /// An empty cell gets a tile that fits, and an offered tile is laid with all the others. A tile is selected by the
    /// first tap, and turned by the next.
    pub(super) fn tap(&mut self, cell: Cell, offset: Point) {
        let was_selected = self.shown.selected.replace(cell) == Some(cell);
        let fitting = self.fitting_tiles();
        let choices = if fitting.len() > 1 { &fitting[..] } else { &Tile::ALL };
        match self.selected_tile() {
            None if self.shown.completed.tile(cell).is_some() => self.change(self.shown.completed.clone()),
            None => self.set_selected(Some(steered(choices, self.entering().unwrap_or_default(), offset))),
            Some(tile) if was_selected => {
                let next = choices.iter().position(|&choice| choice == tile).map_or(0, |index| index + 1);
                self.set_selected(Some(choices[next % choices.len()]));
            }
            Some(_) => {}
        }
    }

    pub(super) fn press(&mut self, key: BoardKey) {
        let first = self.draft.layout.tiles().first().map(|laid| laid.cell);
        let cell = self.shown.selected.or(first).unwrap_or_default();
        let was_selected = self.shown.selected.replace(cell).is_some();
        match key {
            _ if !was_selected => {}
            BoardKey::Arrow(side) if self.shown.area.contains(cell.neighbour(side)) => {
                self.shown.selected = Some(cell.neighbour(side))
            }
            BoardKey::Lay | BoardKey::Cycle => self.tap(cell, Point::default()),
            BoardKey::Remove => self.set_selected(None),
            _ => {}
        }
    }

    pub(super) fn undo_or_redo(&mut self, step: Step) {
        let (from, to) = match step {
            Step::Undo => (&mut self.earlier, &mut self.undone),
            Step::Redo => (&mut self.undone, &mut self.earlier),
            _ => return,
        };
        to.extend(from.pop().map(|layout| std::mem::replace(&mut self.draft.layout, layout)));
        self.examine();
    }
}

/// The tile that leads the entering tracks nearest to where the cell was tapped. Its middle means straight on.
fn steered(choices: &[Tile], entering: Entering, offset: Point) -> Tile {
    let nearness = |tile: Tile| match Side::ALL.into_iter().find(|&side| entering.colour(side).is_some()) {
        Some(from) if tile.shape() != Shape::Cross => Point::towards(tile.shape().exit(from)).dot(offset),
        _ => STRAIGHT_LANE,
    };
    choices
        .iter()
        .copied()
        .fold(choices[0], |best, tile| if nearness(tile) > nearness(best) { tile } else { best })
}

/// In the layout's cells and colours.
fn winning_track(game: &Reconstruction) -> Option<Track> {
    if game.is_turned {
        return None;
    }
    let mut track = game.board.winning_track()?;
    track.colour = track.colour.shown_with(game.starter);
    for piece in &mut track.pieces {
        piece.cell = Cell::new(piece.cell.column + game.origin.column, piece.cell.row + game.origin.row);
    }
    Some(track)
}

/// The area that has a free cell on each side of the tiles, and differs least from the one before.
fn area_round(tiles: Bounds, before: Bounds) -> Bounds {
    let span = |first: i32, last: i32, start: i32| {
        let length = (last - first + 3).max(SMALLEST_AREA);
        let start = start.clamp(last + 2 - length, first - 1);
        (start, start + length - 1)
    };
    let ((left, right), (top, bottom)) =
        (span(tiles.left, tiles.right, before.left), span(tiles.top, tiles.bottom, before.top));
    Bounds { left, top, right, bottom }
}
