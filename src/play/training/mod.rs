//! Lessons and puzzles. While one is open it borrows the table, and the game in hand waits.

mod exercise;
mod progress;
mod shelf;

pub(super) use self::exercise::{Exercise, Standing, Task};
pub(super) use self::progress::Progress;
pub(super) use self::shelf::Shelf;
pub use self::shelf::{FetchFailure, Material};
use crate::coach::lesson::Lesson;
use crate::coach::puzzle::Puzzle;

#[derive(Clone, Debug, PartialEq)]
pub enum TrainingAction {
    /// Opens the list, and fetches it unless it is here.
    Browse(Material),
    /// The file's text, or `None` if it could not be fetched.
    Fetched(Material, Option<String>),
    /// Starts the lesson or the puzzle with this id.
    Begin(Material, String),
    /// Starts the puzzle that suits the player best.
    NextPuzzle,
    /// Takes back a wrong try, or goes on to the next step, lesson or puzzle.
    Proceed,
    Hint,
    /// Plays a right move.
    Reveal,
    SendLink,
    Leave,
}

pub(super) struct Training {
    pub lessons: Shelf<Lesson>,
    pub puzzles: Shelf<Puzzle>,
    pub progress: Progress,
    pub exercise: Option<Exercise>,
    /// The id that a link has asked for. It stays if the list turns out not to have it.
    pub wanted: Option<String>,
    /// The page's address holds a link to a lesson or a puzzle.
    pub is_in_address: bool,
}

impl Training {
    pub fn new(progress: Progress) -> Training {
        let (lessons, puzzles) = (Shelf::Empty, Shelf::Empty);
        Training { lessons, puzzles, progress, exercise: None, wanted: None, is_in_address: false }
    }

    pub fn puzzle_of_the_day(&self, milliseconds: u64) -> Option<&Puzzle> {
        // Days are counted in UTC, so that everyone has the same puzzle at the same time.
        Puzzle::of_the_day(self.puzzles.items(), (milliseconds / 86_400_000) as u32)
    }

    pub fn lesson_after(&self, id: &str) -> Option<&Lesson> {
        self.lessons.items().iter().skip_while(|lesson| lesson.id != id).nth(1)
    }
}
