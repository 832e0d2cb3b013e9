//! An open game, and what can be done to it.

mod by_links;
mod clocks;
mod editing;
mod playing;
mod state;

pub use state::{Keeping, OpenGame, Progression, SharedGame, Turn};
