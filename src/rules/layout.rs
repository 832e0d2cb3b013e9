//! Tiles laid freely, as when a position is copied from a table, and what is wrong with them.

use std::fmt;

use super::entering::Demand;
use super::{Axis, Board, Bounds, Cell, Colour, Entering, Move, Side, Tile, Variant};

/// Any tiles in any cells. Colours are those that the players see.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// In reading order.
    tiles: Vec<Move>,
}

/// Why a layout is no position of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayoutFault {
    /// It has no tiles.
    Empty,
    /// The track at this side of the cell meets the other colour.
    Mismatch(Cell, Side),
    /// Three tracks of this colour enter the empty cell.
    ThirdTrack(Cell, Colour),
    /// This cell lies beyond so many columns or rows.
    TooLarge(Cell, Axis, i32),
    /// The tracks force a tile into this empty cell.
    Missing(Cell),
    /// The tile is not joined to the largest group.
    Apart(Cell),
    /// In whatever order the tiles are laid, the game is won before this one is down.
    EndsEarly(Cell),
    /// Only this colour can be to move.
    OtherMover(Colour),
}

impl Layout {
    /// The tiles of a position, in the colours that the players see if `starter` has moved first.
    pub fn of(board: &Board, starter: Colour) -> Layout {
        board.tiles().map(|laid| Move { tile: laid.tile.shown_with(starter), ..laid }).collect()
    }

    /// In reading order.
    pub fn tiles(&self) -> &[Move] {
        &self.tiles
    }

    /// The tile in `cell`, if there is one.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        Some(self.tiles[self.index(cell).ok()?].tile)
    }

    /// Lays, replaces or removes the tile in `cell`.
    pub fn set(&mut self, cell: Cell, tile: Option<Tile>) {
        match (self.index(cell), tile) {
            (Ok(index), Some(tile)) => self.tiles[index].tile = tile,
            (Ok(index), None) => _ = self.tiles.remove(index),
            (Err(index), Some(tile)) => self.tiles.insert(index, Move { cell, tile }),
            (Err(_), None) => {}
        }
    }

    /// The smallest rectangle that holds every tile, if there are any.
    pub fn bounds(&self) -> Option<Bounds> {
        let first = Bounds::of(self.tiles.first()?.cell);
        Some(self.tiles.iter().fold(first, |bounds, laid| bounds.including(laid.cell)))
    }

    /// The tracks that enter `cell` from the tiles round it.
    pub fn entering(&self, cell: Cell) -> Entering {
        let from = |side: Side| {
            Some(Entering::single(self.tile(cell.neighbour(side))?.colour(side.opposite()), side).0)
        };
        Entering(Side::ALL.into_iter().filter_map(from).sum())
    }

    /// This layout with the tiles that it forces, and those that they force in turn.
    pub fn with_forced(&self) -> Layout {
        let (mut layout, mut waiting) = (self.clone(), self.tiles.clone());
        while let Some(laid) = waiting.pop() {
            for cell in Side::ALL.map(|side| laid.cell.neighbour(side)) {
                if let (None, Demand::Forced(tile)) = (layout.tile(cell), layout.entering(cell).demand()) {
                    layout.set(cell, Some(tile));
                    waiting.push(Move { cell, tile });
                }
            }
        }
        layout
    }

    /// All that can be seen to be wrong. Faults that cause others come first.
    pub fn faults(&self, variant: Variant) -> Vec<LayoutFault> {
        let Some(bounds) = self.bounds() else { return vec![LayoutFault::Empty] };
        let (mut faults, mut missing) = (self.mismatches(), Vec::new());
        for cell in self.empty_neighbours() {
            match self.entering(cell).demand() {
                Demand::ThirdTrack(colour) => faults.push(LayoutFault::ThirdTrack(cell, colour)),
                Demand::Forced(_) => missing.push(LayoutFault::Missing(cell)),
                Demand::Nothing => {}
            }
        }
        for axis in Axis::ALL {
            let beyond =
                self.tiles.iter().filter(|laid| bounds.gap(laid.cell, axis.sides()[0]) >= variant.size());
            faults.extend(beyond.map(|laid| LayoutFault::TooLarge(laid.cell, axis, variant.size())));
        }
        [faults, missing, self.tiles_apart()].concat()
    }

    fn mismatches(&self) -> Vec<LayoutFault> {
        let mut faults = Vec::new();
        for &Move { cell, tile } in &self.tiles {
            for side in [Side::Right, Side::Bottom] {
                if self.entering(cell).colour(side) == Some(!tile.colour(side)) {
                    faults.push(LayoutFault::Mismatch(cell, side));
                }
            }
        }
        faults
    }

    fn empty_neighbours(&self) -> impl Iterator<Item = Cell> {
        let beside = |laid: &Move| Side::ALL.map(|side| Move { cell: laid.cell.neighbour(side), ..*laid });
        let empty: Layout =
            self.tiles.iter().flat_map(beside).filter(|it| self.tile(it.cell).is_none()).collect();
        empty.tiles.into_iter().map(|it| it.cell)
    }

    fn tiles_apart(&self) -> Vec<LayoutFault> {
        // Each group is named by its first tile.
        let mut groups = vec![None; self.tiles.len()];
        let mut largest = (0, 0);
        for first in 0..self.tiles.len() {
            let (mut waiting, mut size) = (vec![first], 0);
            while let Some(index) = waiting.pop() {
                if groups[index].is_none() {
                    groups[index] = Some(first);
                    size += 1;
                    let cell = self.tiles[index].cell;
                    waiting.extend(
                        Side::ALL.into_iter().filter_map(|side| self.index(cell.neighbour(side)).ok()),
                    );
                }
            }
            largest = if size > largest.1 { (first, size) } else { largest };
        }
        let apart = self.tiles.iter().zip(groups).filter(|(_, group)| *group != Some(largest.0));
        apart.map(|(laid, _)| LayoutFault::Apart(laid.cell)).collect()
    }

    fn index(&self, cell: Cell) -> Result<usize, usize> {
        self.tiles.binary_search_by_key(&(cell.row, cell.column), |laid| (laid.cell.row, laid.cell.column))
    }
}

