//! Files and pasted text, read a slice at a time so that the page never freezes.

use std::rc::Rc;

use crate::record::{GameId, ReadError, Reader, write_game};
use crate::rules::Rules;

/// The moves that are read between two frames, roughly.
const SLICE: usize = 4000;
/// A game costs about as much as so many moves, whatever its length.
const GAME_COST: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl File {
    /// Whether files of so many bytes together are refused unread.
    pub fn are_too_large(bytes: f64) -> bool {
        bytes > Reader::MOST_BYTES as f64
    }

    /// Whether files that were pasted or dropped are meant, and not the text that came with them. A spreadsheet
    /// copies a picture of its cells beside their text, and a file manager the file's name.
    pub fn outranks_text(media_type: &str, text: &str) -> bool {
        text.is_empty() || !media_type.starts_with("image/")
    }

    /// For a file that is saved. Some browsers add ".txt" to the name of anything that is said to be text.
    pub fn media_type(name: &str) -> &'static str {
        if name.ends_with(".svg") { "image/svg+xml" } else { "application/octet-stream" }
    }
}

/// Where a text came from, which decides how its game is opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    File,
    /// It may continue a game in the library.
    Link,
    /// Nothing but moves, which take the place of the game on the board, with its rules and players.
    Moves,
    Text,
}

/// A game that has been read. It is held as text, which takes a tenth of the room.
#[derive(Clone, Debug)]
pub struct Found {
    pub text: Rc<str>,
    pub id: Option<GameId>,
}

#[derive(Clone, Debug)]
pub struct Fault {
    /// Empty unless it comes from a file.
    pub file: Rc<str>,
    pub error: ReadError,
    /// The game with no frame, if that is all it takes.
    pub as_unlimited: Option<Rc<str>>,
}

pub struct Import {
    pub source: Source,
    /// The last is being read.
    readers: Vec<(Rc<str>, Reader)>,
    pub items: Vec<Result<Found, Rc<Fault>>>,
    pub faults: usize,
}

impl Import {
    pub fn new(source: Source, files: Vec<File>, rules: Rules) -> Import {
        let start = |file: File| (file.name.into(), Reader::new(&file.bytes, rules));
        Import { source, readers: files.into_iter().rev().map(start).collect(), items: Vec::new(), faults: 0 }
    }

    /// How much of the present file has been read, in hundredths; `None` once all have been.
    pub fn progress(&self) -> Option<u32> {
        Some((self.readers.last()?.1.progress() * 100.0) as u32)
    }

    pub fn games(&self) -> usize {
        self.items.len() - self.faults
    }

    pub fn read_slice(&mut self) {
        let mut work = 0;
        // Two items tell a list from a single game, however long the first is.
        while let Some((file, reader)) =
            self.readers.last_mut().filter(|_| work < SLICE || self.items.len() < 2)
        {
            work += GAME_COST;
            match reader.next() {
                None => drop(self.readers.pop()),
                Some(Ok(game)) => {
                    work += game.nodes().count();
                    self.items.push(Ok(Found { text: write_game(&game).into(), id: game.id }));
                }
                Some(Err(mut error)) => {
                    work += error.number.unwrap_or_default();
                    let as_unlimited = error.as_unlimited.take().map(|game| write_game(&game).into());
                    self.items.push(Err(Rc::new(Fault { file: file.clone(), error, as_unlimited })));
                    self.faults += 1;
                }
            }
        }
    }
}
