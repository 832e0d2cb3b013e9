//! What the player has achieved: lessons, puzzles, the daily streak and the levels that they have beaten.

mod daily;
mod series;
mod state;
mod transfer;

pub use daily::{DailyRecord, Mark};
pub use series::{Series, choose_puzzle, solved_with};
pub use state::{LessonPlace, Progress};
pub use transfer::{merge_progress, progress_line, take_progress};
