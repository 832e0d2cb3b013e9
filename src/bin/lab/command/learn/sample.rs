//! A position with the engine's judgement of it, and how that is stored.

use libtrax::rules::{Board, Cell, Move, NoMoves, Rules, Tile, Variant};

pub struct Label {
    /// The expected result for the mover, from −1 to 1.
    pub value: f32,
    /// The chance that the game is not drawn.
    pub sharpness: f32,
    pub best: Move,
}

/// The rules, the number of moves, the value in two bytes, the sharpness and the best move.
const HEADER: usize = 8;
pub const MOST_MOVES: usize = 120;

/// A sample as it lies in a file: its header, then three bytes a move.
#[derive(Clone, Copy)]
pub struct Sample<'a>(&'a [u8]);

fn pack(Move { cell, tile }: Move) -> [u8; 3] {
    [cell.column as u8, cell.row as u8, tile as u8]
}

fn unpack([column, row, tile]: [u8; 3]) -> Move {
    Move {
        cell: Cell::new(column.cast_signed().into(), row.cast_signed().into()),
        tile: Tile::ALL[usize::from(tile) % 6],
    }
}

pub fn write(out: &mut Vec<u8>, rules: Rules, moves: &[Move], label: &Label) {
    out.extend([2 * rules.variant as u8 + rules.no_moves as u8, moves.len() as u8]);
    out.extend(((label.value * f32::from(i16::MAX)) as i16).to_le_bytes());
    out.push((label.sharpness * 255.0).round() as u8);
    out.extend(std::iter::once(&label.best).chain(moves).flat_map(|&chosen| pack(chosen)));
}

/// The samples in a file. One cut short at its end, by a run that was stopped, is left out.
pub fn read(mut bytes: &[u8]) -> impl Iterator<Item = Sample<'_>> {
    std::iter::from_fn(move || {
        let (sample, rest) = bytes.split_at_checked(HEADER + 3 * usize::from(*bytes.get(1)?))?;
        bytes = rest;
        Some(Sample(sample))
    })
}

impl Sample<'_> {
    pub fn label(self) -> Label {
        let value = f32::from(i16::from_le_bytes([self.0[2], self.0[3]])) / f32::from(i16::MAX);
        Label {
            value,
            sharpness: f32::from(self.0[4]) / 255.0,
            best: unpack([self.0[5], self.0[6], self.0[7]]),
        }
    }
}

/// A board for each set of rules, since making a large one is slow.
pub struct SampleBoards(Vec<Board>);

impl SampleBoards {
    pub fn new() -> SampleBoards {
        let boards_of =
            |&variant| NoMoves::ALL.iter().map(move |&no_moves| Board::new(Rules { variant, no_moves }));
        SampleBoards(Variant::ALL.iter().flat_map(boards_of).collect())
    }

    /// `None` if the sample is damaged.
    pub fn set_up(&mut self, sample: Sample) -> Option<&mut Board> {
        let board = self.0.get_mut(usize::from(sample.0[0]))?;
        while board.undo().is_some() {}
        sample.0[HEADER..].as_chunks().0.iter().try_for_each(|&packed| board.play(unpack(packed))).ok()?;
        Some(board)
    }
}
