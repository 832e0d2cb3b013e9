use std::fmt;

use serde::{Deserialize, Serialize};

/// Tells a game from others with the same moves, so that a friend's next link continues it.
///
/// The page that first saves a game picks the number at random. It is written as eight hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameId(pub u32);

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<GameId, Self::Error> {
        GameId::parse(&text).ok_or("an id is eight hexadecimal digits")
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> String {
        id.to_string()
    }
}

impl GameId {
    /// The id of a study that is published from this game. It differs, so that a reader's copy is not taken for
    /// the game itself when it comes back as a link.
    pub(crate) fn published(self) -> GameId {
        GameId(self.0.rotate_left(13) ^ 0x5354_5544)
    }

    /// Reads what `to_string` writes.
    pub(crate) fn parse(text: &str) -> Option<GameId> {
        let is_well_formed = text.len() == 8 && text.bytes().all(|digit| digit.is_ascii_hexdigit());
        if is_well_formed { u32::from_str_radix(text, 16).ok().map(GameId) } else { None }
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:08x}", self.0)
    }
}
