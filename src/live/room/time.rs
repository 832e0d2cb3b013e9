//! What the passing of time does to a room.

use super::state::Room;
use crate::live::clock::Clock;
use crate::live::refusal::{Refusal, RefusalCode};
use crate::live::state::Phase;
use crate::record::Ending;
use crate::rules::Colour;

/// Milliseconds of each turn that are not charged, since the two messages need time to travel.
pub(super) const LAG_ALLOWANCE: u64 = 200;
/// Milliseconds for each of the first two moves, where the opponent sits waiting for it.
const FIRST_MOVE_TIME: u64 = 60_000;
/// Milliseconds that a player has to come back after the server has started. Firefox may wait 60 seconds to try.
const RECONNECTION_TIME: u64 = 90_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ticked {
    Kept,
    /// Its first moves have not come. The caller is to delete it.
    Cancelled,
}

impl Room {
    /// When [`Room::tick`] next has something to do.
    pub fn deadline(&self) -> Option<u64> {
        [self.flag_time(), self.reminder_time(), self.notes.first_move_due, self.notes.clock_waits_until]
            .into_iter()
            .flatten()
            .min()
    }

    pub fn tick(&mut self, now: u64) -> Ticked {
        let has_passed = |time: Option<u64>| time.is_some_and(|time| time <= now);
        if has_passed(self.notes.first_move_due) {
            // An opponent who has come wins by forfeit. Over days, nobody need come before their turn.
            let is_presumed = self.state.options.is_over_days && self.state.tournament().is_some();
            let Some(absent) =
                self.state.to_move().filter(|&absent| is_presumed || self.notes.has_come[!absent as usize])
            else {
                return Ticked::Cancelled;
            };
            self.notes.is_forfeit = true;
            self.finish(Ending::Time(absent).outcome(), now);
            self.state.version += 1;
        }
        if has_passed(self.notes.clock_waits_until) {
            self.start_waiting_clock(now);
        }
        if let (true, Some(mover)) = (has_passed(self.flag_time()), self.state.to_move()) {
            self.finish(Ending::Time(mover).outcome(), now);
            self.state.version += 1;
        } else if has_passed(self.reminder_time()) {
            self.notes.is_reminded = true;
            self.state.version += 1;
        }
        Ticked::Kept
    }

    /// The server has just started, and the players have yet to find it again.
    pub fn await_players(&mut self, now: u64) {
        if let Some(due) = &mut self.notes.first_move_due {
            *due = (*due).max(now + RECONNECTION_TIME);
        }
        if self.flag_time().is_some() || self.state.is_clock_waiting {
            self.state.is_clock_waiting = true;
            self.notes.clock_waits_until = Some(now + RECONNECTION_TIME);
            self.state.run_clock(now);
        }
        self.state.version += 1;
    }

    pub(super) fn start_waiting_clock(&mut self, now: u64) {
        if self.notes.clock_waits_until.take().is_some() {
            self.state.is_clock_waiting = false;
            self.state.run_clock(now);
            self.state.version += 1;
        }
    }

    pub(super) fn await_first_move(&mut self, now: u64) {
        let options = self.state.options;
        let is_hurried = (options.is_listed || self.notes.is_rematch) && !options.is_over_days;
        let is_later = self.state.club.as_ref().is_some_and(|club| club.is_later);
        let is_awaited = self.state.phase() == Phase::Playing && !self.state.has_begun && !is_later;
        let time = self.notes.no_show_time.or(is_hurried.then_some(FIRST_MOVE_TIME));
        self.notes.first_move_due = if is_awaited { time.map(|time| now + time) } else { None };
    }

    /// For the position that a move or a takeback has just left.
    pub(super) fn start_turn(&mut self, now: u64) {
        self.state.has_begun |= self.state.moves.len() >= self.state.options.setup_moves + Clock::FREE_MOVES;
        self.state.is_clock_waiting = false;
        self.state.put_away = [false; 2];
        self.state.run_clock(now);
        self.notes
            .clocks
            .extend(self.state.clock.map(|clock| (self.state.moves.len(), clock.both_left(now))));
        self.notes.clock_waits_until = None;
        self.notes.is_reminded = false;
        self.await_first_move(now);
    }

    /// A takeback does not take the gift back.
    pub(super) fn give_time(&mut self, to: Colour) -> Result<(), Refusal> {
        self.require(Phase::Playing)?;
        let clock = self
            .state
            .clock
            .as_mut()
            .ok_or_else(|| RefusalCode::BadOffer.because("the game has no clock"))?;
        let gift = clock.control().gift();
        clock.add(to, gift);
        self.notes.clocks.values_mut().for_each(|left| left[to as usize] += gift);
        Ok(())
    }

    fn flag_time(&self) -> Option<u64> {
        Some(self.state.clock?.deadline()?.1 + LAG_ALLOWANCE)
    }

    /// With a time for each move, the player is reminded when a quarter of it is left.
    fn reminder_time(&self) -> Option<u64> {
        let clock =
            self.state.clock.filter(|clock| clock.control().is_per_move && !self.notes.is_reminded)?;
        Some(clock.deadline()?.1.saturating_sub(clock.control().milliseconds() / 4))
    }
}
