//! The opening book: positions with values from the engine's own analysis. `docs/contributing/book.md` has the method.

mod entries;
mod file;

pub use entries::{Book, BookEntry, successors};
pub use file::BookError;
