//! Games, and games as text: notation, the game tree, files and links.
//!
//! ```
//! use libtrax::record::{Game, NodeId, Reader, read_link, write_game, write_link};
//! use libtrax::rules::Rules;
//!
//! let mut game: Game = Reader::new(b"1. @0/ 2. b1\\ {Half a circle}", Rules::default()).next().unwrap()?;
//! assert_eq!(game.comment(game.end_of_line(NodeId::START)), "Half a circle");
//! assert!(read_link(&write_link(&game))?.continues(&game));
//!
//! game.title = "A short game".to_owned();
//! assert_eq!(Reader::new(write_game(&game).as_bytes(), Rules::default()).next(), Some(Ok(game)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod boards;
mod builder;
mod dialects;
mod ending;
mod error;
mod escape;
mod game;
mod id;
#[doc(hidden)]
pub mod import;
mod link;
mod look_alikes;
mod moves;
mod notation;
mod saved;
mod summary;
#[doc(hidden)]
pub mod tiles;
mod write;

#[doc(hidden)]
pub use boards::Boards;
pub use dialects::Reader;
pub use ending::Ending;
pub use error::{Cause, ReadError, ReadWarning};
pub use game::{Game, GameError, NodeId};
pub use id::GameId;
#[doc(hidden)]
pub use link::study as study_link;
pub(crate) use link::{DIGITS as LINK_DIGITS, number_after};
pub use link::{LinkError, find_link, read_link, write_link};
pub(crate) use look_alikes::plain as plain_sign;
pub use moves::{MoveError, MoveFault, play_moves, play_text, write_moves};
pub(crate) use moves::{name_line, play_notation, write_line};
pub use notation::{CellName, Notation, NotationError};
#[doc(hidden)]
pub use summary::Summary;
pub(crate) use write::without_variations;
pub use write::{FILE_VERSION, write_game, write_games};

/// Starts the first line of an exported library, which holds the player's progress and no game.
pub(crate) const PROGRESS_LINE: &str = "# Trax progress: ";
