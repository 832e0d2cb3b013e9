//! Joining, starting rounds, and results. A refusal changes nothing.

use super::settings::{Format, usual_rounds};
use super::state::{Entrant, GameResult, Pairing, Presence, Stage, Tournament};
use super::{round_robin, swiss};
use crate::live::{PlayerId, Refusal, RefusalCode};
use crate::rules::Colour;

pub const MOST_ENTRANTS: usize = 512;
/// In a round robin over days, all of whose games start together.
const MOST_AT_ONCE: usize = 32;
const ARENA_MINUTES: u32 = 30;

fn not_now(message: impl Into<String>) -> Refusal {
    RefusalCode::NotNow.because(message)
}

impl Tournament {
    /// Also for someone who comes back.
    pub fn join(&mut self, member: &PlayerId, name: &str, now: u64) -> Result<(), Refusal> {
        self.require_unfinished()?;
        let is_round_robin = self.settings.format == Format::RoundRobin;
        let most = if is_round_robin && self.settings.is_over_days() { MOST_AT_ONCE } else { MOST_ENTRANTS };
        if let Some(entrant) = self.entrant_mut(member) {
            entrant.presence = Presence::In;
            name.clone_into(&mut entrant.name);
        } else if is_round_robin && self.stage == Stage::Playing {
            return Err(not_now("a round robin takes no latecomer"));
        } else if self.entrants.len() >= most {
            return Err(RefusalCode::Full.because(format!("this tournament has at most {most} players")));
        } else {
            self.entrants.push(Entrant {
                id: member.clone(),
                name: name.to_owned(),
                presence: Presence::In,
                free_since: now,
            });
        }
        self.advance(now);
        Ok(())
    }

    /// Their results stay, and so does a game that they are playing.
    pub fn leave(&mut self, member: &PlayerId, now: u64) -> Result<(), Refusal> {
        self.require_unfinished()?;
        if self.stage == Stage::Waiting {
            self.entrants.retain(|entrant| entrant.id != *member);
        } else if let Some(entrant) = self.entrant_mut(member) {
            entrant.presence = Presence::Left;
        }
        self.advance(now);
        Ok(())
    }

    /// A round that has been started already is left as it is.
    pub fn start_round(&mut self, round: u32, now: u64) -> Result<(), Refusal> {
        if (1..=self.round).contains(&round) {
            return Ok(());
        }
        self.require_unfinished()?;
        let (undecided, players) =
            (self.pairings.iter().filter(|pairing| pairing.is_ongoing()).count(), self.active().len());
        if self.ends.is_some() {
            return Err(not_now("an arena has no further rounds"));
        } else if round != self.round + 1 {
            return Err(not_now(format!("the next round is {}", self.round + 1)));
        } else if undecided > 0 {
            return Err(not_now(format!("{undecided} games of round {} are undecided", self.round)));
        } else if players < 2 {
            return Err(not_now("a round needs two players"));
        }
        match self.settings.format {
            Format::Swiss => self.start_swiss_round(round)?,
            Format::RoundRobin => self.start_round_robin_round(round),
            Format::Arena => {
                self.settings.rounds = None;
                self.ends =
                    Some(now + 60_000 * u64::from(*self.settings.minutes.get_or_insert(ARENA_MINUTES)));
            }
        }
        if self.stage == Stage::Waiting {
            self.stage = Stage::Playing;
        }
        self.advance(now);
        Ok(())
    }

    /// The place among the pairings of a game, which a bye is not.
    pub fn find(&self, round: u32, white: &PlayerId) -> Result<usize, Refusal> {
        let index = self
            .pairings
            .iter()
            .position(|pairing| pairing.round == round && pairing.white == *white && pairing.black.is_some());
        index.ok_or_else(|| {
            RefusalCode::UnknownGame.because(format!("round {round} has no game in which {white} is White"))
        })
    }

    /// Whoever scores nothing by a forfeit sits out from now on.
    pub fn set_result(&mut self, index: usize, result: GameResult, is_forfeit: bool, now: u64) {
        let pairing = &mut self.pairings[index];
        let was_ongoing = std::mem::replace(&mut pairing.result, result) == GameResult::Ongoing;
        pairing.forfeit = is_forfeit;
        let pairing = pairing.clone();
        for colour in if was_ongoing { &Colour::ALL[..] } else { &[] } {
            let Some(entrant) = pairing.player(*colour).and_then(|member| self.entrant_mut(member)) else {
                continue;
            };
            entrant.free_since = now;
            if is_forfeit && result.half_points(*colour) == 0 && entrant.presence == Presence::In {
                entrant.presence = Presence::Away;
            }
        }
        self.advance(now);
    }

