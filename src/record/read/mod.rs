//! The one reader of games.

mod error;

pub use error::{Cause, ReadError};

use super::{Boards, Game, NodeId, play_text};
use crate::rules::Rules;

/// The games in a file or a pasted text, one at a time, so that a caller can pause between them.
///
/// A bad game gives an error, and the others are still read. There is always at least one item.
#[derive(Debug)]
pub struct Reader {
    lines: std::vec::IntoIter<(usize, String)>,
    total: usize,
    refusal: Option<Cause>,
    rules: Rules,
    boards: Boards,
}

impl Reader {
    /// The size of the largest file that is read.
    pub const MOST_BYTES: usize = 64_000_000;
    /// The most games that are read from one file.
    pub const MOST_GAMES: usize = 500_000;

    /// Starts to read. `rules` apply as far as a game names none of its own.
    pub fn new(bytes: &[u8], rules: Rules) -> Reader {
        let text = String::from_utf8_lossy(bytes);
        let lines = (1..).zip(text.lines().map(str::to_owned));
        let lines: Vec<_> = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#')).collect();
        let (total, refusal) = (lines.len(), lines.is_empty().then_some(Cause::NoGame));
        Reader { lines: lines.into_iter(), total, refusal, rules, boards: Boards::default() }
    }

    /// How much has been read, from 0 to 1.
    pub fn progress(&self) -> f32 {
        1.0 - self.lines.len() as f32 / self.total.max(1) as f32
    }
}

impl Iterator for Reader {
    type Item = Result<Game, ReadError>;

    fn next(&mut self) -> Option<Result<Game, ReadError>> {
        if let Some(cause) = self.refusal.take() {
            return Some(Err(ReadError::of_file(cause)));
        }
        let (line, text) = self.lines.next()?;
        let (mut game, board) = (Game::new(self.rules), self.boards.empty(self.rules));
        let end = text.split_whitespace().try_fold(NodeId::START, |node, word| {
            let chosen = play_text(board, word)
                .map_err(|error| ReadError::at(line, Some(error.number), word, Cause::Move(error.fault)))?;
            game.attach(node, chosen, board).map_err(|_| ReadError::at(line, None, word, Cause::TooManyMoves))
        });
        Some(end.map(|_| game))
    }
}
