//! What requests and messages do to games.

use super::command::{NewGame, Socket};
use super::store::{Store, storage_failed};
use super::{clubs, lobby};
use crate::club::Member;
use crate::live::InClub;
use crate::live::OfferKind;
use crate::live::{
    ClientMessage, Credentials, Handled, Phase, Player, PlayerId, Refusal, RefusalCode, Room, RoomId,
    RoomOptions, Ticked,
};
use crate::record::write_game;
use crate::rules::Colour;

/// Unanswered ones, from one player to another. More would push real games out of that player's list.
const MOST_CHALLENGES: usize = 5;

fn require_few_challenges(store: &Store, maker: &PlayerId, opponent: &PlayerId) -> Result<(), Refusal> {
    if store.database.challenges(maker, opponent).map_err(storage_failed)?.len() >= MOST_CHALLENGES {
        return Err(RefusalCode::Full
            .because(format!("{MOST_CHALLENGES} of your challenges wait for that player already")));
    }
    Ok(())
}

/// A rematch that was cancelled leaves the way open for another.
fn forget_cancelled_rematch(store: &mut Store, id: &RoomId) -> Result<(), Refusal> {
    if let Some(next) = store.open(id)?.0.room.state().next.clone()
        && store.open(&next).is_err_and(|refusal| refusal.code == RefusalCode::UnknownGame)
    {
        store.open(id)?.0.room.forget_rematch();
    }
    Ok(())
}

pub fn create(
    store: &mut Store,
    new: &NewGame,
    owner: Option<&PlayerId>,
    now: u64,
) -> Result<RoomId, Refusal> {
    let id = store.database.id_for(&new.token.0);
    match store.open(&id) {
        Err(Refusal { code: RefusalCode::UnknownGame, .. }) => {}
        known => return known.map(|_| id),
    }
    let colour = new.colour.unwrap_or(Colour::ALL[(id.number() >> 32) as usize % 2]);
    let attacks = Colour::ALL.map(|seat| new.options.attacks[usize::from(seat != colour)]);
    let mut room = Room::new(id.clone(), RoomOptions { attacks, ..new.options }, new.control, &new.setup);
    room.join(&Credentials { token: Some(new.token), player: owner.cloned() }, &new.player, colour, now)?;
    if let Some(opponent) = &new.opponent {
        let maker = owner.ok_or_else(|| RefusalCode::BadKey.because("a challenge needs your key"))?;
        challenge(store, &mut room, maker, opponent, new.is_in_club, now)?;
    }
    if new.seeks_match {
        room.seek_match();
    }
    remember_name(store, owner, &new.player, &room)?;
    store.insert(room);
    Ok(id)
}

/// Between two members it is their club's game, under their names there. Someone who has been hidden is told no more
/// than a stranger.
fn challenge(
    store: &mut Store,
    room: &mut Room,
    maker: &PlayerId,
    opponent: &PlayerId,
    is_in_club: bool,
    now: u64,
) -> Result<(), Refusal> {
    let record = store.database.record_against(opponent, maker).map_err(storage_failed)?;
    let score = record.map(|(score, _)| score.swapped()).unwrap_or_default();
    match (clubs::challenge_in_club(store, maker, opponent)?, record) {
        (Some((code, [own, Member { player: Some(other), .. }])), None | Some((_, false)))
            if is_in_club || record.is_none() =>
        {
            room.put_in_club(InClub::friendly(code), None, now);
            room.seat_of_player(maker).into_iter().for_each(|seat| room.rename(seat, &own.name));
            require_few_challenges(store, maker, &other)?;
            room.challenge(other, score);
        }
        (_, Some((_, false))) => {
            require_few_challenges(store, maker, opponent)?;
            room.challenge(opponent.clone(), score);
        }
        _ => {
            return Err(RefusalCode::Forbidden
                .because("only an earlier opponent or a member of your club can be challenged"));
        }
    }
    Ok(())
}

fn remember_name(
    store: &mut Store,
    owner: Option<&PlayerId>,
    player: &Player,
    room: &Room,
) -> Result<(), Refusal> {
    match owner {
        Some(owner)
            if !player.name.is_empty() && !room.state().options.is_listed && room.state().club.is_none() =>
        {
            store.listeners.mark_changed(owner);
            store.database.set_name(owner, &player.name).map_err(storage_failed)
        }
        _ => Ok(()),
    }
}