    /// Games that are undecided score for nobody.
    pub fn end(&mut self) {
        self.pairings
            .iter_mut()
            .filter(|pairing| pairing.is_ongoing())
            .for_each(|pairing| pairing.result = GameResult::None);
        self.stage = Stage::Over;
        self.ends = self.ends.map(|_| 0);
    }

    /// Pairs those who are free in an arena, and ends the tournament once its last game has.
    pub fn advance(&mut self, now: u64) {
        if self.stage != Stage::Playing {
            return;
        }
        if self.ends.is_some_and(|ends| now < ends) {
            let histories = self.histories();
            for pair in self.arena_games(&histories, now) {
                self.add_games(
                    pair.iter().map(|&place| histories[place].last_round).max().unwrap_or(0) + 1,
                    pair,
                );
            }
        } else if self.settings.rounds.is_none_or(|rounds| self.round >= rounds)
            && !self.pairings.iter().any(Pairing::is_ongoing)
        {
            self.stage = Stage::Over;
        }
    }

    /// Whether the game at this place waits for the first game of the same two. Over days both are played at once.
    pub fn is_later(&self, index: usize) -> bool {
        let (pairing, before) =
            (&self.pairings[index], index.checked_sub(1).map(|before| &self.pairings[before]));
        let is_first_game = |before: &Pairing| {
            before.is_ongoing()
                && before.round == pairing.round
                && before.black.as_ref() == Some(&pairing.white)
        };
        !self.settings.is_over_days() && before.is_some_and(is_first_game)
    }

    fn start_swiss_round(&mut self, round: u32) -> Result<(), Refusal> {
        let players = self.active();
        let rounds = usual_rounds(players.len());
        match swiss::pair(players, &self.histories()) {
            Some((games, bye)) => {
                self.settings.rounds.get_or_insert(rounds);
                games.into_iter().for_each(|pair| self.add_games(round, pair));
                bye.into_iter().for_each(|place| self.add_bye(round, place, GameResult::White));
            }
            // After a break in the network, one tap would otherwise end it for everyone.
            None if self.entrants.iter().any(|entrant| entrant.presence == Presence::Away) => {
                return Err(not_now("those who are in have met already, and others are away"));
            }
            None => self.end(),
        }
        Ok(())
    }

    fn start_round_robin_round(&mut self, first: u32) {
        let rounds = *self.settings.rounds.insert(round_robin::rounds(self.entrants.len()));
        for round in first..=if self.settings.is_over_days() { rounds } else { first } {
            let (games, bye) = round_robin::pair(self.entrants.len(), round);
            games.into_iter().for_each(|pair| self.add_games(round, pair));
            bye.into_iter().for_each(|place| self.add_bye(round, place, GameResult::None));
        }
    }

    /// Someone who is not in loses at once, which can only be so in a round robin.
    fn add_games(&mut self, round: u32, [first, second]: [usize; 2]) {
        let table = self.free_table();
        for pair in [[first, second], [second, first]].into_iter().take(self.settings.games as usize) {
            let [white, black] = pair.map(|place| &self.entrants[place]);
            let result = match [white, black].map(|entrant| entrant.presence == Presence::In) {
                [true, true] => GameResult::Ongoing,
                [true, false] => GameResult::White,
                [false, true] => GameResult::Black,
                [false, false] => GameResult::None,
            };
            let forfeit = result != GameResult::Ongoing;
            let pairing = Pairing {
                round,
                white: white.id.clone(),
                black: Some(black.id.clone()),
                game: None,
                result,
                forfeit,
                table: (!forfeit).then_some(table),
            };
            self.pairings.push(pairing);
        }
        self.round = self.round.max(round);
    }

    fn free_table(&self) -> u32 {
        let mut taken = Vec::from_iter(
            self.pairings.iter().filter(|pairing| pairing.is_ongoing()).filter_map(|pairing| pairing.table),
        );
        taken.sort_unstable();
        (1..).find(|table| taken.binary_search(table).is_err()).expect("some number is free")
    }

    fn add_bye(&mut self, round: u32, place: usize, result: GameResult) {
        let white = self.entrants[place].id.clone();
        self.pairings.push(Pairing {
            round,
            white,
            black: None,
            game: None,
            result,
            forfeit: false,
            table: None,
        });
    }

    fn require_unfinished(&self) -> Result<(), Refusal> {
        if self.stage == Stage::Over { Err(not_now("the tournament is over")) } else { Ok(()) }
    }
}
