//! What comes of the server's answers and messages, and what is due in live games after every action.

use serde_json::Value;

use super::news::{call, opponent, remind, report_change};
use super::seats::LiveSeats;
use crate::live::{ClientEvent, ClientMessage, Connection, Phase, RefusalCode, RoomId, State};
use crate::play::calendar::Calendar;
use crate::play::effect::{ApiCall, Effect, SocketEvent};
use crate::play::event::LiveEvent;
use crate::play::navigation::Host;
use crate::play::request::Request;
use crate::play::services::live::{LiveGame, LiveGames};
use crate::rules::Colour;
use crate::text::{LiveLabel, LiveSentence};

/// Milliseconds after a game's end for which its seat is kept, for a rematch.
const REMATCH_TIME: u64 = 3_600_000;
/// The same for a game that the server no longer knows.
const MISSING_TIME: u64 = 30 * Calendar::DAY;

pub fn on_live_event(seats: &LiveSeats, event: &LiveEvent, host: &mut Host) {
    let live = &mut *seats.live.write();
    match event {
        LiveEvent::Socket(id, event) => on_socket(seats, live, id, event, host),
        LiveEvent::Answered(call, body) => on_answer(live, call, body.as_deref().unwrap_or_default(), host),
        LiveEvent::Token(token) => live.token = Some(token.clone()),
        LiveEvent::QrCode(link, code) => match &mut live.qr_code {
            Some((wanted, place)) if wanted == link => *place = Some(code.clone()),
            _ => {}
        },
        LiveEvent::Woke => live.games.iter_mut().for_each(|game| game.client.wake(host.now() as u64)),
    }
}

fn on_answer(live: &mut LiveGames, call: &ApiCall, body: &str, host: &mut Host) {
    let json = serde_json::from_str(body).unwrap_or(Value::Null);
    let id = json["id"].as_str().and_then(RoomId::parse);
    match (call, &id) {
        (ApiCall::Lobby, _) => return live.lobby.on_answer(&json, host.now(), &mut live.boards),
        (ApiCall::Join(asked), joined) => {
            live.follow(asked, None, 0).is_joining = false;
            if let Some(joined) = joined {
                leave_lobby(live, joined);
            }
        }
        (ApiCall::Create, None) => live.new_game.iter_mut().for_each(|request| request.has_failed = true),
        (ApiCall::Create, Some(id)) => {
            let (token, mut boards) =
                (live.new_game.take().map(|it| it.token), std::mem::take(&mut live.boards));
            live.follow(id, token, host.now() as u64).remember(body, &mut boards);
            live.store(id);
            host.follow_up(Request::LiveGame(id.clone()));
        }
    }
    if id.is_none() {
        host.tell(LiveSentence::Refusal(RefusalCode::read(&json)));
    }
}

/// Someone who has found an opponent no longer waits in the lobby.
fn leave_lobby(live: &mut LiveGames, joined: &RoomId) {
    for game in live.games.iter_mut().filter(|game| game.is_under_way() && game.id != *joined) {
        if game.client.state().is_some_and(|it| it.options.is_listed && it.phase() == Phase::Waiting) {
            game.client.send(&ClientMessage::Cancel);
        }
    }
}

fn on_socket(seats: &LiveSeats, live: &mut LiveGames, id: &RoomId, event: &SocketEvent, host: &mut Host) {
    let now = host.now() as u64;
    let Some(game) = live.games.iter_mut().find(|game| game.id == *id) else { return };
    let text = match event {
        SocketEvent::Opened => return game.client.on_opened(now),
        SocketEvent::Closed => return game.client.on_closed(now),
        SocketEvent::Message(text) => text,
    };
    let is_first = game.client.connection() == Connection::Connecting;
    let (was_moving, seat) = (game.client.has_unconfirmed_move(), game.client.you());
    match game.client.on_message(text, now, &mut live.boards) {
        Some(ClientEvent::Changed(before)) => {
            let has_started = before.as_ref().map(|state| state.phase()) != game.phase();
            let was_missing = game.missing.take().is_some();
            if game.note_state(text) || was_missing || has_started || seat != game.client.you() {
                live.store(id);
            }
            if is_first {
                remind(live, id, &host.ui());
            }
            on_state(seats, live, id, before.as_deref().map(|before| (before, seat)), host);
        }
        Some(ClientEvent::Refused(RefusalCode::UnknownGame)) => on_missing(seats, live, id, host),
        Some(ClientEvent::Refused(code)) => {
            on_refusal(live, id, code, was_moving && code.may_refuse_move(), host)
        }
        None => {}
    }
}

