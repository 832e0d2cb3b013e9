//! What can go wrong with a move.

use crate::coach::patterns::{Term, Threat};
use crate::engine::{Score, Value};
use crate::rules::{Board, Colour, Move};

/// The loss of expected result, on a scale from −1 to 1, that makes a move a mistake.
const MISTAKE: f32 = 0.4;
/// With at least this expected result after a move, the player may still be winning, only more slowly.
const STILL_WINNING: f32 = 0.8;

/// Every number counts the winner's own moves, and comes from a proof. The solver's proofs give no number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// The move itself lost the game, as by completing the opponent's track.
    LostAtOnce,
    AllowedWin(Option<u32>),
    MissedWin(Option<u32>),
    /// Only a judgement: the mover stood much worse afterwards.
    Mistake,
}

impl Slip {
    /// `before` is the mover's score, and `after` the opponent's. No move is blamed in a position that is lost.
    pub(super) fn of(before: Score, after: Score) -> Option<Slip> {
        let kept = -after.expectation();
        match (before.proven(), after.proven()) {
            (Some(Value::Loss), _) | (_, Some(Value::Loss)) | (Some(Value::Draw), Some(Value::Draw)) => None,
            (_, Some(Value::Win)) if length(after) == Some(0) => Some(Slip::LostAtOnce),
            (_, Some(Value::Win)) => Some(Slip::AllowedWin(length(after))),
            (Some(Value::Win), _) if length(before) == Some(1) => Some(Slip::MissedWin(Some(1))),
            (Some(Value::Win), _) => (kept < STILL_WINNING).then_some(Slip::MissedWin(length(before))),
            _ => (before.expectation() - kept >= MISTAKE).then_some(Slip::Mistake),
        }
    }
}

/// In the mover's own moves, which is all that UGI tells.
pub(super) fn length(score: Score) -> Option<u32> {
    score.mate().map(i32::unsigned_abs)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// The number of moves before the one at fault: the position from which to try again.
    pub position: usize,
    pub mover: Colour,
    pub played: Move,
    pub slip: Slip,
    /// The result under perfect play before the move, if that is proven. It is never a loss.
    pub before: Option<Value>,
    /// If that is a win: its length in the mover's own moves, where the proof gives one.
    pub win_in: Option<u32>,
    /// The engine's line in place of the move. Never empty.
    pub better: Vec<Move>,
    /// The engine's line after the move; empty if that ended the game.
    pub sequel: Vec<Move>,
    /// The mover's before the move, and the opponent's after it, where the win is a short run of attacks.
    pub missed: Option<Threat>,
    pub allowed: Option<Threat>,
}

impl TurningPoint {
    /// The mover had a win, and has none after the move.
    pub fn misses_win(&self) -> bool {
        self.before == Some(Value::Win)
    }

    /// The move turns a game that was not known to be lost into one that is.
    pub fn loses(&self) -> bool {
        matches!(self.slip, Slip::AllowedWin(_) | Slip::LostAtOnce)
    }

    /// The players' word for what was allowed, or else missed.
    pub fn term(&self) -> Option<Term> {
        self.allowed.as_ref().or(self.missed.as_ref()).map(|threat| threat.kind.term())
    }

    /// As annotators write it.
    pub fn mark(&self) -> &'static str {
        if self.loses() { "??" } else { "?" }
    }
}

/// The score of a game that is over, for the player who would be to move.
pub fn final_score(board: &Board) -> Option<Score> {
    Some(match board.outcome()?.winner() {
        None => Score::Solved(Value::Draw),
        Some(winner) if winner == board.to_move() => Score::Win { plies: 0 },
        Some(_) => Score::Loss { plies: 0 },
    })
}
