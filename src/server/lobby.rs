//! The games that wait for anyone, and bringing their makers together.

use super::store::Store;
use crate::live::{Clock, Credentials, Phase, Refusal, Room, RoomId, write_state};
use crate::rules::Colour;

const MOST_GAMES: usize = 50;

fn is_waiting(room: &Room) -> bool {
    let state = room.state();
    state.options.is_listed && state.phase() == Phase::Waiting && state.next.is_none()
}

/// Its maker's seat, while they are connected.
fn maker(room: &Room) -> Option<Colour> {
    let is_online = |&colour: &Colour| room.state().player(colour).is_some_and(|player| player.is_online);
    if is_waiting(room) { Colour::ALL.into_iter().find(is_online) } else { None }
}

pub fn list(store: &Store, now: u64) -> String {
    let mut open = Vec::from_iter(
        store.entries().map(|entry| &entry.room).filter(|room| maker(room).is_some()).map(Room::state),
    );
    // The same order each time, so that no row moves under a finger.
    open.sort_by_key(|state| &state.id);
    let games = Vec::from_iter(open.iter().take(MOST_GAMES).map(|state| write_state(state, None, now)));
    format!(r#"{{"games":[{}]}}"#, games.join(","))
}

/// If this game's maker seeks a match, and so does another's on the same terms, they take that game's empty seat.
pub fn find_match(store: &mut Store, id: &RoomId, now: u64) -> Result<(), Refusal> {
    let own = &store.get(id)?.room;
    let (Some(seat), true) = (maker(own), own.notes().seeks_match) else { return Ok(()) };
    let (credentials, player) =
        (own.credentials(seat), own.state().player(seat).cloned().unwrap_or_default());
    let terms = |room: &Room| (room.state().options, room.state().clock.map(Clock::control));
    let fits = |other: &&Room| {
        other.notes().seeks_match
            && maker(other).is_some()
            && terms(other) == terms(own)
            && other.seat_of(&credentials).is_none()
    };
    let longest_waiting =
        store.entries().map(|entry| &entry.room).filter(fits).min_by_key(|room| room.state().moved_at);
    let Some(other) = longest_waiting.map(|room| room.state().id.clone()) else { return Ok(()) };
    let room = &mut store.open(&other)?.0.room;
    room.join(&credentials, &player, Colour::White, now)?;
    let room = room.clone();
    store.open(id)?.0.room.give_way_to(other);
    withdraw_other_games(store, &room);
    Ok(())
}

/// Two who have found each other in this game no longer wait in others.
pub fn withdraw_other_games(store: &mut Store, found: &Room) {
    if !found.state().options.is_listed {
        return;
    }
    let is_theirs = |room: &&Room| {
        room.notes().owners.iter().flatten().any(|owner| found.seat_of_player(owner).is_some())
    };
    let others = store.entries().map(|entry| &entry.room).filter(|room| is_waiting(room)).filter(is_theirs);
    for id in Vec::from_iter(others.map(|room| room.state().id.clone())) {
        if let Ok((entry, _)) = store.open(&id) {
            entry.room.give_way_to(found.state().id.clone());
        }
    }
}

/// The game to which this one has given way, if the caller plays in it.
pub fn shared_game(store: &mut Store, id: &RoomId, credentials: &Credentials) -> Option<RoomId> {
    let state = store.open(id).ok()?.0.room.state();
    let next = if state.phase() == Phase::Waiting { state.next.clone()? } else { return None };
    store.open(&next).ok()?.0.room.seat_of(credentials).map(|_| next)
}
