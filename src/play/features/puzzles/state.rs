//! A puzzle that is being solved, and what it has counted for.

use serde::{Deserialize, Serialize};

use super::run::Run;
use super::source::PuzzleSource;
use crate::coach::puzzle::{Attempt, Daily, Puzzle, Question, SavedAttempt};
use crate::play::services::progress::{Mark, Series};
use crate::rules::Colour;

pub struct PuzzleTask {
    pub source: PuzzleSource,
    pub puzzle: Puzzle,
    pub series: Series,
    /// The day on which it was opened. A daily puzzle that is solved after midnight counts for that one.
    pub day: Daily,
    pub run: Option<Run>,
    pub attempt: Attempt,
    /// The colour in which the first player is shown, and that of the solver on the screen.
    pub starter: Colour,
    pub solver: Colour,
    /// What the engine was last asked about a try.
    pub question: Option<Question>,
    /// Once the puzzle has counted: what it has added to the rating.
    pub gain: Option<i32>,
}

#[derive(Serialize, Deserialize)]
pub struct SavedPuzzle {
    id: String,
    series: String,
    day: u32,
    /// Its deadline is the time that is left.
    run: Option<Run>,
    attempt: SavedAttempt,
    gain: Option<i32>,
}

impl PuzzleTask {
    pub fn new(
        source: PuzzleSource,
        puzzle: Puzzle,
        series: Series,
        day: Daily,
        run: Option<Run>,
    ) -> PuzzleTask {
        let attempt = Attempt::new(&puzzle);
        let own = source
            .progress
            .read()
            .mistakes
            .get(&puzzle.id)
            .filter(|_| series == Series::Own)
            .map(|it| it.starter);
        let starter = own.unwrap_or(Colour::White);
        PuzzleTask {
            source,
            starter,
            solver: attempt.board().to_move().shown_with(starter),
            puzzle,
            series,
            day,
            run,
            attempt,
            question: None,
            gain: None,
        }
    }

    pub fn resumed(source: PuzzleSource, saved: SavedPuzzle, now: f64) -> Option<PuzzleTask> {
        let series = Series::with_id(&saved.series)?;
        let puzzle = if series == Series::Own { source.own(&saved.id) } else { source.with_id(&saved.id) }?;
        let task =
            PuzzleTask::new(source, puzzle, series, Daily(saved.day), saved.run.map(|run| run.shifted(now)));
        Some(PuzzleTask {
            attempt: Attempt::resumed(&saved.attempt, task.puzzle.rules)?,
            gain: saved.gain,
            ..task
        })
    }

    pub fn saved(&self, now: f64) -> SavedPuzzle {
        SavedPuzzle {
            id: self.puzzle.id.clone(),
            series: self.series.id().to_owned(),
            day: self.day.0,
            run: self.run.clone().map(|run| run.shifted(-now)),
            attempt: self.attempt.saved(),
            gain: self.gain,
        }
    }

    /// Unlike a listed one, it may have several right moves, and any loss that the engine finds counts against a try.
    pub fn is_own_defence(&self) -> bool {
        self.series == Series::Own && self.puzzle.is_defence()
    }

    pub fn is_run_over(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.deadline.is_none())
    }

    /// The first mark decides whether the puzzle counts as solved.
    pub fn note(&mut self, mark: Mark, today: Daily) {
        let mut progress = self.source.progress.write();
        if self.series == Series::Daily {
            progress.daily.note(self.day, mark, today);
        }
        if self.gain.is_some() {
            return;
        }
        let (before, is_solved) = (progress.rating.points, mark == Mark::Finished);
        if self.series == Series::Own {
            progress.mistakes.note_try(&self.puzzle.id, is_solved, today);
        } else {
            progress.count_puzzle(&self.puzzle, is_solved, self.series.is_rated(), today);
        }
        self.gain = Some(progress.rating.points - before);
        if let Some(run) = &mut self.run {
            run.solved += u32::from(is_solved);
            progress.best_run = progress.best_run.max(run.solved);
        }
    }
}
