//! Other programs that speak UGI, and seating one in a live game.

mod api;
mod key;
mod link;
mod program;
mod seat;
mod transcript;

pub use api::{Address, Server};
pub use key::{key_for, secret_in, usual_secret_file};
pub use link::OnLost;
pub use program::{Launch, Program, read_option};
pub use seat::{Seat, SeatEnd};
pub use transcript::Transcript;
