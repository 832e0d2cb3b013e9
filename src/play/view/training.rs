//! The dialogs from which a lesson or a puzzle is chosen, and the one that sends its link.

use super::controls::button;
use super::icons::Icon;
use super::{LINK_ID, View};
use crate::coach::lesson::{Chapter, Lesson};
use crate::play::element::{Element, div, element, span};
use crate::play::words::{Label, TrainingLabel};
use crate::play::{Action, Material, TrainingAction};

pub(super) fn title(material: Material) -> Label {
    if material == Material::Lessons { TrainingLabel::Lessons } else { TrainingLabel::Puzzles }.into()
}

impl View<'_> {
    pub(super) fn word(&self, label: TrainingLabel) -> &'static str {
        self.words.label(label.into())
    }

    pub(super) fn training_tool(&self, icon: Icon, label: TrainingLabel, action: TrainingAction) -> Element {
        self.tool(icon, label.into(), Action::Training(action))
    }

    /// For the header, and for the menu, where a phone has room for both.
    pub(super) fn training_links(&self) -> [Element; 2] {
        [
            (Icon::Learn, TrainingLabel::Learn, Material::Lessons),
            (Icon::Puzzle, TrainingLabel::Puzzles, Material::Puzzles),
        ]
        .map(|(icon, label, material)| {
            let name = if material == Material::Lessons { "lessons" } else { "puzzles" };
            self.training_tool(icon, label, TrainingAction::Browse(material)).set("data-opens", name)
        })
    }

    pub(super) fn training_dialog(&self, material: Material) -> Element {
        let training = &self.app.training;
        let (count, failure) = match material {
            Material::Lessons => (training.lessons.items().len(), training.lessons.failure()),
            Material::Puzzles => (training.puzzles.items().len(), training.puzzles.failure()),
        };
        let trouble = |label| element("p").class("trouble").set("role", "alert").text(self.word(label));
        if let Some(failure) = failure {
            let retry = Action::Training(TrainingAction::Browse(material));
            return div("body").child(trouble(TrainingLabel::Failed(failure))).child(self.button(
                "pill primary",
                Label::TryAgain,
                retry,
            ));
        }
        if count == 0 {
            return div("body").child(element("p").class("note").text(self.word(TrainingLabel::Loading)));
        }
        let body = div("body").child(training.wanted.as_ref().map(|_| trouble(TrainingLabel::NotInList)));
        let body = match material {
            Material::Lessons => {
                body.children([Chapter::Rules, Chapter::Strategy].map(|it| self.chapter(it)))
            }
            Material::Puzzles => self.puzzle_choices(body),
        };
        body.child(self.app.session.has_moves().then(|| self.label("note", TrainingLabel::GameWaits.into())))
    }

    fn chapter(&self, chapter: Chapter) -> Element {
        let training = &self.app.training;
        let is_finished = |lesson: &Lesson| training.progress.lessons.contains(&lesson.id);
        let next = training.lessons.items().iter().position(|lesson| !is_finished(lesson));
        let entry = |(index, lesson): (usize, &Lesson)| {
            let badge = if is_finished(lesson) {
                let name = self.word(TrainingLabel::Finished);
                span("badge").set("role", "img").set("aria-label", name).child(Icon::Done.element())
            } else {
                span("badge").text((index + 1).to_string())
            };
            button("lesson", Action::Training(TrainingAction::Begin(Material::Lessons, lesson.id.clone())))
                .flag("data-finished", is_finished(lesson))
                .flag("data-next", next == Some(index))
                .child(badge)
                .child(span("title").text(lesson.title.get(self.words.tag())))
        };
        let lessons = training.lessons.items().iter().enumerate();
        self.group(TrainingLabel::Chapter(chapter).into())
            .children(lessons.filter(|(_, lesson)| lesson.chapter == chapter).map(entry))
    }

    fn puzzle_choices(&self, body: Element) -> Element {
        let training = &self.app.training;
        let rating = div("rating")
            .child(self.label("legend", TrainingLabel::Rating.into()))
            .child(element("strong").text(training.progress.rating.points.to_string()))
            .child(self.label("note", TrainingLabel::AboutRating.into()));
        let daily = training.puzzle_of_the_day(self.app.calendar.milliseconds).map(|puzzle| {
            let begin = TrainingAction::Begin(Material::Puzzles, puzzle.id.clone());
            self.button("pill", TrainingLabel::PuzzleOfTheDay.into(), Action::Training(begin))
        });
        let next = Action::Training(TrainingAction::NextPuzzle);
        body.child(rating)
            .child(self.button("pill primary", TrainingLabel::SolvePuzzles.into(), next))
            .child(daily)
    }

    pub(super) fn exercise_link(&self) -> Element {
        let address = self.app.exercise_link().unwrap_or_default();
        let link = element("input").set("id", LINK_ID).set("value", address).flag("readonly", true);
        let send = if self.app.address.can_share { Label::SendLink } else { Label::CopyLink };
        let send = self.button("pill primary", send, Action::Training(TrainingAction::SendLink));
        div("body").child(self.field(Label::Link, link)).child(send.flag("autofocus", true))
    }
}
