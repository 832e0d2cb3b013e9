//! The files that are fetched when they are first needed: lessons, puzzles and other languages.

use crate::coach::DataError;
use crate::coach::ExerciseKind;
use crate::coach::lesson::Lesson;
use crate::coach::puzzle::Puzzle;
use crate::play::effect::{Asset, Effect};
use crate::text::{FetchFailure, Language};

/// Milliseconds after which a file that has not come counts as unreachable.
pub const LONGEST_FETCH: f64 = 15_000.0;

/// How far a list has come. Its items are kept apart, so that both lists share this type.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Download {
    #[default]
    NotStarted,
    Running {
        deadline: f64,
    },
    Failed(FetchFailure),
    Done,
}

#[derive(Default)]
pub struct Assets {
    pub lessons: Vec<Lesson>,
    pub puzzles: Vec<Puzzle>,
    downloads: [Download; 2],
    /// The language that the player has chosen and that has not come yet, and its deadline.
    language: Option<(Language, f64)>,
}

impl Assets {
    pub fn download(&self, kind: ExerciseKind) -> Download {
        self.downloads[kind as usize]
    }

    /// Fetches a list, unless it is here or on its way.
    pub fn fetch(&mut self, kind: ExerciseKind, now: f64) -> Option<Effect> {
        let is_needed = matches!(self.download(kind), Download::NotStarted | Download::Failed(_));
        is_needed.then(|| {
            self.downloads[kind as usize] = Download::Running { deadline: now + LONGEST_FETCH };
            Effect::Fetch(Asset::Exercises(kind))
        })
    }

    /// A list that comes after its deadline is still taken. `None` if it has not come.
    pub fn on_fetched(&mut self, kind: ExerciseKind, text: Option<&str>) {
        self.downloads[kind as usize] = match (kind, text) {
            _ if self.download(kind) == Download::Done => return,
            (_, None) => Download::Failed(FetchFailure::Unreachable),
            (ExerciseKind::Lesson, Some(text)) => keep(Lesson::read_all(text), &mut self.lessons),
            (ExerciseKind::Puzzle, Some(text)) => keep(Puzzle::read_all(text), &mut self.puzzles),
        };
    }

    pub fn fetch_language(&mut self, language: Language, now: f64) -> Effect {
        self.language = Some((language, now + LONGEST_FETCH));
        Effect::Fetch(Asset::Language(language))
    }

    pub fn awaited_language(&self) -> Option<Language> {
        self.language.map(|(language, _)| language)
    }

    pub fn stop_awaiting_language(&mut self) {
        self.language = None;
    }

    /// A file whose deadline has passed.
    pub fn overdue(&self, now: f64) -> Option<Asset> {
        self.deadlines().find(|&(_, deadline)| deadline <= now).map(|(asset, _)| asset)
    }

    pub fn due(&self) -> Option<f64> {
        self.deadlines().map(|(_, deadline)| deadline).reduce(f64::min)
    }

    fn deadlines(&self) -> impl Iterator<Item = (Asset, f64)> {
        let running = |kind| match self.download(kind) {
            Download::Running { deadline } => Some((Asset::Exercises(kind), deadline)),
            _ => None,
        };
        let language = self.language.map(|(language, deadline)| (Asset::Language(language), deadline));
        [running(ExerciseKind::Lesson), running(ExerciseKind::Puzzle), language].into_iter().flatten()
    }

    pub fn lesson_after(&self, id: &str) -> Option<&Lesson> {
        self.lessons.iter().skip_while(|lesson| lesson.id != id).nth(1)
    }
}

fn keep<T>(read: Result<Vec<T>, DataError>, items: &mut Vec<T>) -> Download {
    *items = read.unwrap_or_default();
    if items.is_empty() { Download::Failed(FetchFailure::Different) } else { Download::Done }
}
