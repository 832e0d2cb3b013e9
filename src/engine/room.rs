//! How much room the frame leaves, and how far a track is from being a line.

use crate::rules::{Axis, Board, Bounds, Cell, OpenEnd};

/// More than any track could make up.
const OUT_OF_REACH: i32 = 99;

#[derive(Clone, Copy, Debug)]
pub(super) struct Room {
    pub bounds: Bounds,
    /// By axis, the columns or rows that may still be added.
    pub spare: [i32; 2],
    /// By axis, the columns or rows that must be added before a line is possible.
    pub lacking: [i32; 2],
}

impl Room {
    #[inline]
    pub fn of(board: &Board) -> Room {
        let (bounds, variant) = (board.bounds(), board.rules().variant);
        let lengths = [bounds.width(), bounds.height()];
        let (size, line) = (variant.size(), variant.shortest_line());
        let lacking = |length: i32| line.map_or(OUT_OF_REACH, |line| (line - length).max(0));
        Room {
            bounds,
            spare: [size - lengths[0], size - lengths[1]],
            lacking: [lacking(lengths[0]), lacking(lengths[1])],
        }
    }

    /// How many tiles could be laid straight ahead of an end. With none, the frame has stopped it for good.
    #[inline(always)]
    pub fn ahead(&self, end: &OpenEnd) -> i32 {
        let Bounds { left, top, right, bottom } = self.bounds;
        let Cell { column, row } = end.cell;
        let by_entry = [
            bottom - row + self.spare[1],
            column - left + self.spare[0],
            row - top + self.spare[1],
            right - column + self.spare[0],
        ];
        by_entry[end.side as usize] + 1
    }

    /// The fewest columns or rows that a track with ends in these cells must gain to be a line along `axis`.
    #[inline(always)]
    pub fn line_gap(&self, axis: Axis, one: Cell, other: Cell) -> i32 {
        let distance = if axis == Axis::Across { one.column - other.column } else { one.row - other.row };
        self.bounds.length(axis) + 1 - distance.abs() + self.lacking[axis as usize]
    }

    #[inline(always)]
    pub fn nearest_line_gap(&self, one: Cell, other: Cell) -> i32 {
        self.line_gap(Axis::Across, one, other).min(self.line_gap(Axis::Down, one, other))
    }
}

/// The steps from one cell to another, along rows and columns.
#[inline(always)]
pub(super) fn distance(one: Cell, other: Cell) -> i32 {
    (one.column - other.column).abs() + (one.row - other.row).abs()
}
