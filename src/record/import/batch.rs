//! What the page asks the reader's worker, and what it gets back.

use std::rc::Rc;

use crate::record::{GameId, ReadError, ReadWarning};
use crate::rules::Variant;

#[derive(Clone, Debug, PartialEq)]
pub struct File {
    /// Empty for pasted text.
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub files: Vec<File>,
    /// The variant of games that name none. `None` chooses it for each file, as `--variant auto` does.
    pub variant: Option<Variant>,
}

/// A game that has been read. It is held as the text of its file, which takes a tenth of the memory.
#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    pub text: Rc<str>,
    pub id: Option<GameId>,
    pub warnings: Vec<ReadWarning>,
}

/// A game, or a whole file, that cannot be read.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// The file's name.
    pub file: Rc<str>,
    /// Its own `as_unlimited` is always `None`.
    pub error: ReadError,
    /// The text of the game under unlimited rules, if only the frame is in its way.
    pub as_unlimited: Option<Rc<str>>,
}

/// The next games of a request, in the order of its files.
#[derive(Clone, Debug, PartialEq)]
pub struct Batch {
    /// May be empty, while a long file is searched for its variant.
    pub items: Vec<Result<Found, Rc<Fault>>>,
    /// How much of the request is done, in hundredths; `None` in the last batch.
    pub progress: Option<u32>,
    /// The variant given to the games so far that name none, if there were any. It is unlimited if any
    /// file needed that.
    pub assumed: Option<Variant>,
}
