//! A move in either notation.

use super::signs::is_invisible;
use crate::record::look_alikes::plain;
use crate::record::{Cause, CellName, MoveFault, Notation, NotationError};
use crate::rules::{Board, Cell, Shape, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Modern(Notation),
    /// Its cell is counted after the tile is laid. `1A`, above the corner, is held as row 0.
    Old(CellName, Letter),
}

/// How old notation gives a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Letter {
    Straight,
    Curve,
    /// The entering track leaves by this side.
    Towards(Side),
}

/// Two letters, three digits, a shape, and the sign after it.
const LONGEST: usize = 7;

/// What other code pages have in the place of `¥`, which Japanese keyboards give for a backslash.
const MISREAD_YEN: &str = "ĄĽĨҐ･ฅ╔";

impl Written {
    /// Reads a move from the start of `text`, and returns it with its length in bytes.
    pub fn parse_prefix(text: &str) -> Result<(Written, usize), NotationError> {
        let (mut signs, mut ends) = ([b' '; LONGEST], [0; LONGEST]);
        let visible = text.char_indices().filter(|&(_, sign)| !is_invisible(sign));
        for (index, (start, sign)) in visible.take(LONGEST).enumerate() {
            let sign_meant = if MISREAD_YEN.contains(sign) { '\\' } else { plain(sign) };
            signs[index] = if sign_meant.is_ascii() { sign_meant as u8 } else { b'?' };
            ends[index] = start + sign.len_utf8();
        }
        let ascii = str::from_utf8(&signs).unwrap_or_default();
        let (cell, rest) = match signs {
            [b'1', b'A' | b'a', letter, ..] if letter.is_ascii_alphabetic() => {
                (CellName { column: 1, row: 0 }, &ascii[2..])
            }
            _ => CellName::parse_prefix(ascii)?,
        };
        let &[last, following, ..] = rest.as_bytes() else { return Err(NotationError::Shape) };
        let index = LONGEST - rest.len();
        if let Some(shape) = Shape::from_symbol(char::from(last)) {
            // Programs and chat double a backslash to keep it.
            let is_doubled = last == b'\\' && following == b'\\';
            return Ok((Written::Modern(Notation { cell, shape }), ends[index + usize::from(is_doubled)]));
        }
        let is_old_cell = cell.column > 0 && (cell.row > 0 || signs[0] == b'1');
        let letter = if is_old_cell && !following.is_ascii_alphanumeric() { Letter::of(last) } else { None };
        Ok((Written::Old(cell, letter.ok_or(NotationError::Shape)?), ends[index]))
    }

    /// Whether this can only be the first move of a game.
    pub fn is_always_first(self) -> bool {
        matches!(self, Written::Modern(Notation { cell: CellName { column: 0, row: 0 }, .. }))
    }

    /// Whether a game can start with this.
    pub fn may_be_first(self) -> bool {
        self.is_always_first()
            || matches!(self, Written::Old(CellName { column: 1, row: 1 }, Letter::Straight | Letter::Curve))
    }

    /// Whether the move suits its cell in this position.
    pub fn suits(self, board: &Board) -> bool {
        self.modern(board).is_ok_and(|notation| notation.resolve(board).is_ok())
    }

    /// The same move in modern notation.
    pub fn modern(self, board: &Board) -> Result<Notation, Cause> {
        let (mut name, letter) = match self {
            Written::Modern(notation) => return Ok(notation),
            Written::Old(name, letter) => (name, letter),
        };
        if board.tile_count() == 0 && self.may_be_first() {
            let shape = if letter == Letter::Straight { Shape::Cross } else { Shape::Slash };
            return Ok(Notation { cell: CellName { column: 0, row: 0 }, shape });
        }
        if board.tile(name.locate(board.bounds())).is_some() {
            if name.column == 1 {
                name.column = 0;
            } else if name.row == 1 {
                name.row = 0;
            }
        }
        let cell = name.locate(board.bounds());
        board.check_cell(cell).map_err(|refusal| Cause::Move(MoveFault::Illegal(refusal, board.bounds())))?;
        Ok(Notation { cell: name, shape: letter.shape(board, cell).ok_or(Cause::OldShape)? })
    }
}

impl Letter {
    fn of(sign: u8) -> Option<Letter> {
        Some(match sign.to_ascii_uppercase() {
            b'S' => Letter::Straight,
            b'C' => Letter::Curve,
            b'U' => Letter::Towards(Side::Top),
            b'D' => Letter::Towards(Side::Bottom),
            b'L' => Letter::Towards(Side::Left),
            b'R' => Letter::Towards(Side::Right),
            _ => return None,
        })
    }

    fn shape(self, board: &Board, cell: Cell) -> Option<Shape> {
        let entering = board.entering(cell);
        match self {
            Letter::Straight => Some(Shape::Cross),
            Letter::Curve => match [Shape::Slash, Shape::Backslash].map(|shape| entering.tile_of(shape)) {
                [Some(tile), None] | [None, Some(tile)] => Some(tile.shape()),
                _ => None,
            },
            // Between two opposite neighbours, the track from above or from the left is meant.
            Letter::Towards(exit) => {
                let is_entrance =
                    |side: &Side| side.axis() != exit.axis() && entering.colour(*side).is_some();
                let entrance =
                    [Side::Top, Side::Left, Side::Bottom, Side::Right].into_iter().find(is_entrance)?;
                Shape::ALL.into_iter().find(|shape| shape.exit(entrance) == exit)
            }
        }
    }
}
