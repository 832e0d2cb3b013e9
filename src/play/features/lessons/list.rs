//! The list of lessons, each with a picture of what it is about.

use crate::board::scene::{Appearance, Scene, thumbnail};
use crate::coach::lesson::{Chapter, Lesson};
use crate::play::request::Request;
use crate::play::services::progress::Progress;
use crate::play::widgets::element::{Element, span};
use crate::play::widgets::icons::Icon;
use crate::play::widgets::ui::{Ui, button};
use crate::text::TrainingLabel;

pub fn chapter(ui: &Ui, chapter: Chapter, lessons: &[Lesson], progress: &Progress) -> Element {
    let is_finished = |lesson: &Lesson| progress.lessons.contains(&lesson.id);
    let next = lessons.iter().position(|lesson| !is_finished(lesson));
    let entry = |(index, lesson): (usize, &Lesson)| {
        let badge = if is_finished(lesson) {
            span("badge")
                .set("role", "img")
                .set("aria-label", ui.say(TrainingLabel::Finished))
                .child(Icon::Done.element())
        } else {
            span("badge").text((index + 1).to_string())
        };
        button("lesson", Request::Lessons(Some(lesson.id.clone())))
            .flag("data-finished", is_finished(lesson))
            .flag("data-next", next == Some(index))
            .child(badge)
            .child(span("title").text(ui.words.message(&lesson.title)))
            .child(span("picture").child(picture(ui, lesson)))
    };
    let lessons = lessons.iter().enumerate().filter(|(_, lesson)| lesson.chapter == chapter);
    ui.group(TrainingLabel::Chapter(chapter)).children(lessons.map(entry))
}

/// Its first position that has tiles.
fn picture(ui: &Ui, lesson: &Lesson) -> Option<Scene> {
    let board =
        lesson.steps.iter().filter_map(|step| step.position.as_ref()).find(|board| board.tile_count() > 0)?;
    Some(thumbnail(board, Appearance { starter: lesson.starter, ..ui.appearance }))
}
