//! The words of the lessons' and puzzles' screens. A lesson names its own messages.

use strum::{IntoStaticStr, VariantNames};

use super::bundle::{Bundle, message};
use crate::coach::lesson::Chapter;
use crate::coach::puzzle::{Grade, Theme};
use crate::rules::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case", prefix = "training-")]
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
    NewToTrax,
    AboutLessons,
    KeepLearning,
    Solve,
    SolveAgain,
    DoneToday,
    Rated,
    RatingIs(i32),
    Run,
    AboutRun,
    RunAgain,
    NewBest,
    Missed,
    Themes,
    Theme(Theme),
    Difficulty,
    AnyGrade,
    Grade(Grade),
    MorePuzzles,
    NumberedDaily(u32),
    LessonsDone(u32),
    Streak(u32),
    StreakGoesOn(u32),
    BestRun(u32),
    TimeIsUp(u32),
    SolvedCount(u32),
    MissedCount(u32),
    NextPuzzle,
    /// In so many of the player's own moves.
    WinIn(u32),
    /// With the solver's colour.
    AboutWinning(Colour),
    Defend,
    /// With the opponent's colour.
    AboutDefending(Colour),
    Defended,
    Checking,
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
    /// With the opponent's colour.
    AboutAnyDefence(Colour),
    FindSafeMove,
    NoWinAgainstIt,
    WhyItWorks,
    Own,
    OwnWaiting(u32),
    OwnLater,
    Variant,
    Choices,
    StartAs,
    /// With its place among the ratings to start at.
    Start(usize),
    Progress,
    AboutProgress,
    RatingOverTime,
    RatingFromTo(i32, i32),
    NoRatingYet,
    AgainstLevels,
    NoGamesYet,
    Won,
    Drawn,
    Lost,
    MostMissed,
    MissedTimes(u32),
    NoMistakesYet,
    Train,
}

/// Why the lessons or the puzzles are not there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum FetchFailure {
    Unreachable,
    /// The file arrived, but this page cannot read it.
    Different,
}

impl TrainingLabel {
    pub(super) fn format(self, bundle: &Bundle) -> String {
        match self {
            TrainingLabel::Chapter(chapter) => {
                message!(bundle, "training-chapter", chapter = <&str>::from(chapter))
            }
            TrainingLabel::Failed(failure) => {
                message!(bundle, "training-failed", failure = <&str>::from(failure))
            }
            TrainingLabel::NumberedDaily(number) => message!(bundle, "training-numbered-daily", number),
            TrainingLabel::LessonsDone(lessons) => message!(bundle, "training-lessons-done", lessons),
            TrainingLabel::Streak(days) => message!(bundle, "training-streak", days),
            TrainingLabel::StreakGoesOn(days) => message!(bundle, "training-streak-goes-on", days),
            TrainingLabel::BestRun(puzzles) => message!(bundle, "training-best-run", puzzles),
            TrainingLabel::TimeIsUp(puzzles) => message!(bundle, "training-time-is-up", puzzles),
            TrainingLabel::SolvedCount(puzzles) => message!(bundle, "training-solved-count", puzzles),
            TrainingLabel::MissedCount(puzzles) => message!(bundle, "training-missed-count", puzzles),
            TrainingLabel::RatingIs(rating) => message!(bundle, "training-rating-is", rating),
            TrainingLabel::AboutWinning(colour) => message!(bundle, "training-about-winning", colour),
            TrainingLabel::AboutDefending(colour) => message!(bundle, "training-about-defending", colour),
            TrainingLabel::Theme(theme) => message!(bundle, "training-theme", theme = theme.name()),
            TrainingLabel::Grade(grade) => message!(bundle, "training-grade", grade = <&str>::from(grade)),
            TrainingLabel::WinIn(moves) => message!(bundle, "training-win-in", moves),
            TrainingLabel::SeeTheAnswer(colour) => message!(bundle, "training-see-the-answer", colour),
            TrainingLabel::SeeTheWin(colour) => message!(bundle, "training-see-the-win", colour),
            TrainingLabel::AboutAnyDefence(colour) => message!(bundle, "training-about-any-defence", colour),
            TrainingLabel::OwnWaiting(puzzles) => message!(bundle, "training-own-waiting", puzzles),
            TrainingLabel::Start(index) => {
                message!(bundle, "training-start", start = ["beginner", "club", "strong"][index])
            }
            TrainingLabel::RatingFromTo(from, to) => message!(bundle, "training-rating-from-to", from, to),
            TrainingLabel::MissedTimes(times) => message!(bundle, "training-missed-times", times),
            plain => bundle.plain(plain.into()),
        }
    }
}
