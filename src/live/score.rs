//! The running score of a match.

use serde::{Deserialize, Serialize};

use crate::rules::{Colour, Outcome};

/// By the colours of the current game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[f64; 2]", into = "[f64; 2]")]
pub struct Score {
    pub half_points: [u32; 2],
}

impl From<[f64; 2]> for Score {
    fn from(points: [f64; 2]) -> Score {
        Score { half_points: points.map(|points| (2.0 * points) as u32) }
    }
}

impl From<Score> for [f64; 2] {
    fn from(score: Score) -> [f64; 2] {
        score.half_points.map(|halves| f64::from(halves) / 2.0)
    }
}

impl Score {
    pub fn with(self, outcome: Outcome) -> Score {
        let gain = |colour| outcome.winner().map_or(1, |winner| if winner == colour { 2 } else { 0 });
        Score {
            half_points: Colour::ALL
                .map(|colour| self.half_points[colour as usize].saturating_add(gain(colour))),
        }
    }

    pub fn swapped(self) -> Score {
        Score { half_points: [self.half_points[1], self.half_points[0]] }
    }

    /// As in `1½`.
    pub fn written(self, colour: Colour) -> String {
        match self.half_points[colour as usize] {
            1 => "½".to_owned(),
            halves => format!("{}{}", halves / 2, if halves % 2 == 1 { "½" } else { "" }),
        }
    }
}
