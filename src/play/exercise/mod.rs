//! What lessons and puzzles share: a list that is fetched, a task that is set, a try that is judged, and its answer
//! played on the board.

mod course;
mod feature;
mod list;
mod panel;
mod screen;
mod state;
mod task;

pub use course::Course;
pub use feature::feature_of;
pub use panel::task_banner;
pub use task::{ExerciseAction, Standing, Task};
