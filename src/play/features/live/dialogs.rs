//! The lobby, the phrases, and the link that carries a seat.

use serde_json::Value;
use strum::VariantArray;

use super::action::LiveAction;
use crate::live::{ClientMessage, Phase, Phrase, RefusalCode, RoomId, State};
use crate::play::action::Action;
use crate::play::message::Message;
use crate::play::navigation::{Cover, Host, Layer, Screen, View, state_of};
use crate::play::open_game::Invitation;
use crate::play::request::Request;
use crate::play::services::live::{LiveGames, LiveLink};
use crate::play::settings::Settings;
use crate::play::shared::Shared;
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::element::{Element, div, element};
use crate::play::widgets::icons::Icon;
use crate::play::widgets::invitation::{ChangeInvitation, clock_choices, variant_list};
use crate::play::widgets::link::{link_and_button, qr_picture};
use crate::play::widgets::live::{describe_options, live_name};
use crate::play::widgets::ui::Ui;
use crate::text::{Label, LiveLabel, LiveSentence, Sentence};

pub struct LobbyDialog {
    /// For a game of one's own, if nobody suitable waits.
    pub invitation: Invitation,
    pub live: Shared<LiveGames>,
}

impl LobbyDialog {
    pub const NAME: &str = "lobby";

    fn body(&self, ui: &Ui) -> Element {
        let live = self.live.read();
        let others = live.others_waiting();
        let news: Sentence = match (&live.lobby.games, others.len()) {
            (None, _) if live.lobby.is_unreachable => LiveSentence::Refusal(RefusalCode::Unreachable).into(),
            (None, _) => LiveLabel::Connecting.into(),
            (_, 0) => LiveLabel::NobodyWaits.into(),
            (_, people) => LiveSentence::Waiting(people).into(),
        };
        let row = |state: &State| {
            let you = state.empty_seat()?;
            let terms = describe_options(ui, state.options, state.clock, Some(you));
            Some(ui.way(
                Icon::World,
                live_name(ui, state, !you),
                terms,
                Action::message(LiveAction::Join(state.id.clone())),
            ))
        };
        let mut own = live.under_way().into_iter().filter_map(|game| game.client.state());
        let wait = match own.find(|state| state.options.is_listed && state.phase() == Phase::Waiting) {
            Some(state) => Request::LiveGame(state.id.clone()).into(),
            None => Action::message(LiveAction::Wait(self.invitation)),
        };
        let class = if others.is_empty() { "pill primary" } else { "pill" };
        let more = ui.folded(LiveLabel::MoreChoices).children(clock_choices(ui, self.invitation));
        div("body")
            .child(element("p").set("aria-live", "polite").text(ui.say(news)))
            .child(more.child(variant_list(ui, self.invitation)))
            .child(ui.button(class, LiveLabel::WaitForOpponent, wait).unavailable(live.is_creating()))
            .child(ui.button("pill", Label::PlayTheComputer, Request::PlayComputer))
            .child((!others.is_empty()).then(|| div("ways").children(others.into_iter().map(row))))
    }
}

impl Screen for LobbyDialog {
    fn name(&self) -> &'static str {
        LobbyDialog::NAME
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn view(&self, ui: &Ui) -> View {
        View::Dialog(Dialog::new("lobby", LiveLabel::FindOpponent, self.body(ui)).into_step())
    }

    fn state(&self) -> Option<Value> {
        state_of(self.invitation)
    }

    fn update(&mut self, message: &Message, _: &mut Host) {
        if let Some(&ChangeInvitation(invitation)) = message.get() {
            self.invitation = invitation;
        }
    }

    fn tick(&mut self, cover: Cover, _: &mut Host) {
        self.live.write().lobby.is_in_sight |= cover == Cover::Nothing;
    }
}

pub struct PhrasesDialog(pub RoomId);

impl PhrasesDialog {
    pub const NAME: &str = "phrases";
}

impl Screen for PhrasesDialog {
    fn name(&self) -> &'static str {
        PhrasesDialog::NAME
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn view(&self, ui: &Ui) -> View {
        let say = |&phrase: &Phrase| {
            let send = LiveAction::Send(self.0.clone(), ClientMessage::Say { phrase });
            ui.button("pill", LiveSentence::Phrase(phrase), Action::message(send))
        };
        let for_people = Phrase::VARIANTS.iter().filter(|&&phrase| phrase != Phrase::ProgramFailed);
        let toggle =
            Request::ChangeSettings(Settings { hides_phrases: !ui.settings.hides_phrases, ..ui.settings });
        let switch = ui.switch("phrases", LiveLabel::Phrases, !ui.settings.hides_phrases, toggle);
        let body = div("body").child(div("tools").children(for_people.map(say))).child(switch);
        View::Dialog(Dialog::new("phrases", LiveLabel::Say, body).without_notices())
    }

    fn state(&self) -> Option<Value> {
        state_of(&self.0)
    }
}

pub struct SeatLinkDialog {
    pub id: RoomId,
    pub live: Shared<LiveGames>,
}

impl SeatLinkDialog {
    pub const NAME: &str = "seat-link";

    fn link(&self, ui: &Ui) -> String {
        let live = self.live.read();
        ui.browser.address.clone()
            + &LiveLink::fragment(&self.id, live.get(&self.id).and_then(|game| game.client.token()))
    }
}

impl Screen for SeatLinkDialog {
    fn name(&self) -> &'static str {
        SeatLinkDialog::NAME
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn view(&self, ui: &Ui) -> View {
        let link = self.link(ui);
        let body = div("body")
            .child(qr_picture(ui, self.live.read().code_of(&link)))
            .children(link_and_button(ui, &link, Some(LiveLabel::AboutOtherDevice.into()), "pill primary"));
        View::Dialog(Dialog::new("share", LiveLabel::OtherDevice, body))
    }

    fn state(&self) -> Option<Value> {
        state_of(&self.id)
    }

    fn tick(&mut self, _: Cover, host: &mut Host) {
        let link = self.link(&host.ui());
        self.live.write().wanted_code = Some(link);
    }
}
