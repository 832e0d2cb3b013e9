//! The date and time, which the browser passes in.

use crate::coach::puzzle::Daily;
use crate::text::Day;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Calendar {
    /// Since the start of 1970.
    pub milliseconds: u64,
    /// In the player's time zone.
    pub today: Day,
}

impl Calendar {
    pub const DAY: u64 = 86_400_000;

    /// The day of an earlier time. Near midnight it may be a day out, since the time zone is not known.
    pub fn day_at(self, milliseconds: u64) -> Day {
        let days = self.milliseconds.saturating_sub(milliseconds) / Calendar::DAY;
        (0..days.min(3_660)).fold(self.today, |day, _| day.previous())
    }

    pub fn daily(self) -> Daily {
        Daily(self.today.number())
    }
}
