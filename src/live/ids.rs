//! What names a game, and what proves a seat in it.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Cannot be guessed, so whoever knows it has been invited.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct RoomId(String);

impl TryFrom<String> for RoomId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<RoomId, Self::Error> {
        RoomId::parse(&text).ok_or("an id has only letters and digits")
    }
}

impl RoomId {
    /// It takes only letters and digits, so an id is safe in a path, a key or a log.
    pub fn parse(text: &str) -> Option<RoomId> {
        let is_well_formed =
            (1..=64).contains(&text.len()) && text.bytes().all(|it| it.is_ascii_alphanumeric());
        is_well_formed.then(|| RoomId(text.to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// A number that is as random as the id.
    pub fn number(&self) -> u64 {
        self.0.bytes().fold(0_u64, |sum, digit| sum.wrapping_mul(0x0100_0000_01b3) ^ u64::from(digit))
    }
}

impl fmt::Display for RoomId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// Whoever has the token has the seat.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Token(String);

impl TryFrom<String> for Token {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Token, Self::Error> {
        Token::parse(&text).ok_or("it must be 32 hexadecimal digits")
    }
}

impl Token {
    pub fn parse(text: &str) -> Option<Token> {
        let is_well_formed = text.len() == 32 && text.bytes().all(|digit| digit.is_ascii_hexdigit());
        is_well_formed.then(|| Token(text.to_ascii_lowercase()))
    }

    pub fn of(random: [u64; 2]) -> Token {
        Token(format!("{:016x}{:016x}", random[0], random[1]))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Keeps it out of logs.
impl fmt::Debug for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Token")
    }
}

/// All that the server keeps of a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TokenHash(pub [u8; 32]);
