//! An arena: whoever is free plays again.

use super::matching::{cheapest, cost, with_colours};
use super::state::{History, Tournament};

/// Milliseconds for which two who have just met wait for anyone else to be free, before they meet again.
const PATIENCE: u64 = 20_000;
/// Each player is tried with so many of those next above them.
const NEIGHBOURS: usize = 24;
/// More than any difference in score.
const REPEAT_COST: i32 = 1_000_000;

impl Tournament {
    fn free(&self, histories: &[History]) -> Vec<usize> {
        let mut free =
            Vec::from_iter(self.active().into_iter().filter(|&place| !histories[place].is_playing));
        if free.len() % 2 == 1 && free.len() > 3 {
            // Otherwise the same player, far from all others in score, could be left over every time.
            free.sort_by_key(|&place| self.entrants[place].free_since);
            free.pop();
        }
        free.sort_by_key(|&place| histories[place].half_points);
        free
    }

    /// White and Black of each game that can start now.
    pub(super) fn arena_games(&self, histories: &[History], now: u64) -> Vec<[usize; 2]> {
        let (free, has_others) = (self.free(histories), self.active().len() > 2);
        let candidate = |one: usize, other: usize| {
            let pair = [free[one], free[other]];
            let is_repeat =
                [0, 1].iter().any(|&side| histories[pair[side]].opponents.last() == Some(&pair[1 - side]));
            let has_waited = pair.iter().all(|&place| self.entrants[place].free_since + PATIENCE <= now);
            let cost = cost(&histories[pair[0]], &histories[pair[1]]).min(REPEAT_COST / 2)
                + if is_repeat { REPEAT_COST } else { 0 };
            (!is_repeat || has_waited || !has_others).then_some((one, other, cost))
        };
        let pairs = (0..free.len())
            .flat_map(|one| (one + 1..free.len()).take(NEIGHBOURS).map(move |other| (one, other)));
        let candidates = Vec::from_iter(pairs.filter_map(|(one, other)| candidate(one, other)));
        cheapest(&candidates)
            .into_iter()
            .map(|(one, other, _)| with_colours([free[one], free[other]], histories))
            .collect()
    }

    /// When the mere passing of time may next change an arena that is running.
    pub fn due(&self, now: u64) -> Option<u64> {
        let ends = self.ends.filter(|&ends| now < ends)?;
        let waits =
            self.entrants.iter().map(|entrant| entrant.free_since + PATIENCE).filter(|&time| now < time);
        waits.chain([ends]).min()
    }
}
