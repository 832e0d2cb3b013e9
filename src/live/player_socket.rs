//! The one socket for all of a player's games. It says what to do with the socket, and is told what the socket does.

use serde::Deserialize;
use serde_json::Value;

use super::follower::Follower;
use super::ids::{RoomId, Token};
use super::link::{Link, SocketCommand};
use super::me::Me;
use super::message::{PlayerMessage, ServerMessage};
use super::refusal::RefusalCode;
use crate::record::Boards;

pub enum PlayerEvent {
    Me(Box<Me>),
    /// For that game's follower.
    Game(RoomId, ServerMessage),
    /// Of the socket or the key, and not of any game.
    Refused(RefusalCode),
}

#[derive(Default)]
pub struct PlayerSocket {
    link: Link,
    key: Option<Token>,
    /// The game that the server has been told is in sight.
    looking_at: Option<RoomId>,
    /// The followers have yet to learn that the socket is another.
    is_new: bool,
    /// Those that wait for an answer are to ask again.
    asks_again: bool,
    /// Why the server has turned the last socket away.
    refusal: Option<RefusalCode>,
}

impl PlayerSocket {
    pub fn due(&self) -> u64 {
        self.link.due()
    }

    pub fn is_lost(&self) -> bool {
        self.link.is_lost()
    }

    pub fn refusal(&self) -> Option<RefusalCode> {
        self.refusal
    }

    pub fn set_key(&mut self, key: Option<&Token>) {
        if self.key.as_ref() != key {
            self.key = key.cloned();
            self.greet();
        }
    }

    pub fn greet(&mut self) {
        self.send(PlayerMessage::Hello { key: self.key.clone() });
    }

    /// The server sends no notification of a game that is in sight.
    pub fn look_at(&mut self, game: Option<&RoomId>) {
        if self.looking_at.as_ref() != game && self.link.is_open() {
            self.looking_at = game.cloned();
            self.send(PlayerMessage::Look { game: game.cloned() });
        }
    }

    pub fn leave(&mut self, game: RoomId) {
        self.send(PlayerMessage::Leave { game });
    }

    pub fn tick(&mut self, now: u64) {
        if self.link.tick(now) {
            self.ask();
        }
    }

    pub fn wake(&mut self, now: u64) {
        if self.link.wake(now) {
            self.ask();
        }
    }

    pub fn on_opened(&mut self, now: u64) {
        self.link.on_asked(now);
        self.is_new = true;
        self.looking_at = None;
        self.greet();
    }

    pub fn on_closed(&mut self, now: u64) {
        self.link.on_closed(now);
    }

    pub fn on_message(&mut self, text: &str, now: u64, boards: &mut Boards) -> Option<PlayerEvent> {
        let json: Value = serde_json::from_str(text).ok()?;
        let game = json[if json["type"] == "state" { "id" } else { "game" }].as_str().and_then(RoomId::parse);
        let event = match (json["type"].as_str()?, game) {
            ("me", _) => Me::deserialize(&json).ok().map(|me| PlayerEvent::Me(Box::new(me))),
            ("error", None) => Some(PlayerEvent::Refused(RefusalCode::read(&json))),
            (_, Some(game)) => {
                ServerMessage::of(&json, now, boards).map(|message| PlayerEvent::Game(game, message))
            }
            _ => None,
        };
        if let Some(PlayerEvent::Refused(code @ RefusalCode::TooManySockets)) = event {
            self.refusal = Some(code);
        } else {
            self.refusal = None;
            self.link.on_answer(now);
        }
        event
    }

    /// Brings the followers up to date with the socket, and takes what they have to say.
    pub fn serve<'a>(&mut self, games: impl Iterator<Item = (&'a RoomId, &'a mut Follower)>, now: u64) {
        let (is_new, asks_again) = (std::mem::take(&mut self.is_new), std::mem::take(&mut self.asks_again));
        for (game, follower) in games {
            if is_new || !self.link.is_open() {
                follower.on_socket_closed(self.link.is_lost());
            }
            if self.link.is_open() && follower.is_unsettled() {
                if asks_again || !follower.is_greeted() {
                    follower.greet();
                }
                self.link.hurry(now);
            }
            for message in follower.take_messages() {
                self.send(PlayerMessage::Game { game: game.clone(), message });
            }
        }
    }

    pub fn take_commands(&mut self) -> Vec<SocketCommand> {
        std::mem::take(&mut self.link.commands)
    }

    fn ask(&mut self) {
        self.asks_again = true;
        self.send(PlayerMessage::Ping);
    }

    fn send(&mut self, message: PlayerMessage) {
        self.link.send(message.write());
    }
}
