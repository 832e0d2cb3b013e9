//! What is chosen before a game with a friend.

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::live::{PlayerId, TimeControl, Token};
use crate::rules::{Colour, Rules};

/// Who may see attack marks in a live game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Handicap {
    #[default]
    Nobody,
    Maker,
    Guest,
    Both,
}

/// 0 is no limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DaysPerMove(pub u8);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub rules: Rules,
    /// For a game that is played now.
    pub control: Option<TimeControl>,
    /// For a game over days, in place of `control`.
    pub days: Option<DaysPerMove>,
    /// The clock is being set by its minutes and seconds, even if those are one of the usual choices.
    pub is_other_clock: bool,
    /// `None` leaves it to chance.
    pub colour: Option<Colour>,
    pub handicap: Handicap,
}

/// Who is to take the other seat of a new game on the server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Guest {
    /// Whoever gets its link. The game starts after these moves, as they are written.
    Invited {
        setup: String,
    },
    Challenged(PlayerId),
    /// Challenged to a game within a club.
    Member(PlayerId),
    FromLobby,
}

impl Invitation {
    pub fn clock(self) -> Option<TimeControl> {
        match self.days {
            None => self.control,
            Some(DaysPerMove(0)) => None,
            Some(DaysPerMove(days)) => Some(TimeControl::per_move(u32::from(days) * TimeControl::DAY)),
        }
    }

    /// The body of the request that makes the game.
    pub fn request(self, token: &Token, name: &str, guest: &Guest) -> String {
        let is_listed = *guest == Guest::FromLobby;
        let chosen = if is_listed { Invitation { days: None, ..self } } else { self };
        let mut json = json!({
            "token": token,
            "name": name,
            "variant": chosen.rules.variant,
            "noMoves": chosen.rules.no_moves,
            "colour": chosen.colour,
            "clock": chosen.clock(),
            "overDays": chosen.days.is_some(),
            "attacks": chosen.handicap,
            "listed": is_listed,
            "match": is_listed,
        });
        match guest {
            Guest::Invited { setup } => json["setup"] = json!(setup),
            Guest::Challenged(opponent) => json["opponent"] = json!(opponent),
            Guest::Member(member) => (json["opponent"], json["inClub"]) = (json!(member), json!(true)),
            Guest::FromLobby => {}
        }
        json.to_string()
    }
}
