//! Where the search saves work by trusting the network.

use super::value::Window;
use crate::engine::margins::Margins;

/// With so few cells left, having to move can be a disadvantage, so a search after a pass proves nothing.
const ENDGAME_CELLS: usize = 16;

/// Whether a position stands so far above the window that a shallow search would not bring it down.
#[inline(always)]
pub fn is_safely_above(margins: &Margins, estimate: i32, depth: i32, window: Window) -> bool {
    const DEEPEST: i32 = 5;
    depth <= DEEPEST && estimate - margins.above - margins.above_per_ply * (depth - 1) >= window.beta
}

/// Whether the network rates a quiet move so far below the best that it is not worth a search.
#[inline(always)]
pub fn is_unlikely(margins: &Margins, rank_gap: i32, depth: i32) -> bool {
    const GAP_PER_PLY: i32 = 11;
    rank_gap > margins.rank_gap + GAP_PER_PLY * depth
}

/// The depth at which to see whether the opponent could do anything even with two moves in a row.
#[inline(always)]
pub fn depth_after_pass(depth: i32, cells_left: usize) -> Option<i32> {
    (depth >= 3 && cells_left > ENDGAME_CELLS).then_some(depth - 3 - depth / 4)
}

/// How many moves of a quiet position are worth a search: few near the leaves, and half as many from a
/// position far below the window.
#[inline(always)]
pub fn quiet_allowance(margins: &Margins, estimate: i32, depth: i32, window: Window) -> i32 {
    const FAR_PER_PLY: i32 = 50;
    let allowance = margins.moves + margins.move_tenths * depth * depth / 10;
    if estimate + margins.far_below + FAR_PER_PLY * depth <= window.alpha { allowance / 2 } else { allowance }
}

/// How many answers to an attack are worth a search.
#[inline(always)]
pub fn defence_allowance(depth: i32) -> i32 {
    if depth == 0 { 3 } else { i32::MAX }
}

/// So many answers to an attack cost no depth, which lets runs of attacks be followed far. More would let
/// counter-attacks multiply without end in a large position.
pub const FREE_DEFENCES: i32 = 3;

/// A position without a move in the table was not worth a search before, and its moves are poorly ordered.
#[inline(always)]
pub fn depth_without_table_move(depth: i32, window: Window) -> i32 {
    depth - i32::from(depth >= 3 && !window.is_about_length())
}

/// As [`reduction`], with one more in a position that stands well below the window.
#[inline(always)]
pub fn quiet_reduction(margins: &Margins, estimate: i32, depth: i32, number: i32, window: Window) -> i32 {
    const WELL_BELOW: i32 = 80;
    let is_below = estimate + WELL_BELOW < window.alpha && !window.is_about_length();
    (reduction(margins, depth, number, window) + i32::from(is_below)).min((depth - 1).max(0))
}

/// The plies by which the move of this number is first searched less deep.
#[inline(always)]
pub fn reduction(margins: &Margins, depth: i32, number: i32, window: Window) -> i32 {
    if window.is_about_length() {
        return 0;
    }
    // Sixteen times the binary logarithm, near enough.
    let logarithm = |value: i32| 16 * value.ilog2() as i32 + ((value << 4) >> value.ilog2() & 15);
    let product = logarithm(depth.max(1)) * logarithm(number);
    let plies = (product * margins.reduction_hundredths / 100 + margins.reduction_start) / 256;
    // One less on the principal variation.
    (plies - i32::from(!window.is_narrow())).clamp(0, (depth - 1).max(0))
}
