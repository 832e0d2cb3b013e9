//! Games on the server, played or watched, and the lobby. Every game in which this browser has a seat is followed,
//! shown or not.

mod action;
mod before;
mod dialogs;
mod events;
mod news;
mod players;
mod screen;
mod seats;
mod upkeep;
mod view;

use serde_json::Value;

use self::action::LiveAction;
use self::dialogs::{LobbyDialog, MoreDialog, PhrasesDialog};
use self::events::on_live_event;
use self::screen::LiveScreen;
use self::seats::LiveSeats;
use self::upkeep::Upkeep;
use crate::live::{RoomId, Token};
use crate::play::action::Action;
use crate::play::event::{Event, LiveEvent};
use crate::play::message::Message;
use crate::play::navigation::{Feature, Host, Screen, restored};
use crate::play::request::Request;
use crate::play::services::choices::Choices;
use crate::play::services::library::Library;
use crate::play::services::live::{LiveGame, LiveGames, LiveLink};
use crate::play::services::open_games::OpenGames;
use crate::play::shared::Shared;
use crate::play::widgets::element::{Element, div};
use crate::play::widgets::icons::Icon;
use crate::play::widgets::live::OwnName;
use crate::play::widgets::ui::Ui;
use crate::text::{Label, LiveLabel};

struct LiveFeature {
    seats: LiveSeats,
    upkeep: Upkeep,
}

pub fn feature(
    choices: &Shared<Choices>,
    library: &Shared<Library>,
    games: &OpenGames,
    live: &Shared<LiveGames>,
) -> Box<dyn Feature> {
    let seats = LiveSeats {
        choices: choices.clone(),
        library: library.clone(),
        games: games.clone(),
        live: live.clone(),
    };
    Box::new(LiveFeature { seats, upkeep: Upkeep::default() })
}

impl LiveFeature {
    fn open(&self, id: RoomId, token: Option<Token>, host: &mut Host) {
        if !host.ui().browser.has_server {
            host.close_dialogs();
            return host.refuse(Label::CannotOpenLink, LiveLabel::NoServer);
        }
        self.seats.follow(&id, token, host);
        host.open(Box::new(LiveScreen::new(id, self.seats.clone())));
        host.focus_board();
    }
}

impl Feature for LiveFeature {
    fn on_request(&mut self, request: &Request, host: &mut Host) {
        match request {
            Request::Invite(invitation, guest) => self.seats.create(*invitation, guest, host),
            Request::Lobby(invitation) => {
                host.open(Box::new(LobbyDialog { invitation: *invitation, live: self.seats.live.clone() }))
            }
            Request::LiveGame(id) => self.open(id.clone(), None, host),
            _ => {}
        }
    }

    fn restore(&mut self, name: &str, state: &Value, host: &mut Host) -> Option<Box<dyn Screen>> {
        let live = self.seats.live.clone();
        Some(match name {
            _ if !host.ui().browser.has_server => return None,
            LiveScreen::NAME => Box::new(LiveScreen::resumed(restored(state)?, self.seats.clone())),
            LobbyDialog::NAME => Box::new(LobbyDialog { invitation: restored(state)?, live }),
            PhrasesDialog::NAME => Box::new(PhrasesDialog(restored(state)?)),
            MoreDialog::NAME => Box::new(MoreDialog { id: restored(state)?, live }),
            _ => return None,
        })
    }

    fn open_link(&mut self, text: &str, host: &mut Host) -> bool {
        LiveLink::find(text).map(|LiveLink { id, token }| self.open(id, token, host)).is_some()
    }

    fn update(&mut self, message: &Message, host: &mut Host) {
        if let Some(OwnName(name)) = message.get() {
            self.seats.choices.write().name.clone_from(name);
        }
        match message.get() {
            Some(LiveAction::Join(id)) => self.seats.join(id, host),
            Some(LiveAction::Send(id, message)) => {
                self.seats.live.write().send(id, message.clone());
                host.clear_notice();
                host.return_to_board();
            }
            Some(LiveAction::DismissCall) => self.seats.live.write().call = None,
            None => {}
        }
    }

    fn on_event(&mut self, event: &Event, host: &mut Host) {
        match event {
            Event::Live(event) => on_live_event(&self.seats, event, host),
            Event::Resumed => on_live_event(&self.seats, &LiveEvent::Woke, host),
            _ => {}
        }
    }

    fn tick(&mut self, host: &mut Host) {
        self.upkeep.tick(&mut self.seats.live.write(), host);
    }

    fn keeps_awake(&self) -> bool {
        let live = self.seats.live.read();
        let has_running_clock = |game: &LiveGame| {
            game.client.state().is_some_and(|state| {
                !state.options.is_over_days && state.clock.is_some_and(|clock| clock.deadline().is_some())
            })
        };
        live.games.iter().any(|game| game.is_in_lobby() || has_running_clock(game))
    }

    fn strip(&self, ui: &Ui) -> Option<Element> {
        let (id, reason) = self.seats.live.read().call.clone()?;
        // The first screen lists the games that wait for a move.
        let is_waiting = self.seats.live.read().get(&id).is_some_and(LiveGame::waits_for_player);
        // A live game that does not need the player has "Next game".
        let has_next_game = || {
            let live = self.seats.live.read();
            live.shown
                .as_ref()
                .and_then(|shown| live.get(shown))
                .is_some_and(|game| game.client.you().is_some() && !game.client.is_your_turn())
        };
        if is_waiting && ((ui.is_home && !ui.has_dialog) || has_next_game()) {
            return None;
        }
        let strip = div("notice call")
            .child(ui.label("words", reason))
            .child(ui.button("link", LiveLabel::GoToGame, Request::LiveGame(id)))
            .child(ui.tool(Icon::Close, Label::Dismiss, Action::message(LiveAction::DismissCall)));
        Some(strip)
    }

    fn tab_note(&self, ui: &Ui) -> Option<String> {
        let is_awaited = self.seats.live.read().games.iter().any(LiveGame::waits_for_player);
        is_awaited.then(|| ui.say(LiveLabel::YourTurn))
    }
}
