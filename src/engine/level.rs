//! Levels of play.

use super::Limits;
use super::sight::Sight;
use crate::rules::Board;

/// How well the computer plays, from 1 to [`Level::TOP`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level(u8);

/// How one search is to play.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    /// Limits on top of the caller's.
    pub nodes: Option<u64>,
    pub depth: Option<u32>,
    /// The most by which the estimate of a first move is misjudged, either way.
    pub noise: i32,
    pub seed: u64,
    /// What a position in which somebody is sure to win is worth over a dead one.
    pub contempt: i32,
    pub sight: Sight,
}

/// For so many moves the top level chooses freely among moves that are about as good as the best.
const VARIED_MOVES: usize = 4;
const OPENING_NOISE: i32 = 20;

impl Level {
    /// The gentlest level.
    pub const FIRST: Level = Level(1);
    /// Full strength.
    pub const TOP: Level = Level(10);

    /// The level of this number, if there is one.
    pub fn new(number: u8) -> Option<Level> {
        (Level::FIRST.0..=Level::TOP.0).contains(&number).then_some(Level(number))
    }

    /// Its number.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Every level, from the gentlest.
    pub fn all() -> impl Iterator<Item = Level> {
        (Level::FIRST.0..=Level::TOP.0).map(Level)
    }

    pub(super) fn style(self, seed: u64, board: &Board, limits: &Limits) -> Style {
        let nodes = (self < Level::TOP).then(|| 10 << self.0);
        let is_playing = limits.analyse.is_none();
        let noise =
            if is_playing && seed != 0 && board.move_count() < VARIED_MOVES { OPENING_NOISE } else { 0 };
        let contempt = if is_playing { super::search::tune(0, 0) } else { 0 };
        Style { nodes, depth: None, noise, seed, contempt, sight: Sight::Perfect }
    }
}
