//! What the lessons, or the puzzles, provide as a whole.

use serde_json::Value;

use super::task::Task;
use crate::coach::ExerciseKind;
use crate::play::message::Message;
use crate::play::navigation::Host;
use crate::play::services::assets::Assets;
use crate::play::shared::Shared;
use crate::play::widgets::element::Element;
use crate::play::widgets::header::Section;
use crate::play::widgets::ui::Ui;
use crate::text::{Label, TrainingLabel};

pub trait Course: Clone + 'static {
    const KIND: ExerciseKind;

    fn assets(&self) -> &Shared<Assets>;

    /// `None` if the list has no such id.
    fn task(&self, id: &str, host: &Host) -> Option<Box<dyn Task>>;

    /// From its [`Task::state`].
    fn resume(&self, state: &Value, host: &Host) -> Option<Box<dyn Task>>;

    /// Adds the list to `body`, once it has come.
    fn list(&self, ui: &Ui, body: Element) -> Element;

    /// Whether this id stands for the list itself just now.
    fn leads_to_list(&self, _id: &str, _: &Host) -> bool {
        false
    }

    /// For the list's own messages.
    fn update(&self, _: &Message) {}

    /// What has been chosen in the list, which a reload keeps.
    fn memory(&self) -> Option<Value> {
        None
    }

    fn recall(&self, _: &Value) {}
}

/// The name of the list's screen, which is also its address.
pub fn list_name(kind: ExerciseKind) -> &'static str {
    match kind {
        ExerciseKind::Lesson => "lessons",
        ExerciseKind::Puzzle => "puzzles",
    }
}

pub fn screen_name(kind: ExerciseKind) -> &'static str {
    match kind {
        ExerciseKind::Lesson => "lesson",
        ExerciseKind::Puzzle => "puzzle",
    }
}

pub fn list_title(kind: ExerciseKind) -> Label {
    match kind {
        ExerciseKind::Lesson => TrainingLabel::Lessons.into(),
        ExerciseKind::Puzzle => TrainingLabel::Puzzles.into(),
    }
}

pub fn section_of(kind: ExerciseKind) -> Section {
    match kind {
        ExerciseKind::Lesson => Section::Learn,
        ExerciseKind::Puzzle => Section::Puzzles,
    }
}
