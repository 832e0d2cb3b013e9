//! Why the server has not done what it was asked.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::{IntoStaticStr, VariantArray};

/// A variant's name in kebab case is its code in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum RefusalCode {
    Malformed,
    BadToken,
    BadKey,
    KeyTaken,
    Forbidden,
    ClubsOnly,
    BadSubscription,
    UnknownClub,
    UnknownTournament,
    UnknownMember,
    NameTaken,
    NotNow,
    Full,
    NameTooLong,
    TooLarge,
    NotFound,
    MethodNotAllowed,
    UnknownGame,
    SeatsTaken,
    HelloFirst,
    NotSeated,
    NotStarted,
    AlreadyStarted,
    GameOver,
    NotYourTurn,
    WrongPly,
    IllegalMove,
    BadOffer,
    TooFast,
    TooManyGames,
    TooManySockets,
    TooManyWatchers,
    Storage,
    /// Never sent. A client has this for an answer that did not come, or that it cannot read.
    Unreachable,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename = "error")]
pub struct Refusal {
    #[serde(rename = "error")]
    pub code: RefusalCode,
    /// In English, for the author of a client.
    pub message: String,
}

impl RefusalCode {
    pub fn because(self, message: impl Into<String>) -> Refusal {
        Refusal { code: self, message: message.into() }
    }

    /// After any other, a move that was sent may still be played. One that was too fast is sent again.
    pub fn may_refuse_move(self) -> bool {
        use RefusalCode::{AlreadyStarted, BadOffer, Forbidden, TooFast, TooManyGames};
        !matches!(self, BadOffer | Forbidden | AlreadyStarted | TooFast | TooManyGames)
    }

    pub fn read(json: &Value) -> RefusalCode {
        RefusalCode::deserialize(&json["error"]).unwrap_or(RefusalCode::Unreachable)
    }
}

impl Refusal {
    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("plain values can be written")
    }
}
