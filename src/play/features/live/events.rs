//! What comes of the server's answers and messages.

use serde_json::Value;

use super::news::{call, opponent, remind, report_change};
use super::seats::LiveSeats;
use crate::live::{
    ClientEvent, Connection, Me, Phase, PlayerEvent, RefusalCode, RoomId, ServerMessage, State, read_state,
};
use crate::play::api::{ApiAnswer, ApiCall};
use crate::play::effect::SocketEvent;
use crate::play::event::LiveEvent;
use crate::play::navigation::Host;
use crate::play::request::Request;
use crate::play::services::live::LiveGames;
use crate::rules::Colour;
use crate::text::{LiveLabel, LiveSentence, News};

pub fn on_live_event(seats: &LiveSeats, event: &LiveEvent, host: &mut Host) {
    let live = &mut *seats.live.write();
    match event {
        LiveEvent::Socket(event) => on_socket(seats, live, event, host),
        LiveEvent::Answered(call, answer) => on_answer(live, call, answer, host),
        LiveEvent::Token(token) => live.tokens.push(token.clone()),
        LiveEvent::QrCode(link, code) => match &mut live.qr_code {
            Some((wanted, place)) if wanted == link => *place = Some(code.clone()),
            _ => {}
        },
        LiveEvent::Sight(is_in_sight) => live.is_page_hidden = !is_in_sight,
        LiveEvent::Woke => live.socket.iter_mut().for_each(|socket| socket.wake(host.now() as u64)),
        LiveEvent::Subscribed(_) => {}
    }
}

fn on_answer(live: &mut LiveGames, call: &ApiCall, answer: &ApiAnswer, host: &mut Host) {
    let json = answer.as_ref().unwrap_or(&Value::Null);
    let (id, key) = (json["id"].as_str().and_then(RoomId::parse), live.identity().key.clone());
    match (call, &id) {
        (ApiCall::Lobby, _) => return live.lobby.on_answer(json, host.now(), &mut live.boards),
        (ApiCall::Join(asked), _) => live.follow(asked).is_joining = false,
        (ApiCall::Create, None) => live.new_game.iter_mut().for_each(|request| request.has_failed = true),
        (ApiCall::Create, Some(id)) => {
            let (token, mut boards) =
                (live.new_game.take().map(|it| it.token), std::mem::take(&mut live.boards));
            let game = live.follow_seat(id, token, key);
            if game.client.state().is_none() {
                game.remember(&json.to_string(), &mut boards);
            }
            live.store(id);
            host.follow_up(Request::LiveGame(id.clone()));
        }
        _ => return,
    }
    if let Err(code) = answer {
        host.tell(LiveSentence::Refusal(*code));
    }
}

fn on_socket(seats: &LiveSeats, live: &mut LiveGames, event: &SocketEvent, host: &mut Host) {
    let (Some(socket), now) = (&mut live.socket, host.now() as u64) else { return };
    match event {
        SocketEvent::Opened => {
            socket.on_opened(now);
            live.games.iter_mut().for_each(|game| game.is_adopting = false);
        }
        SocketEvent::Closed => socket.on_closed(now),
        SocketEvent::Message(text) => match socket.on_message(text, now, &mut live.boards) {
            Some(PlayerEvent::Game(id, message)) => on_message(seats, live, &id, message, text, host),
            Some(PlayerEvent::Me(me)) => on_me(seats, live, *me, host),
            Some(PlayerEvent::Refused(RefusalCode::BadKey)) => check_key(live),
            Some(PlayerEvent::Refused(_)) | None => {}
        },
    }
}

/// The socket's word may be about a key that this browser has just replaced, so the server is asked about the present one.
fn check_key(live: &mut LiveGames) {
    if let Some(key) = live.identity().key.clone() {
        live.ask(ApiCall::CheckKey(key), None);
    }
}

