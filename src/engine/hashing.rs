//! Keys of positions. A key is the exclusive or of its tiles' keys, so it does not depend on which tile of
//! a chain was chosen and which were forced.

use crate::rules::{Board, Move};

/// Flipped by every move.
pub(super) const TURN_KEY: u64 = 0xD6E8_FEB8_6659_FD93;

/// Spreads every bit of `value` over the whole result.
#[inline(always)]
pub(super) fn scramble(value: u64) -> u64 {
    let value = (value ^ value >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let value = (value ^ value >> 32).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    value ^ value >> 31
}

#[inline(always)]
fn tile_key(Move { cell, tile }: Move) -> u64 {
    scramble(1 << 40 | u64::from(cell.column as u16) << 24 | u64::from(cell.row as u16) << 8 | tile as u64)
}

pub(super) fn position_key(board: &Board) -> u64 {
    board.tiles().fold(TURN_KEY * board.to_move() as u64, |key, laid| key ^ tile_key(laid))
}

/// What the last move has changed in the key.
#[inline(always)]
pub(super) fn last_turn_key(board: &Board) -> u64 {
    board.last_turn().fold(TURN_KEY, |key, laid| key ^ tile_key(laid))
}
