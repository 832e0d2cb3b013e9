//! What is due in live games after every action.

use serde_json::json;

use super::news::remind;
use crate::live::Token;
use crate::live::{ClientMessage, Connection, Offer, OfferKind, Phase, RoomId};
use crate::play::api::ApiCall;
use crate::play::calendar::Calendar;
use crate::play::effect::Effect;
use crate::play::navigation::Host;
use crate::play::services::live::{LiveGame, LiveGames};

/// Milliseconds after a game's end for which it is followed, for a rematch.
const REMATCH_TIME: u64 = 3_600_000;
/// The same for a game that the server no longer knows.
const MISSING_TIME: u64 = 30 * Calendar::DAY;

/// What lasts from one action to the next.
#[derive(Default)]
pub struct Upkeep {
    /// The games that had a screen on the stack.
    held: Vec<RoomId>,
    badge: Option<usize>,
}

impl Upkeep {
    /// Takes what the screens have said in their ticks.
    pub fn tick(&mut self, live: &mut LiveGames, host: &mut Host) {
        let (held, now, today) = (std::mem::take(&mut live.held), host.now(), host.calendar().milliseconds);
        let shown = held.iter().find(|&&(_, is_shown)| is_shown).map(|(id, _)| id.clone());
        if let Some(left) =
            std::mem::replace(&mut live.shown, shown.clone()).filter(|left| Some(left) != shown.as_ref())
        {
            remind(live, &left, &host.ui());
        }
        live.call.take_if(|(id, _)| Some(&*id) == shown.as_ref());
        let held_before = std::mem::replace(&mut self.held, held.into_iter().map(|(id, _)| id).collect());
        held_before.iter().filter(|id| !self.held.contains(id)).for_each(|left| withdraw_rematch(live, left));
        let key = live.identity().key.clone();
        let is_let_go =
            |game: &&LiveGame| !self.held.contains(&game.id) && is_done(game, key.as_ref(), today);
        while let Some(id) = live.games.iter().find(is_let_go).map(|game| game.id.clone()) {
            live.forget(&id);
        }
        for game in &mut live.games {
            game.phrase.take_if(|(.., end)| *end <= now);
        }
        adopt_seats(live);
        live.lobby.is_in_sight &= live.has_server();
        if live.lobby.tick(now) {
            live.ask(ApiCall::Lobby, None);
        }
        // A code that could not be made is asked for again the next time that it is wanted.
        let wanted = live.wanted_code.take();
        if wanted.as_ref() != live.qr_code.as_ref().map(|(link, _)| link) {
            live.qr_code = wanted.clone().map(|link| (link, None));
            host.emit(wanted.map(Effect::MakeQrCode));
        }
        let waiting = live.waiting_for_player().len();
        if live.has_server() && self.badge.replace(waiting) != Some(waiting) {
            host.emit(Effect::SetBadge(waiting));
        }
    }
}

fn withdraw_rematch(live: &mut LiveGames, id: &RoomId) {
    let Some(client) = live.get_mut(id).map(|game| &mut game.client) else { return };
    let own = client.you().map(|by| Offer { kind: OfferKind::Rematch, by });
    if own.is_some() && client.state().is_some_and(|state| state.offer == own) {
        client.send(ClientMessage::Withdraw);
    }
}

/// A seat that only its token holds becomes the player's, so that their card carries it.
fn adopt_seats(live: &mut LiveGames) {
    if !live.is_cookie_read && live.identity().key.is_none() {
        return;
    }
    let is_unowned = |game: &&mut LiveGame| {
        game.owner.is_none()
            && !game.is_adopting
            && game.client.you().is_some()
            && game.client.connection() == Connection::Connected
    };
    while let Some(game) = live.games.iter_mut().find(is_unowned) {
        game.is_adopting = true;
        let (id, body) = (game.id.clone(), json!({ "token": game.client.token() }));
        if live.key().is_some() {
            live.ask(ApiCall::Adopt(id), Some(body.to_string()));
        }
    }
}

/// Whether a game that no screen holds need be followed no longer. Only the server can say that a seat is of no use.
fn is_done(game: &LiveGame, key: Option<&Token>, today: u64) -> bool {
    match game.client.connection() {
        _ if !game.has_credentials() => !game.is_under_way(),
        // A server that was started on the wrong file may get its games back, so their seats are kept for a while.
        Connection::Gone => game.missing.is_none_or(|since| since + MISSING_TIME < today),
        Connection::Connecting | Connection::Lost => false,
        Connection::Connected => match (game.client.state(), game.client.you()) {
            (None, _) => false,
            (Some(state), None) => state.phase() != Phase::Waiting || state.next.is_some(),
            (Some(state), Some(you)) => {
                // The server brings a game back only to the player whose key the browser has now.
                let is_put_away = state.put_away[you as usize] && key.is_some() && game.owner.as_ref() == key;
                is_put_away
                    || state.next.is_some()
                    || game.saved.is_some_and(|saved| saved + REMATCH_TIME < today)
            }
        },
    }
}
