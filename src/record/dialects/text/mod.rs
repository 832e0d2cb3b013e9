//! Games as people type them. `docs/playing/records.md` gives the rules that are followed here.

mod caption;
mod clues;
mod doubt;
mod gap;
mod layout;
mod lines;
mod moves;
mod result;
mod role;
mod state;
mod table;

pub use state::{Inherited, TextReader};
