//! One game on a socket of its own, as a bot follows it. It says what to do with the socket, and is told what the
//! socket does.

use super::follower::{ClientEvent, Connection, Follower};
use super::ids::Token;
use super::link::{Link, SocketCommand};
use super::message::ServerMessage;
use super::refusal::RefusalCode;
use crate::record::Boards;

pub struct Client {
    pub game: Follower,
    link: Link,
}

impl Client {
    /// It connects at its first tick.
    pub fn new(token: Option<Token>, key: Option<Token>) -> Client {
        let mut game = Follower::default();
        game.set_credentials(token, key);
        Client { game, link: Link::default() }
    }

    pub fn take_commands(&mut self, now: u64) -> Vec<SocketCommand> {
        if !self.link.is_open() {
            self.game.on_socket_closed(self.link.is_lost());
        } else if self.game.is_unsettled() {
            self.link.hurry(now);
        }
        self.game.take_messages().iter().for_each(|message| self.link.send(message.write()));
        std::mem::take(&mut self.link.commands)
    }

    pub fn tick(&mut self, now: u64) {
        if self.game.connection() != Connection::Gone && self.link.tick(now) {
            self.game.greet();
        }
    }

    pub fn wake(&mut self, now: u64) {
        if self.game.connection() != Connection::Gone && self.link.wake(now) {
            self.game.greet();
        }
    }

    pub fn on_opened(&mut self, now: u64) {
        self.link.on_asked(now);
        self.game.on_socket_closed(false);
        self.game.greet();
    }

    pub fn on_closed(&mut self, now: u64) {
        self.link.on_closed(now);
        self.game.on_socket_closed(true);
    }

    pub fn on_message(&mut self, text: &str, now: u64, boards: &mut Boards) -> Option<ClientEvent> {
        let event = self.game.on_message(ServerMessage::read(text, now, boards)?)?;
        match event {
            ClientEvent::Changed(_) => self.link.on_answer(now),
            ClientEvent::Refused(RefusalCode::UnknownGame) => self.on_closed(now),
            ClientEvent::Refused(_) => {}
        }
        Some(event)
    }
}
