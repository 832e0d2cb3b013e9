//! The list of lessons, each with a picture of what it is about.

use crate::board::scene::{Appearance, Scene, thumbnail};
use crate::coach::Prover;
use crate::coach::lesson::{Chapter, Goal, Lesson, Step};
use crate::play::request::Request;
use crate::play::services::progress::Progress;
use crate::play::widgets::element::{Element, span};
use crate::play::widgets::icons::Icon;
use crate::play::widgets::ui::{Ui, button};
use crate::rules::Board;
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

/// A win that it asks for, or else its largest position.
fn picture(ui: &Ui, lesson: &Lesson) -> Option<Scene> {
    let won = |step: &Step| {
        if step.goals != [Goal::Win(1)] || !step.shown.is_empty() {
            return None;
        }
        let mut board = step.position.clone()?;
        board.play(Prover::new(&board).fastest_win(1)?).ok()?;
        Some(board)
    };
    let largest =
        || lesson.steps.iter().filter_map(|step| step.position.clone()).max_by_key(Board::tile_count);
    let board = lesson.steps.iter().rev().find_map(won).or_else(largest)?;
    Some(thumbnail(&board, Appearance { starter: lesson.starter, ..ui.appearance }))
}
