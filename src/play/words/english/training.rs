use crate::coach::lesson::Chapter;
use crate::play::FetchFailure;
use crate::play::words::TrainingLabel;
use crate::rules::Colour;

pub(super) fn label(label: TrainingLabel) -> &'static str {
    match label {
        TrainingLabel::Learn => "Learn",
        TrainingLabel::Lessons => "Lessons",
        TrainingLabel::Puzzles => "Puzzles",
        TrainingLabel::Puzzle => "Puzzle",
        TrainingLabel::Chapter(Chapter::Rules) => "The rules in five minutes",
        TrainingLabel::Chapter(Chapter::Strategy) => "How to win",
        TrainingLabel::Loading => "Loading…",
        TrainingLabel::Failed(FetchFailure::Unreachable) => {
            "They could not be loaded. Check your connection."
        }
        TrainingLabel::Failed(FetchFailure::Different) => {
            "They do not match this page. Reload the page to get the new one."
        }
        TrainingLabel::NotInList => "The link leads to nothing here. Choose something else.",
        TrainingLabel::GameWaits => "Your game will wait for you.",
        TrainingLabel::Finished => "Finished",
        TrainingLabel::Step => "Step",
        TrainingLabel::Continue => "Continue",
        TrainingLabel::NextLesson => "Next lesson",
        TrainingLabel::LessonFinished => "Lesson finished!",
        TrainingLabel::Play => "Play a game",
        TrainingLabel::BackToGame => "My game",
        TrainingLabel::Restart => "Restart",
        TrainingLabel::Hint => "Hint",
        TrainingLabel::Solution => "Show me",
        TrainingLabel::Rating => "Your rating",
        TrainingLabel::AboutRating => {
            "It grows when you solve a new puzzle with no mistake and no help. Then the puzzles get harder. A mistake or a hint lowers it."
        }
        TrainingLabel::SolvePuzzles => "Solve puzzles",
        TrainingLabel::NextPuzzle => "Next puzzle",
        TrainingLabel::PuzzleOfTheDay => "Puzzle of the day",
        TrainingLabel::WinIn(..=1) => "Win in 1 move.",
        TrainingLabel::WinIn(2) => "Win in 2 moves.",
        TrainingLabel::WinIn(3) => "Win in 3 moves.",
        TrainingLabel::WinIn(_) => "Win in 4 moves.",
        TrainingLabel::Right => "Good move!",
        TrainingLabel::Solved => "Solved!",
        TrainingLabel::Shown => "That is the way.",
        TrainingLabel::LookAtRing => "Look at the marked cell.",
        TrainingLabel::NoWinAtOnce => "That does not win at once.",
        TrainingLabel::NoWinInTime => "That does not win in time.",
        TrainingLabel::SeeTheAnswer(Colour::White) => "See how White answers.",
        TrainingLabel::SeeTheAnswer(Colour::Black) => "See how Black answers.",
        TrainingLabel::Loses => "That move loses.",
        TrainingLabel::SeeTheWin(Colour::White) => "See how White wins.",
        TrainingLabel::SeeTheWin(Colour::Black) => "See how Black wins.",
    }
}
