use std::iter::successors;

use crate::rules::{Board, Cell, Side};

/// Whether the cell is empty, and its row and column have tiles on three sides of it or on all four.
pub fn is_in_cave(board: &Board, cell: Cell) -> bool {
    let has_wall = |side: &Side| {
        successors(Some(cell), |next| Some(next.neighbour(*side)))
            .take_while(|&next| board.bounds().contains(next))
            .any(|next| board.tile(next).is_some())
    };
    board.tile(cell).is_none() && Side::ALL.into_iter().filter(has_wall).count() >= 3
}
