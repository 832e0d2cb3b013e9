//! Turns what the player does into actions, where that takes a decision.

mod changes;
mod keys;
mod list_keys;
mod move_box;
mod repeats;
mod transfer;

pub use changes::ChangeFilter;
pub(super) use keys::key_action;
pub use keys::{Focus, KeyPress};
pub use list_keys::{ListSpot, ListStep};
pub(super) use move_box::{paste, use_move_box};
pub use repeats::{Press, RepeatFilter, Target};
pub(super) use transfer::paste_action;
pub use transfer::{files_outrank_text, media_type};
