//! Who this browser is to the server: making a key, taking one from a card, replacing it and giving it up.

use serde_json::json;

use super::games::LiveGames;
use super::identity::Identity;
use crate::live::{Opponent, Token};
use crate::play::api::ApiCall;
use crate::play::effect::Effect;

impl LiveGames {
    pub fn identity(&self) -> &Identity {
        &self.identity
    }

    pub fn change_identity(&mut self, change: impl FnOnce(&mut Identity)) {
        let before = self.identity.clone();
        change(&mut self.identity);
        self.identity.write(&before, &mut self.storage.write());
        if self.identity.key != before.key {
            self.me = None;
            self.ask(
                if self.identity.key.is_some() { ApiCall::SetCookie } else { ApiCall::ClearCookie },
                None,
            );
        }
    }

    /// It is made when it is first needed, but not while the cookie may hold the only copy of an earlier one.
    pub fn key(&mut self) -> Option<Token> {
        if self.identity.key.is_none() {
            if !self.is_cookie_read {
                self.ask(ApiCall::ReadCookie, None);
                return None;
            }
            let key = self.take_token()?;
            self.change_identity(|identity| identity.key = Some(key));
        }
        self.identity.key.clone()
    }

    pub fn opponents(&self) -> &[Opponent] {
        self.me.as_ref().map_or(&[], |me| &me.opponents)
    }

    /// The seats that are here stay with the key that they had, so the card's owner gets none of them.
    pub fn use_card(&mut self, key: Token) {
        let unowned = self.games.iter().filter(|game| game.has_credentials() && game.owner.is_none());
        for id in Vec::from_iter(unowned.map(|game| game.id.clone())) {
            let old = self.key();
            self.follow_seat(&id, None, old);
        }
        self.games.retain(|game| game.has_credentials());
        self.change_identity(|identity| {
            identity.key = Some(key);
            identity.next_key = None;
        });
    }

    pub fn ask_for_new_key(&mut self) {
        let Some(key) = self.identity.next_key.clone().or_else(|| self.take_token()) else { return };
        self.ask(ApiCall::ReplaceKey, Some(json!({ "key": key }).to_string()));
        self.change_identity(|identity| identity.next_key = Some(key));
    }

    /// The server has taken the key that it was asked to, if there is one. Tells whether there was.
    pub fn start_new_key(&mut self) -> bool {
        let (old, Some(new)) = (self.identity.key.clone(), self.identity.next_key.clone()) else {
            return false;
        };
        for id in
            Vec::from_iter(self.games.iter().filter(|game| game.owner == old).map(|game| game.id.clone()))
        {
            self.follow(&id).client.set_credentials(None, Some(new.clone()));
            self.follow_seat(&id, None, Some(new.clone()));
        }
        self.change_identity(|identity| identity.key = identity.next_key.take());
        true
    }

    /// The browser keeps nothing with which to play as this player. Seats that belong to another key stay.
    pub fn drop_key(&mut self) {
        let is_theirs = |owner: &Option<Token>| owner.is_none() || *owner == self.identity.key;
        for id in Vec::from_iter(
            self.games.iter().filter(|game| is_theirs(&game.owner)).map(|game| game.id.clone()),
        ) {
            self.forget(&id);
        }
        self.turn_notifications_off();
        self.is_cookie_read = true;
        self.change_identity(|identity| *identity = Identity::default());
    }

    /// It may ask for permission, so it must follow a tap.
    pub fn turn_notifications_on(&mut self) {
        self.change_identity(|identity| identity.wants_notifications = true);
        self.subscribe();
    }

    pub fn subscribe(&mut self) {
        if let Some(me) = &self.me {
            self.notifications.is_asked_for = true;
            self.effects.push(Effect::Subscribe(me.push_key.clone()));
        }
    }

    pub fn turn_notifications_off(&mut self) {
        if let Some(subscription) = self.notifications.subscription.take() {
            self.ask(ApiCall::Unsubscribe, Some(json!({ "endpoint": subscription["endpoint"] }).to_string()));
        }
        if self.identity.wants_notifications {
            self.effects.push(Effect::Unsubscribe);
        }
        self.notifications.sent = None;
        self.change_identity(|identity| identity.wants_notifications = false);
    }
}
