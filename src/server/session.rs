//! What one socket's messages ask for, apart from how they travel.

use std::collections::HashSet;

use super::command::{Command, Socket, SocketCall};
use super::limits::{LARGEST_MESSAGE, too_large};
use super::requests::hash;
use crate::live::{ClientMessage, PlayerMessage, Refusal, RefusalCode, RoomId};

/// On one socket.
const MOST_GAMES: usize = 400;

pub struct Session {
    pub socket: Socket,
    /// The one game of a game's own socket. A player's socket has none.
    own_game: Option<RoomId>,
    games: HashSet<RoomId>,
    looking_at: Option<RoomId>,
    pub is_greeted: bool,
}

impl Session {
    pub fn new(socket: Socket, own_game: Option<RoomId>) -> Session {
        Session { socket, looking_at: own_game.clone(), own_game, games: HashSet::new(), is_greeted: false }
    }

    /// `admit` may refuse a message for a game. Every refusal goes to the outbox.
    pub fn on_text(
        &mut self,
        text: &str,
        admit: impl Fn(&PlayerMessage) -> Result<(), Refusal>,
    ) -> Vec<Command> {
        let message = match &self.own_game {
            _ if text.len() > LARGEST_MESSAGE => Err((too_large(), None)),
            Some(game) => ClientMessage::read(text)
                .map(|message| PlayerMessage::Game { game: game.clone(), message })
                .map_err(|refusal| (refusal, None)),
            None => PlayerMessage::read(text),
        };
        let calls = message.and_then(|message| {
            let game =
                if let PlayerMessage::Game { game, .. } = &message { Some(game.clone()) } else { None };
            admit(&message).and_then(|()| self.calls(message)).map_err(|refusal| (refusal, game))
        });
        match calls {
            Ok(calls) => self.commands(calls),
            Err((refusal, game)) => {
                self.socket.outbox.send_error(&refusal, game.as_ref());
                Vec::new()
            }
        }
    }

    /// The socket has ended.
    pub fn close(&mut self) -> Vec<Command> {
        let mut calls = Vec::from_iter(self.games.drain().map(SocketCall::Leave));
        calls.extend(self.own_game.is_none().then_some(SocketCall::Listen(None)));
        self.commands(calls)
    }

    fn commands(&self, calls: Vec<SocketCall>) -> Vec<Command> {
        calls.into_iter().map(|call| Command::Socket(self.socket.clone(), call)).collect()
    }

    fn calls(&mut self, message: PlayerMessage) -> Result<Vec<SocketCall>, Refusal> {
        Ok(match message {
            PlayerMessage::Hello { key } => {
                self.is_greeted = true;
                vec![SocketCall::Listen(key.as_ref().map(hash))]
            }
            PlayerMessage::Ping => {
                self.socket.outbox.send_pong();
                Vec::new()
            }
            PlayerMessage::Look { game } => {
                let left = std::mem::replace(&mut self.looking_at, game.clone())
                    .map(|left| SocketCall::Look(left, false));
                left.into_iter().chain(game.map(|game| SocketCall::Look(game, true))).collect()
            }
            PlayerMessage::Leave { game } => Vec::from_iter(self.games.take(&game).map(SocketCall::Leave)),
            PlayerMessage::Game { game, message: ClientMessage::Hello { token, key } } => {
                if self.games.len() == MOST_GAMES && !self.games.contains(&game) {
                    return Err(RefusalCode::TooManyGames
                        .because(format!("a socket follows at most {MOST_GAMES} games")));
                }
                self.is_greeted = true;
                self.games.insert(game.clone());
                let is_looking = self.looking_at.as_ref() == Some(&game);
                vec![SocketCall::Hello {
                    id: game,
                    token: token.as_ref().map(hash),
                    key: key.as_ref().map(hash),
                    is_looking,
                }]
            }
            PlayerMessage::Game { game, message } => vec![SocketCall::Message(game, message)],
        })
    }
}
