//! What a club and its host do to a room.

use super::state::Room;
use crate::live::state::{InClub, Phase};
use crate::record::Ending;
use crate::rules::Colour;

impl Room {
    /// `no_show_time` is for a tournament's game.
    pub fn put_in_club(&mut self, club: InClub, no_show_time: Option<u64>, now: u64) {
        self.state.club = Some(club);
        self.notes.no_show_time = no_show_time;
        self.await_first_move(now);
        self.state.version += 1;
    }

    pub fn rename(&mut self, colour: Colour, name: &str) {
        if let Some(player) = &mut self.state.players[colour as usize] {
            name.clone_into(&mut player.name);
            self.state.version += 1;
        }
    }

    pub fn end_by(&mut self, ending: Ending, now: u64) {
        if self.state.phase() == Phase::Playing {
            self.finish(ending.outcome(), now);
            self.state.club.iter_mut().for_each(|club| club.is_decided = true);
            self.state.version += 1;
        }
    }
}
