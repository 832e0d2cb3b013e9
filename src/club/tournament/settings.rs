//! What a host chooses for a tournament, and what is proposed to them.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::live::{Refusal, RefusalCode, TimeControl};
use crate::rules::{NoMoves, Rules, Variant};

const NO_SHOW_SECONDS: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    Swiss,
    RoundRobin,
    Arena,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    pub name: String,
    pub format: Format,
    /// With none, the first round sets it from the number of players. An arena has none.
    pub rounds: Option<u32>,
    /// Of an arena.
    pub minutes: Option<u32>,
    /// For each pairing: 1, or 2 with both colours.
    #[serde(default = "one")]
    pub games: u32,
    #[serde(default)]
    pub variant: Variant,
    #[serde(default)]
    pub no_moves: NoMoves,
    pub clock: Option<TimeControl>,
    pub no_show_seconds: Option<u32>,
    #[serde(default)]
    pub at_tables: bool,
}

fn one() -> u32 {
    1
}

impl Settings {
    pub fn new(format: Format) -> Settings {
        Settings {
            name: String::new(),
            format,
            rounds: None,
            minutes: None,
            games: 1,
            variant: Variant::default(),
            no_moves: NoMoves::default(),
            clock: None,
            no_show_seconds: None,
            at_tables: false,
        }
    }

    pub fn check(&self) -> Result<(), Refusal> {
        let limits = [
            ("rounds", self.rounds, 50),
            ("minutes", self.minutes, 1_440),
            ("games", Some(self.games), 2),
            ("noShowSeconds", self.no_show_seconds, TimeControl::MOST_SECONDS),
        ];
        match limits
            .into_iter()
            .find(|&(_, value, most)| value.is_some_and(|value| !(1..=most).contains(&value)))
        {
            Some((field, _, most)) => {
                Err(RefusalCode::Malformed.because(format!("{field}: it must be from 1 to {most}")))
            }
            None => Ok(()),
        }
    }

    pub fn rules(&self) -> Rules {
        Rules { variant: self.variant, no_moves: self.no_moves }
    }

    pub fn is_over_days(&self) -> bool {
        self.clock.is_some_and(|clock| clock.is_per_move)
    }

    /// The milliseconds for each first move.
    pub fn no_show_time(&self) -> u64 {
        let period = self.clock.filter(|clock| clock.is_per_move).map(|clock| clock.seconds);
        1000 * u64::from(self.no_show_seconds.or(period).unwrap_or(NO_SHOW_SECONDS))
    }
}

/// The rounds of a Swiss that find a winner and still leave everyone new opponents.
pub(super) fn usual_rounds(players: usize) -> u32 {
    (players.max(2).next_power_of_two().ilog2() + 1).min(players.max(2) as u32 - 1)
}

/// A round robin if there is time for one, else a Swiss, and an arena if three rounds would not fit.
pub fn propose(players: usize, minutes: u32) -> Settings {
    // Each clock with the minutes that its round takes, with the wait for the slowest game.
    let clocks = [(TimeControl::of(600, 5), 24), (TimeControl::of(300, 3), 13), (TimeControl::of(180, 2), 8)];
    let with = |format, clock| Settings { clock: Some(clock), ..Settings::new(format) };
    let fitting = |rounds: u32| {
        clocks.into_iter().find(|&(_, length)| rounds * length <= minutes).map(|(clock, _)| clock)
    };
    let (fastest, shortest) = clocks[2];
    let rounds = usual_rounds(players).min(minutes / shortest);
    match (fitting(players.max(2).next_multiple_of(2) as u32 - 1), fitting(rounds)) {
        (Some(clock), _) => with(Format::RoundRobin, clock),
        (None, Some(clock)) if rounds >= 3 => Settings { rounds: Some(rounds), ..with(Format::Swiss, clock) },
        _ => Settings { minutes: Some(minutes.saturating_sub(5).max(5)), ..with(Format::Arena, fastest) },
    }
}
