//! The player's own mistakes, as puzzles that return until they are solved.

use serde::{Deserialize, Serialize};

use crate::coach::puzzle::{Daily, Puzzle, Theme};
use crate::rules::Colour;

/// Beyond so many, the oldest go: first those that are solved.
const MOST_KEPT: usize = 500;
/// The days until a missed puzzle returns double from 1 up to 2 to this power.
const MOST_DOUBLINGS: u16 = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub puzzle: Puzzle,
    /// The colour in which the first player was shown.
    pub starter: Colour,
    /// The tries that have had a mistake or help.
    pub misses: u16,
    /// The day from which it waits; `None` once it is solved.
    pub due: Option<u32>,
}

/// The oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Mistake>")]
pub struct Mistakes(Vec<Mistake>);

/// A file may have been edited, and the engine takes no proof of another length.
impl From<Vec<Mistake>> for Mistakes {
    fn from(mut mistakes: Vec<Mistake>) -> Mistakes {
        mistakes.retain(|mistake| (1..=Puzzle::LONGEST).contains(&mistake.puzzle.plies));
        Mistakes(mistakes)
    }
}

impl Mistakes {
    pub fn get(&self, id: &str) -> Option<&Mistake> {
        self.0.iter().find(|mistake| mistake.puzzle.id == id)
    }

    /// One that was solved, and has been made again, waits again.
    pub fn add(&mut self, puzzle: Puzzle, starter: Colour, today: Daily) {
        self.0.retain(|known| known.puzzle.id != puzzle.id || known.due.is_some());
        self.keep(Mistake { puzzle, starter, misses: 0, due: Some(today.0) });
    }

    pub fn note_try(&mut self, id: &str, is_solved: bool, today: Daily) {
        for mistake in self.0.iter_mut().filter(|mistake| mistake.puzzle.id == id) {
            mistake.due = (!is_solved).then(|| today.0 + (1 << mistake.misses.min(MOST_DOUBLINGS)));
            mistake.misses = mistake.misses.saturating_add((!is_solved).into());
        }
    }

    /// The newest first, since that game is best remembered.
    pub fn waiting(&self, today: Daily) -> impl Iterator<Item = &Mistake> {
        self.0.iter().rev().filter(move |mistake| mistake.due.is_some_and(|due| due <= today.0))
    }

    pub fn has_unsolved(&self) -> bool {
        self.0.iter().any(|mistake| mistake.due.is_some())
    }

    /// Of the latest only, so that a player can outgrow a pattern.
    pub fn themes(&self) -> impl Iterator<Item = Theme> {
        const LATEST: usize = 30;
        self.0.iter().rev().take(LATEST).flat_map(|mistake| mistake.puzzle.themes.iter().copied())
    }

    /// One that both have stays as it is here, unless it has been solved there.
    pub fn merge(&mut self, other: Mistakes) {
        for mistake in other.0 {
            let known = self.0.iter_mut().find(|known| known.puzzle.id == mistake.puzzle.id);
            match known {
                Some(known) => known.due = mistake.due.and(known.due),
                None => self.keep(mistake),
            }
        }
    }

    fn keep(&mut self, mistake: Mistake) {
        if self.get(&mistake.puzzle.id).is_none() {
            self.0.push(mistake);
        }
        if self.0.len() > MOST_KEPT {
            self.0.remove(self.0.iter().position(|mistake| mistake.due.is_none()).unwrap_or(0));
        }
    }
}
