//! Every game that the browser keeps, and the bin of deleted ones.

mod adding;
mod games;
mod matching;
mod saved;
mod store;
mod versions;

pub use adding::{Added, Adding};
pub use games::Library;
pub use matching::find_same_game;
pub use saved::SavedGame;
pub use store::{GameStore, LibraryEntry};
pub use versions::{TakenIn, exported, take_in};
