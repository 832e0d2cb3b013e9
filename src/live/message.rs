//! What goes over a socket.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::VariantArray;

use super::ids::{RoomId, Token};
use super::refusal::{Refusal, RefusalCode};
use super::state::{OfferKind, Phrase, State};
use super::wire::read_state;
use crate::record::{Boards, Notation};
use crate::rules::Colour;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ClientMessage {
    Hello {
        token: Option<Token>,
        #[serde(rename = "player", skip_serializing_if = "Option::is_none")]
        key: Option<Token>,
    },
    /// `ply` is the number of moves before it.
    Move {
        ply: usize,
        #[serde(rename = "move", serialize_with = "as_text")]
        notation: Notation,
    },
    Resign,
    Offer {
        kind: OfferKind,
    },
    /// Unlike the same offer, it is refused if the opponent's no longer stands.
    Accept {
        kind: OfferKind,
    },
    Decline,
    /// Takes back one's own offer.
    Withdraw,
    GiveTime,
    PutAway,
    Say {
        phrase: Phrase,
    },
    /// Deletes a game in which the players have not both moved.
    Cancel,
}

fn as_text<S: serde::Serializer>(notation: &Notation, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(notation)
}

impl ClientMessage {
    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("plain values can be written")
    }

    /// Field by field, so that a refusal names the field and all that it may hold.
    pub fn read(text: &str) -> Result<ClientMessage, Refusal> {
        ClientMessage::of(&parse(text)?)
    }

    fn of(json: &Value) -> Result<ClientMessage, Refusal> {
        Ok(match json["type"].as_str() {
            // What is no token holds no seat, and so watches.
            Some("hello") => ClientMessage::Hello {
                token: json["token"].as_str().and_then(Token::parse),
                key: json["player"].as_str().and_then(Token::parse),
            },
            Some("accept") => ClientMessage::Accept { kind: one_of(json, "kind")? },
            Some("withdraw") => ClientMessage::Withdraw,
            Some("give-time") => ClientMessage::GiveTime,
            Some("put-away") => ClientMessage::PutAway,
            Some("move") => read_move(json)?,
            Some("resign") => ClientMessage::Resign,
            Some("offer") => ClientMessage::Offer { kind: one_of(json, "kind")? },
            Some("decline") => ClientMessage::Decline,
            Some("say") => ClientMessage::Say { phrase: one_of(json, "phrase")? },
            Some("cancel") => ClientMessage::Cancel,
            _ => {
                return Err(malformed(
                    "type must be one of hello, move, resign, offer, accept, decline, withdraw, give-time, put-away, say, cancel",
                ));
            }
        })
    }
}

/// What goes over the one socket for all of a player's games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum PlayerMessage {
    /// With no key, the socket only follows the games that it names.
    Hello {
        #[serde(rename = "player")]
        key: Option<Token>,
    },
    Ping,
    /// This game is in sight, or none is.
    Look {
        game: Option<RoomId>,
    },
    Leave {
        game: RoomId,
    },
    #[serde(untagged)]
    Game {
        game: RoomId,
        #[serde(flatten)]
        message: ClientMessage,
    },
}

impl PlayerMessage {
    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("plain values can be written")
    }

    /// A refusal comes with the game that the message names.
    pub fn read(text: &str) -> Result<PlayerMessage, (Refusal, Option<RoomId>)> {
        let json = parse(text).map_err(|refusal| (refusal, None))?;
        let game = Option::<RoomId>::deserialize(&json["game"])
            .map_err(|error| (malformed(format!("game: {error}")), None))?;
        Ok(match (json["type"].as_str(), game) {
            (Some("ping"), _) => PlayerMessage::Ping,
            (Some("look"), game) => PlayerMessage::Look { game },
            (Some("leave"), Some(game)) => PlayerMessage::Leave { game },
            (Some("hello"), None) => {
                let key = Option::deserialize(&json["player"]);
                PlayerMessage::Hello {
                    key: key
                        .map_err(|error| (RefusalCode::BadKey.because(format!("player: {error}")), None))?,
                }
            }
            (_, None) => return Err((malformed("any type but hello, ping and look needs a game"), None)),
            (_, Some(game)) => match ClientMessage::of(&json) {
                Ok(message) => PlayerMessage::Game { game, message },
                Err(refusal) => return Err((refusal, Some(game))),
            },
        })
    }
}

fn parse(text: &str) -> Result<Value, Refusal> {
    serde_json::from_str(text).map_err(|error| malformed(format!("this is not JSON: {error}")))
}

fn malformed(message: impl Into<String>) -> Refusal {
    RefusalCode::Malformed.because(message)
}

fn read_move(json: &Value) -> Result<ClientMessage, Refusal> {
    let ply = json["ply"].as_u64().and_then(|ply| ply.try_into().ok());
    let ply = ply.ok_or_else(|| malformed("ply must be the number of moves before this one"))?;
    let text = json["move"].as_str().ok_or_else(|| malformed("move must be a string, such as B1+"))?;
    let notation = text
        .parse()
        .map_err(|error| RefusalCode::IllegalMove.because(format!("this is no move: {error}")))?;
    Ok(ClientMessage::Move { ply, notation })
}

fn one_of<T>(json: &Value, field: &str) -> Result<T, Refusal>
where
    T: DeserializeOwned + VariantArray + Copy + Into<&'static str>,
{
    T::deserialize(&json[field]).map_err(|_| {
        let names: Vec<&str> = T::VARIANTS.iter().map(|&variant| variant.into()).collect();
        malformed(format!("{field} must be one of {}", names.join(", ")))
    })
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ServerMessage {
    /// With the colour of the one who gets it.
    State(Box<State>, Option<Colour>),
    Error(RefusalCode),
}

impl ServerMessage {
    /// `None` for a type that this version does not know.
    pub fn read(text: &str, now: u64, boards: &mut Boards) -> Option<ServerMessage> {
        ServerMessage::of(&serde_json::from_str(text).ok()?, now, boards)
    }

    pub fn of(json: &Value, now: u64, boards: &mut Boards) -> Option<ServerMessage> {
        match json["type"].as_str()? {
            "state" => {
                read_state(json, now, boards).map(|(state, you)| ServerMessage::State(Box::new(state), you))
            }
            "error" => Some(ServerMessage::Error(RefusalCode::read(json))),
            _ => None,
        }
    }
}
