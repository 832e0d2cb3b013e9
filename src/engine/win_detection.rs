//! Which wins a player notices. Below the top levels it overlooks the ones that people do: those at the end
//! of a long chain of forced tiles, far from the last move, or several moves ahead.

use super::hashing::scramble;
use crate::rules::{Board, Cell};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WinDetection {
    Perfect,
    Partial {
        /// The greatest difficulty that is noticed half of the time.
        alertness: i32,
        /// Where the player is looking: the last move.
        focus: Cell,
        /// The number of moves in the position at the root of the search.
        moves: usize,
        seed: u64,
    },
}

/// What each forced tile and each move ahead add to a win's difficulty, as does each cell of distance.
const PER_FORCED_TILE: i32 = 2;
const PER_MOVE_AHEAD: i32 = 2;
/// Attention varies by this much either way, from one cell and turn to another.
const ATTENTION_SPREAD: i32 = 3;

impl WinDetection {
    pub fn partial(alertness: i32, board: &Board, seed: u64) -> WinDetection {
        let focus = board.last_turn().next().map_or(Cell::ORIGIN, |last| last.cell);
        WinDetection::Partial { alertness, focus, moves: board.move_count(), seed }
    }

    /// Whether the player sees the move that has just completed a track on `board`.
    #[inline]
    pub fn notices(&self, board: &Board) -> bool {
        let WinDetection::Partial { alertness, focus, moves, seed } = *self else { return true };
        // Any tile of a chain may be the one chosen, so the chain is judged as a whole.
        let cells = || board.last_turn().map(|laid| laid.cell);
        let distance =
            cells().map(|cell| (cell.column - focus.column).abs().max((cell.row - focus.row).abs())).min();
        let forced = board.last_turn().len() as i32 - 1;
        let ahead = (board.move_count() - moves - 1) as i32;
        let difficulty = distance.unwrap_or(0) + PER_FORCED_TILE * forced + PER_MOVE_AHEAD * ahead;
        let place = cells().min().map_or(0, |cell| (cell.column as u64) << 16 ^ cell.row as u16 as u64);
        let attention = (scramble(scramble(seed ^ (moves as u64) << 48) ^ place)
            % (2 * ATTENTION_SPREAD as u64 + 1)) as i32;
        difficulty <= alertness + attention - ATTENTION_SPREAD
    }
}
