//! The rules of Trax. [`Board`] is their one implementation, shared by page, engine and command line.

mod board;
mod cell;
mod colour;
mod entering;
mod grid;
mod illegal;
mod outcome;
mod outline;
mod perft;
mod position;
mod side;
mod state;
mod tile;
mod track;
mod variant;

pub use board::{Board, Move, Preview};
pub use cell::{Axis, Bounds, Cell};
pub use colour::Colour;
pub use entering::Entering;
pub use illegal::IllegalMove;
pub use outcome::{Outcome, Reason};
pub(crate) use outline::{Bend, OpenEnd, Outline};
pub use perft::perft;
pub use side::Side;
pub use tile::{Shape, Tile};
pub use track::{Piece, Track};
pub use variant::{NoMoves, Rules, UnknownName, Variant};