/// A later tile replaces an earlier one in its cell.
impl FromIterator<Move> for Layout {
    fn from_iter<T: IntoIterator<Item = Move>>(tiles: T) -> Layout {
        let mut layout = Layout::default();
        tiles.into_iter().for_each(|laid| layout.set(laid.cell, Some(laid.tile)));
        layout
    }
}

impl LayoutFault {
    /// Where it is, if it has a place.
    pub fn cell(self) -> Option<Cell> {
        match self {
            LayoutFault::Empty | LayoutFault::OtherMover(_) => None,
            LayoutFault::Mismatch(cell, _)
            | LayoutFault::ThirdTrack(cell, _)
            | LayoutFault::TooLarge(cell, ..)
            | LayoutFault::Missing(cell)
            | LayoutFault::Apart(cell)
            | LayoutFault::EndsEarly(cell) => Some(cell),
        }
    }
}

impl fmt::Display for LayoutFault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Cell { column, row }) = self.cell() {
            write!(out, "column {column}, row {row}: ")?;
        }
        match *self {
            LayoutFault::Empty => out.write_str("there are no tiles"),
            LayoutFault::Mismatch(_, side) => {
                write!(out, "the tracks do not match at the tile's {} side", side.name())
            }
            LayoutFault::ThirdTrack(_, colour) => write!(out, "three {colour} tracks enter the cell"),
            LayoutFault::TooLarge(_, axis, size) => {
                let unit = if axis == Axis::Across { "columns" } else { "rows" };
                write!(out, "the frame is too large: the variant allows {size} {unit}")
            }
            LayoutFault::Missing(_) => out.write_str("a forced tile is missing"),
            LayoutFault::Apart(_) => out.write_str("the tile is in a separate group"),
            LayoutFault::EndsEarly(_) => out.write_str("the game would be won before this tile is laid"),
            LayoutFault::OtherMover(colour) => write!(out, "with these tiles only {colour} can be to move"),
        }
    }
}

impl std::error::Error for LayoutFault {}
