//! What the coach knows: reasons for moves, review, lessons and puzzles.
//!
//! The page links this, so it takes only plain data from the engine, and does no I/O. Colours are those of
//! the rules, where White starts.

mod findings;
mod guard;
pub mod lesson;
mod move_reason;
mod prover;
pub mod puzzle;
mod review;

pub use findings::Remark;
pub use guard::{Blunder, guard};
pub use move_reason::{MoveReason, move_reason};
pub use prover::Prover;
pub use review::{Review, Slip, TurningPoint, final_score};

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
