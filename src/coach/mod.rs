//! What the coach knows: patterns, reasons for moves, review, lessons and puzzles.
//!
//! The page links this, so it takes only plain data from the engine, and does no I/O. Colours are those of
//! the rules, where White starts.

mod exercise_kind;
mod guard;
pub mod lesson;
mod mistakes;
mod move_reason;
pub mod patterns;
mod position_report;
mod prover;
pub mod puzzle;
mod review;
mod steps;

pub use exercise_kind::ExerciseKind;
pub use guard::{Blunder, guard};
pub use mistakes::{DEFENCE_NODES, MistakeFinder};
pub use move_reason::{Explanation, HINT_NODES, MoveReason, explain_move, search_hint};
pub use position_report::PositionReport;
pub use prover::Prover;
pub use review::{Effort, Remark, Review, Search, Slip, TurningPoint, final_score};
pub use steps::{Deed, LineStep};

/// The line of a data file that could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DataError {
    /// Counted from 1.
    pub line: usize,
    pub cause: &'static str,
}

impl std::fmt::Display for DataError {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "line {}: {}", self.line, self.cause)
    }
}

impl std::error::Error for DataError {}

/// The lines of a data file that are neither blank nor comments, with their numbers.
fn data_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..)
        .zip(text.lines().map(str::trim_ascii))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}