/// The server has lost a game, but its moves need not be lost too.
fn on_missing(seats: &LiveSeats, live: &mut LiveGames, id: &RoomId, host: &mut Host) {
    let game = live.follow(id, None, 0);
    if game.client.you().is_some() && game.phase() == Some(Phase::Playing) && game.missing.is_none() {
        game.missing = Some(host.calendar().milliseconds);
        seats.save(game, host);
        live.store(id);
    }
}

fn on_refusal(live: &mut LiveGames, id: &RoomId, code: RefusalCode, is_of_move: bool, host: &mut Host) {
    let reason = LiveSentence::Refusal(code);
    if is_of_move {
        live.store(id);
    }
    match (is_of_move, live.shown.as_ref() == Some(id)) {
        (true, true) => host.refuse(LiveLabel::MoveRefused, reason),
        (true, false) => call(live, id, reason, host),
        (false, true) => host.tell(reason),
        (false, false) => {}
    }
}

/// `before` is the last state, with the player's colour in it.
fn on_state(
    seats: &LiveSeats,
    live: &mut LiveGames,
    id: &RoomId,
    before: Option<(&State, Option<Colour>)>,
    host: &mut Host,
) {
    let game = live.follow(id, None, 0);
    let Some(state) = game.client.state().cloned() else { return };
    let (you, token) = (game.client.you(), game.client.token().cloned());
    if you.is_some() && state.phase() == Phase::Over && game.saved.is_none() {
        game.saved = Some(host.calendar().milliseconds);
        seats.save(game, host);
        live.store(id);
    }
    if let Some((before, seat)) = before {
        report_change(live, before, &state, seat, host);
    }
    if let Some((next, you)) = state.next.as_ref().zip(you) {
        live.follow(next, token, host.now() as u64);
        if live.shown.as_ref() != Some(id) {
            call(live, next, LiveSentence::HasJoined(opponent(&host.ui(), &state, you)), host);
        }
    }
}

/// Takes what the screens have said in their ticks.
pub fn tick_games(live: &mut LiveGames, host: &mut Host) {
    let (held, now, today) = (std::mem::take(&mut live.held), host.now(), host.calendar().milliseconds);
    let shown = held.iter().find(|&&(_, is_shown)| is_shown).map(|(id, _)| id.clone());
    if let Some(left) =
        std::mem::replace(&mut live.shown, shown.clone()).filter(|left| Some(left) != shown.as_ref())
    {
        remind(live, &left, &host.ui());
    }
    live.call.take_if(|(id, _)| Some(&*id) == shown.as_ref());
    let is_let_go = |game: &&LiveGame| held.iter().all(|(id, _)| *id != game.id) && is_done(game, today);
    while let Some(id) = live.games.iter().find(is_let_go).map(|game| game.id.clone()) {
        live.forget(&id);
    }
    for game in &mut live.games {
        game.client.tick(now as u64);
        game.phrase.take_if(|(.., end)| *end <= now);
    }
    live.lobby.is_in_sight &= live.has_server();
    host.emit(live.lobby.tick(now));
    // A code that could not be made is asked for again the next time that it is wanted.
    let wanted = live.wanted_code.take();
    if wanted.as_ref() != live.qr_code.as_ref().map(|(link, _)| link) {
        live.qr_code = wanted.clone().map(|link| (link, None));
        host.emit(wanted.map(Effect::MakeQrCode));
    }
}

/// Whether a game that no screen holds need be followed no longer.
fn is_done(game: &LiveGame, today: u64) -> bool {
    let is_known = game.client.connection() == Connection::Connected;
    let has_no_seat = is_known && game.client.you().is_none() && game.phase() != Some(Phase::Waiting);
    let has_rematch = is_known && game.client.state().is_some_and(|state| state.next.is_some());
    // A server that was started on the wrong file may get its games back, so their seats are kept for a while.
    let is_gone = game.client.connection() == Connection::Gone
        && game.missing.is_none_or(|since| since + MISSING_TIME < today);
    game.client.token().is_none()
        || is_gone
        || has_no_seat
        || has_rematch
        || game.saved.is_some_and(|saved| saved + REMATCH_TIME < today)
}
