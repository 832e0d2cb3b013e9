//! How the last puzzle of the day has gone, and the streak.

use crate::coach::puzzle::Daily;

/// A record keeps no more marks than this before its last.
const MOST_MARKS: usize = 9;

/// One event in solving. Its letter is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Mark {
    Wrong = b'x',
    Hint = b'h',
    /// The page has played a move for the solver.
    Shown = b's',
    Finished = b'o',
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DailyRecord {
    /// The day of the last puzzle that was tried, and a letter for each [`Mark`].
    pub tried: u32,
    pub marks: String,
    /// The last day of the streak, and its length.
    pub solved: u32,
    pub streak: u32,
}

impl DailyRecord {
    /// Notes nothing once the day's puzzle is finished. A solution that was shown does not count for the streak.
    pub fn note(&mut self, day: Daily, mark: Mark, today: Daily) {
        // The device's clock was once far ahead. A day is allowed for, since a traveller's goes back.
        if self.tried.max(self.solved) > today.0 + 1 {
            *self = DailyRecord::default();
        }
        // A tab that was left open for days may still show an earlier day's puzzle.
        if day.0 < self.tried.max(self.solved) {
            return;
        }
        if self.tried != day.0 {
            self.tried = day.0;
            self.marks = String::new();
        }
        let is_repeat = mark != Mark::Wrong && self.has(day, mark);
        if self.has(day, Mark::Finished) || is_repeat || mark == Mark::Wrong && self.marks.len() >= MOST_MARKS
        {
            return;
        }
        self.marks.push(char::from(mark as u8));
        if mark == Mark::Finished && !self.has(day, Mark::Shown) && self.solved != day.0 {
            self.streak = self.streak_on(day) + 1;
            self.solved = day.0;
        }
    }

    pub fn has(&self, day: Daily, mark: Mark) -> bool {
        self.tried == day.0 && self.marks.as_bytes().contains(&(mark as u8))
    }

    /// A streak stands until a whole day has been missed.
    pub fn streak_on(&self, day: Daily) -> u32 {
        if day.0 <= self.solved + 1 { self.streak } else { 0 }
    }

    /// The streak, if it has reached this day.
    pub fn streak_earned_on(&self, day: Daily) -> Option<u32> {
        (self.solved == day.0).then_some(self.streak)
    }

    /// Streaks that touch or overlap become one. Of two that do not, the later stands.
    pub fn merge(&mut self, other: DailyRecord) {
        let (own, others) = ((self.solved, self.streak), (other.solved, other.streak));
        let ((earlier_end, earlier), (end, later)) = (own.min(others), own.max(others));
        let gap = end - earlier_end;
        self.solved = end;
        self.streak = if gap <= later { later.max(earlier + gap) } else { later };
        if (other.tried, other.marks.len()) > (self.tried, self.marks.len()) {
            self.tried = other.tried;
            self.marks = other.marks;
        }
    }

    /// The marks as signs to share, which say nothing of the moves.
    pub fn signs(&self) -> String {
        let signs = [(Mark::Wrong, '🟥'), (Mark::Hint, '💡'), (Mark::Shown, '👀'), (Mark::Finished, '🟩')];
        let sign = |letter| signs.iter().find(|&&(mark, _)| mark as u8 == letter).map(|&(_, sign)| sign);
        self.marks.bytes().filter_map(sign).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn streaks_from_two_devices_are_joined_if_no_day_lies_between_them() {
        let record = |(solved, streak)| DailyRecord { solved, streak, ..DailyRecord::default() };
        for (other, joined) in
            [((101, 1), (101, 31)), ((99, 2), (100, 30)), ((103, 2), (103, 2)), ((0, 0), (100, 30))]
        {
            let mut own = record((100, 30));
            own.merge(record(other));
            assert_eq!(own, record(joined));
        }
    }

    #[test]
    fn a_streak_grows_once_a_day_and_ends_when_a_day_is_missed_or_shown() {
        let mut record = DailyRecord::default();
        for (day, marks) in
            [(10, &[Mark::Finished][..]), (11, &[Mark::Wrong, Mark::Hint, Mark::Finished, Mark::Finished])]
        {
            marks.iter().for_each(|&mark| record.note(Daily(day), mark, Daily(day)));
        }
        assert_eq!(
            (record.signs().as_str(), [11, 12, 13].map(|day| record.streak_on(Daily(day)))),
            ("🟥💡🟩", [2, 2, 0])
        );
        [Mark::Shown, Mark::Finished].into_iter().for_each(|mark| record.note(Daily(12), mark, Daily(12)));
        record.note(Daily(13), Mark::Finished, Daily(13));
        assert_eq!(record.streak_on(Daily(13)), 1);
    }

    #[test]
    fn solving_an_earlier_days_puzzle_leaves_the_streak() {
        let kept = DailyRecord { tried: 20, marks: "o".to_owned(), solved: 20, streak: 9 };
        for day in [5, 18, 19] {
            let mut record = kept.clone();
            record.note(Daily(day), Mark::Finished, Daily(20));
            assert_eq!(record, kept);
        }
    }
}
