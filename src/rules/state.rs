//! One cell of the grid, and the tables that answer every question about it in one look-up.

use super::entering::{Demand, Fitting};
use super::{Entering, Side, Tile};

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

    /// Whether the cell is empty and two or more tracks of one colour enter it.
    #[inline(always)]
    pub fn is_crowded(self) -> bool {
        IS_CROWDED[self.table_index()]
    }

    /// Puts `tile` in this cell, or takes it out again.
    #[inline(always)]
    pub fn toggle_tile(&mut self, tile: Tile) {
        self.0 ^= State::FILLED | (tile as u16) << State::TILE_SHIFT;
    }

    /// Adds the track that `tile` sends out at `side` into this cell, or takes it away again.
    #[inline(always)]
    pub fn toggle_track(&mut self, tile: Tile, side: Side) {
        self.0 ^= SENT[tile as usize][side as usize];
    }

    fn table_index(self) -> usize {
        usize::from(self.0) % 512
    }
}
