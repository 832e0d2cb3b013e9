//! One live game, and how its seat is stored. `docs/contributing/formats.md` describes that.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::live::{Connection, Follower, Phase, Phrase, RoomId, ServerMessage, State, Token};
use crate::play::services::storage::{fields_of, known_fields, read_fields, write_fields};
use crate::record::{Boards, play_text, write_game};
use crate::rules::Colour;

pub(super) const KEY_PREFIX: &str = "trax.live.";
const VERSION: u64 = 1;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredSeat {
    token: Option<Token>,
    player: Option<Token>,
    state: String,
    saved: Option<u64>,
    missing: Option<u64>,
    unconfirmed: Option<String>,
}

pub struct LiveGame {
    pub id: RoomId,
    pub client: Follower,
    /// The key of the player to whom the seat is known to belong. It need not be the browser's present one.
    pub owner: Option<Token>,
    /// The empty seat is kept for the player.
    pub is_challenge: bool,
    /// The server has been asked to give the seat an owner.
    pub is_adopting: bool,
    /// The game's file, for the list of games.
    pub record: Rc<str>,
    /// When it was put in the library, in milliseconds since 1970.
    pub saved: Option<u64>,
    /// Since when the server has not known it, likewise.
    pub missing: Option<u64>,
    /// What a player has just said, and until when it is shown.
    pub phrase: Option<(Colour, Phrase, f64)>,
    pub is_joining: bool,
    /// The message that brought the state.
    message: String,
}

impl LiveGame {
    pub fn new(id: RoomId) -> LiveGame {
        LiveGame {
            id,
            client: Follower::default(),
            owner: None,
            is_challenge: false,
            is_adopting: false,
            record: "".into(),
            saved: None,
            missing: None,
            phrase: None,
            is_joining: false,
            message: String::new(),
        }
    }

    /// `None` if the text is damaged or newer, and then it is left alone.
    pub(super) fn read(key: &str, text: &str, boards: &mut Boards) -> Option<LiveGame> {
        let seat: StoredSeat = known_fields(&read_fields(text, VERSION)?);
        let mut game = LiveGame::new(RoomId::parse(key.strip_prefix(KEY_PREFIX)?)?);
        game.client.set_credentials(seat.token, seat.player.clone());
        game.owner = seat.player;
        game.saved = seat.saved;
        game.missing = seat.missing;
        game.remember(&seat.state, boards);
        if let (Some(text), Some(state)) = (&seat.unconfirmed, game.client.state()) {
            let board = boards.kept(state.options.rules);
            board.go_to(&state.moves);
            play_text(board, text).into_iter().for_each(|chosen| game.client.play(chosen));
        }
        game.has_credentials().then_some(game)
    }

    /// Shows a state from the storage or from an HTTP answer, with its clocks stopped, until the socket has one.
    pub fn remember(&mut self, message: &str, boards: &mut Boards) {
        if let Some(ServerMessage::State(mut state, you)) = ServerMessage::read(message, 0, boards) {
            state.clock.iter_mut().for_each(|clock| clock.run(None, 0));
            self.client.remember(*state, you);
            self.note_state(message);
        }
    }

    /// The client has taken this message. Returns whether the game's file has changed.
    pub fn note_state(&mut self, message: &str) -> bool {
        message.clone_into(&mut self.message);
        let record = self.client.state().map(|state| write_game(&state.record())).unwrap_or_default();
        let has_changed = record != *self.record;
        if has_changed {
            self.record = record.into();
        }
        has_changed
    }

    pub fn key(&self) -> String {
        [KEY_PREFIX, self.id.as_str()].concat()
    }

    /// A watcher has nothing to store.
    pub(super) fn write(&self) -> Option<String> {
        let seat = StoredSeat {
            token: self.client.token().cloned(),
            player: self.owner.clone(),
            state: self.message.clone(),
            saved: self.saved,
            missing: self.missing,
            unconfirmed: self.client.unconfirmed_move().map(|(_, it)| it.to_string()),
        };
        self.has_credentials().then(|| write_fields(fields_of(&seat), VERSION))
    }

    pub fn has_credentials(&self) -> bool {
        self.client.token().is_some() || self.owner.is_some()
    }

    /// For a move, or for the answer to a challenge.
    pub fn waits_for_player(&self) -> bool {
        self.is_under_way() && (self.client.is_your_turn() || self.client.you().is_none())
    }

    /// The player sits in the lobby with it.
    pub fn is_in_lobby(&self) -> bool {
        self.is_under_way()
            && self.phase() == Some(Phase::Waiting)
            && self.client.state().is_some_and(|state| state.options.is_listed)
    }

    pub fn phase(&self) -> Option<Phase> {
        self.client.state().map(State::phase)
    }

    /// The player has a seat or is challenged to one, and the game has neither ended nor been put away.
    pub fn is_under_way(&self) -> bool {
        let Some(state) = self.client.state() else { return false };
        let is_theirs = match self.client.you() {
            Some(you) => !state.put_away[you as usize],
            None => self.is_challenge && state.phase() == Phase::Waiting,
        };
        is_theirs
            && state.outcome.is_none()
            && state.next.is_none()
            && self.client.connection() != Connection::Gone
    }
}
