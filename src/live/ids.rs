//! What names a game or a player, and what proves a seat.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::record::plain_sign;

macro_rules! id {
    ($(#[$comment:meta])* $name:ident) => {
        $(#[$comment])*
        #[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(try_from = "String")]
        pub struct $name(String);

        impl TryFrom<String> for $name {
            type Error = &'static str;

            fn try_from(text: String) -> Result<$name, Self::Error> {
                $name::parse(&text).ok_or("an id has only letters and digits")
            }
        }

        impl $name {
            /// It takes only letters and digits, so an id is safe in a path, a key or a log.
            pub fn parse(text: &str) -> Option<$name> {
                let is_well_formed =
                    (1..=64).contains(&text.len()) && text.bytes().all(|it| it.is_ascii_alphanumeric());
                is_well_formed.then(|| $name(text.to_owned()))
            }

            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.write_str(&self.0)
            }
        }
    };
}

id! {
    /// Cannot be guessed, so whoever knows it has been invited.
    RoomId
}

id! {
    /// It is public, and opens nothing.
    PlayerId
}

id! {
    /// It opens nothing to anyone outside its club.
    TournamentId
}

/// What a club is known by: six letters and digits, in capitals.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct ClubCode(String);

impl TryFrom<String> for ClubCode {
    type Error = &'static str;

    fn try_from(text: String) -> Result<ClubCode, Self::Error> {
        ClubCode::parse(&text).ok_or("a code has six letters and digits")
    }
}

impl ClubCode {
    /// None of them can be taken for another, on a projector or in a child's hand.
    const SIGNS: &[u8] = b"ACDEFHJKMNPRTVWXY3479";

    pub fn of(random: u64) -> ClubCode {
        let count = ClubCode::SIGNS.len() as u64;
        ClubCode(
            (0..6)
                .map(|place| char::from(ClubCode::SIGNS[(random / count.pow(place) % count) as usize]))
                .collect(),
        )
    }

    /// In either case, as any keyboard types it, and with or without spaces or a hyphen.
    pub fn parse(text: &str) -> Option<ClubCode> {
        let signs: String =
            text.chars().map(plain_sign).filter(|&sign| !sign.is_whitespace() && sign != '-').collect();
        (signs.len() == 6 && signs.bytes().all(|sign| sign.is_ascii_alphanumeric()))
            .then(|| ClubCode(signs.to_ascii_uppercase()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// In two halves, as it is read out.
    pub fn spaced(&self) -> String {
        [&self.0[..3], &self.0[3..]].join(" ")
    }
}

impl RoomId {
    /// A number that is as random as the id.
    pub fn number(&self) -> u64 {
        self.0.bytes().fold(0_u64, |sum, digit| sum.wrapping_mul(0x0100_0000_01b3) ^ u64::from(digit))
    }
}

/// A seat's token, or a player's key. Whoever has it has the seat, or is the player.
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

/// Either of them holds a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Credentials {
    pub token: Option<TokenHash>,
    pub player: Option<PlayerId>,
}

impl From<TokenHash> for Credentials {
    fn from(token: TokenHash) -> Credentials {
        Credentials { token: Some(token), player: None }
    }
}

impl From<PlayerId> for Credentials {
    fn from(player: PlayerId) -> Credentials {
        Credentials { token: None, player: Some(player) }
    }
}
