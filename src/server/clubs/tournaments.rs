//! Keeps a tournament and its games in step. Both are stored in one commit.

use crate::club::{ClubGame, GameResult, Member, Pairing, Tournament, TournamentSummary};
use crate::live::{
    ClubCode, Credentials, InClub, Phase, Player, PlayerId, Refusal, Room, RoomId, RoomOptions, TimeControl,
    TournamentId,
};
use crate::record::Ending;
use crate::rules::{Colour, Rules};
use crate::server::store::{Change, Store};

/// A room in which these members have their seats.
pub fn seat(
    id: RoomId,
    rules: Rules,
    control: Option<TimeControl>,
    members: [&Member; 2],
    now: u64,
) -> Result<Room, Refusal> {
    let mut room = Room::new(id, RoomOptions { rules, ..RoomOptions::default() }, control, &[]);
    for (colour, member) in Colour::ALL.into_iter().zip(members) {
        let player = Player { name: member.name.clone(), is_bot: member.is_bot, ..Player::default() };
        room.join(&Credentials { token: None, player: member.player.clone() }, &player, colour, now)?;
    }
    Ok(room)
}

/// Those who can play now. At real tables and over days, that needs no page to be open.
pub fn present(store: &mut Store, tournament: &TournamentId) -> Result<Vec<Member>, Refusal> {
    let Tournament { club, settings, .. } = store.tournament(tournament)?.clone();
    let members = store.club(&club)?.members.clone();
    let is_present = |member: &Member| match &member.player {
        _ if settings.at_tables => !member.is_bot,
        Some(player) => {
            member.is_bot || settings.is_over_days() || !store.listeners.sockets_of(player).is_empty()
        }
        None => false,
    };
    Ok(members.into_iter().filter(|member| !member.is_host && is_present(member)).collect())
}

/// The host's word on a pairing ends its game.
pub fn set_result(
    store: &mut Store,
    id: &TournamentId,
    round: u32,
    white: &PlayerId,
    result: GameResult,
    now: u64,
) -> Result<(), Refusal> {
    let index = store.tournament(id)?.find(round, white)?;
    store.tournament_mut(id)?.set_result(index, result, false, now);
    end_game(store, id, index, now)
}

pub fn end(store: &mut Store, id: &TournamentId, now: u64) -> Result<(), Refusal> {
    let tournament = store.tournament_mut(id)?;
    let undecided = Vec::from_iter(
        (0..tournament.pairings.len()).filter(|&index| tournament.pairings[index].is_ongoing()),
    );
    tournament.end();
    undecided.into_iter().try_for_each(|index| end_game(store, id, index, now))
}

/// A game that scores for nobody is deleted if it has not begun, and otherwise goes on as a friendly one.
fn end_game(store: &mut Store, id: &TournamentId, index: usize, now: u64) -> Result<(), Refusal> {
    let Tournament { club, pairings, .. } = store.tournament(id)?;
    let (code, Pairing { game: Some(game), result, .. }) = (club.clone(), pairings[index].clone()) else {
        return Ok(());
    };
    let Ok((entry, _)) = store.open(&game) else { return Ok(()) };
    match result {
        _ if entry.room.state().phase() == Phase::Over => {}
        GameResult::White => entry.room.end_by(Ending::Resignation(Colour::Black), now),
        GameResult::Black => entry.room.end_by(Ending::Resignation(Colour::White), now),
        GameResult::Draw => entry.room.end_by(Ending::Agreement, now),
        _ if entry.room.state().has_begun => entry.room.put_in_club(InClub::friendly(code), None, now),
        _ => {
            store.delete(&game);
            store.tournament_mut(id)?.pairings[index].game = None;
        }
    }
    Ok(())
}

