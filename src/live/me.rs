//! What the server knows of a player, as `api/me` gives it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::ids::PlayerId;
use super::score::Score;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename = "me", rename_all = "camelCase")]
pub struct Me {
    pub id: PlayerId,
    /// The last one that they gave.
    pub name: String,
    /// The states of the unfinished games, the challenges and the latest finished games.
    pub games: Vec<Value>,
    /// The most recent first.
    pub opponents: Vec<Opponent>,
    pub clubs: Vec<Value>,
    /// The server's public key for subscriptions.
    pub push_key: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opponent {
    pub id: PlayerId,
    pub name: String,
    /// The player's own points come first.
    pub score: Score,
}
