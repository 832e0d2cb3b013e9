use std::fmt::{self, Write};
use std::str::FromStr;

use crate::rules::{Board, Bounds, Cell, IllegalMove, Move, Shape};

/// A cell as players name it, such as `B1`: counted from the top left of the position as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CellName {
    /// 0 is `@`, a new column on the left; 1 is `A`, and 27 is `AA`.
    pub column: u16,
    /// 0 is a new row on top.
    pub row: u16,
}

/// A move in modern notation, such as `B1\`. Letters may be of either case.
///
/// ```
/// use libtrax::record::Notation;
/// use libtrax::rules::{Board, Rules};
///
/// let board = Board::new(Rules::default());
/// let first = "@0/".parse::<Notation>()?.resolve(&board)?;
/// assert_eq!(Notation::of(first, &board).to_string(), "@0/");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub struct Notation {
    pub cell: CellName,
    pub shape: Shape,
}

/// The part of a move that is missing or malformed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum NotationError {
    Column,
    Row,
    Shape,
}

impl CellName {
    /// Far beyond any board, and small enough that no sum with it overflows.
    const FURTHEST: u16 = 999;

    /// The name of `cell` in a position with these bounds. Cells further left or up than `@0` have none
    /// of their own, and take the nearest.
    pub fn of(cell: Cell, bounds: Bounds) -> CellName {
        let count = |from: i32, first: i32| from.saturating_sub(first - 1).max(0) as u16;
        CellName { column: count(cell.column, bounds.left), row: count(cell.row, bounds.top) }
    }

    /// The cell of this name in a position with these bounds.
    pub fn locate(self, bounds: Bounds) -> Cell {
        let place = |count: u16, first: i32| first - 1 + count.min(CellName::FURTHEST) as i32;
        Cell::new(place(self.column, bounds.left), place(self.row, bounds.top))
    }

    /// The column's letters, or `@`.
    pub fn column_letters(self) -> String {
        let mut letters = String::new();
        write_column(&mut letters, self.column).expect("a string takes any text");
        letters
    }

    /// Reads a name from the start of `text`, and returns it with what follows.
    pub(crate) fn parse_prefix(text: &str) -> Result<(CellName, &str), NotationError> {
        let (column, rest) = match text.strip_prefix('@') {
            Some(rest) => (0, rest),
            None => {
                let (letters, rest) = split_while(text, u8::is_ascii_alphabetic);
                if !(1..=2).contains(&letters.len()) {
                    return Err(NotationError::Column);
                }
                let value = |letter: u8| u16::from(letter.to_ascii_uppercase() - b'@');
                (letters.bytes().fold(0, |column, letter| column * 26 + value(letter)), rest)
            }
        };
        let (digits, rest) = split_while(rest, u8::is_ascii_digit);
        let row = digits.parse().ok().filter(|&row| row <= CellName::FURTHEST).ok_or(NotationError::Row)?;
        Ok((CellName { column, row }, rest))
    }
}

fn split_while(text: &str, belongs: fn(&u8) -> bool) -> (&str, &str) {
    text.split_at(text.bytes().take_while(belongs).count())
}

fn write_column(out: &mut impl Write, column: u16) -> fmt::Result {
    let Some(from_zero) = column.checked_sub(1) else { return out.write_char('@') };
    if from_zero >= 26 {
        write_column(out, from_zero / 26)?;
    }
    out.write_char(char::from(b'A' + (from_zero % 26) as u8))
}

impl Notation {
    /// How `chosen` is written when it is about to be played on `board`.
    pub fn of(chosen: Move, board: &Board) -> Notation {
        Notation::within(chosen, board.bounds())
    }

    pub(crate) fn within(chosen: Move, bounds: Bounds) -> Notation {
        Notation { cell: CellName::of(chosen.cell, bounds), shape: chosen.tile.shape() }
    }

    /// The move that this means on `board`. Playing it can still be refused, for a third track.
    pub fn resolve(self, board: &Board) -> Result<Move, IllegalMove> {
        let cell = self.cell.locate(board.bounds());
        board.check_cell(cell)?;
        let tile = board.entering(cell).tile_of(self.shape).ok_or(IllegalMove::Mismatch)?;
        Ok(Move { cell, tile })
    }
}

impl FromStr for Notation {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Notation, NotationError> {
        let (cell, rest) = CellName::parse_prefix(text)?;
        let shape = rest.parse().ok().and_then(Shape::from_symbol).ok_or(NotationError::Shape)?;
        Ok(Notation { cell, shape })
    }
}

impl fmt::Display for CellName {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_column(formatter, self.column)?;
        write!(formatter, "{}", self.row)
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.cell, self.shape.symbol())
    }
}

impl fmt::Display for NotationError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            NotationError::Column => "a move starts with its column: @ or a letter",
            NotationError::Row => "a move needs a row number after its column",
            NotationError::Shape => "a move ends with its shape: +, / or \\",
        })
    }
}

impl std::error::Error for NotationError {}
