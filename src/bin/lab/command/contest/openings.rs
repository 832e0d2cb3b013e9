//! The positions from which games start.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use libtrax::coach::Prover;
use libtrax::record::{play_moves, write_moves};
use libtrax::rules::{Board, Rules};

/// Random openings are given up on after so many in a row have ended the game.
const ATTEMPTS: usize = 1000;

/// Reads one opening a line, and checks them all before any game is played.
pub fn read(path: &Path, rules: Rules) -> Result<Vec<String>> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let checked = lines.map(|(number, line)| {
        check(line, rules).with_context(|| format!("in {}, line {number}", path.display()))
    });
    let openings = checked.collect::<Result<Vec<_>>>()?;
    ensure!(!openings.is_empty(), "{} holds no opening", path.display());
    Ok(openings)
}

fn check(moves: &str, rules: Rules) -> Result<String> {
    let mut board = Board::new(rules);
    play_moves(&mut board, moves)?;
    ensure!(board.outcome().is_none(), "the game is over");
    Ok(write_moves(board.moves()))
}

/// A random opening in which neither side ever had a win in one.
pub fn random(rules: Rules, length: u8, random: &mut Rng) -> Result<String> {
    let attempt = |_| {
        let mut board = Board::new(rules);
        for _ in 0..length {
            let mut moves = board.legal_moves();
            random.shuffle(&mut moves);
            moves.into_iter().find(|&chosen| {
                board.play(chosen).expect("the move is legal");
                let is_quiet = board.outcome().is_none() && !can_win(&board);
                if !is_quiet {
                    board.undo();
                }
                is_quiet
            })?;
        }
        Some(write_moves(board.moves()))
    };
    (0..ATTEMPTS).find_map(attempt).with_context(|| format!("found no quiet opening of {length} moves"))
}

fn can_win(board: &Board) -> bool {
    Prover::new(board).shortest_win(1).is_some()
}
