use crate::coach::lesson::Chapter;
use crate::play::FetchFailure;
use crate::play::words::TrainingLabel;
use crate::rules::Colour;

pub(super) fn label(label: TrainingLabel) -> &'static str {
    match label {
        TrainingLabel::Learn => "Škola",
        TrainingLabel::Lessons => "Lekce",
        TrainingLabel::Puzzles => "Úlohy",
        TrainingLabel::Puzzle => "Úloha",
        TrainingLabel::Chapter(Chapter::Rules) => "Pravidla za pět minut",
        TrainingLabel::Chapter(Chapter::Strategy) => "Jak vyhrávat",
        TrainingLabel::Loading => "Načítám…",
        TrainingLabel::Failed(FetchFailure::Unreachable) => "Nepodařilo se je načíst. Zkontroluj připojení.",
        TrainingLabel::Failed(FetchFailure::Different) => {
            "Nepatří k\u{A0}této verzi stránky. Načti stránku znovu."
        }
        TrainingLabel::NotInList => "Odkaz tu nikam nevede. Vyber si něco jiného.",
        TrainingLabel::GameWaits => "Tvoje hra na tebe počká.",
        TrainingLabel::Finished => "Hotovo",
        TrainingLabel::Step => "Krok",
        TrainingLabel::Continue => "Pokračovat",
        TrainingLabel::NextLesson => "Další lekce",
        TrainingLabel::LessonFinished => "Lekce je hotová!",
        TrainingLabel::Play => "Jdeme hrát",
        TrainingLabel::BackToGame => "Moje hra",
        TrainingLabel::Restart => "Od začátku",
        TrainingLabel::Hint => "Rada",
        TrainingLabel::Solution => "Ukaž tah",
        TrainingLabel::Rating => "Tvoje body",
        TrainingLabel::AboutRating => {
            "Přibudou, když novou úlohu vyřešíš bez chyby a\u{A0}bez rady. Úlohy pak budou těžší. Za chybu nebo radu ubudou."
        }
        TrainingLabel::SolvePuzzles => "Řešit úlohy",
        TrainingLabel::NextPuzzle => "Další úloha",
        TrainingLabel::PuzzleOfTheDay => "Úloha dne",
        TrainingLabel::WinIn(..=1) => "Vyhraj jedním tahem.",
        TrainingLabel::WinIn(2) => "Vyhraj dvěma tahy.",
        TrainingLabel::WinIn(3) => "Vyhraj třemi tahy.",
        TrainingLabel::WinIn(_) => "Vyhraj čtyřmi tahy.",
        TrainingLabel::Right => "Dobrý tah!",
        TrainingLabel::Solved => "Vyřešeno!",
        TrainingLabel::Shown => "Takhle se to dělá.",
        TrainingLabel::LookAtRing => "Podívej se na označené políčko.",
        TrainingLabel::NoWinAtOnce => "Takhle hned nevyhraješ.",
        TrainingLabel::NoWinInTime => "Takhle včas nevyhraješ.",
        TrainingLabel::SeeTheAnswer(Colour::White) => "Podívej se, jak bílý odpoví.",
        TrainingLabel::SeeTheAnswer(Colour::Black) => "Podívej se, jak černý odpoví.",
        TrainingLabel::Loses => "Tenhle tah prohrává.",
        TrainingLabel::SeeTheWin(Colour::White) => "Podívej se, jak bílý vyhraje.",
        TrainingLabel::SeeTheWin(Colour::Black) => "Podívej se, jak černý vyhraje.",
    }
}
