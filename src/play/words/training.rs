//! What the page says round lessons and puzzles. A lesson's own words are in its file.

use crate::coach::lesson::Chapter;
use crate::play::FetchFailure;
use crate::rules::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrainingLabel {
    Learn,
    Lessons,
    Puzzles,
    Puzzle,
    Chapter(Chapter),
    Loading,
    Failed(FetchFailure),
    NotInList,
    GameWaits,
    Finished,
    Step,
    Continue,
    NextLesson,
    LessonFinished,
    Play,
    BackToGame,
    Restart,
    Hint,
    Solution,
    Rating,
    AboutRating,
    SolvePuzzles,
    NextPuzzle,
    PuzzleOfTheDay,
    /// In so many of the player's own moves, from 1 to 4.
    WinIn(u32),
    Right,
    Solved,
    /// In place of praise, if the page has played a move for the solver.
    Shown,
    LookAtRing,
    NoWinAtOnce,
    NoWinInTime,
    SeeTheAnswer(Colour),
    Loses,
    SeeTheWin(Colour),
}

impl From<TrainingLabel> for super::Label {
    fn from(label: TrainingLabel) -> super::Label {
        super::Label::Training(label)
    }
}