/// Before a commit: takes the results of the games that have ended, makes the games of new pairings, and lists both.
pub fn note_games(store: &mut Store, now: u64) -> Result<(), Refusal> {
    for (id, game, result, is_forfeit) in Vec::from_iter(store.changes().filter_map(ending)) {
        // The tournament may have been deleted with its club.
        let Ok(tournament) = store.tournament_mut(&id) else { continue };
        if let Some(index) = tournament
            .pairings
            .iter()
            .position(|pairing| pairing.is_ongoing() && pairing.game.as_ref() == Some(&game))
        {
            if result == GameResult::None {
                tournament.pairings[index].game = None;
            }
            tournament.set_result(index, result, is_forfeit, now);
        }
    }
    for tournament in Vec::from_iter(store.tournaments.changes().filter_map(|(.., after)| after.cloned())) {
        start_games(store, &tournament, now)?;
        list_tournament(store, &tournament)?;
    }
    for (code, id, game) in Vec::from_iter(store.changes().filter_map(listing)) {
        let Ok(club) = store.club_mut(&code) else { continue };
        club.games.retain(|listed| listed.id != id);
        club.games.extend(game);
    }
    Ok(())
}

fn ending(Change { before, after }: Change) -> Option<(TournamentId, RoomId, GameResult, bool)> {
    let state = before.map(Room::state).filter(|state| state.outcome.is_none())?;
    let tournament = state.tournament()?.clone();
    let (result, is_forfeit) = match after {
        Some(entry) => (GameResult::of(entry.room.state().outcome?), entry.room.notes().is_forfeit),
        None => (GameResult::None, true),
    };
    Some((tournament, state.id.clone(), result, is_forfeit))
}

/// How a club's list of running games has to change for this room.
fn listing(Change { before, after }: Change) -> Option<(ClubCode, RoomId, Option<ClubGame>)> {
    let after = after.map(|entry| &entry.room);
    let state = after.or(before)?.state();
    let code = &state.club.as_ref()?.code;
    let listed = |room: &Room| {
        let state = room.state();
        let names = state.players.clone().map(|player| player.unwrap_or_default().name);
        (state.phase() == Phase::Playing && !state.club.as_ref()?.is_later)
            .then(|| ClubGame { id: state.id.clone(), names })
    };
    let now_listed = after.and_then(listed);
    (before.and_then(listed) != now_listed).then(|| (code.clone(), state.id.clone(), now_listed))
}

fn start_games(store: &mut Store, tournament: &Tournament, now: u64) -> Result<(), Refusal> {
    let settings = &tournament.settings;
    let undecided = tournament
        .pairings
        .iter()
        .enumerate()
        .filter(|(_, pairing)| pairing.is_ongoing() && !settings.at_tables);
    for (index, pairing) in undecided {
        let club = InClub {
            code: tournament.club.clone(),
            tournament: Some(tournament.id.clone()),
            is_later: tournament.is_later(index),
            is_decided: false,
        };
        match &pairing.game {
            None => {
                let id = store.database.id_for(format!("game {index} of {}", tournament.id).as_bytes());
                let members = store.club(&club.code)?;
                let [white, black] = Colour::ALL
                    .map(|colour| members.member(pairing.player(colour).unwrap_or(&pairing.white)));
                let mut room = seat(id.clone(), settings.rules(), settings.clock, [white?, black?], now)?;
                room.put_in_club(club, Some(settings.no_show_time()), now);
                store.insert(room);
                store.tournament_mut(&tournament.id)?.pairings[index].game = Some(id);
            }
            Some(game) if settings.games == 2 => {
                let room = &mut store.open(game)?.0.room;
                if room.state().club.as_ref() != Some(&club) {
                    room.put_in_club(club, Some(settings.no_show_time()), now);
                }
            }
            Some(_) => {}
        }
    }
    Ok(())
}

fn list_tournament(store: &mut Store, tournament: &Tournament) -> Result<(), Refusal> {
    let summary = TournamentSummary {
        id: tournament.id.clone(),
        name: tournament.settings.name.clone(),
        stage: tournament.stage,
    };
    let listed = &mut store.club_mut(&tournament.club)?.tournaments;
    match listed.iter_mut().find(|listed| listed.id == summary.id) {
        Some(listed) => *listed = summary,
        None => listed.push(summary),
    }
    Ok(())
}
