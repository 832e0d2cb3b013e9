//! The rules of one live game: who has the seats, whose turn it is, offers, and the clocks.

mod club;
mod notes;
mod offers;
mod play;
mod seats;
mod state;
mod time;

pub use notes::RoomNotes;
pub use play::{Handled, LONGEST_GAME};
pub use state::Room;
pub use time::Ticked;
