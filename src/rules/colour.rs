use std::fmt;
use std::ops::Not;

use serde::{Deserialize, Serialize};

/// The colour of a track, and of the player who wins by it. `!colour` is the other one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    /// Moves first.
    White,
    /// Moves second.
    Black,
}

impl Colour {
    /// Both colours, in the order of play.
    pub const ALL: [Colour; 2] = [Colour::White, Colour::Black];

    /// Whose turn it is after so many moves.
    pub const fn to_move_after(moves: usize) -> Colour {
        if moves.is_multiple_of(2) { Colour::White } else { Colour::Black }
    }

    /// The colour that players see for this one when `starter` moves first, and the other way round.
    pub(crate) fn shown_with(self, starter: Colour) -> Colour {
        if starter == Colour::White { self } else { !self }
    }

    /// `white` or `black`.
    pub const fn name(self) -> &'static str {
        match self {
            Colour::White => "white",
            Colour::Black => "black",
        }
    }
}

impl Not for Colour {
    type Output = Colour;

    fn not(self) -> Colour {
        match self {
            Colour::White => Colour::Black,
            Colour::Black => Colour::White,
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}
