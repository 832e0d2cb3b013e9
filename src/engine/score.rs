//! How a position stands: by judgement, or by proof.

use std::ops::Neg;

use crate::rules::{Colour, Outcome};

/// How a position stands for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Score {
    /// A judgement: the expected result, from −1 to 1, is about `tanh(estimate / 400)`.
    Estimate(i32),
    /// A proven win.
    Win {
        /// It takes at most so many moves, counting both players'.
        plies: u32,
    },
    /// A proven loss.
    Loss {
        /// It takes at most so many moves, counting both players'.
        plies: u32,
    },
    /// The result under perfect play, as the solver has proven it. That does not tell how long the game takes.
    Solved(Value),
}

impl Score {
    /// The estimate whose expected result is `tanh(1)`.
    pub(crate) const UNIT: i32 = 400;

    /// The result under perfect play, if it is proven.
    pub fn proven(self) -> Option<Value> {
        match self {
            Score::Estimate(_) => None,
            Score::Win { .. } => Some(Value::Win),
            Score::Loss { .. } => Some(Value::Loss),
            Score::Solved(value) => Some(value),
        }
    }

    /// For a result of a known length, the mover's own moves until the end: positive for a win, negative for a loss.
    pub fn mate(self) -> Option<i32> {
        match self {
            Score::Estimate(_) | Score::Solved(_) => None,
            Score::Win { plies } => Some(plies.div_ceil(2) as i32),
            Score::Loss { plies } => Some(-(plies.div_ceil(2) as i32)),
        }
    }

    /// The expected result, from −1 for a loss to 1 for a win.
    pub fn expectation(self) -> f32 {
        match self {
            Score::Estimate(estimate) => (estimate as f32 / Score::UNIT as f32).tanh(),
            Score::Win { .. } | Score::Solved(Value::Win) => 1.0,
            Score::Solved(Value::Draw) => 0.0,
            Score::Loss { .. } | Score::Solved(Value::Loss) => -1.0,
        }
    }

    /// A number by which scores are compared: an estimate as it is, and proofs beyond every estimate.
    #[doc(hidden)]
    pub fn rank(self) -> i32 {
        match self {
            Score::Estimate(estimate) => estimate,
            Score::Win { plies } => 10_000 - plies as i32,
            Score::Loss { plies } => plies as i32 - 10_000,
            Score::Solved(value) => value.sign() * 5000,
        }
    }

    /// The score of the move that led to a position with this one.
    #[doc(hidden)]
    #[must_use]
    pub fn before_move(self) -> Score {
        self.for_opponent(1)
    }

    /// The score of the position after a move with this one.
    #[doc(hidden)]
    #[must_use]
    pub fn after_move(self) -> Score {
        self.for_opponent(-1)
    }

    fn for_opponent(self, more_plies: i32) -> Score {
        match self {
            Score::Estimate(estimate) => Score::Estimate(-estimate),
            Score::Win { plies } => Score::Loss { plies: plies.saturating_add_signed(more_plies) },
            Score::Loss { plies } => Score::Win { plies: plies.saturating_add_signed(more_plies) },
            Score::Solved(value) => Score::Solved(-value),
        }
    }
}

/// A result for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Value {
    Loss,
    Draw,
    Win,
}

impl Value {
    /// The value's name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Value::Loss => "loss",
            Value::Draw => "draw",
            Value::Win => "win",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Value> {
        [Value::Loss, Value::Draw, Value::Win].into_iter().find(|value| value.name() == name)
    }

    /// −1, 0 or 1.
    pub(crate) fn sign(self) -> i32 {
        self as i32 - 1
    }

    /// How a finished game has ended for `player`.
    pub(crate) fn of(outcome: Outcome, player: Colour) -> Value {
        match outcome.winner() {
            None => Value::Draw,
            Some(winner) if winner == player => Value::Win,
            Some(_) => Value::Loss,
        }
    }
}

impl Neg for Value {
    type Output = Value;

    /// The same result for the other player.
    fn neg(self) -> Value {
        match self {
            Value::Loss => Value::Win,
            Value::Draw => Value::Draw,
            Value::Win => Value::Loss,
        }
    }
}
