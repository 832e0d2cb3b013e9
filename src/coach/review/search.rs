//! The searches that a review asks for, and their answers.

use crate::engine::{Limits, Line};
use crate::rules::Move;

/// It must start from an empty table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Search {
    /// The number of the game's moves that lead to it.
    pub position: usize,
    /// A move that follows those, in place of the game's.
    pub tried: Option<Move>,
    pub lines: usize,
    pub nodes: u64,
}

impl Search {
    pub fn limits(self) -> Limits {
        Limits::nodes(self.nodes).analysing(self.lines)
    }
}

/// The nodes of the first look at each position. The others are in proportion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort(pub u64);

impl Effort {
    pub const USUAL: Effort = Effort(50_000);

    /// For the choice of a better move, and its first check.
    pub(super) fn second(self) -> u64 {
        self.0.saturating_mul(4)
    }

    /// For a move that the first check has left in doubt. A greater effort does not raise it so fast, since it takes
    /// most of the time.
    pub(super) fn deep(self) -> u64 {
        (40 * self.0.min(Effort::USUAL.0)).max(self.second())
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Answers(Vec<(Search, Vec<Line>)>);

impl Answers {
    pub fn add(&mut self, search: Search, lines: &[Line]) {
        self.0.push((search, lines.to_vec()));
    }

    /// Its lines, best first; or the search itself, while it has yet to be made.
    pub fn of(&self, search: Search) -> Result<&[Line], Search> {
        self.0.iter().find(|(known, _)| *known == search).map(|(_, lines)| &lines[..]).ok_or(search)
    }
}
