//! The list of a course, which also says that it is loading or has not come.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::course::{Course, list_name, list_title, screen_name, section_of};
use super::screen::open_exercise;
use super::state::{Exercise, SavedExercise};
use crate::play::action::Action;
use crate::play::message::Message;
use crate::play::navigation::{Cover, Host, Layer, Screen, View, state_of};
use crate::play::services::assets::Download;
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::element::{Element, div, element};
use crate::play::widgets::ui::Ui;
use crate::text::{Label, TrainingLabel};

pub struct ExerciseList<C> {
    pub course: C,
    /// It opens in place of the list, once that has come. An id stays if the list turns out not to have it.
    pub wanted: Option<Wanted>,
}

#[derive(Serialize, Deserialize)]
pub enum Wanted {
    Id(String),
    Saved(SavedExercise),
}

#[derive(Debug, PartialEq)]
struct FetchAgain;

impl<C: Course> ExerciseList<C> {
    fn download(&self) -> Download {
        self.course.assets().read().download(C::KIND)
    }

    fn body(&self, ui: &Ui) -> Element {
        let trouble =
            |label: TrainingLabel| element("p").class("trouble").set("role", "alert").text(ui.say(label));
        match self.download() {
            Download::Failed(failure) => div("body")
                .child(trouble(TrainingLabel::Failed(failure)))
                .child(ui.button("pill primary", Label::TryAgain, Action::message(FetchAgain))),
            Download::NotStarted | Download::Running { .. } => {
                div("body").child(ui.note(TrainingLabel::Loading))
            }
            Download::Done => {
                let body = div("body").child(self.wanted.as_ref().map(|_| trouble(TrainingLabel::NotInList)));
                self.course
                    .list(ui, body)
                    .child(ui.has_game_below.then(|| ui.label("note", TrainingLabel::GameWaits)))
            }
        }
    }
}

impl<C: Course> Screen for ExerciseList<C> {
    fn name(&self) -> &'static str {
        if matches!(self.wanted, Some(Wanted::Saved(_))) { screen_name(C::KIND) } else { list_name(C::KIND) }
    }

    fn layer(&self) -> Layer {
        Layer::Section(section_of(C::KIND))
    }

    fn view(&self, ui: &Ui) -> View {
        View::Dialog(Dialog::new("training", list_title(C::KIND), self.body(ui)))
    }

    fn state(&self) -> Option<Value> {
        if let Some(Wanted::Saved(saved)) = &self.wanted { state_of(saved) } else { state_of(&self.wanted) }
    }

    fn fragment(&self) -> Option<String> {
        Some(match &self.wanted {
            Some(Wanted::Id(id) | Wanted::Saved(SavedExercise { id, .. })) => C::KIND.fragment(id),
            None => format!("#{}", list_name(C::KIND)),
        })
    }

    fn update(&mut self, message: &Message, host: &mut Host) {
        if message.get() == Some(&FetchAgain) {
            host.emit(self.course.assets().write().fetch(C::KIND, host.now()));
        }
        self.course.update(message);
    }

    fn tick(&mut self, _: Cover, host: &mut Host) {
        if self.download() != Download::Done {
            return;
        }
        let exercise = match &self.wanted {
            Some(Wanted::Id(id)) if self.course.leads_to_list(id, host) => return self.wanted = None,
            Some(Wanted::Id(id)) => self.course.task(id, host).map(Exercise::new),
            Some(Wanted::Saved(saved)) => {
                self.course.resume(&saved.task, host).map(|task| Exercise::resumed(task, saved))
            }
            None => None,
        };
        if let Some(exercise) = exercise {
            let screen = open_exercise(exercise, host);
            host.replace(Box::new(screen));
        }
    }
}
