//! The lobby, the phrases, and what else can be done in a live game.

use serde_json::Value;
use strum::VariantArray;

use super::action::{LiveAction, ScreenAction};
use crate::live::{ClientMessage, Connection, Follower, Phase, Phrase, RefusalCode, RoomId, State};
use crate::play::action::Action;
use crate::play::message::Message;
use crate::play::navigation::{Cover, Host, Layer, Screen, View, state_of};
use crate::play::open_game::{Guest, Invitation};
use crate::play::request::Request;
use crate::play::services::live::LiveGames;
use crate::play::settings::Settings;
use crate::play::shared::Shared;
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::element::{Element, div, element};
use crate::play::widgets::icons::Icon;
use crate::play::widgets::invitation::{ChangeInvitation, clock_choices, variant_list};
use crate::play::widgets::live::{describe_options, live_name};
use crate::play::widgets::player::{card_way, notification_switch};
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
        let wait = match live.games.iter().find(|game| game.is_in_lobby()) {
            Some(game) => Request::LiveGame(game.id.clone()),
            None => Request::Invite(self.invitation, Guest::FromLobby),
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

pub struct MoreDialog {
    pub id: RoomId,
    pub live: Shared<LiveGames>,
}

impl MoreDialog {
    pub const NAME: &str = "live-more";

    fn ways(&self, client: &Follower, ui: &Ui) -> [Option<Element>; 2] {
        let Some(state) = client.state().filter(|state| state.phase() == Phase::Playing) else {
            return [None, None];
        };
        let way = |icon, title: LiveLabel, note: Sentence, action| {
            ui.way(icon, ui.say(title), ui.say(note), action)
                .unavailable(client.connection() != Connection::Connected)
        };
        let give_time = state.clock.map(|clock| {
            let send = LiveAction::Send(self.id.clone(), ClientMessage::GiveTime);
            way(
                Icon::Timer,
                LiveLabel::GiveTime,
                LiveSentence::Duration(clock.control().gift() / 1000).into(),
                Action::message(send),
            )
        });
        // A running clock ends the game by itself.
        let can_put_away = state.tournament().is_none()
            && !client.is_your_turn()
            && state.clock.is_none_or(|clock| clock.deadline().is_none());
        let put_away = || {
            way(
                Icon::Games,
                LiveLabel::PutAway,
                LiveLabel::AboutPuttingAway.into(),
                Action::message(ScreenAction::PutAway),
            )
        };
        [give_time, can_put_away.then(put_away)]
    }
}

impl Screen for MoreDialog {
    fn name(&self) -> &'static str {
        MoreDialog::NAME
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn view(&self, ui: &Ui) -> View {
        let (live, settings) = (self.live.read(), ui.settings);
        let ways = div("ways")
            .children(live.get(&self.id).into_iter().flat_map(|game| self.ways(&game.client, ui)))
            .child(card_way(ui));
        let state = live.get(&self.id).and_then(|game| game.client.state());
        let can_queue = state.is_some_and(|state| state.clock.is_some() && !state.options.is_over_days);
        let toggle = Request::ChangeSettings(Settings { queues_move: !settings.queues_move, ..settings });
        let body = div("body")
            .child(ways)
            .children(notification_switch(ui, &live))
            .child(can_queue.then(|| ui.switch("queue", LiveLabel::QueueMove, settings.queues_move, toggle)));
        View::Dialog(Dialog::new("live-more", Label::ThisGame, body))
    }

    fn state(&self) -> Option<Value> {
        state_of(&self.id)
    }
}
