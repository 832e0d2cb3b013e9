//! A plain list of moves, separated by spaces.

use std::fmt::{self, Write};

use super::{CellName, Notation, NotationError};
use crate::rules::{Board, Bounds, IllegalMove, Move};

/// Why a written move could not be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveFault {
    /// The text is not a move.
    Notation(NotationError),
    /// The rules refuse it. The bounds are those of the position, by which its cells are named.
    Illegal(IllegalMove, Bounds),
}

/// A move in a list that could not be played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveError {
    /// Its place in the game, counted from 1.
    pub number: usize,
    /// The move as written.
    pub text: String,
    /// What is wrong with it.
    pub fault: MoveFault,
}

/// Plays one written move. A refused move leaves the board as it was.
pub fn play_text(board: &mut Board, text: &str) -> Result<Move, MoveError> {
    let played =
        text.parse().map_err(MoveFault::Notation).and_then(|notation| play_notation(board, notation));
    played.map_err(|fault| MoveError { number: board.move_count() + 1, text: text.to_owned(), fault })
}

pub(crate) fn play_notation(board: &mut Board, notation: Notation) -> Result<Move, MoveFault> {
    let played = notation.resolve(board).and_then(|chosen| board.play(chosen).map(|()| chosen));
    // The board does not look for a game that has run out of moves until it is asked.
    played.map_err(|refusal| {
        let refusal = if board.outcome().is_some() { IllegalMove::GameOver } else { refusal };
        MoveFault::Illegal(refusal, board.bounds())
    })
}

/// Plays a list of moves, up to the first that is refused.
///
/// ```
/// use libtrax::record::{play_moves, write_moves};
/// use libtrax::rules::{Board, Rules};
///
/// let mut board = Board::new(Rules::default());
/// let error = play_moves(&mut board, "@0+ b1/ a1+").unwrap_err();
/// assert_eq!(error.to_string(), "move 3 (a1+): a tile lies there already");
/// assert_eq!(write_moves(board.moves()), "@0+ B1/");
/// ```
pub fn play_moves(board: &mut Board, moves: &str) -> Result<(), MoveError> {
    moves.split_whitespace().try_for_each(|text| play_text(board, text).map(drop))
}

/// Writes the moves of a game, from its first, in modern notation.
pub fn write_moves(moves: impl IntoIterator<Item = Move>) -> String {
    write_line(Bounds::EMPTY, moves)
}

/// Writes moves that continue a position with these bounds.
pub(crate) fn write_line(bounds: Bounds, moves: impl IntoIterator<Item = Move>) -> String {
    let mut text = String::new();
    for notation in name_line(bounds, moves) {
        let separator = if text.is_empty() { "" } else { " " };
        write!(text, "{separator}{notation}").expect("a string takes any text");
    }
    text
}

/// Names moves that continue a position with these bounds. Forced tiles never stretch the bounds, so this
/// needs no board.
pub(crate) fn name_line(
    mut bounds: Bounds,
    moves: impl IntoIterator<Item = Move>,
) -> impl Iterator<Item = Notation> {
    moves.into_iter().map(move |chosen| {
        let notation = Notation::within(chosen, bounds);
        bounds = bounds.including(chosen.cell);
        notation
    })
}

impl fmt::Display for MoveFault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            MoveFault::Notation(error) => error.fmt(formatter),
            MoveFault::Illegal(IllegalMove::ThreeTracks { cell, colour }, bounds) => {
                write!(formatter, "three {colour} tracks would enter {}", CellName::of(cell, bounds))
            }
            MoveFault::Illegal(refusal, _) => refusal.fmt(formatter),
        }
    }
}

impl fmt::Display for MoveError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "move {} ({}): {}", self.number, self.text, self.fault)
    }
}

impl std::error::Error for MoveError {}
