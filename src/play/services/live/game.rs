//! One live game, and how its seat is stored. `docs/formats.md` describes that.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::live::{Client, Phase, Phrase, RoomId, ServerMessage, State, Token};
use crate::play::services::storage::{fields_of, known_fields, read_fields, write_fields};
use crate::record::{Boards, play_text, write_game};
use crate::rules::Colour;

pub(super) const KEY_PREFIX: &str = "trax.live.";
const VERSION: u64 = 1;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredSeat {
    token: Option<Token>,
    state: String,
    saved: Option<u64>,
    missing: Option<u64>,
    unconfirmed: Option<String>,
}

pub struct LiveGame {
    pub id: RoomId,
    pub client: Client,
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
    pub fn new(id: RoomId, token: Option<Token>) -> LiveGame {
        let client = Client::new(token);
        LiveGame {
            id,
            client,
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
        let mut game = LiveGame::new(RoomId::parse(key.strip_prefix(KEY_PREFIX)?)?, Some(seat.token?));
        game.saved = seat.saved;
        game.missing = seat.missing;
        game.remember(&seat.state, boards);
        if let (Some(text), Some(state)) = (&seat.unconfirmed, game.client.state()) {
            let board = boards.kept(state.options.rules);
            board.go_to(&state.moves);
            play_text(board, text).into_iter().for_each(|chosen| game.client.play(chosen, 0));
        }
        Some(game)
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
            token: Some(self.client.token()?.clone()),
            state: self.message.clone(),
            saved: self.saved,
            missing: self.missing,
            unconfirmed: self.client.unconfirmed_move().map(|(_, it)| it.to_string()),
        };
        Some(write_fields(fields_of(&seat), VERSION))
    }

    pub fn phase(&self) -> Option<Phase> {
        self.client.state().map(State::phase)
    }

    /// The player has a seat, and the game has no result.
    pub fn is_under_way(&self) -> bool {
        self.client.you().is_some() && self.phase() != Some(Phase::Over) && self.client.due().is_some()
    }
}
