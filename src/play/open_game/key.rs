//! Where a game is saved.

use std::hash::Hash;

use serde::{Deserialize, Serialize};

use crate::live::RoomId;
use crate::record::GameId;

pub const GAME_PREFIX: &str = "trax.game.";
/// As long as [`GAME_PREFIX`], so that a game fits back in even when the storage is full.
pub const BIN_PREFIX: &str = "trax.gone.";

/// Names a game in the storage, after one of the two prefixes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameKey(pub u64);

impl GameKey {
    pub fn read(key: &str, prefix: &str) -> Option<GameKey> {
        let number = u64::from_str_radix(key.strip_prefix(prefix)?, 16).ok()?;
        Some(GameKey(number)).filter(|parsed| parsed.write(prefix) == key)
    }

    pub fn write(self, prefix: &str) -> String {
        format!("{prefix}{:016x}", self.0)
    }

    /// Every tab saves a live game under the same key, so it is kept once. One that was saved unfinished may
    /// yet be finished, and is then saved again.
    pub fn of_live_game(id: &RoomId, is_finished: bool) -> GameKey {
        GameKey(id.number() ^ u64::from(is_finished))
    }

    /// The id of a game that is saved here and has brought none of its own.
    pub fn id(self) -> GameId {
        GameId(self.0 as u32)
    }
}

impl TryFrom<String> for GameKey {
    type Error = &'static str;

    fn try_from(text: String) -> Result<GameKey, Self::Error> {
        GameKey::read(&text, GAME_PREFIX).ok_or("this is no key of a game")
    }
}

impl From<GameKey> for String {
    fn from(key: GameKey) -> String {
        key.write(GAME_PREFIX)
    }
}
