//! A server that is closed to all but its clubs: members may start and join games, and hosts may start clubs.

use crate::live::{Refusal, RefusalCode, Role, TokenHash};
use crate::server::command::{Call, ClubsCall, GameCall};
use crate::server::players::known_by;
use crate::server::store::{Store, storage_failed};

#[derive(Default)]
pub struct ClubsOnly {
    /// Since the server has started. Until then the first club is anyone's to start.
    has_had_club: bool,
}

impl ClubsOnly {
    pub fn check(&mut self, store: &mut Store, call: &Call) -> Result<(), Refusal> {
        self.has_had_club = self.has_had_club || store.database.has_clubs().map_err(storage_failed)?;
        let is_allowed = match *call {
            Call::Game(key, GameCall::Create(_) | GameCall::Join { .. }) => {
                roles_of(store, key)?.iter().any(|&role| role != Role::Screen)
            }
            Call::Clubs(key, ClubsCall::Create { .. }) => {
                !self.has_had_club || roles_of(store, Some(key))?.contains(&Role::Host)
            }
            _ => true,
        };
        let message =
            "this server is only for its clubs: their members can play, and their hosts start clubs";
        if is_allowed { Ok(()) } else { Err(RefusalCode::ClubsOnly.because(message)) }
    }
}

fn roles_of(store: &mut Store, key: Option<TokenHash>) -> Result<Vec<Role>, Refusal> {
    let Some(player) = known_by(store, key)? else { return Ok(Vec::new()) };
    let codes = store.database.clubs_of(&player).map_err(storage_failed)?;
    Ok(codes.iter().filter_map(|code| store.club(code).ok()?.role_of(&player)).collect())
}
