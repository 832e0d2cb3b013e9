use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Game, GameError, LinkError, MoveFault};
use crate::rules::Variant;

pub const MOST_BYTES: usize = 64_000_000;
pub const MOST_GAMES: usize = 500_000;

/// A game that could not be read, or a file that holds none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError {
    /// The line of the file, counted from 1; `None` if the whole file is at fault.
    pub line: Option<usize>,
    /// The number of the move at fault, counted from 1, if one is.
    pub number: Option<usize>,
    /// What is written there, shortened if it is long; empty if the whole file is at fault.
    pub text: String,
    /// What is wrong.
    pub cause: Cause,
    /// The game under unlimited rules, if it names no variant, outgrows the frame, and is sound without one.
    pub as_unlimited: Option<Box<Game>>,
}

/// A line of a saved game that starts with nearly one of its keywords, and was read as a comment.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadWarning {
    /// Counted from 1.
    pub line: usize,
    pub written: String,
    pub meant: String,
}

impl fmt::Display for ReadWarning {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ReadWarning { line, written, meant } = self;
        write!(formatter, "line {line}: \"{written}\" was read as a comment; did you mean \"{meant}\"?")
    }
}

/// What is wrong with a game or a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// The file is empty, or has no moves in it.
    NoGame,
    /// There are several games where only one can be shown.
    SeveralGames,
    /// The file is not text.
    Binary,
    /// The file has more than [`Reader::MOST_BYTES`](super::Reader::MOST_BYTES).
    TooLarge,
    /// The file has more than [`Reader::MOST_GAMES`](super::Reader::MOST_GAMES); those before have been read.
    TooManyGames,
    /// The game has more than [`Game::MOST_MOVES`].
    TooManyMoves,
    /// The game's variations pass [`Game::DEEPEST_VARIATION`].
    TooDeep,
    /// A newer version of this program saved the game.
    NewerVersion,
    /// The record names a variant, or another game, that is not played here.
    UnknownVariant,
    /// A move is malformed or illegal.
    Move(MoveFault),
    /// A move in old notation names a direction or a curve that does not suit its cell.
    OldShape,
    /// A move's number is not the next one, so a move is missing or doubled.
    WrongNumber,
    /// A move stands among words, and could be the next one as well as a comment.
    Ambiguous,
    /// A bracket is opened and never closed.
    Unclosed,
    /// A line of a saved game, or an instruction in SGF, cannot be understood.
    Malformed,
    /// A link is damaged, or too new.
    Link(LinkError),
}

impl ReadError {
    const LONGEST_TEXT: usize = 40;

    pub(super) fn of_file(cause: Cause) -> ReadError {
        ReadError { line: None, number: None, text: String::new(), cause, as_unlimited: None }
    }

    pub(super) fn at(line: usize, number: Option<usize>, written: &str, cause: Cause) -> ReadError {
        let mut text: String = written.chars().take(ReadError::LONGEST_TEXT).collect();
        if text.len() < written.len() {
            text.push('…');
        }
        ReadError { line: Some(line), number, text, cause, as_unlimited: None }
    }
}

/// Names the move and the cause, and leaves the line to the caller.
impl fmt::Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.number, self.text.as_str()) {
            (Some(number), text) => write!(formatter, "move {number} ({text}): {}", self.cause),
            (None, "") => self.cause.fmt(formatter),
            (None, text) => write!(formatter, "\"{text}\": {}", self.cause),
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Cause::NoGame => "there is no game in it",
            Cause::SeveralGames => "it holds more than one game",
            Cause::Binary => "it is not a text file",
            Cause::TooLarge => {
                return write!(formatter, "a file is limited to {} MB", MOST_BYTES / 1_000_000);
            }
            Cause::TooManyGames => {
                return write!(formatter, "a file is limited to {MOST_GAMES} games");
            }
            Cause::TooManyMoves => return GameError::TooManyMoves.fmt(formatter),
            Cause::TooDeep => return GameError::TooDeep.fmt(formatter),
            Cause::NewerVersion => "a newer version of this program saved the game",
            Cause::UnknownVariant => {
                return write!(formatter, "the variant is not one of {}", Variant::names());
            }
            Cause::Move(fault) => return fault.fmt(formatter),
            Cause::OldShape => "in old notation, that letter does not suit the tracks that enter the cell",
            Cause::WrongNumber => "its number is not the next one, so a move is missing or doubled",
            Cause::Ambiguous => "it may be a move or a comment; give it its own line, or put it in braces",
            Cause::Unclosed => "the bracket is never closed",
            Cause::Malformed => "this cannot be understood",
            Cause::Link(error) => return error.fmt(formatter),
        })
    }
}

impl std::error::Error for ReadError {}
