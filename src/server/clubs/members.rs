//! What a change to a member does to their games and tournaments, and the end of a club.

use super::access::turn_out;
use crate::club::{Member, Stage};
use crate::live::{ClubCode, Phase, PlayerId, Refusal, Room, TournamentId};
use crate::record::Ending;
use crate::rules::Colour;
use crate::server::store::{Store, storage_failed};

fn tournaments_of(store: &mut Store, code: &ClubCode) -> Result<Vec<TournamentId>, Refusal> {
    Ok(store.club(code)?.tournaments.iter().map(|summary| summary.id.clone()).collect())
}

/// Does something to each of the player's seats in the club's games. A challenge that waits, to them or by them, is
/// deleted.
fn change_seats(
    store: &mut Store,
    code: &ClubCode,
    player: &PlayerId,
    change: impl Fn(&mut Room, Colour),
) -> Result<(), Refusal> {
    for id in store.database.club_games_of(code, player).map_err(storage_failed)? {
        let Ok((entry, _)) = store.open(&id) else { continue };
        match entry.room.seat_of_player(player) {
            Some(seat) if entry.room.state().phase() != Phase::Waiting => change(&mut entry.room, seat),
            _ => store.delete(&id),
        }
    }
    Ok(())
}

pub fn show_name(store: &mut Store, code: &ClubCode, member: &Member) -> Result<(), Refusal> {
    for id in tournaments_of(store, code)? {
        if let Some(entrant) = store.tournament_mut(&id)?.entrant_mut(&member.id) {
            entrant.name.clone_from(&member.name);
        }
    }
    member.player.iter().try_for_each(|player| {
        change_seats(store, code, player, |room, seat| room.rename(seat, &member.name))
    })
}

/// In every club that knows the player, or in none if one of them has that name already.
pub fn rename_everywhere(store: &mut Store, player: &PlayerId, name: &str) -> Result<(), Refusal> {
    let mut renamed = Vec::new();
    for code in store.database.clubs_of(player).map_err(storage_failed)? {
        let mut club = store.club(&code)?.clone();
        let id = club.member_of(player).map(|member| member.id.clone());
        id.iter().try_for_each(|id| club.rename(id, name.to_owned()))?;
        let waiting = club.applicants.iter_mut().filter(|applicant| applicant.player == *player);
        waiting.for_each(|applicant| name.clone_into(&mut applicant.name));
        renamed.push(club);
    }
    for club in renamed {
        let (code, member) = (club.code.clone(), club.member_of(player).cloned());
        *store.club_mut(&code)? = club;
        member.iter().try_for_each(|member| show_name(store, &code, member))?;
    }
    rename_in_former_clubs(store, player, name)
}

/// With an empty name, those clubs keep nothing of the player.
fn rename_in_former_clubs(store: &mut Store, player: &PlayerId, name: &str) -> Result<(), Refusal> {
    for code in store.database.former_clubs_of(player).map_err(storage_failed)? {
        let former = &mut store.club_mut(&code)?.former;
        for old in Vec::from_iter(former.extract_if(.., |member| member.player.as_ref() == Some(player))) {
            rename_empty_seats(store, &code, &old.name, name)?;
            let member = Member { name: name.to_owned(), ..old };
            show_name(store, &code, &member)?;
            store.club_mut(&code)?.former.extend((!name.is_empty()).then_some(member));
        }
    }
    Ok(())
}

/// A former member's seats belong to nobody, and are known by the name alone.
fn rename_empty_seats(store: &mut Store, code: &ClubCode, old: &str, new: &str) -> Result<(), Refusal> {
    for id in store.database.games_of_club(code).map_err(storage_failed)? {
        let Ok((entry, _)) = store.open(&id) else { continue };
        for seat in Colour::ALL {
            if entry.room.owner(seat).is_none()
                && entry.room.state().player(seat).is_some_and(|it| it.name == old)
            {
                entry.room.rename(seat, new);
            }
        }
    }
    Ok(())
}

/// The old device keeps no seat.
pub fn move_seats(
    store: &mut Store,
    code: &ClubCode,
    old: &PlayerId,
    new: &PlayerId,
    now: u64,
) -> Result<(), Refusal> {
    turn_out(store, Some(code), old, now);
    change_seats(store, code, old, |room, seat| {
        room.revoke_token(seat);
        room.set_owner(seat, Some(new.clone()));
    })
}

/// They lose the games that they are playing. Their results stay.
pub fn remove(
    store: &mut Store,
    code: &ClubCode,
    id: &PlayerId,
    keeps_name: bool,
    now: u64,
) -> Result<(), Refusal> {
    // A pairing of this same batch needs its member to be seated.
    super::tournaments::note_games(store, now)?;
    let member = store.club_mut(code)?.remove(id)?;
    if !keeps_name {
        store.club_mut(code)?.former.retain(|former| *former != member);
        show_name(store, code, &Member { name: String::new(), ..member.clone() })?;
    }
    for tournament in tournaments_of(store, code)? {
        if store.tournament(&tournament)?.stage != Stage::Over {
            store.tournament_mut(&tournament)?.leave(id, now)?;
        }
    }
    let Some(player) = &member.player else { return Ok(()) };
    turn_out(store, Some(code), player, now);
    change_seats(store, code, player, |room, seat| {
        room.end_by(Ending::Resignation(seat), now);
        room.revoke_token(seat);
        room.set_owner(seat, None);
    })
}

/// With its games and tournaments, and so with every name in it.
pub fn delete_club(store: &mut Store, code: &ClubCode) -> Result<(), Refusal> {
    store.club(code)?;
    for id in store.database.games_of_club(code).map_err(storage_failed)? {
        if store.open(&id).is_ok() {
            store.delete(&id);
        }
    }
    for id in tournaments_of(store, code)? {
        store.tournaments.delete(&store.database, id.as_str()).map_err(storage_failed)?;
    }
    store.clubs.delete(&store.database, code.as_str()).map_err(storage_failed)
}

/// For a player who is being forgotten. A club whose only host they are goes with them.
pub fn leave_all(store: &mut Store, player: &PlayerId, now: u64) -> Result<(), Refusal> {
    rename_in_former_clubs(store, player, "")?;
    for code in store.database.clubs_of(player).map_err(storage_failed)? {
        let club = store.club_mut(&code)?;
        club.turn_away(player);
        club.screens.retain(|screen| screen != player);
        let Some(id) = club.member_of(player).map(|member| member.id.clone()) else { continue };
        if club.members.iter().any(|other| other.is_host && other.id != id) {
            remove(store, &code, &id, false, now)?;
        } else {
            delete_club(store, &code)?;
        }
    }
    Ok(())
}
