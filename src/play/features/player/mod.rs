//! The player on the server: their card, the cookie that gives their key back, and notifications.

mod card;
mod opening;

use serde::Deserialize;
use serde_json::Value;

use self::card::CardDialog;
use self::opening::{CardName, OpenCardDialog};
use crate::live::{PlayerSocket, RefusalCode, Token};
use crate::play::action::Action;
use crate::play::api::{ApiAnswer, ApiCall};
use crate::play::environment::PushSupport;
use crate::play::event::{Event, LiveEvent};
use crate::play::feedback::Notice;
use crate::play::message::Message;
use crate::play::navigation::{Feature, Host, Screen, restored};
use crate::play::request::Request;
use crate::play::services::choices::Choices;
use crate::play::services::live::{LiveGames, find_card};
use crate::play::shared::Shared;
use crate::play::widgets::player::{Notify, why_no_notifications};
use crate::record::{Cause, LinkError};
use crate::text::{Label, LiveLabel, LiveSentence, Sentence};

struct PlayerFeature {
    choices: Shared<Choices>,
    live: Shared<LiveGames>,
    /// The player has just turned notifications on, and is to be told what comes of it.
    awaits_subscription: bool,
}

pub fn feature(choices: &Shared<Choices>, live: &Shared<LiveGames>) -> Box<dyn Feature> {
    Box::new(PlayerFeature { choices: choices.clone(), live: live.clone(), awaits_subscription: false })
}

impl PlayerFeature {
    fn question(&self, key: Token, host: &mut Host) -> Box<dyn Screen> {
        Box::new(OpenCardDialog::new(key, self.choices.clone(), self.live.clone(), host))
    }

    fn on_answer(&self, call: &ApiCall, answer: &ApiAnswer, host: &mut Host) {
        let mut live = self.live.write();
        match (call, answer) {
            (ApiCall::ReadCookie, Ok(json)) => {
                live.is_cookie_read = true;
                if let (Ok(key), None) = (Token::deserialize(&json["key"]), &live.identity().key) {
                    live.change_identity(|identity| identity.key = Some(key));
                }
            }
            (ApiCall::ReadCookie, Err(code)) => {
                live.is_cookie_read = !matches!(code, RefusalCode::Unreachable | RefusalCode::TooFast)
            }
            (ApiCall::ReadCard, _) => {
                let name = answer.as_ref().map(|me| me["name"].as_str().unwrap_or_default().to_owned());
                host.follow_up(Action::message(CardName(name.map_err(|&code| code))));
            }
            (ApiCall::CheckKey(key), _) if live.identity().key.as_ref() != Some(key) => {}
            (ApiCall::CheckKey(_), Err(RefusalCode::BadKey)) => on_bad_key(&mut live, host),
            (ApiCall::CheckKey(_), _) => live.socket.iter_mut().for_each(PlayerSocket::greet),
            (ApiCall::ReplaceKey, Ok(_)) => {
                live.start_new_key();
                host.tell(LiveLabel::KeyReplaced);
            }
            (ApiCall::Forget, Ok(_)) => {
                live.drop_key();
                self.choices.write().name.clear();
                host.close_dialogs();
                host.tell(LiveLabel::Forgotten);
            }
            // It is sent again when the device next wakes.
            (ApiCall::Subscribe, Err(RefusalCode::Unreachable)) => {}
            (ApiCall::Subscribe, Err(_)) => live.notifications.support = PushSupport::Failed,
            (ApiCall::ReplaceKey | ApiCall::Forget | ApiCall::Hide(_), Err(code)) => {
                host.tell(LiveSentence::Refusal(*code))
            }
            _ => {}
        }
    }

    fn on_subscribed(&mut self, result: &Result<String, PushSupport>, host: &mut Host) {
        let notifications = &mut self.live.write().notifications;
        notifications.subscription = result.as_ref().ok().and_then(|json| serde_json::from_str(json).ok());
        notifications.support = result.as_ref().err().copied().unwrap_or(PushSupport::Granted);
        notifications.sent = None;
        let news = if result.is_ok() {
            Some(LiveLabel::NotifyIsOn)
        } else {
            why_no_notifications(notifications.support)
        };
        if let (true, Some(news)) = (std::mem::take(&mut self.awaits_subscription), news) {
            host.tell(news);
        }
    }
}

/// Unless this browser has asked for the new key itself, another device has shut it out.
fn on_bad_key(live: &mut LiveGames, host: &mut Host) {
    if !live.start_new_key() {
        live.drop_key();
        let words = vec![LiveSentence::Refusal(RefusalCode::BadKey).into(), LiveLabel::ScanNewCard.into()];
        host.notify(Notice { outlasts_dialog: true, ..Notice::plain(words) });
    }
}

impl Feature for PlayerFeature {
    fn on_request(&mut self, request: &Request, host: &mut Host) {
        if *request == Request::PlayerCard {
            match self.live.write().key() {
                Some(_) => host.open(Box::new(CardDialog::new(self.live.clone()))),
                None => host.tell(LiveSentence::Refusal(RefusalCode::Unreachable)),
            }
        }
    }

    fn restore(&mut self, name: &str, state: &Value, host: &mut Host) -> Option<Box<dyn Screen>> {
        match name {
            CardDialog::NAME => Some(Box::new(CardDialog::new(self.live.clone()))),
            OpenCardDialog::NAME => Some(self.question(restored(state)?, host)),
            _ => None,
        }
    }

    fn open_link(&mut self, text: &str, host: &mut Host) -> bool {
        let Some(key) = find_card(text) else { return false };
        host.hide_link();
        match key {
            _ if !self.live.read().has_server() => host.refuse(Label::CannotOpenLink, LiveLabel::NoServer),
            None => host.refuse(Label::CannotOpenLink, Sentence::Cause(Cause::Link(LinkError::CutShort))),
            key if key == self.live.read().identity().key => host.tell(LiveLabel::CardIsYours),
            Some(key) => {
                let question = self.question(key, host);
                host.open(question);
            }
        }
        true
    }

    fn update(&mut self, message: &Message, _: &mut Host) {
        match message.get() {
            Some(Notify(true)) => {
                self.awaits_subscription = true;
                self.live.write().turn_notifications_on();
            }
            Some(Notify(false)) => self.live.write().turn_notifications_off(),
            None => {}
        }
    }

    fn on_event(&mut self, event: &Event, host: &mut Host) {
        match event {
            Event::Live(LiveEvent::Answered(call, answer)) => self.on_answer(call, answer, host),
            Event::Live(LiveEvent::Subscribed(result)) => self.on_subscribed(result, host),
            Event::Live(LiveEvent::Woke) => {
                let mut live = self.live.write();
                live.notifications.sent = None;
                if live.has_server() && !live.is_cookie_read && live.identity().key.is_none() {
                    live.ask(ApiCall::ReadCookie, None);
                }
            }
            _ => {}
        }
    }

    /// The subscription is renewed at each start, and whenever the key or the language changes.
    fn tick(&mut self, host: &mut Host) {
        let mut live = self.live.write();
        let (Some(key), true) =
            (live.identity().key.clone(), live.identity().wants_notifications && live.me.is_some())
        else {
            return;
        };
        if live.notifications.support == PushSupport::Granted && !live.notifications.is_asked_for {
            live.subscribe();
        }
        if let Some(body) = live.notifications.renewal(&key, host.ui().words.language()) {
            live.ask(ApiCall::Subscribe, Some(body));
        }
    }
}
