use crate::rules::Move;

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
}

impl Score {
    /// The estimate whose expected result is `tanh(1)`.
    pub(crate) const UNIT: i32 = 400;

    /// For a proven result, the mover's own moves until the end: positive for a win, negative for a loss.
    pub fn mate(self) -> Option<i32> {
        match self {
            Score::Estimate(_) => None,
            Score::Win { plies } => Some(plies.div_ceil(2) as i32),
            Score::Loss { plies } => Some(-(plies.div_ceil(2) as i32)),
        }
    }

    /// The expected result, from −1 for a loss to 1 for a win.
    pub fn expectation(self) -> f32 {
        match self {
            Score::Estimate(estimate) => (estimate as f32 / Score::UNIT as f32).tanh(),
            Score::Win { .. } => 1.0,
            Score::Loss { .. } => -1.0,
        }
    }
}

/// A move, with the play that the engine expects after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// How the mover stands after it.
    pub score: Score,
    /// Never empty.
    pub moves: Vec<Move>,
}

/// What a search has found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// The depth that it has reached.
    pub depth: u32,
    /// The positions that it has visited.
    pub nodes: u64,
    /// The time that it has taken.
    pub milliseconds: f64,
    /// Best first, and never empty.
    pub lines: Vec<Line>,
}

impl Report {
    /// The best line.
    pub fn best(&self) -> &Line {
        &self.lines[0]
    }

    /// The move to play.
    pub fn best_move(&self) -> Move {
        self.best().moves[0]
    }
}
