//! How boldly a search prunes.

/// Distances from the window are in the units of an estimate.
#[derive(Clone, Copy, Debug)]
pub(super) struct Margins {
    /// How far above the window a position is cut one ply from the leaves, and how much more for each further ply.
    pub above: i32,
    pub above_per_ply: i32,
    /// How many quiet moves are tried: so many, and tenths of the depth squared.
    pub moves: i32,
    pub move_tenths: i32,
    /// Half as many are tried so far below the window.
    pub far_below: i32,
    /// A move is not tried if its rank is this far below the best, and further for each ply.
    pub rank_gap: i32,
    /// Late moves are reduced by hundredths of a product of logarithms, after so many 256ths of a ply are added.
    pub reduction_hundredths: i32,
    pub reduction_start: i32,
}

impl Margins {
    /// The lower levels and the puzzles' difficulties are measured with these.
    pub const PLAIN: Margins = Margins {
        above: 20,
        above_per_ply: 60,
        moves: 6,
        move_tenths: 35,
        far_below: 100,
        rank_gap: 1 << 20,
        reduction_hundredths: 27,
        reduction_start: 128,
    };

    /// Tuned by SPSA in unlimited Trax, whose estimates swing more.
    pub const FRAMELESS: Margins = Margins {
        above: 74,
        above_per_ply: 81,
        moves: 10,
        move_tenths: 20,
        far_below: 26,
        rank_gap: 125,
        reduction_hundredths: 41,
        reduction_start: 43,
    };
}
