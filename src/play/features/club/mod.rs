//! Clubs and their tournaments: getting in, a member's and a host's screens, and the big screen.

mod action;
mod big_screen;
mod calls;
mod entry;
mod link;
mod manage;
mod members;
mod new_tournament;
mod overview;
mod page;
mod pairings;
mod question;
mod reports;
mod results;
mod standings;
mod summons;
mod task;
mod tournament;

use self::action::ClubAction;
use self::link::{CLUB_LINK, SCREEN_LINK};
use self::reports::Source;
use serde_json::Value;

use self::big_screen::BigScreen;
use self::calls::Answered;
use self::entry::EntryDialog;
use self::manage::{Manage, ScreenLink};
use self::members::MemberPage;
use self::new_tournament::NewTournament;
use self::overview::Overview;
use self::page::{ClubScreen, Page, Services};
use self::results::Results;
use self::summons::Summons;
use self::task::TaskPage;
use crate::live::{ClubCode, Phase, RefusalCode, Role, Token};
use crate::play::action::Action;
use crate::play::api::{ApiAnswer, ApiCall};
use crate::play::effect::{Effect, SocketEvent};
use crate::play::event::{Event, LiveEvent};
use crate::play::message::Message;
use crate::play::navigation::{Feature, Host, Screen, restored};
use crate::play::open_game::GameKey;
use crate::play::request::Request;
use crate::play::services::assets::Assets;
use crate::play::services::choices::Choices;
use crate::play::services::library::Library;
use crate::play::services::live::{LiveGame, LiveGames};
use crate::play::shared::Shared;
use crate::play::widgets::element::Element;
use crate::play::widgets::icons::Icon;
use crate::play::widgets::ui::{Place, Ui};
use crate::text::{ClubLabel, Label, LiveLabel, LiveSentence};

const MEMORY: &str = "club";

struct ClubFeature {
    services: Services,
    library: Shared<Library>,
    summons: Summons,
}

pub fn feature(
    choices: &Shared<Choices>,
    library: &Shared<Library>,
    assets: &Shared<Assets>,
    live: &Shared<LiveGames>,
) -> Box<dyn Feature> {
    let services = Services {
        choices: choices.clone(),
        assets: assets.clone(),
        live: live.clone(),
        reports: Shared::default(),
    };
    Box::new(ClubFeature { services, library: library.clone(), summons: Summons::default() })
}

impl ClubFeature {
    fn open(&self, code: Option<ClubCode>, host: &mut Host) {
        host.close_dialogs();
        match code {
            Some(code) if self.services.membership(&code).is_some() => {
                host.open(self.services.screen(&code, Overview))
            }
            code => host.open(Box::new(EntryDialog::new(code, self.services.clone()))),
        }
    }

    fn restore_page<P: Page>(&self, name: &str, state: &Value) -> Option<Box<dyn Screen>> {
        let (code, page): (ClubCode, P) = restored(state).filter(|_| name == P::NAME)?;
        Some(Box::new(ClubScreen { code, page, services: self.services.clone() }))
    }

    /// The games that they have finished hold other children's names, so those go too.
    fn sign_out(&mut self, host: &mut Host) {
        self.summons = Summons::default();
        let mut live = self.services.live.write();
        for id in &live.identity().finished {
            self.library.write().remove(GameKey::of_live_game(id, true));
        }
        live.drop_key();
        self.services.choices.write().name.clear();
        *self.services.reports.write() = Default::default();
        host.follow_up(Request::Home);
    }

    /// Someone who has been removed, or has gone on with another device, sees the club's games here no more.
    fn drop_lost_games(&self, host: &mut Host) {
        let mut live = self.services.live.write();
        let Some(me) = live.me.as_ref().filter(|_| live.borrowed_key.is_none()) else { return };
        let is_lost = |game: &&LiveGame| {
            let club = game.client.state().and_then(|state| state.club.as_ref());
            let is_own = game.owner.is_none() || game.owner == live.identity().key;
            is_own && club.is_some_and(|club| me.clubs.iter().all(|own| own.code != club.code))
        };
        for id in Vec::from_iter(live.games.iter().filter(is_lost).map(|game| game.id.clone())) {
            live.forget(&id);
            if live.shown.as_ref() == Some(&id) {
                host.follow_up(Request::Home);
                host.follow_up(Action::message(ClubAction::TellOfLeaving));
            }
        }
    }

    fn on_answer(&self, call: &ApiCall, answer: &ApiAnswer, host: &mut Host) {
        match (call, answer) {
            (ApiCall::File { name, .. }, Ok(Value::String(text))) => {
                host.emit(Effect::SaveText { name: name.clone(), text: text.clone() })
            }
            (ApiCall::File { .. } | ApiCall::Other(..), Err(code)) => host.tell(LiveSentence::Refusal(*code)),
            (ApiCall::Other(..), Ok(json)) => self.services.reports.write().take_answer(json),
            _ => {}
        }
        if let ApiCall::Other("POST" | "DELETE", path) = call {
            host.follow_up(Action::message(Answered(path.clone(), answer.clone())));
        }
    }

