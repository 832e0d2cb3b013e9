//! What is chosen before a game with a friend.

use serde::{Deserialize, Serialize};

use crate::live::{TimeControl, Token};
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub rules: Rules,
    pub control: Option<TimeControl>,
    /// The clock is being set by its minutes and seconds, even if those are one of the usual choices.
    pub is_other_clock: bool,
    /// `None` leaves it to chance.
    pub colour: Option<Colour>,
    pub handicap: Handicap,
}

#[derive(Serialize)]
struct NewGameJson<'a> {
    token: &'a Token,
    name: &'a str,
    #[serde(flatten)]
    rules: Rules,
    colour: Option<Colour>,
    clock: Option<TimeControl>,
    attacks: Handicap,
    listed: bool,
}

impl Invitation {
    /// The body of the request that makes the game.
    pub fn request(self, token: &Token, name: &str, is_listed: bool) -> String {
        let Invitation { rules, colour, control: clock, handicap: attacks, .. } = self;
        let json = NewGameJson { token, name, rules, colour, clock, attacks, listed: is_listed };
        serde_json::to_string(&json).expect("plain values can be written")
    }
}
