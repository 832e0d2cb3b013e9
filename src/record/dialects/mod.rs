//! Games as other programs save them and as people type them. `docs/playing/records.md` gives the rules.
//!
//! The page runs this code in a worker, so nothing else in `record` may use it, except `import::batches`.

mod closing;
mod heading;
mod json;
mod keywords;
mod numbers;
mod place;
mod players;
mod reader;
mod sgf;
mod signs;
mod source;
mod spelling;
mod text;
mod tokens;
mod wording;
mod written;

pub use reader::Reader;
