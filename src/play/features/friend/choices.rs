//! The choices for a game with a friend, and under them the one button that starts it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::play::message::Message;
use crate::play::navigation::{Host, Layer, Screen, View, state_of};
use crate::play::open_game::{Guest, Invitation};
use crate::play::request::Request;
use crate::play::services::choices::Choices;
use crate::play::services::live::LiveGames;
use crate::play::shared::Shared;
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::element::{div, element};
use crate::play::widgets::invitation::{
    ChangeInvitation, clock_choices, colour_choices, handicap_list, pace_choices, variant_list,
};
use crate::play::widgets::live::name_field;
use crate::play::widgets::ui::Ui;
use crate::text::{Label, LiveLabel};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Whereabouts {
    Here,
    FarAway,
}

pub struct ChoicesDialog {
    pub place: Whereabouts,
    pub invitation: Invitation,
    /// The moves that set up the position to start from, as they are written.
    pub setup: String,
    pub choices: Shared<Choices>,
    pub live: Shared<LiveGames>,
}

impl ChoicesDialog {
    pub const NAME: &str = "friend-choices";

    fn here(&self, ui: &Ui) -> Dialog {
        let more = ui.folded(LiveLabel::MoreChoices).child(variant_list(ui, self.invitation));
        let body = div("body").children(clock_choices(ui, self.invitation)).child(more);
        let start = ui.button("pill primary", Label::Start, Request::StartMatch(self.invitation));
        Dialog::new("invitation", LiveLabel::AtThisScreen, body).with_footer(start.flag("autofocus", true))
    }

    fn on_server(&self, ui: &Ui) -> Dialog {
        let invitation = self.invitation;
        let is_set_up = !self.setup.is_empty();
        let more = [
            (!is_set_up).then(|| variant_list(ui, invitation)),
            Some(colour_choices(ui, invitation)),
            Some(handicap_list(ui, invitation)),
        ];
        let body = div("body")
            .child(name_field(ui, &self.choices.read().name))
            .children(pace_choices(ui, invitation))
            .child(ui.folded(LiveLabel::MoreChoices).children(more));
        let label = if self.live.read().is_creating() { LiveLabel::Connecting } else { LiveLabel::Invite };
        let footer =
            div("footer")
                .child(
                    ui.button(
                        "pill primary",
                        label,
                        Request::Invite(invitation, Guest::Invited { setup: self.setup.clone() }),
                    )
                    .flag("autofocus", true),
                )
                .child((!is_set_up).then(|| {
                    ui.button("link", LiveLabel::OrByLinks, Request::StartByLinks(invitation.rules))
                }));
        Dialog::new("invitation", LiveLabel::FarAway, body).with_footer(footer)
    }

    fn by_links(&self, ui: &Ui) -> Dialog {
        let more = ui.folded(LiveLabel::MoreChoices).child(variant_list(ui, self.invitation));
        let body = div("body").child(element("p").text(ui.say(LiveLabel::HowLinksWork))).child(more);
        let start = ui.button("pill primary", Label::Start, Request::StartByLinks(self.invitation.rules));
        Dialog::new("invitation", LiveLabel::FarAway, body).with_footer(start.flag("autofocus", true))
    }
}

impl Screen for ChoicesDialog {
    fn name(&self) -> &'static str {
        ChoicesDialog::NAME
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn view(&self, ui: &Ui) -> View {
        let dialog = match self.place {
            Whereabouts::Here => self.here(ui),
            Whereabouts::FarAway if ui.browser.has_server => self.on_server(ui),
            Whereabouts::FarAway => self.by_links(ui),
        };
        View::Dialog(dialog.into_step())
    }

    fn state(&self) -> Option<Value> {
        state_of((self.place, self.invitation, &self.setup))
    }

    fn update(&mut self, message: &Message, _: &mut Host) {
        if let Some(&ChangeInvitation(invitation)) = message.get() {
            self.invitation = invitation;
        }
    }
}
