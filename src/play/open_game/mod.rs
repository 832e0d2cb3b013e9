//! A game on a board: its record, the position shown, its seats and its clock, and whether it is saved.
//!
//! The main line is the game that is played. It changes only by a move of the seat whose turn it is. Every other
//! move is only tried: it lies in a variation, and is never sent, scored or answered.

mod cursor;
mod draft;
mod game;
mod invitation;
mod key;
mod links;
mod local_match;
mod merge;
mod move_order;
mod seats;
mod text_limit;
mod tree;

pub use cursor::{Cursor, CursorPlace, Position, Step};
pub use draft::Draft;
pub use game::{Keeping, OpenGame, Progression, SharedGame, Turn};
pub use invitation::{DaysPerMove, Guest, Handicap, Invitation};
pub use key::{BIN_PREFIX, GAME_PREFIX, GameKey};
pub use links::{DrawOffer, GameLink, LinkState, Receipt};
pub use local_match::LocalMatch;
pub use merge::merge_versions;
pub use move_order::{Listed, in_list_order};
pub use seats::{Credit, GameOptions, Seat, Seats, ThinkingTime};
pub use text_limit::TextLimit;
pub use tree::GameTree;
