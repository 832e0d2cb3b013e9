//! What the server knows of a player, as `api/me` gives it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::RoomId;
use super::ids::{ClubCode, PlayerId};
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
    pub clubs: Vec<Membership>,
    /// The clubs whose hosts have yet to let the player in.
    pub awaited: Vec<ClubCode>,
    /// The server's public key for subscriptions.
    pub push_key: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opponent {
    pub id: PlayerId,
    pub name: String,
    /// The player's own points come first.
    pub score: Score,
    /// The latest game with them.
    pub game: RoomId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Host,
    Member,
    /// It sees what a member does, and can change nothing.
    Screen,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Membership {
    pub code: ClubCode,
    pub name: String,
    pub role: Role,
    /// The player's id in the club, which stays the same on another device. A screen has none.
    pub member: Option<PlayerId>,
}