/// Takes in the games that were begun, or have ended, on another device.
fn on_me(seats: &LiveSeats, live: &mut LiveGames, me: Me, host: &mut Host) {
    let (key, mut boards) = (live.identity().key.clone(), std::mem::take(&mut live.boards));
    for json in me.games.iter().rev() {
        let Some((state, you)) = read_state(json, 0, &mut boards) else { continue };
        let (id, is_new) = (&state.id, live.get(&state.id).is_none());
        match you {
            Some(you) if state.phase() == Phase::Over => {
                if is_new && !live.identity().finished.contains(id) {
                    seats.save(&state, you, host);
                    live.change_identity(|identity| identity.note_finished(id));
                }
                continue;
            }
            // This browser has the other seat, which it would lose.
            Some(you) if live.get(id).and_then(|game| game.client.you()) == Some(!you) => continue,
            Some(_) => live.follow_seat(id, None, key.clone()).client.retry(),
            None => live.follow(id).is_challenge = true,
        }
        if is_new {
            live.follow(id).remember(&json.to_string(), &mut boards);
        }
        if let (true, None, Some(seat)) = (is_new, you, state.empty_seat()) {
            call(live, id, LiveSentence::News(News::Challenge, opponent(&host.ui(), &state, seat)), host);
        }
    }
    let mut choices = seats.choices.write();
    if live.me.is_none() && choices.name.is_empty() {
        choices.name.clone_from(&me.name);
    }
    live.me = Some(me);
}

fn on_message(
    seats: &LiveSeats,
    live: &mut LiveGames,
    id: &RoomId,
    message: ServerMessage,
    text: &str,
    host: &mut Host,
) {
    let Some(game) = live.get_mut(id) else { return };
    let is_first = game.client.connection() == Connection::Connecting;
    let (was_moving, seat) = (game.client.has_unconfirmed_move(), game.client.you());
    match game.client.on_message(message) {
        Some(ClientEvent::Changed(before)) => {
            let has_started = before.as_ref().map(|state| state.phase()) != game.phase();
            let was_missing = game.missing.take().is_some();
            if game.client.you().is_some() && !game.has_credentials() {
                game.owner = game.client.key().cloned();
            }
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

/// The server has lost a game, but its moves need not be lost too. One that had not begun has been called off.
fn on_missing(seats: &LiveSeats, live: &mut LiveGames, id: &RoomId, host: &mut Host) {
    let game = live.follow(id);
    if let (Some(state), Some(you), None) = (game.client.state(), game.client.you(), game.missing)
        && state.phase() == Phase::Playing
        && state.has_begun
    {
        seats.save(state, you, host);
        game.missing = Some(host.calendar().milliseconds);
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
    let game = live.follow(id);
    let Some(state) = game.client.state().cloned() else { return };
    let (you, token, owner) = (game.client.you(), game.client.token().cloned(), game.owner.clone());
    if let Some(you) = you {
        keep_result(seats, live, &state, you, host);
    }
    if let Some((before, seat)) = before {
        report_change(live, before, &state, seat, host);
    }
    if let Some((next, you)) = state.next.as_ref().zip(you) {
        live.follow_seat(next, token, owner);
        if live.shown.as_ref() != Some(id) {
            let news = match state.phase() {
                Phase::Waiting => LiveSentence::OpponentFound,
                _ => LiveSentence::HasJoined(opponent(&host.ui(), &state, you)),
            };
            call(live, next, news, host);
        }
    }
}

/// The library has a game's result for as long as the server has.
fn keep_result(seats: &LiveSeats, live: &mut LiveGames, state: &State, you: Colour, host: &mut Host) {
    let (id, is_over) = (&state.id, state.phase() == Phase::Over);
    let was_over = live.follow(id).saved.is_some();
    if is_over && !was_over {
        live.follow(id).saved = Some(host.calendar().milliseconds);
        seats.save(state, you, host);
        live.change_identity(|identity| identity.note_finished(id));
        live.store(id);
    } else if !is_over && (was_over || live.identity().finished.contains(id)) {
        live.follow(id).saved = None;
        seats.unsave(id, host);
        live.change_identity(|identity| identity.finished.retain(|finished| finished != id));
        live.store(id);
    }
}
