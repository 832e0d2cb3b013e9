//! What the operator's changes do to games, players and clubs.

use super::clubs;
use super::command::OperatorCall;
use super::requests::clean_name;
use super::store::{Store, storage_failed};
use crate::live::{LONGEST_NAME, PlayerId, Refusal, RefusalCode, RoomId};

pub fn carry_out(store: &mut Store, call: OperatorCall, now: u64) -> Result<(), Refusal> {
    let (result, done) = match call {
        OperatorCall::Check => return Ok(()),
        OperatorCall::Rename(player, name) => {
            (rename(store, &player, &clean_name(&name)), "renames a player")
        }
        OperatorCall::MakeHost(code, player) => {
            (clubs::make_host(store, &code, &player, now), "makes a host")
        }
        OperatorCall::RemoveGame(id) => (remove_game(store, &id), "removes a game"),
        OperatorCall::RemoveClub(code) => (clubs::delete_club(store, &code), "removes a club"),
    };
    result.inspect(|()| tracing::info!("the operator {done}"))
}

fn rename(store: &mut Store, player: &PlayerId, name: &str) -> Result<(), Refusal> {
    if !(1..=LONGEST_NAME).contains(&name.chars().count()) {
        return Err(RefusalCode::Malformed.because(format!("a name has 1 to {LONGEST_NAME} characters")));
    }
    clubs::rename_everywhere(store, player, name)?;
    let opponents = store.database.rename_player(player, name).map_err(storage_failed)?;
    let opponents = opponents.ok_or_else(|| {
        RefusalCode::NotFound.because("no player has that id; `games` and `clubs --members` list the ids")
    })?;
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
