use std::fmt;

use super::{Axis, Cell, Colour, Variant};

/// Why a move was refused, with what is needed to show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    GameOver,
    /// The first move is neither `@0+` nor `@0/`.
    NotAFirstMove,
    /// A tile lies in the cell already.
    Occupied,
    /// The cell touches no tile along a side.
    NotTouching,
    /// A track would meet the other colour.
    Mismatch,
    /// The frame allows no more columns or rows.
    FrameFull {
        /// The axis that is full.
        axis: Axis,
        /// The frame's size.
        size: i32,
    },
    /// A game with no frame would pass [`Variant::SIZE_LIMIT`].
    SizeLimit {
        /// The axis that is at the limit.
        axis: Axis,
    },
    /// The tile, or one that it forces, would send a third track of one colour into a cell.
    ThreeTracks {
        /// The cell that no tile could fill.
        cell: Cell,
        /// The colour of the three tracks.
        colour: Colour,
    },
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unit = |axis| if axis == Axis::Across { "columns" } else { "rows" };
        match *self {
            IllegalMove::GameOver => formatter.write_str("the game is already over"),
            IllegalMove::NotAFirstMove => formatter.write_str("the first move is @0+ or @0/"),
            IllegalMove::Occupied => formatter.write_str("a tile lies there already"),
            IllegalMove::NotTouching => formatter.write_str("a tile must touch another along a side"),
            IllegalMove::Mismatch => formatter.write_str("that tile would join a white track to a black one"),
            IllegalMove::FrameFull { axis, size } => {
                write!(formatter, "the frame is full at {size} {}", unit(axis))
            }
            IllegalMove::SizeLimit { axis } => {
                write!(formatter, "a game with no frame is limited to {} {}", Variant::SIZE_LIMIT, unit(axis))
            }
            IllegalMove::ThreeTracks { colour, .. } => {
                write!(formatter, "three {colour} tracks would enter one cell")
            }
        }
    }
}

impl std::error::Error for IllegalMove {}
