//! What is read aloud to a player who cannot see the board. Colours are those that the players see.
//!
//! Screen readers pass over `/` and `\`, so these sentences give shapes as words.

use super::Sentence;
use crate::record::{CellName, Notation};
use crate::rules::{Colour, Reason, Side};

/// The sides that a tile's white track joins, and those that its black one does.
pub type Courses = [[Side; 2]; 2];

/// The side by which a track leaves its last tile, and the cell there unless that is past the frame.
pub type End = (Side, Option<CellName>);

#[derive(Clone, Debug, PartialEq)]
pub enum Narration {
    EmptyBoard,
    Position {
        moves: usize,
        columns: usize,
        rows: usize,
    },
    Played(Colour, Notation),
    /// The move has added a column on the left or a row on top.
    Renamed,
    NowCalled(CellName),
    Forced(Vec<Notation>),
    WouldForce(Vec<Notation>),
    /// With the cell that would complete it, if attacks are marked.
    Attack(Colour, Reason, Option<CellName>),
    Tile(CellName, Courses),
    Empty(CellName),
    Enters(Colour, Side),
    /// The tile in preview.
    Offer(Notation, Courses),
    /// One of the position's open tracks, counted from 1.
    Track {
        colour: Colour,
        number: usize,
        total: usize,
        tiles: usize,
        ends: [End; 2],
    },
    EndOfTrack,
    /// The winning track, with its cells.
    Completed(Colour, Vec<CellName>),
    MarkedTrack(Colour, Vec<CellName>),
    Marked(CellName),
}

impl From<Narration> for Sentence {
    fn from(narration: Narration) -> Sentence {
        Sentence::Narration(narration)
    }
}

pub(super) fn names(cells: &[CellName]) -> String {
    list(cells, |cell| cell.to_string())
}

/// Items parted by commas.
pub(super) fn list<T: Copy>(items: &[T], say: fn(T) -> String) -> String {
    items.iter().map(|&item| say(item)).collect::<Vec<_>>().join(", ")
}
