//! A room in memory, with the sockets that follow it.

use axum::extract::ws::Utf8Bytes;

use super::command::{Socket, SocketId};
use crate::live::{Credentials, PlayerId, Refusal, RefusalCode, Room, write_state};
use crate::rules::Colour;

/// For one game. Each seat may have as many sockets.
const MOST_WATCHERS: usize = 200;

struct Follower {
    socket: Socket,
    credentials: Credentials,
    is_looking: bool,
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
    pub fn is_in_use(&self, kept_until: u64) -> bool {
        !self.followers.is_empty() || self.room.deadline().is_some_and(|due| due <= kept_until)
    }

    pub fn add(&mut self, socket: Socket, credentials: Credentials, is_looking: bool) -> Result<(), Refusal> {
        let seat = self.room.seat_of(&credentials);
        if self.in_seat(seat).filter(|other| other.socket.id != socket.id).count() >= MOST_WATCHERS {
            let message =
                format!("a game has at most {MOST_WATCHERS} watchers, and as many sockets for each seat");
            return Err(RefusalCode::TooManyWatchers.because(message));
        }
        self.remove(socket.id);
        self.followers.push(Follower { socket, credentials, is_looking });
        Ok(())
    }

    pub fn remove(&mut self, socket: SocketId) {
        self.followers.retain(|follower| follower.socket.id != socket);
    }

    /// The sockets that gave this player's key are no longer taken for theirs.
    pub fn sign_out(&mut self, player: &PlayerId) {
        for follower in &mut self.followers {
            follower.credentials.player.take_if(|own| own == player);
        }
    }

    /// Drops the sockets that gave this player's key, and tells them why.
    pub fn turn_out(&mut self, player: &PlayerId, refusal: &Refusal) {
        for follower in
            self.followers.extract_if(.., |follower| follower.credentials.player.as_ref() == Some(player))
        {
            follower.socket.outbox.send_error(refusal, Some(&self.room.state().id));
        }
    }

    pub fn is_followed_by(&self, player: &PlayerId) -> bool {
        self.followers.iter().any(|follower| follower.credentials.player.as_ref() == Some(player))
    }

    pub fn set_looking(&mut self, socket: SocketId, is_looking: bool) {
        if let Some(follower) = self.followers.iter_mut().find(|follower| follower.socket.id == socket) {
            follower.is_looking = is_looking;
        }
    }

    pub fn is_looking(&self, seat: Colour) -> bool {
        self.in_seat(Some(seat)).any(|follower| follower.is_looking)
    }

    pub fn credentials_of(&self, socket: SocketId) -> Result<&Credentials, Refusal> {
        let follower = self.followers.iter().find(|follower| follower.socket.id == socket);
        Ok(&follower
            .ok_or_else(|| RefusalCode::HelloFirst.because("the first message must be hello"))?
            .credentials)
    }

    pub fn update_presence(&mut self, now: u64) {
        let are_online = Colour::ALL.map(|colour| self.in_seat(Some(colour)).next().is_some());
        self.room.set_online(are_online, now);
    }

    /// Sends the state to one socket, or to all.
    pub fn send_state(&self, only: Option<SocketId>, now: u64) {
        let (state, mut for_watchers) = (self.room.state(), None);
        for follower in self.followers.iter().filter(|it| only.is_none_or(|socket| socket == it.socket.id)) {
            let you = self.room.seat_of(&follower.credentials);
            let write = || Utf8Bytes::from(write_state(state, you, now));
            let text = if you.is_some() { write() } else { for_watchers.get_or_insert_with(write).clone() };
            follower.socket.outbox.send_latest(state.id.as_str(), text);
        }
    }

    pub fn send_error(&self, refusal: &Refusal) {
        for follower in &self.followers {
            follower.socket.outbox.send_error(refusal, Some(&self.room.state().id));
        }
    }

    fn in_seat(&self, seat: Option<Colour>) -> impl Iterator<Item = &Follower> {
        self.followers.iter().filter(move |follower| self.room.seat_of(&follower.credentials) == seat)
    }
}
