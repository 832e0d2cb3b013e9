//! Games as text.

mod moves;
mod notation;
mod summary;

pub use moves::{MoveError, MoveFault, play_moves, play_text, write_moves};
pub(crate) use moves::{name_line, write_line};
pub use notation::{CellName, Notation, NotationError};
pub use summary::Summary;