    /// Once a club's game needs the player no more.
    fn way_back(&self, ui: &Ui) -> Option<Element> {
        let live = self.services.live.read();
        let client = &live.get(live.shown.as_ref()?)?.client;
        let state = client.state().filter(|state| state.phase() == Phase::Over || client.you().is_none())?;
        let open = ClubAction::Open(Some(state.club.as_ref()?.code.clone()));
        let class = if state.tournament().is_some() { "pill primary" } else { "pill" };
        Some(ui.button(class, ClubLabel::BackToClub, Action::message(open)))
    }
}

impl Feature for ClubFeature {
    fn on_request(&mut self, request: &Request, _: &mut Host) {
        if let Request::Finished(kind, id) = request {
            task::report_finished(&self.services, *kind, id);
        }
    }

    fn restore(&mut self, name: &str, state: &Value, host: &mut Host) -> Option<Box<dyn Screen>> {
        match name {
            _ if !host.ui().browser.has_server => None,
            EntryDialog::NAME => {
                Some(Box::new(EntryDialog::resumed(restored(state)?, self.services.clone())))
            }
            BigScreen::NAME => Some(Box::new(BigScreen::new(restored(state)?, self.services.clone()))),
            _ => self
                .restore_page::<Overview>(name, state)
                .or_else(|| self.restore_page::<MemberPage>(name, state))
                .or_else(|| self.restore_page::<Manage>(name, state))
                .or_else(|| self.restore_page::<ScreenLink>(name, state))
                .or_else(|| self.restore_page::<NewTournament>(name, state))
                .or_else(|| self.restore_page::<Results>(name, state))
                .or_else(|| self.restore_page::<TaskPage>(name, state)),
        }
    }

    fn open_link(&mut self, text: &str, host: &mut Host) -> bool {
        let after = |start| text.split_once(start).map(|(_, rest)| rest.trim().replace("%20", ""));
        match (after(CLUB_LINK), after(SCREEN_LINK)) {
            (None, None) => return false,
            _ if !host.ui().browser.has_server => host.refuse(Label::CannotOpenLink, LiveLabel::NoServer),
            (Some(code), _) => self.open(ClubCode::parse(&code), host),
            (_, Some(key)) => match Token::parse(&key) {
                Some(key) => host.open(Box::new(BigScreen::new(Source::Key(key), self.services.clone()))),
                None => host.refuse(Label::CannotOpenLink, LiveSentence::Refusal(RefusalCode::UnknownClub)),
            },
        }
        host.hide_link();
        true
    }

    fn update(&mut self, message: &Message, host: &mut Host) {
        if let Some(question) = message.get::<question::Question>() {
            host.open(Box::new(question.clone()));
        }
        match message.get() {
            Some(ClubAction::Open(code)) => self.open(code.clone(), host),
            Some(ClubAction::Send(call)) => {
                host.clear_notice();
                call.send(&mut self.services.live.write());
            }
            Some(ClubAction::Save { path, name }) => {
                self.services.live.write().ask(ApiCall::File { path: path.clone(), name: name.clone() }, None)
            }
            Some(ClubAction::TellOfLeaving) => host.tell(ClubLabel::NoLongerIn),
            Some(ClubAction::SignOut) => self.sign_out(host),
            None => {}
        }
    }

    fn on_event(&mut self, event: &Event, host: &mut Host) {
        match event {
            Event::Live(LiveEvent::Socket(SocketEvent::Message(text))) => {
                self.services.reports.write().take_message(text, host.now())
            }
            Event::Live(LiveEvent::Answered(call, answer)) => self.on_answer(call, answer, host),
            _ => {}
        }
    }

    fn tick(&mut self, host: &mut Host) {
        let shown = self.services.reports.write().big_screen.take();
        if shown.is_none() {
            self.drop_lost_games(host);
            self.summons.tick(&self.services, host);
        }
        let key = shown.and_then(Source::into_key);
        let mut live = self.services.live.write();
        if live.borrowed_key != key {
            live.borrowed_key = key;
            live.me = None;
        }
    }

    fn due(&self) -> Option<f64> {
        self.summons.due()
    }

    fn memory(&self) -> Option<(&'static str, Value)> {
        Some((MEMORY, self.summons.memory()?))
    }

    fn recall(&mut self, name: &str, memory: &Value) {
        if let (MEMORY, Some(summons)) = (name, restored(memory)) {
            self.summons = summons;
        }
    }

    fn ways(&self, ui: &Ui) -> Vec<(Place, Element)> {
        let live = self.services.live.read();
        let way = |title, note: ClubLabel, code| {
            ui.way(Icon::Podium, title, ui.say(note), Action::message(ClubAction::Open(code)))
        };
        let own = live.me.iter().flat_map(|me| &me.clubs).filter(|club| club.role != Role::Screen);
        let mut ways =
            Vec::from_iter(own.map(|club| {
                (Place::Home, way(club.name.clone(), ClubLabel::YourClub, Some(club.code.clone())))
            }));
        ways.extend(
            live.has_server()
                .then(|| (Place::PlayAFriend, way(ui.say(ClubLabel::Clubs), ClubLabel::AboutClubs, None))),
        );
        ways.extend(self.way_back(ui).map(|button| (Place::LiveGame, button)));
        ways
    }

    /// A tablet that slept would miss the start of its round.
    fn keeps_awake(&self) -> bool {
        self.services.live.read().borrowed_key.is_some() || self.services.reports.read().has_tournament_now()
    }
}
