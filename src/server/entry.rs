//! A room in memory, with the sockets that follow it.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;

use super::command::SocketId;
use super::outbox::Outbox;
use crate::live::{Refusal, RefusalCode, Room, TokenHash, write_state};
use crate::rules::Colour;

/// For one game. Each seat may have as many sockets.
const MOST_WATCHERS: usize = 200;

struct Follower {
    socket: SocketId,
    token: Option<TokenHash>,
    outbox: Arc<Outbox>,
}

pub struct RoomEntry {
    pub room: Room,
    followers: Vec<Follower>,
}

impl RoomEntry {
    pub fn new(room: Room) -> RoomEntry {
        RoomEntry { room, followers: Vec::new() }
    }

    /// Whether it must stay in memory. Any other is read again when it is asked for.
    pub fn is_in_use(&self) -> bool {
        !self.followers.is_empty() || self.room.deadline().is_some()
    }

    pub fn add(
        &mut self,
        socket: SocketId,
        token: Option<TokenHash>,
        outbox: Arc<Outbox>,
    ) -> Result<(), Refusal> {
        let seat = self.room.seat_of(token);
        let is_alike = |other: &&Follower| other.socket != socket && self.room.seat_of(other.token) == seat;
        if self.followers.iter().filter(is_alike).count() >= MOST_WATCHERS {
            let message =
                format!("a game has at most {MOST_WATCHERS} watchers, and as many sockets for each seat");
            return Err(RefusalCode::TooManyWatchers.because(message));
        }
        self.remove(socket);
        self.followers.push(Follower { socket, token, outbox });
        Ok(())
    }

    pub fn remove(&mut self, socket: SocketId) {
        self.followers.retain(|follower| follower.socket != socket);
    }

    pub fn seat_of(&self, socket: SocketId) -> Result<Colour, Refusal> {
        let follower = self.followers.iter().find(|follower| follower.socket == socket);
        let follower =
            follower.ok_or_else(|| RefusalCode::HelloFirst.because("the first message must be hello"))?;
        let seat = self.room.seat_of(follower.token);
        seat.ok_or_else(|| {
            RefusalCode::NotSeated.because("your hello had no token that holds a seat in this game")
        })
    }

    pub fn update_presence(&mut self) {
        let is_online = |colour| self.followers.iter().any(|it| self.room.seat_of(it.token) == Some(colour));
        self.room.set_online(Colour::ALL.map(is_online));
    }

    /// Sends the state to one socket, or to all.
    pub fn send_state(&self, only: Option<SocketId>, now: u64) {
        let mut for_watchers: Option<Utf8Bytes> = None;
        for follower in self.followers.iter().filter(|it| only.is_none_or(|socket| socket == it.socket)) {
            let you = self.room.seat_of(follower.token);
            let write = || Utf8Bytes::from(write_state(self.room.state(), you, now));
            follower.outbox.send_state(if you.is_some() {
                write()
            } else {
                for_watchers.get_or_insert_with(write).clone()
            });
        }
    }

    pub fn send_error(&self, refusal: &Refusal) {
        self.followers.iter().for_each(|follower| follower.outbox.send_error(refusal));
    }
}
