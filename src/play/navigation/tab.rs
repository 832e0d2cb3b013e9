//! What a tab keeps for its next reload. `docs/contributing/formats.md` describes it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::play::open_game::{GameKey, Seats};
use crate::play::services::open_games::TabGame;
use crate::play::services::storage::{fields_of, known_fields, read_fields, write_fields};

const VERSION: u64 = 1;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct TabNote {
    /// The game that is being played. It is opened if there are no screens.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<GameKey>,
    /// The text of a game from an archive, likewise.
    #[serde(skip_serializing)]
    pub viewed: Option<String>,
    /// From the bottom up.
    pub screens: Vec<SavedScreen>,
    /// The games that those hold.
    pub games: Vec<TabGame>,
    /// What features keep besides their screens.
    pub memory: BTreeMap<String, Value>,
    pub keyboard: bool,
    /// Who plays the next game. The settings cannot say, since the URL may name an opponent.
    pub seats: Option<Seats>,
}

#[derive(Serialize, Deserialize)]
pub struct SavedScreen {
    pub name: String,
    pub state: Value,
}

impl TabNote {
    pub fn read(stored: &str) -> Option<TabNote> {
        Some(known_fields(&read_fields(stored, VERSION)?))
    }

    pub fn write(&self) -> String {
        write_fields(fields_of(self), VERSION)
    }
}
