//! Lessons: steps that explain, and steps that ask for a move.

mod list;
mod task;

use serde_json::Value;

use self::list::chapter;
use self::task::LessonTask;
use crate::coach::ExerciseKind;
use crate::coach::lesson::{Chapter, Lesson, NEXT_LESSON, Walk};
use crate::play::exercise::{Course, Task, feature_of};
use crate::play::navigation::{Feature, Host, restored};
use crate::play::services::assets::Assets;
use crate::play::services::progress::{LessonPlace, Progress};
use crate::play::shared::Shared;
use crate::play::widgets::element::Element;
use crate::play::widgets::ui::Ui;
use crate::record::{Notation, play_moves};
use crate::rules::{Board, Rules};

#[derive(Clone)]
struct Lessons {
    progress: Shared<Progress>,
    assets: Shared<Assets>,
}

pub fn feature(progress: &Shared<Progress>, assets: &Shared<Assets>) -> Box<dyn Feature> {
    feature_of(Lessons { progress: progress.clone(), assets: assets.clone() })
}

impl Lessons {
    /// The unfinished lesson that was left last, or else the first that is unfinished.
    fn next(&self) -> Option<Lesson> {
        let (progress, assets) = (self.progress.read(), self.assets.read());
        let unfinished = || assets.lessons.iter().filter(|lesson| !progress.lessons.contains(&lesson.id));
        let left = progress
            .lesson_place
            .as_ref()
            .and_then(|place| unfinished().find(|lesson| lesson.id == place.id));
        left.or_else(|| unfinished().next()).cloned()
    }

    fn with_id(&self, id: &str) -> Option<Lesson> {
        self.assets.read().lessons.iter().find(|lesson| lesson.id == id).cloned()
    }

    fn task_of(&self, walk: Walk) -> LessonTask {
        LessonTask { walk, last_try: None, progress: self.progress.clone(), assets: self.assets.clone() }
    }
}

impl Course for Lessons {
    const KIND: ExerciseKind = ExerciseKind::Lesson;

    fn assets(&self) -> &Shared<Assets> {
        &self.assets
    }

    fn task(&self, id: &str, _: &Host) -> Option<Box<dyn Task>> {
        let lesson = if id == NEXT_LESSON { self.next() } else { self.with_id(id) }?;
        let left = self.progress.read().lesson_place.as_ref().and_then(|place| walk_at(&lesson, place));
        Some(Box::new(self.task_of(left.unwrap_or_else(|| Walk::new(&lesson)))))
    }

    fn resume(&self, state: &Value, _: &Host) -> Option<Box<dyn Task>> {
        let (place, last_try): (LessonPlace, Option<String>) = restored(state)?;
        let mut task = self.task_of(walk_at(&self.with_id(&place.id)?, &place)?);
        if let Some(chosen) =
            last_try.and_then(|text| text.parse::<Notation>().ok()?.resolve(task.board()).ok())
        {
            task.judge(chosen);
        }
        Some(Box::new(task))
    }

    fn list(&self, ui: &Ui, body: Element) -> Element {
        let (progress, assets) = (self.progress.read(), self.assets.read());
        body.children(
            [Chapter::Rules, Chapter::Strategy].map(|it| chapter(ui, it, &assets.lessons, &progress)),
        )
    }

    fn leads_to_list(&self, id: &str, _: &Host) -> bool {
        id == NEXT_LESSON && self.next().is_none()
    }
}

fn walk_at(lesson: &Lesson, place: &LessonPlace) -> Option<Walk> {
    let mut board = Board::new(Rules::default());
    play_moves(&mut board, &place.moves).ok()?;
    let step = place.step as usize;
    (place.id == lesson.id && step < lesson.steps.len()).then(|| Walk::resume(lesson, step, board))
}
