//! Levels of play.

use super::Limits;
use super::margins::Margins;
use super::win_detection::WinDetection;
use crate::rules::Board;

/// How well the computer plays, from 1 to [`Level::TOP`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level(u8);

/// How one search is to play.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    /// A limit on top of the caller's.
    pub nodes: Option<u64>,
    /// The most by which the estimate of a first move is misjudged, either way.
    pub noise: i32,
    pub seed: u64,
    /// The bonus for a position that is sure to be decided, over one that is sure to be drawn.
    pub contempt: i32,
    pub detection: WinDetection,
    pub margins: Margins,
    /// Whether the exact solver takes part.
    pub solves: bool,
    /// Whether several threads search.
    pub is_shared: bool,
    /// Whether the network for games without a frame judges the positions.
    pub is_frameless: bool,
}

/// For so many moves the top level chooses freely among moves that are about as good as the best.
const VARIED_MOVES: usize = 4;
const OPENING_NOISE: i32 = 20;
/// Most games between good players are drawn, and the stronger one gains by avoiding drawn positions.
const CONTEMPT: i32 = 130;

/// The limits that weaken a level. None depends on the clock, so a level is the same on every device.
struct Handicap {
    nodes: u64,
    noise: i32,
    /// See [`WinDetection::Partial`]; `None` overlooks nothing.
    alertness: Option<i32>,
}

/// Levels 1 to 9. Each is set to score about three quarters against the one before.
const HANDICAPS: [Handicap; 9] = [
    Handicap { nodes: 1, noise: 1500, alertness: Some(2) },
    Handicap { nodes: 1, noise: 1000, alertness: Some(4) },
    Handicap { nodes: 1, noise: 700, alertness: Some(6) },
    Handicap { nodes: 1, noise: 470, alertness: Some(9) },
    Handicap { nodes: 1, noise: 350, alertness: Some(11) },
    Handicap { nodes: 1, noise: 270, alertness: Some(14) },
    Handicap { nodes: 100, noise: 150, alertness: Some(22) },
    Handicap { nodes: 300, noise: 70, alertness: None },
    Handicap { nodes: 2000, noise: 25, alertness: None },
];

impl Level {
    /// The weakest level.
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

    /// Every level, from the weakest.
    pub fn all() -> impl Iterator<Item = Level> {
        (Level::FIRST.0..=Level::TOP.0).map(Level)
    }

    pub(super) fn style(self, seed: u64, board: &Board, limits: &Limits) -> Style {
        let is_playing = limits.analyse.is_none();
        let Some(handicap) = HANDICAPS.get(usize::from(self.0 - 1)) else {
            let varies = is_playing && seed != 0 && board.move_count() < VARIED_MOVES;
            let noise = if varies { OPENING_NOISE } else { 0 };
            let contempt = if is_playing { CONTEMPT } else { 0 };
            let has_frame = board.rules().variant.frame().is_some();
            return Style {
                nodes: None,
                noise,
                seed,
                contempt,
                detection: WinDetection::Perfect,
                margins: if has_frame { Margins::PLAIN } else { Margins::FRAMELESS },
                solves: has_frame,
                is_shared: false,
                is_frameless: false,
            };
        };
        let detection = handicap
            .alertness
            .map_or(WinDetection::Perfect, |alertness| WinDetection::partial(alertness, board, seed));
        Style {
            nodes: Some(handicap.nodes),
            noise: handicap.noise,
            seed,
            contempt: 0,
            margins: Margins::PLAIN,
            detection,
            solves: false,
            is_shared: false,
            is_frameless: false,
        }
    }
}
