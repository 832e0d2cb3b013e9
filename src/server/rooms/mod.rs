//! Carries out commands in batches. Nobody hears of a change until it is in the database.

mod batch;
mod calls;
mod replies;
mod state;

pub use state::Rooms;
