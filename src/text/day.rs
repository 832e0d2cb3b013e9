use std::fmt;

/// A date. It is stored as `2026-03-09`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Day {
    pub year: u32,
    /// From 1.
    pub month: u32,
    pub day: u32,
}

impl Day {
    pub fn parse(text: &str) -> Option<Day> {
        let mut numbers = text.split('-').map(|part| part.parse().ok());
        let day = Day { year: numbers.next()??, month: numbers.next()??, day: numbers.next()?? };
        ((1..=12).contains(&day.month) && day.to_string() == text).then_some(day)
    }

    /// The days since 1 January 1970.
    pub fn number(self) -> u32 {
        // A year that starts in March ends with its leap day, and every five of its months have 153 days.
        let (year, month) = (self.year.saturating_sub(u32::from(self.month <= 2)), (self.month + 9) % 12);
        (365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + self.day)
            .saturating_sub(719_469)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl Day {
    pub fn previous(self) -> Day {
        let Day { year, month, day } = self;
        let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        match (month, day) {
            (_, 2..) => Day { day: day - 1, ..self },
            (..=1, _) => Day { year: year.saturating_sub(1), month: 12, day: 31 },
            (3, _) => Day { year, month: 2, day: 28 + u32::from(is_leap) },
            (5 | 7 | 10 | 12, _) => Day { year, month: month - 1, day: 30 },
            _ => Day { year, month: month - 1, day: 31 },
        }
    }
}
