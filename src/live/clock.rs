//! Two players' clocks.

use serde::{Deserialize, Serialize};

use crate::rules::Colour;

/// Each player's time for the game, and what each move adds to it, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedControl")]
pub struct TimeControl {
    pub seconds: u32,
    pub increment: u32,
    /// The seconds are for each move, and what is left of them is not carried over.
    #[serde(rename = "perMove", skip_serializing_if = "std::ops::Not::not")]
    pub is_per_move: bool,
}

#[derive(Deserialize)]
struct UncheckedControl {
    seconds: u64,
    #[serde(default)]
    increment: u64,
    #[serde(rename = "perMove", default)]
    is_per_move: bool,
}

impl TryFrom<UncheckedControl> for TimeControl {
    type Error = &'static str;

    fn try_from(control: UncheckedControl) -> Result<TimeControl, Self::Error> {
        let checked =
            TimeControl::new(control.seconds, control.increment).ok_or("the time is out of range")?;
        Ok(if control.is_per_move { TimeControl::per_move(checked.seconds) } else { checked })
    }
}

impl TimeControl {
    pub const DAY: u32 = 86_400;
    pub const MOST_SECONDS: u32 = 30 * TimeControl::DAY;

    pub const fn of(seconds: u32, increment: u32) -> TimeControl {
        TimeControl { seconds, increment, is_per_move: false }
    }

    pub const fn per_move(seconds: u32) -> TimeControl {
        TimeControl { seconds, increment: 0, is_per_move: true }
    }

    /// The milliseconds that one player can give the other at once.
    pub fn gift(self) -> u64 {
        if self.is_per_move { self.milliseconds() } else { 15_000 }
    }

    pub fn milliseconds(self) -> u64 {
        u64::from(self.seconds) * 1000
    }

    pub fn new(seconds: u64, increment: u64) -> Option<TimeControl> {
        let most = u64::from(TimeControl::MOST_SECONDS);
        let is_within_limits = (1..=most).contains(&seconds) && increment <= most;
        is_within_limits.then_some(TimeControl::of(seconds as u32, increment as u32))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    control: TimeControl,
    /// For the player whose clock runs: when it was started.
    left: [u64; 2],
    /// Whose clock runs, and since when.
    running: Option<(Colour, u64)>,
}

impl Clock {
    /// The clocks start once both players have moved.
    pub const FREE_MOVES: usize = 2;
    /// With no more seconds than these, a player is warned.
    pub const LOW_SECONDS: u64 = 10;

    pub fn new(control: TimeControl) -> Clock {
        Clock::stopped(control, [control.milliseconds(); 2])
    }

    pub fn stopped(control: TimeControl, left: [u64; 2]) -> Clock {
        // The times may come from the storage or the network, and no sum of them may overflow.
        Clock { control, left: left.map(|left| left.min(1 << 50)), running: None }
    }

    pub fn control(self) -> TimeControl {
        self.control
    }

    pub fn left(self, colour: Colour, now: u64) -> u64 {
        match self.running {
            Some((mover, since)) if mover == colour => {
                self.left[colour as usize].saturating_sub(now.saturating_sub(since))
            }
            _ => self.left[colour as usize],
        }
    }

    pub fn both_left(self, now: u64) -> [u64; 2] {
        Colour::ALL.map(|colour| self.left(colour, now))
    }

    /// Whose clock runs, and when it reaches zero.
    pub fn deadline(self) -> Option<(Colour, u64)> {
        self.running.map(|(mover, since)| (mover, since + self.left[mover as usize]))
    }

    /// As a clock shows them: it reads 0 only when no time is left.
    pub fn seconds_left(self, colour: Colour, now: u64) -> u64 {
        self.left(colour, now).div_ceil(1000)
    }

    /// When the running clock next shows another second.
    pub fn next_second(self, now: u64) -> Option<u64> {
        let left = self.left(self.running?.0, now).checked_sub(1)?;
        Some(now + left % 1000 + 1)
    }

    /// Runs this colour's clock from now on, or neither.
    pub fn run(&mut self, mover: Option<Colour>, now: u64) {
        if mover != self.running.map(|(mover, _)| mover) {
            self.left = self.both_left(now);
            self.running = mover.map(|mover| (mover, now));
        }
    }

    /// Stops the running clock as of `moved`, and adds the increment to it.
    pub fn finish_turn(&mut self, moved: u64) {
        if let Some((mover, _)) = self.running {
            self.run(None, moved);
            let left = &mut self.left[mover as usize];
            *left = if self.control.is_per_move {
                self.control.milliseconds()
            } else {
                *left + u64::from(self.control.increment) * 1000
            };
        }
    }

    pub fn add_increment(&mut self, colour: Colour) {
        self.add(colour, u64::from(self.control.increment) * 1000);
    }

    /// It leaves a second, so that taking a move back loses nobody the game.
    pub fn take_increment_back(&mut self, colour: Colour) {
        let left = &mut self.left[colour as usize];
        *left -= left.saturating_sub(1000).min(u64::from(self.control.increment) * 1000);
    }

    /// Nobody gets more than the longest clock.
    pub fn add(&mut self, colour: Colour, milliseconds: u64) {
        let left = &mut self.left[colour as usize];
        *left = (*left + milliseconds).min(u64::from(TimeControl::MOST_SECONDS) * 1000).max(*left);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_running_clock_is_charged_and_a_move_adds_the_increment() {
        let mut clock = Clock::new(TimeControl::of(10, 2));
        clock.finish_turn(500);
        clock.run(Some(Colour::Black), 1_000);
        clock.run(Some(Colour::Black), 2_000);
        assert_eq!(clock.both_left(4_000), [10_000, 7_000]);
        assert_eq!(clock.deadline(), Some((Colour::Black, 11_000)));
        assert_eq!(clock.left(Colour::Black, 99_000), 0);
        clock.finish_turn(4_000);
        assert_eq!((clock.both_left(99_000), clock.deadline()), ([10_000, 9_000], None));
    }
}
