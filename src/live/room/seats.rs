//! Who has the seats.

use super::notes::RoomNotes;
use super::state::Room;
use crate::live::clock::Clock;
use crate::live::ids::{Credentials, PlayerId, RoomId};
use crate::live::refusal::{Refusal, RefusalCode};
use crate::live::score::Score;
use crate::live::state::{GENERATED_NAMES, OfferKind, Player, RoomOptions, State};
use crate::rules::Colour;

impl Room {
    /// A token goes before a player.
    pub fn seat_of(&self, credentials: &Credentials) -> Option<Colour> {
        let has_token = |colour: &Colour| {
            credentials.token.is_some() && self.tokens[*colour as usize] == credentials.token
        };
        Colour::ALL.into_iter().find(has_token).or_else(|| self.seat_of_player(credentials.player.as_ref()?))
    }

    pub fn seat_of_player(&self, player: &PlayerId) -> Option<Colour> {
        Colour::ALL.into_iter().find(|&colour| self.owner(colour) == Some(player))
    }

    pub fn owner(&self, colour: Colour) -> Option<&PlayerId> {
        self.notes.owners[colour as usize].as_ref()
    }

    pub fn credentials(&self, colour: Colour) -> Credentials {
        Credentials { token: self.tokens[colour as usize], player: self.owner(colour).cloned() }
    }

    pub fn is_challenged(&self, credentials: &Credentials) -> bool {
        credentials.player.is_some() && self.notes.challenged == credentials.player
    }

    /// Gives the `wanted` seat, or else the other one. Whoever has a seat keeps it, and adopts it if it has no owner.
    pub fn join(
        &mut self,
        credentials: &Credentials,
        player: &Player,
        wanted: Colour,
        now: u64,
    ) -> Result<(), Refusal> {
        if let Some(seat) = self.seat_of(credentials) {
            let has_no_seat = |player: &&PlayerId| self.seat_of_player(player).is_none();
            if let (Some(player), None) = (credentials.player.as_ref().filter(has_no_seat), self.owner(seat))
            {
                self.set_owner(seat, Some(player.clone()));
            }
            return Ok(());
        }
        let is_free = |&colour: &Colour| self.state.player(colour).is_none() && self.state.next.is_none();
        let colour = [wanted, !wanted].into_iter().find(is_free);
        let colour = colour.ok_or_else(|| RefusalCode::SeatsTaken.because("both seats belong to others"))?;
        if self.notes.challenged.is_some() && !self.is_challenged(credentials) {
            return Err(RefusalCode::Forbidden.because("this is a challenge to another player"));
        }
        let name =
            if self.state.options.is_listed { generated_name(&self.state.id, colour) } else { &player.name };
        self.state.players[colour as usize] = Some(Player { name: name.to_owned(), id: None, ..*player });
        self.tokens[colour as usize] = credentials.token;
        self.notes.challenged = None;
        self.set_owner(colour, credentials.player.clone());
        self.await_first_move(now);
        Ok(())
    }

    /// For a room with one seat taken. `score` has its maker's points first.
    pub fn challenge(&mut self, opponent: PlayerId, score: Score) {
        self.state.score =
            if self.state.empty_seat() == Some(Colour::Black) { score } else { score.swapped() };
        self.state.is_challenge = true;
        self.notes.challenged = Some(opponent);
    }

    pub fn seek_match(&mut self) {
        self.notes.seeks_match = true;
    }

    /// For a room in the lobby, whose maker has found an opponent in another.
    pub fn give_way_to(&mut self, other: RoomId) {
        self.state.next = Some(other);
        self.state.version += 1;
    }

    /// From now on only its owner holds the seat.
    pub fn revoke_token(&mut self, colour: Colour) {
        self.tokens[colour as usize] = None;
        self.state.version += 1;
    }

    /// The seat keeps no trace of who had it.
    pub fn forget_player(&mut self, colour: Colour) {
        self.revoke_token(colour);
        self.set_owner(colour, None);
        if let (Some(player), false) =
            (&mut self.state.players[colour as usize], self.state.options.is_listed)
        {
            player.name.clear();
        }
    }

    pub fn set_online(&mut self, are_online: [bool; 2], now: u64) {
        for (player, is_online) in self.state.players.iter_mut().zip(are_online) {
            if let Some(player) = player
                && player.is_online != is_online
            {
                player.is_online = is_online;
                self.state.version += 1;
            }
        }
        if self.state.tournament().is_some() {
            self.notes.has_come = [0, 1].map(|seat| self.notes.has_come[seat] || are_online[seat]);
        }
        let has_lapsed = self
            .state
            .offer
            .take_if(|offer| offer.kind == OfferKind::Rematch && !are_online[offer.by as usize]);
        self.state.version += u64::from(has_lapsed.is_some());
        if self.state.to_move().is_some_and(|mover| are_online[mover as usize]) {
            self.start_waiting_clock(now);
        }
    }

    /// Returns the room in which the same players have the other colours.
    pub fn start_rematch(&mut self, id: RoomId, now: u64) -> Room {
        self.state.offer = None;
        self.give_way_to(id.clone());
        let State { options, players, clock, score, moves, .. } = self.state.clone();
        let options = RoomOptions { attacks: swap(options.attacks), ..options };
        let mut state =
            Room::new(id, options, clock.map(Clock::control), &moves[..options.setup_moves]).state;
        state.players = swap(players);
        state.score = score.swapped();
        state.version = 1;
        state.club.clone_from(&self.state.club);
        let notes =
            RoomNotes { owners: swap(self.notes.owners.clone()), is_rematch: true, ..RoomNotes::default() };
        let mut room = Room::restore(state, swap(self.tokens), notes);
        room.await_first_move(now);
        room
    }

    pub fn set_owner(&mut self, colour: Colour, owner: Option<PlayerId>) {
        if let (Some(player), false) =
            (&mut self.state.players[colour as usize], self.state.options.is_listed)
        {
            player.id.clone_from(&owner);
        }
        self.notes.owners[colour as usize] = owner;
        self.state.version += 1;
    }
}

fn swap<T>([white, black]: [T; 2]) -> [T; 2] {
    [black, white]
}

/// The two colours never get the same name.
fn generated_name(id: &RoomId, colour: Colour) -> &'static str {
    let (number, count) = (id.number(), GENERATED_NAMES.len() as u64);
    let distance = if colour == Colour::White { 0 } else { 1 + number / count % (count - 1) };
    GENERATED_NAMES[((number % count + distance) % count) as usize]
}
