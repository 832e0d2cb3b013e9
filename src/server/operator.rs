//! What the operator's changes do to games, players and clubs, and whom a closed server lets in.

use super::command::{Call, ClubsCall, GameCall, OperatorCall};
use super::requests::clean_name;
use super::store::{Store, storage_failed};
use super::{clubs, players};
use crate::live::{LONGEST_NAME, PlayerId, Refusal, RefusalCode, Role, RoomId, TokenHash};

pub fn carry_out(store: &mut Store, call: OperatorCall, now: u64) -> Result<(), Refusal> {
    match call {
        OperatorCall::Check => Ok(()),
        OperatorCall::Rename(player, name) => rename(store, &player, &clean_name(&name)),
        OperatorCall::MakeHost(code, player) => clubs::make_host(store, &code, &player, now),
        OperatorCall::RemoveGame(id) => remove_game(store, &id),
        OperatorCall::RemoveClub(code) => clubs::delete_club(store, &code),
    }
}

fn rename(store: &mut Store, player: &PlayerId, name: &str) -> Result<(), Refusal> {
    if !(1..=LONGEST_NAME).contains(&name.chars().count()) {
        return Err(RefusalCode::Malformed.because(format!("a name has 1 to {LONGEST_NAME} characters")));
    }
    clubs::rename_everywhere(store, player, name)?;
    let opponents = store.database.rename_player(player, name).map_err(storage_failed)?;
    let opponents = opponents.ok_or_else(|| RefusalCode::NotFound.because("no player has that id"))?;
    opponents.iter().chain([player]).for_each(|changed| store.listeners.mark_changed(changed));
    for id in store.database.all_games_of(player).map_err(storage_failed)? {
        // In the lobby everyone has a made-up name.
        if let Ok((entry, _)) = store.open(&id)
            && let (Some(seat), false) =
                (entry.room.seat_of_player(player), entry.room.state().options.is_listed)
        {
            entry.room.rename(seat, name);
        }
    }
    Ok(())
}

fn remove_game(store: &mut Store, id: &RoomId) -> Result<(), Refusal> {
    if store.open(id)?.0.room.state().tournament().is_some() {
        return Err(RefusalCode::NotNow
            .because("a tournament's standings rest on that game; it goes only with its club"));
    }
    store.delete(id);
    Ok(())
}

/// On a server that is closed to all but its clubs: members may start and join games, and hosts may start clubs. The
/// first club is anyone's to start.
pub fn require_club(store: &mut Store, call: &Call) -> Result<(), Refusal> {
    let is_allowed = match *call {
        Call::Game(key, GameCall::Create(_) | GameCall::Join { .. }) => {
            roles_of(store, key)?.iter().any(|&role| role != Role::Screen)
        }
        Call::Clubs(key, ClubsCall::Create { .. }) => {
            roles_of(store, Some(key))?.contains(&Role::Host)
                || !store.database.has_clubs().map_err(storage_failed)?
        }
        _ => true,
    };
    if is_allowed {
        Ok(())
    } else {
        Err(RefusalCode::ClubsOnly.because("this server is only for its clubs: join one by its code"))
    }
}

fn roles_of(store: &mut Store, key: Option<TokenHash>) -> Result<Vec<Role>, Refusal> {
    let Some(player) = players::known_by(store, key)? else { return Ok(Vec::new()) };
    let codes = store.database.clubs_of(&player).map_err(storage_failed)?;
    Ok(codes.iter().filter_map(|code| store.club(code).ok()?.role_of(&player)).collect())
}
