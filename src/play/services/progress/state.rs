//! The progress, and its fields in the storage.

use serde::{Deserialize, Serialize};

use super::daily::DailyRecord;
use super::mistakes::Mistakes;
use super::played::{GameResult, PlayedGame};
use crate::coach::puzzle::{Daily, Puzzle, Rating};
use crate::engine::Level;
use crate::play::services::storage::{Fields, Format, Storage, fields_of, known_fields};
use crate::rules::Variant;

/// Where an unfinished lesson was left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LessonPlace {
    pub id: String,
    /// Counted from 0.
    pub step: u32,
    /// The moves that the step before has left on the board.
    pub moves: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    pub lessons: Vec<String>,
    pub lesson_place: Option<LessonPlace>,
    pub rating: Rating,
    /// The puzzles that have been tried, oldest first.
    pub puzzles: Vec<String>,
    /// Those of them whose last try had a mistake or help, likewise.
    pub missed: Vec<String>,
    pub daily: DailyRecord,
    /// The most puzzles solved in one run.
    pub best_run: u32,
    /// The numbers of the levels that the player has beaten.
    pub beaten: Vec<String>,
    /// Days and ratings, the oldest first: each change of the last day that had one, and the last of every other day.
    pub ratings: Vec<(u16, u16)>,
    /// Against the computer's levels, the oldest first.
    pub results: Vec<GameResult>,
    /// The games that have yet to be searched for mistakes.
    pub unexamined: Vec<PlayedGame>,
    pub mistakes: Mistakes,
    /// Of the puzzles that are chosen for the player.
    pub variant: Variant,
}

/// Beyond so many results, the oldest go.
const MOST_RESULTS: usize = 2000;

/// As `docs/contributing/formats.md` describes it. The numbers are small, so that no sum of them overflows.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct StoredProgress {
    lessons: Vec<String>,
    lesson: Option<String>,
    lesson_step: u16,
    lesson_moves: Option<String>,
    rating: Option<u16>,
    rated: u16,
    puzzles: Vec<String>,
    missed: Vec<String>,
    daily_tried: u16,
    daily_marks: String,
    daily_solved: u16,
    streak: u16,
    best_run: u16,
    beaten: Vec<String>,
    ratings: Vec<(u16, u16)>,
    results: Vec<GameResult>,
    unexamined: Vec<PlayedGame>,
    mistakes: Mistakes,
    puzzle_variant: Variant,
}

impl Progress {
    pub const FORMAT: Format = Format { key: "trax.progress", version: 1 };

    pub fn read(storage: &Storage) -> Progress {
        Progress::of(&storage.read(Progress::FORMAT))
    }

    /// A field that is missing, or of another kind, has its default.
    pub(super) fn of(fields: &Fields) -> Progress {
        let stored: StoredProgress = known_fields(fields);
        let place = |(id, moves)| LessonPlace { id, step: stored.lesson_step.into(), moves };
        Progress {
            lessons: stored.lessons,
            lesson_place: stored.lesson.zip(stored.lesson_moves).map(place),
            rating: Rating {
                points: stored.rating.map_or(Rating::default().points, i32::from),
                tried: stored.rated.into(),
            },
            puzzles: stored.puzzles,
            missed: stored.missed,
            daily: DailyRecord {
                tried: stored.daily_tried.into(),
                marks: stored.daily_marks,
                solved: stored.daily_solved.into(),
                streak: stored.streak.into(),
            },
            best_run: stored.best_run.into(),
            beaten: stored.beaten,
            ratings: stored.ratings,
            results: stored.results,
            unexamined: stored.unexamined,
            mistakes: stored.mistakes,
            variant: Some(stored.puzzle_variant)
                .filter(|it| Puzzle::VARIANTS.contains(it))
                .unwrap_or_default(),
        }
    }

    pub(super) fn fields(&self) -> Fields {
        let (place, small) =
            (self.lesson_place.as_ref(), |number: u32| number.try_into().unwrap_or(u16::MAX));
        fields_of(&StoredProgress {
            lessons: self.lessons.clone(),
            lesson: place.map(|place| place.id.clone()),
            lesson_step: small(place.map_or(0, |place| place.step)),
            lesson_moves: place.map(|place| place.moves.clone()),
            rating: self.rating.points.try_into().ok(),
            rated: small(self.rating.tried),
            puzzles: self.puzzles.clone(),
            missed: self.missed.clone(),
            daily_tried: small(self.daily.tried),
            daily_marks: self.daily.marks.clone(),
            daily_solved: small(self.daily.solved),
            streak: small(self.daily.streak),
            best_run: small(self.best_run),
            beaten: self.beaten.clone(),
            ratings: self.ratings.clone(),
            results: self.results.clone(),
            unexamined: self.unexamined.clone(),
            mistakes: self.mistakes.clone(),
            puzzle_variant: self.variant,
        })
    }

    /// Stores only the fields that differ from `before`, so that it undoes nothing that another tab has done.
    pub fn write(&self, before: &Progress, storage: &mut Storage) {
        storage.change(Progress::FORMAT, &before.fields(), self.fields());
    }

    pub fn is_empty(&self) -> bool {
        *self == Progress::of(&Fields::new())
    }

    pub fn finish_lesson(&mut self, id: &str) {
        put_last(&mut self.lessons, id);
        self.lesson_place = None;
    }

    /// Only the first meeting with a puzzle can change the rating.
    pub fn count_puzzle(&mut self, puzzle: &Puzzle, is_solved: bool, is_rated: bool, today: Daily) {
        if is_rated && !self.puzzles.contains(&puzzle.id) {
            if self.ratings.is_empty() {
                self.note_rating(today);
            }
            self.rating = self.rating.after(puzzle, is_solved);
            self.note_rating(today);
        }
        put_last(&mut self.puzzles, &puzzle.id);
        self.missed.retain(|id| *id != puzzle.id);
        self.missed.extend((!is_solved).then(|| puzzle.id.clone()));
    }

    fn note_rating(&mut self, today: Daily) {
        let mut earlier = std::mem::take(&mut self.ratings).into_iter().peekable();
        while let Some(point @ (day, _)) = earlier.next() {
            let is_last_of_day = earlier.peek().is_none_or(|&(next, _)| next != day);
            if is_last_of_day || self.ratings.is_empty() || u32::from(day) == today.0 {
                self.ratings.push(point);
            }
        }
        self.ratings.push((today.0 as u16, self.rating.points as u16));
    }

    /// A game that is taken back and ended again keeps its first result.
    pub fn add_result(&mut self, result: GameResult) {
        if result.level.is_some() && self.results.iter().all(|known| known.game != result.game) {
            self.results.push(result);
            self.results.drain(..self.results.len().saturating_sub(MOST_RESULTS));
        }
    }

    pub fn has_beaten(&self, level: Level) -> bool {
        self.beaten.contains(&level.number().to_string())
    }

    /// The level above the highest that the player has beaten.
    pub fn next_level(&self) -> Level {
        let beaten = Level::all().filter(|&level| self.has_beaten(level)).last();
        beaten.map_or(Level::FIRST, |level| Level::new(level.number() + 1).unwrap_or(level))
    }

    pub fn beat(&mut self, level: Level) {
        put_last(&mut self.beaten, &level.number().to_string());
    }
}

fn put_last(ids: &mut Vec<String>, id: &str) {
    ids.retain(|known| known != id);
    ids.push(id.to_owned());
}
