//! What the player has achieved: lessons, puzzles, the daily streak, results against the computer, and their own mistakes.

mod daily;
mod mistakes;
mod played;
mod series;
mod state;
mod transfer;

pub use daily::{DailyRecord, Mark};
pub use mistakes::{Mistake, Mistakes};
pub use played::{GameResult, PlayedGame};
pub use series::{Series, choose_puzzle, most_missed, solved_with};
pub use state::{LessonPlace, Progress};
pub use transfer::{merge_progress, progress_line, take_progress};
