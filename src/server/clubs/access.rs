//! Who may see and change what in a club.

use crate::club::Member;
use crate::live::{ClubCode, PlayerId, Refusal, RefusalCode, Role, RoomId};
use crate::server::store::{Store, storage_failed};

fn outsider() -> Refusal {
    RefusalCode::Forbidden.because("this is only for the club's members")
}

/// Each role may do all that the next may.
pub fn require_role(
    store: &mut Store,
    code: &ClubCode,
    player: &PlayerId,
    least: Role,
) -> Result<(), Refusal> {
    match (store.club(code)?.role_of(player).ok_or_else(outsider)?, least) {
        (Role::Host, _) | (Role::Member, Role::Member) | (_, Role::Screen) => Ok(()),
        (Role::Member, _) => Err(RefusalCode::Forbidden.because("only the club's host can do this")),
        (Role::Screen, _) => Err(RefusalCode::Forbidden.because("a big screen can change nothing")),
    }
}

/// Anyone who has its id may see a game, unless it is a club's.
pub fn require_access(store: &mut Store, id: &RoomId, player: Option<&PlayerId>) -> Result<(), Refusal> {
    match store.open(id)?.0.room.state().club.clone() {
        Some(club) => require_role(store, &club.code, player.ok_or_else(outsider)?, Role::Screen),
        None => Ok(()),
    }
}

/// The sockets with which this player follows the games of this club, or of any, are told no more.
pub fn turn_out(store: &mut Store, code: Option<&ClubCode>, player: &PlayerId, now: u64) {
    let followed =
        store.entries().filter(|entry| entry.is_followed_by(player)).map(|entry| entry.room.state());
    let of_club = followed
        .filter(|state| state.club.as_ref().is_some_and(|club| code.is_none_or(|code| club.code == *code)));
    for id in Vec::from_iter(of_club.map(|state| state.id.clone())) {
        if let Ok((entry, _)) = store.open(&id) {
            entry.turn_out(player, &outsider());
            entry.update_presence(now);
        }
    }
}

/// A club of the player's in which `opponent` is another member with a device: its code, and the two members.
pub fn challenge_in_club(
    store: &mut Store,
    player: &PlayerId,
    opponent: &PlayerId,
) -> Result<Option<(ClubCode, [Member; 2])>, Refusal> {
    for code in store.database.clubs_of(player).map_err(storage_failed)? {
        let club = store.club(&code)?;
        let other = club.member(opponent).ok().or(club.member_of(opponent));
        let other = other.filter(|other| other.player.as_ref().is_some_and(|other| other != player));
        if let Some((own, other)) = club.member_of(player).zip(other) {
            return Ok(Some((code, [own.clone(), other.clone()])));
        }
    }
    Ok(None)
}
