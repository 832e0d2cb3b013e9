//! The learned evaluation: the value of a position, and a rating of each move in it.

mod features;
mod network;
mod shapes;
mod survey;

pub use features::Detail;
pub(super) use features::{RowBuffer, exit_rows};
pub use network::{Network, NetworkError, Weights};
pub use survey::{Choice, Survey, Surveyor};
