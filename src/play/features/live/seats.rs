//! Getting a seat in a live game, and keeping the game once it is over.

use serde::Serialize;

use crate::live::RefusalCode;
use crate::live::{RoomId, State, Token};
use crate::play::api::ApiCall;
use crate::play::navigation::Host;
use crate::play::open_game::{GameKey, Guest, Invitation, SharedGame};
use crate::play::request::Request;
use crate::play::services::choices::Choices;
use crate::play::services::library::{Library, SavedGame};
use crate::play::services::live::{LiveGames, NewGame};
use crate::play::services::open_games::OpenGames;
use crate::play::services::progress::PlayedGame;
use crate::play::shared::Shared;
use crate::play::widgets::live::name_in_record;
use crate::rules::Colour;
use crate::text::LiveLabel;
use crate::text::LiveSentence;

#[derive(Clone)]
pub struct LiveSeats {
    pub choices: Shared<Choices>,
    pub library: Shared<Library>,
    pub games: OpenGames,
    pub live: Shared<LiveGames>,
}

#[derive(Serialize)]
struct JoinJson<'a> {
    token: &'a Token,
    name: &'a str,
}

impl LiveSeats {
    /// The same choices are sent again with the same token, so an answer that was lost leaves no second game.
    pub fn create(&self, invitation: Invitation, guest: &Guest, host: &mut Host) {
        let (mut live, name) = (self.live.write(), self.choices.read().name.clone());
        let request = |token: &Token| invitation.request(token, &name, guest);
        let token = match &live.new_game {
            Some(earlier) if !earlier.has_failed => return,
            Some(earlier) if earlier.body == request(&earlier.token) => Some(earlier.token.clone()),
            _ => live.take_token(),
        };
        let (Some(token), Some(_)) = (token, live.key()) else {
            return host.tell(LiveSentence::Refusal(RefusalCode::Unreachable));
        };
        let body = request(&token);
        live.new_game = Some(NewGame { token, body: body.clone(), has_failed: false });
        live.ask(ApiCall::Create, Some(body));
        let mut choices = self.choices.write();
        choices.last_control = invitation.control;
        if *guest != Guest::FromLobby {
            choices.last_days = invitation.days;
        }
        host.clear_notice();
    }

    /// A token carries a seat here from another device.
    pub fn follow(&self, id: &RoomId, mut token: Option<Token>, host: &mut Host) {
        let mut live = self.live.write();
        host.clear_notice();
        // Taking the link's token would lose the one that is here.
        if let Some(game) = live.get(id).filter(|game| game.client.you().is_some())
            && token.take().is_some_and(|token| game.client.token().is_some_and(|own| token != *own))
        {
            host.tell(LiveLabel::HasSeatAlready);
        }
        live.follow_seat(id, token, None).client.retry();
    }

    /// The token is stored before it is sent, so the seat is not lost if the answer is.
    pub fn join(&self, id: &RoomId, host: &mut Host) {
        let mut live = self.live.write();
        let known = live.get(id).and_then(|game| game.client.token().cloned());
        let (Some(token), Some(key)) = (known.or_else(|| live.take_token()), live.key()) else {
            return host.tell(LiveSentence::Refusal(RefusalCode::Unreachable));
        };
        let body = serde_json::to_string(&JoinJson { token: &token, name: &self.choices.read().name });
        live.follow_seat(id, Some(token), Some(key)).is_joining = true;
        live.ask(ApiCall::Join(id.clone()), body.ok());
        host.follow_up(Request::LiveGame(id.clone()));
    }

    /// Puts a live game in the library, as an ordinary game between two people.
    pub fn save(&self, state: &State, you: Colour, host: &mut Host) {
        let calendar = host.calendar();
        let mut game = state.record();
        game.date = state.moved_at.map_or(calendar.today, |time| calendar.day_at(time)).to_string();
        game.names = Colour::ALL.map(|colour| name_in_record(&host.ui(), state, colour, Some(you)));
        let key = GameKey::of_live_game(&state.id, state.outcome.is_some());
        if let Some(played) = PlayedGame::of_record(key, &game, you) {
            host.follow_up(Request::GameEnded(played));
        }
        self.library.write().add_at(key, SavedGame::new(game, calendar));
    }

    /// The server has gone back to a backup in which the game goes on, so its result no longer stands.
    pub fn unsave(&self, id: &RoomId, host: &Host) {
        let (key, mut library) = (GameKey::of_live_game(id, true), self.library.write());
        if library.games().get(key).is_some() {
            library.delete(key, host.calendar());
        }
    }

    /// A player's game is in the library already. A watcher's is only viewed.
    pub fn open_for_review(&self, id: &RoomId) -> Option<SharedGame> {
        let record = self.live.read().get(id)?.client.state()?.record();
        Some(self.games.get(GameKey::of_live_game(id, true)).unwrap_or_else(|| self.games.view(record)))
    }
}
