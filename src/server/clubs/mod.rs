//! Clubs and tournaments on the server: their requests, their games, and telling their members.

mod access;
mod calls;
mod clubs_only;
mod export;
mod members;
mod news;
mod requests;
mod tournaments;

pub use access::{challenge_in_club, require_access, turn_out};
pub use calls::{Shown, answer, carry_out, make_host};
pub use clubs_only::ClubsOnly;
pub use members::{delete_club, leave_all, rename_everywhere};
pub use news::ClubNews;
pub use requests::read_call;
pub use tournaments::note_games;
