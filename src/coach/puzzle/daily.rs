//! The puzzle of the day.

use super::Puzzle;

/// The ids of each weekday's puzzles. They are fixed, so that a day keeps its puzzle when the list grows.
const SCHEDULE: &str = include_str!("daily.txt");
/// From Monday to Sunday: the moves in which the puzzle is won.
const OWN_MOVES: [u32; 7] = [1, 1, 2, 2, 3, 3, 4];
/// The first puzzle's day, 1 January 2026, in days since 1970. Both years began on a Thursday.
const FIRST_DAY: u32 = 20_454;
const THURSDAY: u32 = 3;

/// A day, counted from 1 January 1970 in the player's own time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily(pub u32);

impl Daily {
    pub fn number(self) -> u32 {
        self.0.saturating_sub(FIRST_DAY) + 1
    }

    /// The N of "win in N", which is known before the list has come.
    pub fn own_moves(self) -> u32 {
        OWN_MOVES[self.weekday()]
    }

    fn weekday(self) -> usize {
        ((self.0 + THURSDAY) % 7) as usize
    }

    pub fn puzzle(self, puzzles: &[Puzzle]) -> Option<&Puzzle> {
        let line = SCHEDULE.lines().filter(|line| !line.starts_with('#')).nth(self.weekday())?;
        let ids = Vec::from_iter(line.split(' '));
        let id = ids[self.0 as usize / 7 % ids.len()];
        Some(&puzzles[Puzzle::index_of(id, puzzles)?])
    }
}
