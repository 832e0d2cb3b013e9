//! Three minutes of puzzles that grow harder.

use serde::{Deserialize, Serialize};

use crate::coach::puzzle::Puzzle;
use crate::play::services::progress::Progress;

const MILLISECONDS: f64 = 180_000.0;
const FIRST_DIFFICULTY: i32 = 450;
const DIFFICULTY_PER_POINT: i32 = 50;

#[derive(Clone, Serialize, Deserialize)]
pub struct Run {
    /// `None` once the time is up.
    pub deadline: Option<f64>,
    pub solved: u32,
    /// The player's best before this run.
    pub best_before: u32,
}

impl Run {
    pub fn start(now: f64, progress: &Progress) -> Run {
        Run { deadline: Some(now + MILLISECONDS), solved: 0, best_before: progress.best_run }
    }

    /// The same run with its end so many milliseconds later.
    pub fn shifted(self, milliseconds: f64) -> Run {
        Run { deadline: self.deadline.map(|deadline| deadline + milliseconds), ..self }
    }

    pub fn difficulty(&self) -> i32 {
        FIRST_DIFFICULTY + DIFFICULTY_PER_POINT * self.solved as i32
    }

    /// A longer solution would take too much of the time just to play.
    pub fn takes(puzzle: &Puzzle) -> bool {
        puzzle.plies <= 3
    }
}
