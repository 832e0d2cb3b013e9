//! The boards that all games share. One with no frame takes 700 KB, and the garbage collector frees nothing
//! during a loop, so a board for each game would run out of memory on an archive.

use std::cell::RefCell;

use crate::record::Boards;
use crate::rules::{Board, Move, Rules};

thread_local! {
    static BOARDS: RefCell<Boards> = RefCell::default();
}

/// Lends the board after these moves. `work` must not run the caller's JavaScript, which could ask again.
pub fn with_board<T>(rules: Rules, moves: &[Move], work: impl FnOnce(&mut Board) -> T) -> T {
    BOARDS.with_borrow_mut(|boards| {
        let board = boards.kept(rules);
        board.go_to(moves);
        work(board)
    })
}
