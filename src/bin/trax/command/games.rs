//! Reading games, one a line.

use std::io::{self, Read};
use std::path::Path;

use libtrax::record::{MoveError, play_moves};
use libtrax::rules::{Board, Rules};

use super::Failure;

/// A game that could not be played to its end.
pub struct BadGame {
    /// Counted from 1.
    pub line: usize,
    pub error: MoveError,
}

/// The text of a file, or of standard input for `-`. A byte that is not UTF-8 spoils only its own game.
pub fn read_text(path: &Path) -> Result<String, Failure> {
    let (name, bytes) = if path == Path::new("-") {
        let mut bytes = Vec::new();
        ("standard input".to_owned(), io::stdin().read_to_end(&mut bytes).map(|_| bytes))
    } else {
        (path.display().to_string(), std::fs::read(path))
    };
    let bytes = bytes.map_err(|error| Failure::Input { name, error })?;
    Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned())
}

/// Plays each line that is not blank.
pub fn read_games(text: &str, rules: Rules) -> impl Iterator<Item = Result<Board, BadGame>> {
    text.lines().zip(1..).filter(|(moves, _)| !moves.trim().is_empty()).map(move |(moves, line)| {
        let mut board = Board::new(rules);
        play_moves(&mut board, moves).map_err(|error| BadGame { line, error })?;
        Ok(board)
    })
}
