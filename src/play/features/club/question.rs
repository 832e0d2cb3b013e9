//! Asks before something that cannot be undone.

use serde_json::Value;

use super::action::ClubAction;
use crate::play::action::Action;
use crate::play::message::Message;
use crate::play::navigation::{Host, Layer, Screen, View};
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::element::{div, element};
use crate::play::widgets::ui::Ui;
use crate::text::{ClubLabel, LiveLabel};

/// As a message, it opens itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub title: ClubLabel,
    pub words: ClubLabel,
    pub action: ClubAction,
}

#[derive(Debug, PartialEq)]
struct Confirm;

impl From<Question> for Action {
    fn from(question: Question) -> Action {
        Action::message(question)
    }
}

impl Screen for Question {
    fn name(&self) -> &'static str {
        "club-question"
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn view(&self, ui: &Ui) -> View {
        let body = div("body question")
            .child(element("p").set("role", "alert").text(ui.say(self.words)))
            .child(ui.button("pill", self.title, Action::message(Confirm)))
            .child(ui.button("pill primary", LiveLabel::KeepThisCard, Action::Close));
        View::Dialog(Dialog::new("club-question", self.title, body).into_step())
    }

    fn state(&self) -> Option<Value> {
        None
    }

    fn update(&mut self, message: &Message, host: &mut Host) {
        if let Some(Confirm) = message.get() {
            host.close();
            host.follow_up(Action::message(self.action.clone()));
        }
    }
}