/// Returns the game in which the seat is: two who join each other's games in the lobby end up in one.
pub fn join(
    store: &mut Store,
    id: &RoomId,
    credentials: &Credentials,
    player: &Player,
    now: u64,
) -> Result<RoomId, Refusal> {
    if let Some(other) = lobby::shared_game(store, id, credentials) {
        return Ok(other);
    }
    clubs::require_access(store, id, credentials.player.as_ref())?;
    let mut player = player.clone();
    if let Some((club, owner)) = store.get(id)?.room.state().club.clone().zip(credentials.player.as_ref()) {
        player.name =
            store.club(&club.code)?.member_of(owner).map(|member| member.name.clone()).unwrap_or_default();
    }
    let player = &player;
    let (entry, _) = store.open(id)?;
    let is_new = entry.room.seat_of(credentials).is_none();
    entry.room.join(credentials, player, Colour::White, now)?;
    // Its socket may have said hello before it had the seat.
    entry.update_presence(now);
    if is_new {
        let room = entry.room.clone();
        remember_name(store, credentials.player.as_ref(), player, &room)?;
        lobby::withdraw_other_games(store, &room);
    }
    Ok(id.clone())
}

pub fn decline(store: &mut Store, id: &RoomId, credentials: &Credentials) -> Result<(), Refusal> {
    if !store.open(id)?.0.room.is_challenged(credentials) {
        return Err(RefusalCode::Forbidden.because("this is no challenge to you"));
    }
    store.delete(id);
    Ok(())
}

pub fn greet(
    store: &mut Store,
    id: &RoomId,
    socket: Socket,
    credentials: Credentials,
    is_looking: bool,
    now: u64,
) -> Result<(), Refusal> {
    // A seat's token is enough by itself.
    if store.open(id)?.0.room.seat_of(&credentials).is_none() {
        clubs::require_access(store, id, credentials.player.as_ref())?;
    }
    let (entry, _) = store.open(id)?;
    entry.add(socket, credentials, is_looking)?;
    entry.update_presence(now);
    lobby::find_match(store, id, now)
}

/// A game whose first move is overdue is deleted.
pub fn tick(store: &mut Store, id: &RoomId, now: u64) -> Result<(), Refusal> {
    if store.open(id)?.0.room.tick(now) == Ticked::Cancelled {
        store.delete(id);
    }
    Ok(())
}

pub fn on_message(
    store: &mut Store,
    id: &RoomId,
    socket: &Socket,
    message: &ClientMessage,
    now: u64,
) -> Result<(), Refusal> {
    tick(store, id, now)?;
    if *message == (ClientMessage::Offer { kind: OfferKind::Rematch }) {
        forget_cancelled_rematch(store, id)?;
    }
    let (entry, boards) = store.open(id)?;
    let credentials = entry.credentials_of(socket.id)?.clone();
    let Some(seat) = entry.room.seat_of(&credentials) else {
        if *message == ClientMessage::Decline && entry.room.is_challenged(&credentials) {
            return decline(store, id, &credentials);
        }
        return Err(
            RefusalCode::NotSeated.because("your hello had no token or key that holds a seat in this game")
        );
    };
    match entry.room.handle(seat, message, now, boards)? {
        Handled::Done => {}
        Handled::Cancelled => store.delete(id),
        Handled::RematchAgreed => {
            let next =
                store.database.id_for(format!("{id} {}", store.get(id)?.room.state().version).as_bytes());
            let rematch = store.open(id)?.0.room.start_rematch(next, now);
            store.insert(rematch);
        }
    }
    Ok(())
}

/// Nobody is left waiting for a player who has gone: the game is cancelled, or else resigned.
pub fn abandon(store: &mut Store, id: &RoomId, player: &PlayerId, now: u64) -> Result<(), Refusal> {
    let (entry, boards) = store.open(id)?;
    match entry.room.seat_of_player(player) {
        Some(seat) if !entry.room.state().can_be_cancelled() => {
            if entry.room.state().phase() == Phase::Playing {
                entry.room.handle(seat, &ClientMessage::Resign, now, boards)?;
            }
            entry.room.forget_player(seat);
            entry.update_presence(now);
        }
        _ => store.delete(id),
    }
    Ok(())
}

pub fn record(store: &Store, id: &RoomId) -> Result<String, Refusal> {
    let mut game = store.get(id)?.room.state().record();
    game.date = store.database.day(id).map_err(storage_failed)?;
    Ok(write_game(&game))
}
