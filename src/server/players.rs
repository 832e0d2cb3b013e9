//! What requests do to players, and what they are told of themselves.

use anyhow::Result;

use super::database::{KeyUse, Standing};
use super::store::{Change, Store, storage_failed};
use super::{clubs, games};
use crate::live::Membership;
use crate::live::{Me, Phase, PlayerId, Refusal, RefusalCode, Room, Score, TokenHash, write_state};
use crate::record::Boards;
use crate::rules::Colour;

const MOST_OPEN_GAMES: u32 = 200;
const LATEST_GAMES: u32 = 20;

pub fn retired_key() -> Refusal {
    RefusalCode::BadKey.because("this key has been replaced, or its player has been forgotten")
}

/// A key's first use makes its player.
pub fn with_key(store: &Store, key: TokenHash) -> Result<PlayerId, Refusal> {
    match store.database.use_of_key(key).map_err(storage_failed)? {
        KeyUse::Of(player) => Ok(player),
        KeyUse::Unknown => store.database.add_player(key).map_err(storage_failed),
        KeyUse::Retired(_) => Err(retired_key()),
    }
}

/// A key that opens nothing is the same as none.
pub fn known_by(store: &Store, key: Option<TokenHash>) -> Result<Option<PlayerId>, Refusal> {
    match key.map(|key| store.database.use_of_key(key)).transpose().map_err(storage_failed)? {
        Some(KeyUse::Of(player)) => Ok(Some(player)),
        _ => Ok(None),
    }
}

/// A request whose answer was lost can be repeated.
pub fn replace_key(store: &mut Store, old: TokenHash, new: TokenHash, now: u64) -> Result<PlayerId, Refusal> {
    if matches!(store.database.use_of_key(old).map_err(storage_failed)?, KeyUse::Retired(successor) if successor == new)
    {
        return with_key(store, new);
    }
    let player = with_key(store, old)?;
    if !matches!(store.database.use_of_key(new).map_err(storage_failed)?, KeyUse::Unknown) {
        return Err(RefusalCode::KeyTaken.because("the new key has been used already"));
    }
    store
        .database
        .replace_key(old, new)
        .and_then(|()| store.database.unsubscribe(&player, None))
        .map_err(storage_failed)?;
    clubs::turn_out(store, None, &player, now);
    for id in store.database.all_games_of(&player).map_err(storage_failed)? {
        let (entry, _) = store.open(&id)?;
        if let Some(seat) = entry.room.seat_of_player(&player) {
            entry.room.revoke_token(seat);
        }
        entry.sign_out(&player);
        entry.update_presence(now);
    }
    Ok(player)
}

pub fn forget(store: &mut Store, player: &PlayerId, now: u64) -> Result<(), Refusal> {
    clubs::leave_all(store, player, now)?;
    for id in store.database.all_games_of(player).map_err(storage_failed)? {
        // A club's game has just been dealt with.
        if store.open(&id).is_ok_and(|(entry, _)| entry.room.state().club.is_none()) {
            games::abandon(store, &id, player, now)?;
        }
    }
    for other in store.database.delete_player(player).map_err(storage_failed)? {
        store.listeners.mark_changed(&other);
    }
    Ok(())
}

pub fn hide(store: &mut Store, player: &PlayerId, other: &PlayerId) -> Result<(), Refusal> {
    store.listeners.mark_changed(player);
    for id in store.database.challenges(other, player).map_err(storage_failed)? {
        games::decline(store, &id, &player.clone().into())?;
    }
    let has_met = store.database.hide_opponent(player, other).map_err(storage_failed)?;
    if has_met { Ok(()) } else { Err(RefusalCode::NotFound.because("you have no opponent with that id")) }
}

pub fn me(
    store: &mut Store,
    player: &PlayerId,
    push_key: &str,
    boards: &mut Boards,
    now: u64,
) -> Result<String> {
    let (mut clubs, mut awaited) = (Vec::new(), Vec::new());
    for code in store.database.clubs_of(player)? {
        let Some(club) = store.clubs.get(&store.database, code.as_str())? else { continue };
        match club.role_of(player) {
            Some(role) => clubs.push(Membership {
                code,
                name: club.name.clone(),
                role,
                member: club.member_of(player).map(|member| member.id.clone()),
            }),
            None => awaited.push(code),
        }
    }
    let database = &store.database;
    let ids = [
        database.games_of(player, Standing::Open, MOST_OPEN_GAMES)?,
        database.games_of(player, Standing::Over, LATEST_GAMES)?,
    ];
    let rooms = ids.iter().flatten().filter_map(|id| store.peek(id, boards));
    let games =
        rooms.map(|room| serde_json::from_str(&write_state(room.state(), room.seat_of_player(player), now)));
    let me = Me {
        id: player.clone(),
        name: database.name_of(player)?,
        games: games.collect::<Result<_, _>>()?,
        opponents: database.opponents_of(player)?,
        clubs,
        awaited,
        push_key: push_key.to_owned(),
    };
    Ok(serde_json::to_string(&me)?)
}

/// The games and challenges that wait for the player.
pub fn count_waiting(store: &Store, player: &PlayerId, boards: &mut Boards) -> Result<usize> {
    let waits =
        |room: &Room| room.seat_of_player(player).is_none_or(|seat| room.state().to_move() == Some(seat));
    let ids = store.database.games_of(player, Standing::Open, MOST_OPEN_GAMES)?;
    Ok(ids.iter().filter_map(|id| store.peek(id, boards)).filter(|room| waits(room)).count())
}

/// Both seats' owners, unless they are strangers from the lobby, or their names must stay in a club.
fn pair(room: &Room) -> Option<[&PlayerId; 2]> {
    if room.state().options.is_listed || room.state().club.is_some() {
        None
    } else {
        Some([room.owner(Colour::White)?, room.owner(Colour::Black)?])
    }
}

/// Makes opponents of the two who have just met in a game, and adds its result to their score.
pub fn note_meetings(store: &mut Store) -> Result<()> {
    let mut changed = Vec::new();
    for Change { before, after } in store.changes() {
        let Some((room, players)) = after.and_then(|entry| Some((&entry.room, pair(&entry.room)?))) else {
            continue;
        };
        let counted = |room: &Room| {
            room.state().outcome.map_or(Score::default(), |outcome| Score::default().with(outcome))
        };
        let was_known = before.is_some_and(|before| pair(before).is_some());
        let has_ended = room.state().phase() == Phase::Over
            && before.is_none_or(|before| before.state().outcome.is_none());
        if was_known && !has_ended {
            continue;
        }
        for (own, gain) in [(Colour::White, counted(room)), (Colour::Black, counted(room).swapped())] {
            let name = room.state().player(!own).map_or("", |player| &player.name);
            store.database.meet(
                players[own as usize],
                players[!own as usize],
                name,
                gain,
                &room.state().id,
            )?;
            changed.push(players[own as usize].clone());
        }
    }
    changed.iter().for_each(|player| store.listeners.mark_changed(player));
    Ok(())
}
