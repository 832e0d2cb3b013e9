//! The open ends of all tracks, in order round the position. They, and the frame, decide the rest of a game.

use super::grid::{End, Grid};
use super::{Bounds, Cell, Colour, Side};

/// How the outline goes on from one end to the next, clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bend {
    Straight,
    /// Round the corner of a tile.
    Outer,
    /// Into a hollow: the next end enters the same cell.
    Inner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OpenEnd {
    /// The empty cell that it enters.
    pub cell: Cell,
    /// The side at which it enters.
    pub side: Side,
    pub colour: Colour,
    pub bend: Bend,
    /// The index of its track's other end, or its own if that is shut inside a hole.
    pub partner: usize,
    end: End,
}

impl OpenEnd {
    /// The way it points.
    pub fn heading(&self) -> Side {
        self.side.opposite()
    }

    /// The three sides by which its track can leave the cell: back along the outline, straight, and onward.
    pub fn exits(&self) -> [Side; 3] {
        [self.side.clockwise(), self.side.opposite(), self.side.opposite().clockwise()]
    }
}

/// Filled by [`Board::trace_outline`](super::Board::trace_outline), and kept to spare its allocations.
#[derive(Clone, Debug, Default)]
pub(crate) struct Outline {
    pub ends: Vec<OpenEnd>,
    /// Whether the tiles enclose empty cells, whose ends are not listed.
    pub has_holes: bool,
    /// Where each end was last listed.
    indices: Vec<u16>,
}

impl Outline {
    pub(super) fn trace<const WIDTH: u32, const CELLS: usize>(
        &mut self,
        grid: &Grid<WIDTH, CELLS>,
        bounds: Bounds,
        tiles: usize,
    ) {
        self.ends.clear();
        self.indices.resize(self.indices.len().max(4 * CELLS), 0);
        let entering = |spot| grid.state(spot).entering();
        let mut above_top = (bounds.left..=bounds.right)
            .map(|column| Grid::<WIDTH, CELLS>::spot(Cell::new(column, bounds.top - 1)));
        let Some(mut spot) = above_top.find(|&spot| !entering(spot).is_empty()) else { return };
        let mut side = Side::Bottom;
        let first = End::new(spot, side);
        let mut area = 0;
        loop {
            let end = End::new(spot, side);
            let cell = Grid::<WIDTH, CELLS>::cell(spot, bounds);
            let colour = if entering(spot).has(Colour::White, side) { Colour::White } else { Colour::Black };
            // Each column adds the row below its tiles, and takes away the row of their top.
            area +=
                i32::from(side == Side::Top) * cell.row - i32::from(side == Side::Bottom) * (cell.row + 1);
            let onward = side.opposite().clockwise();
            let ahead = Grid::<WIDTH, CELLS>::neighbour(spot, onward);
            let bend;
            (bend, spot, side) = if entering(spot).has_any(onward) {
                (Bend::Inner, spot, onward)
            } else if entering(ahead).has_any(side) {
                (Bend::Straight, ahead, side)
            } else {
                (Bend::Outer, Grid::<WIDTH, CELLS>::neighbour(ahead, side), side.clockwise())
            };
            self.indices[end.index()] = self.ends.len() as u16;
            self.ends.push(OpenEnd { cell, side: end.side(), colour, bend, partner: 0, end });
            if End::new(spot, side) == first {
                break;
            }
        }
        self.has_holes = area as usize != tiles;
        for index in 0..self.ends.len() {
            let far_end = grid.far_end(self.ends[index].end);
            let listed = usize::from(self.indices[far_end.index()]);
            let is_listed = self.ends.get(listed).is_some_and(|other| other.end == far_end);
            self.ends[index].partner = if is_listed { listed } else { index };
        }
    }

    /// The index that comes `steps` after `index`, round and round. There are never fewer than four ends.
    #[inline(always)]
    pub fn after(&self, index: usize, steps: usize) -> usize {
        let next = index + steps;
        if next >= self.ends.len() { next - self.ends.len() } else { next }
    }

    /// How many steps clockwise lead from one end to another.
    #[inline(always)]
    pub fn steps(&self, from: usize, to: usize) -> usize {
        if to >= from { to - from } else { to + self.ends.len() - from }
    }
}
