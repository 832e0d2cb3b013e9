//! Puzzles: win in so many moves against the best defence, or find the one defence.

mod list;
mod run;
mod source;
mod state;
mod task;
mod view;

use serde_json::Value;

use self::list::{Choose, puzzle_list};
use self::run::Run;
use self::source::PuzzleSource;
use self::state::PuzzleTask;
use crate::coach::ExerciseKind;
use crate::play::exercise::{Course, Task, feature_of};
use crate::play::message::Message;
use crate::play::navigation::{Feature, Host, restored, state_of};
use crate::play::services::assets::Assets;
use crate::play::services::progress::{Progress, Series};
use crate::play::shared::Shared;
use crate::play::widgets::element::Element;
use crate::play::widgets::ui::Ui;

pub fn feature(progress: &Shared<Progress>, assets: &Shared<Assets>) -> Box<dyn Feature> {
    feature_of(PuzzleSource { progress: progress.clone(), assets: assets.clone(), grade: Shared::default() })
}

impl Course for PuzzleSource {
    const KIND: ExerciseKind = ExerciseKind::Puzzle;

    fn assets(&self) -> &Shared<Assets> {
        &self.assets
    }

    /// `id` is a puzzle's or a series'.
    fn task(&self, id: &str, host: &Host) -> Option<Box<dyn Task>> {
        let (day, series) = (host.calendar().daily(), Series::with_id(id));
        let run = (series == Some(Series::Run)).then(|| Run::start(host.now(), &self.progress.read()));
        let puzzle = match series {
            Some(series) => self.next_in(series, run.as_ref(), day)?,
            None => self.with_id(id)?,
        };
        // Today's puzzle counts for the streak, however it is reached.
        let is_daily =
            series != Some(Series::Own) && day.puzzle(&self.assets.read().puzzles) == Some(&puzzle);
        let series = if is_daily { Series::Daily } else { series.unwrap_or(Series::Linked) };
        Some(Box::new(PuzzleTask::new(self.clone(), puzzle, series, day, run)))
    }

    fn resume(&self, state: &Value, host: &Host) -> Option<Box<dyn Task>> {
        Some(Box::new(PuzzleTask::resumed(self.clone(), restored(state)?, host.now())?))
    }

    fn list(&self, ui: &Ui, body: Element) -> Element {
        puzzle_list(ui, self, body)
    }

    fn update(&self, message: &Message) {
        match message.get() {
            Some(&Choose::Grade(grade)) => *self.grade.write() = grade,
            Some(&Choose::Variant(variant)) => self.progress.write().variant = variant,
            Some(&Choose::Start(points)) => self.progress.write().rating.points = points,
            None => {}
        }
    }

    fn leads_to_list(&self, id: &str, host: &Host) -> bool {
        id == Series::Own.id() && self.next_in(Series::Own, None, host.calendar().daily()).is_none()
    }

    fn memory(&self) -> Option<Value> {
        state_of((*self.grade.read())?)
    }

    fn recall(&self, memory: &Value) {
        *self.grade.write() = restored(memory);
    }
}
