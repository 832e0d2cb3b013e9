//! The answers to commands, which are written once their batch has been committed.

use super::state::Rooms;
use crate::live::{Credentials, PlayerId, Refusal, RoomId, write_state};
use crate::server::clubs::{self, Shown};
use crate::server::command::{Answer, Reply, Socket};
use crate::server::store::storage_failed;
use crate::server::{games, lobby, players};

pub(super) enum Pending {
    State(RoomId, Credentials),
    Created(RoomId, Credentials),
    Record(RoomId),
    Lobby,
    Me(PlayerId),
    /// The player's sockets are then told that their key is no longer good.
    NewKey(PlayerId),
    Forgotten(PlayerId),
    Clubs(Shown),
    Nothing,
}

pub(super) enum PendingReply {
    /// `is_change` if the request fails with the write.
    Http {
        result: Result<Pending, Refusal>,
        is_change: bool,
        reply: Reply,
    },
    Game {
        result: Result<(), Refusal>,
        is_change: bool,
        id: RoomId,
        socket: Socket,
    },
    Listener {
        result: Result<Option<PlayerId>, Refusal>,
        socket: Socket,
    },
}

impl Rooms {
    pub(super) fn send(&mut self, reply: PendingReply, failure: Option<&Refusal>, now: u64) {
        let stored = |is_change: bool| if is_change { failure.cloned().map_or(Ok(()), Err) } else { Ok(()) };
        match reply {
            PendingReply::Http { result, is_change, reply } => {
                let answer =
                    result.and_then(|pending| stored(is_change).and_then(|()| self.answer(pending, now)));
                // A request whose sender has gone needs no answer.
                _ = reply.send(answer);
            }
            PendingReply::Game { result, is_change, id, socket } => {
                match (result.and(stored(is_change)), self.store.get(&id)) {
                    (Err(refusal), _) => socket.outbox.send_error(&refusal, Some(&id)),
                    (Ok(()), Ok(entry)) if !self.store.has_changed(&id) => {
                        entry.send_state(Some(socket.id), now)
                    }
                    (Ok(()), _) => {}
                }
            }
            PendingReply::Listener { result, socket } => match result {
                Ok(Some(player)) => self.tell_of(&player, &[socket], now),
                Ok(None) => socket.outbox.send_pong(),
                Err(refusal) => socket.outbox.send_error(&refusal, None),
            },
        }
    }

    fn answer(&mut self, pending: Pending, now: u64) -> Result<Answer, Refusal> {
        let state = |id, credentials| {
            self.store.get(id).map(|it| write_state(it.room.state(), it.room.seat_of(credentials), now))
        };
        Ok(match &pending {
            Pending::State(id, credentials) => Answer::Json(state(id, credentials)?),
            Pending::Created(id, credentials) => Answer::Created(state(id, credentials)?),
            Pending::Record(id) => {
                Answer::File { name: format!("trax-{id}.trx"), text: games::record(&self.store, id)? }
            }
            Pending::Lobby => Answer::Json(lobby::list(&self.store, now)),
            Pending::Me(player) => Answer::Json(self.me(player, now)?),
            Pending::NewKey(player) => {
                self.sign_out(player);
                Answer::Json(self.me(player, now)?)
            }
            Pending::Forgotten(player) => {
                self.sign_out(player);
                Answer::Nothing
            }
            Pending::Clubs(shown) => clubs::answer(&mut self.store, shown, &mut self.boards, now)?,
            Pending::Nothing => Answer::Nothing,
        })
    }

    fn sign_out(&mut self, player: &PlayerId) {
        for socket in self.store.listeners.remove_all(player) {
            socket.outbox.send_error(&players::retired_key(), None);
        }
    }

    fn me(&mut self, player: &PlayerId, now: u64) -> Result<String, Refusal> {
        players::me(&mut self.store, player, &self.push_keys.public(), &mut self.boards, now)
            .map_err(storage_failed)
    }

    pub(super) fn tell_of(&mut self, player: &PlayerId, sockets: &[Socket], now: u64) {
        let me = self.me(player, now);
        for socket in sockets {
            match &me {
                Ok(me) => socket.outbox.send_latest("/me", me.clone().into()),
                Err(refusal) => socket.outbox.send_error(refusal, None),
            }
        }
    }
}
