//! What self-play has taught: the value of a position, and the promise of each move in it.

mod features;
mod network;
mod shapes;
mod survey;

pub use network::{Network, NetworkError, Weights};
pub use survey::{Choice, Survey, Surveyor};

pub(super) use features::{Features, exit_rows};
