mod claims;
pub mod lessons;
mod mistakes;
mod patterns;
mod playing;
pub mod puzzles;
mod reasons;
mod review;

use libtrax::engine::{Engine, Level, Limits, Untimed};
use libtrax::record::{Notation, play_text};
use libtrax::rules::Variant;
use libtrax::rules::{Board, Move, Rules};

fn board(moves: &str) -> Board {
    crate::games::board_after(Rules::default(), moves)
}

/// Every position of some games between two weak levels, on 8×8 and without a frame.
fn fresh_positions(games: u64) -> Vec<Board> {
    let (mut engine, mut positions) = (Engine::new(), Vec::new());
    for seed in 1..=games {
        let mut board = Board::new(if seed % 4 == 0 { Variant::Unlimited.into() } else { Rules::default() });
        engine.set_level(Level::new(4 + seed as u8 % 4).unwrap());
        engine.set_seed(seed);
        while let Some(report) =
            engine.think(&board, Limits::default(), &mut Untimed).filter(|_| board.move_count() < 24)
        {
            positions.extend((board.move_count() > 0).then(|| board.clone()));
            board.play(report.best_move()).unwrap();
        }
    }
    positions
}

fn written(board: &Board, text: &str) -> Move {
    play_text(&mut board.clone(), text).unwrap()
}

fn names(board: &Board, moves: &[Move]) -> String {
    moves.iter().map(|&chosen| Notation::of(chosen, board).to_string()).collect::<Vec<_>>().join(" ")
}

fn after(board: &Board, moves: &[Move]) -> Board {
    let mut board = board.clone();
    moves.iter().for_each(|&chosen| board.play(chosen).unwrap());
    board
}
