//! The card that carries a player to another device, and what can be done if one is lost.

use crate::play::action::Action;
use crate::play::api::ApiCall;
use crate::play::message::Message;
use crate::play::navigation::{Cover, Host, Layer, Screen, View};
use crate::play::services::live::{LiveGames, card_link};
use crate::play::shared::Shared;
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::element::{Element, div, element};
use crate::play::widgets::link::{link_and_button, qr_picture};
use crate::play::widgets::player::notification_switch;
use crate::play::widgets::ui::Ui;
use crate::text::LiveLabel;

pub struct CardDialog {
    live: Shared<LiveGames>,
    question: Option<Step>,
}

/// What cannot be undone, and so is asked first.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    ReplaceKey,
    Forget,
}

#[derive(Debug, PartialEq)]
enum CardAction {
    Ask(Option<Step>),
    Confirm(Step),
}

impl CardDialog {
    pub const NAME: &str = "player-card";

    pub fn new(live: Shared<LiveGames>) -> CardDialog {
        CardDialog { live, question: None }
    }

    fn link(&self, ui: &Ui) -> Option<String> {
        Some(card_link(&ui.browser.address, self.live.read().identity().key.as_ref()?))
    }

    fn card(&self, ui: &Ui) -> Element {
        let (live, link) = (self.live.read(), self.link(ui).unwrap_or_default());
        let ask =
            |label: LiveLabel, step| ui.button("link", label, Action::message(CardAction::Ask(Some(step))));
        div("body")
            .child(element("p").text(ui.say(LiveLabel::AboutCard)))
            .child(qr_picture(ui, live.code_of(&link)))
            .child(element("p").class("caution").text(ui.say(LiveLabel::KeepCard)))
            .children(link_and_button(ui, &link, None, "pill primary"))
            .children(notification_switch(ui, &live))
            .child(
                div("row")
                    .child(ask(LiveLabel::LostDevice, Step::ReplaceKey))
                    .child(ask(LiveLabel::ForgetMe, Step::Forget)),
            )
    }
}

/// Going back comes last, where a second tap on the button that asked would land.
fn question(ui: &Ui, step: Step) -> Element {
    let (words, confirm) = match step {
        Step::ReplaceKey => (LiveLabel::AboutNewCard, LiveLabel::MakeNewCard),
        Step::Forget => (LiveLabel::AboutForgetting, LiveLabel::ForgetMe),
    };
    div("body question")
        .set("id", "card-question")
        .child(element("p").set("role", "alert").text(ui.say(words)))
        .child(ui.button("pill", confirm, Action::message(CardAction::Confirm(step))))
        .child(ui.button("pill primary", LiveLabel::KeepThisCard, Action::message(CardAction::Ask(None))))
}

impl Screen for CardDialog {
    fn name(&self) -> &'static str {
        CardDialog::NAME
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn view(&self, ui: &Ui) -> View {
        let body = self.question.map_or_else(|| self.card(ui), |step| question(ui, step));
        View::Dialog(Dialog::new("player-card", LiveLabel::PlayerCard, body))
    }

    fn update(&mut self, message: &Message, _: &mut Host) {
        let Some(action) = message.get() else { return };
        self.question = None;
        match *action {
            CardAction::Ask(step) => self.question = step,
            CardAction::Confirm(Step::ReplaceKey) => self.live.write().ask_for_new_key(),
            CardAction::Confirm(Step::Forget) => self.live.write().ask(ApiCall::Forget, None),
        }
    }

    fn tick(&mut self, _: Cover, host: &mut Host) {
        match self.link(&host.ui()) {
            Some(link) => self.live.write().wanted_code = Some(link),
            None => host.close(),
        }
    }
}
