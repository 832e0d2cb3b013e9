//! The flat arrays under a board. Only this file changes a cell.

use super::entering::{Demand, Fitting};
use super::{Cell, Colour, Entering, Side, Tile};

/// A cell's index in the arrays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot(u32);

/// An end of a track: the cell that it enters, and the side at which it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct End(u32);

impl End {
    pub fn new(spot: Spot, side: Side) -> End {
        End(spot.0 * 4 + side as u32)
    }

    pub fn spot(self) -> Spot {
        Spot(self.0 / 4)
    }
}

/// A cell's [`Entering`] tracks in the low byte, then a bit for "filled", then the tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct State(u16);

/// Builds a table with an entry for each empty cell's tracks, followed by one for each filled cell's.
macro_rules! table_by_state {
    ($filled:expr, |$entering:ident| $empty:expr) => {{
        let mut table = [$filled; 512];
        let mut index = 0;
        while index < 256 {
            let $entering = Entering(index as u8);
            table[index] = $empty;
            index += 1;
        }
        table
    }};
}

static DEMAND: [Demand; 512] = table_by_state!(Demand::Nothing, |entering| entering.demand());
static IS_CROWDED: [bool; 512] =
    table_by_state!(false, |entering| !matches!(entering.demand(), Demand::Nothing));
static FITTING: [Fitting; 512] = table_by_state!(Fitting::NONE, |entering| entering.fitting());

/// For each tile and side, the track that the tile sends into its neighbour there.
static SENT: [[u16; 4]; 6] = {
    let mut sent = [[0; 4]; 6];
    let mut index = 0;
    while index < 6 * 4 {
        let side = Side::from_index(index);
        sent[index / 4][index % 4] =
            Entering::single(Tile::ALL[index / 4].colour(side), side.opposite()).0 as u16;
        index += 1;
    }
    sent
};

impl State {
    const FILLED: u16 = 1 << 8;
    const TILE_SHIFT: u16 = 9;

    pub fn entering(self) -> Entering {
        Entering(self.0 as u8)
    }

    pub fn tile(self) -> Option<Tile> {
        (self.0 & State::FILLED != 0).then(|| Tile::ALL[usize::from(self.0 >> State::TILE_SHIFT)])
    }

    pub fn demand(self) -> Demand {
        DEMAND[self.table_index()]
    }

    pub fn fitting(self) -> Fitting {
        FITTING[self.table_index()]
    }

    fn table_index(self) -> usize {
        usize::from(self.0) % 512
    }
}

/// What laying a tile did to the tracks and cells around it.
pub(super) struct Laid {
    /// For each colour, the two ends of the track that now runs through the tile.
    pub ends: [[End; 2]; 2],
    /// The sides, as bits, whose cell now has two or more tracks of one colour.
    pub crowded: u8,
}

/// A square of cells with the first tile at its centre.
///
/// No track is ever walked: each end is linked to the far end of its track. Where there is no tile yet, a
/// side is linked to the same side as seen from the next cell, like a track of no length, so that
/// starting, extending and joining tracks are one operation. A filled cell's links are never overwritten,
/// which makes them its undo log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    /// The logarithm of the square's width.
    shift: u32,
    states: Vec<State>,
    far_ends: Vec<End>,
}

impl Grid {
    /// Wide enough for any framed game, and small enough to clone and to stay in the cache.
    const SMALLEST_SHIFT: u32 = 5;

    pub(super) fn new() -> Grid {
        Grid::with_shift(Grid::SMALLEST_SHIFT)
    }

    /// An empty grid of twice the width.
    pub(super) fn doubled(&self) -> Grid {
        Grid::with_shift(self.shift + 1)
    }

    fn with_shift(shift: u32) -> Grid {
        let cells = 1 << (2 * shift);
        let mut grid = Grid { shift, states: vec![State::default(); cells as usize], far_ends: Vec::new() };
        let facing = |spot, side: Side| {
            End(End::new(Spot(0), side.opposite()).0.wrapping_add(grid.neighbour(spot, side).0 << 2))
        };
        grid.far_ends =
            (0..cells).flat_map(|index| Side::ALL.map(|side| facing(Spot(index), side))).collect();
        grid
    }

    fn half_width(&self) -> i32 {
        1 << (self.shift - 1)
    }

    /// Whether `cell` lies at least `margin` cells inside the square.
    pub(super) fn holds(&self, cell: Cell, margin: i32) -> bool {
        i32::from(cell.column).abs().max(i32::from(cell.row).abs()) < self.half_width() - margin
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        let column = i32::from(cell.column) + self.half_width();
        let row = i32::from(cell.row) + self.half_width();
        Spot(((row << self.shift) + column) as u32)
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        let column = (spot.0 & ((1 << self.shift) - 1)) as i32 - self.half_width();
        let row = (spot.0 >> self.shift) as i32 - self.half_width();
        Cell::new(column as i16, row as i16)
    }

    pub fn neighbour(&self, spot: Spot, side: Side) -> Spot {
        let (columns, rows) = side.step();
        Spot(spot.0.wrapping_add_signed((i32::from(rows) << self.shift) + i32::from(columns)))
    }

    pub(super) fn state(&self, spot: Spot) -> State {
        self.states[spot.0 as usize]
    }

    /// The states of `count` cells in a row, from `first` rightwards.
    pub(super) fn row(&self, first: Cell, count: usize) -> &[State] {
        &self.states[self.spot(first).0 as usize..][..count]
    }

    #[inline(always)]
    pub(super) fn lay(&mut self, spot: Spot, tile: Tile) -> Laid {
        let crowded = self.toggle(spot, tile);
        let far_ends = &mut self.far_ends[..];
        let mut join = |colour| {
            let [first, second] = tile.sides(colour);
            let ends =
                [far_ends[End::new(spot, first).0 as usize], far_ends[End::new(spot, second).0 as usize]];
            far_ends[ends[0].0 as usize] = ends[1];
            far_ends[ends[1].0 as usize] = ends[0];
            ends
        };
        Laid { ends: [join(Colour::White), join(Colour::Black)], crowded }
    }

    /// Takes back the tile that was laid last.
    #[inline(always)]
    pub(super) fn lift(&mut self, spot: Spot, tile: Tile) {
        self.toggle(spot, tile);
        let far_ends = &mut self.far_ends[..];
        for side in Side::ALL {
            let own = End::new(spot, side);
            let far = far_ends[own.0 as usize];
            far_ends[far.0 as usize] = own;
        }
    }

    /// Puts the tile in, or takes it out, of its own state and its neighbours'. Returns [`Laid::crowded`].
    #[inline(always)]
    fn toggle(&mut self, spot: Spot, tile: Tile) -> u8 {
        let neighbours = Side::ALL.map(|side| self.neighbour(spot, side));
        let states = &mut self.states[..];
        states[spot.0 as usize].0 ^= State::FILLED | (tile as u16) << State::TILE_SHIFT;
        let mut crowded = 0;
        for (side, neighbour) in neighbours.into_iter().enumerate() {
            let state = &mut states[neighbour.0 as usize];
            state.0 ^= SENT[tile as usize][side];
            crowded |= u8::from(IS_CROWDED[state.table_index()]) << side;
        }
        crowded
    }
}
