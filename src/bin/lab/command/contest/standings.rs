//! The running totals of a match, from the first engine's side.

use std::collections::HashMap;
use std::time::Duration;

use super::player::Entrant;
use super::referee::{Game, GameEnd};
use super::statistics::{Pairs, Sprt};

#[derive(Default)]
pub struct Standings {
    sprt: Option<Sprt>,
    /// Losses, draws and wins: the index is the half points.
    games: [u32; 3],
    pairs: Pairs,
    /// The half points of each game whose pair has not ended.
    unpaired: HashMap<usize, usize>,
    overruns: [Duration; 2],
    faults: [u32; 2],
}

impl Standings {
    pub fn new(sprt: Option<Sprt>) -> Standings {
        Standings { sprt, ..Standings::default() }
    }

    pub fn add(&mut self, game: &Game) {
        let fixture = &game.fixture;
        let halves = game.ending.winner().map_or(1, |winner| 2 * usize::from(winner == fixture.colours[0]));
        self.games[halves] += 1;
        if let Some(other) = self.unpaired.insert(fixture.pair, halves) {
            self.unpaired.remove(&fixture.pair);
            self.pairs.0[halves + other] += 1;
        }
        self.overruns = [0, 1].map(|index| self.overruns[index].max(game.overruns[index]));
        if let GameEnd::Fault(colour, _) = game.ending {
            self.faults[fixture.engine(colour)] += 1;
        }
    }

    pub fn has_games(&self) -> bool {
        self.games != [0; 3]
    }

    pub fn is_decided(&self) -> bool {
        self.sprt.is_some_and(|sprt| sprt.verdict(&self.pairs).is_some())
    }

    /// One line, for the progress bar.
    pub fn brief(&self) -> String {
        let [losses, draws, wins] = self.games;
        let test = self.sprt.map(|sprt| format!(", {}", sprt.describe(&self.pairs))).unwrap_or_default();
        format!("+{wins} ={draws} -{losses}, {}{test}", self.pairs)
    }

    pub fn summary(&self, entrants: &[Entrant; 2]) -> String {
        let [losses, draws, wins] = self.games;
        let engine = |index: usize| {
            let overrun = 1000.0 * self.overruns[index].as_secs_f64();
            let timing = entrants[index].movetime.map(|_| format!(", worst overrun {overrun:.1} ms"));
            format!(
                "{} (faults {}{})",
                entrants[index].command,
                self.faults[index],
                timing.unwrap_or_default()
            )
        };
        let mut lines = vec![
            format!("First   {}", engine(0)),
            format!("Second  {}", engine(1)),
            format!("Games   {}: {wins} won, {draws} drawn, {losses} lost", wins + draws + losses),
            format!("Pairs   {:?} with 0 to 2 points", self.pairs.0),
            format!("Score   {}", self.pairs),
        ];
        lines.extend(self.sprt.map(|sprt| format!("SPRT    {}", sprt.describe(&self.pairs))));
        lines.join("\n")
    }
}
