//! Puzzles: reading the list, choosing one, and judging tries.

mod attempt;
mod daily;
mod identity;
mod list;
mod rating;
mod theme;

pub use attempt::{Attempt, Judged, Question, SavedAttempt, Try};
pub use daily::Daily;
pub use identity::id_of;
pub use list::{FILE, Grade, Puzzle};
pub use rating::Rating;
pub use theme::Theme;
