//! A game's graph and turning points.
//!
//! The engine is asked only for searches that count nodes and start from an empty table, and the verdicts are reached
//! from the last move back, each for good. So a review is the same on every device, however many searches run at once.

mod findings;
mod judging;
mod search;
mod slip;
mod state;

pub use findings::Remark;
pub use search::{Effort, Search};
pub use slip::{Slip, TurningPoint, final_score};
pub use state::Review;
