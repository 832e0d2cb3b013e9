//! The computer player. It never reads a clock: a [`Host`] tells it the time.
//!
//! ```
//! use libtrax::engine::{Engine, Limits, Score, Untimed};
//! use libtrax::record::play_moves;
//! use libtrax::rules::{Board, Rules};
//!
//! let mut board = Board::new(Rules::default());
//! play_moves(&mut board, "@0/ B1\\ A0+")?;
//! let report = Engine::new().think(&board, Limits::nodes(10_000), &mut Untimed).expect("the game goes on");
//! assert_eq!(report.best().score, Score::Win { plies: 1 });
//! # Ok::<(), libtrax::record::MoveError>(())
//! ```

mod attacks;
#[doc(hidden)]
pub mod book;
mod hashing;
#[doc(hidden)]
pub mod learned;
mod level;
mod limits;
mod margins;
#[doc(hidden)]
pub mod mate;
mod outline_features;
mod player;
mod proof;
mod report;
mod score;
mod search;
mod solver;
mod threads;
mod transposition;
#[doc(hidden)]
pub mod ugi;
mod win_detection;

pub use level::Level;
pub use limits::{Host, Limits, Untimed};
pub use player::Engine;
pub use report::{Line, Report};
pub use score::{Score, Value};
pub use solver::{Solution, Solver};
