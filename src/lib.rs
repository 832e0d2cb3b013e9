//! Trax, the tile game won by closing a loop of your colour or running a line from edge to edge.
//!
//! Each module uses only those above it:
//!
//! | Module | Job |
//! |---|---|
//! | [`rules`] | tiles, cells, the board with play and undo, forced tiles, loops, lines, attacks, variants |
//! | [`record`] | notation, the game tree, files and links |
//! | [`engine`] | search, the learned evaluation, levels, the solver and UGI; the clock is passed in |
//! | `coach` | reasons for moves, review, lessons and puzzles |
//! | `archive` | archives, the explorer and the search of games, as a worker runs them |
//! | `live` | live games: messages, clocks, the rules of a room, and a client; the time is passed in |
//! | `club` | clubs and tournaments: members, pairing and standings; the time is passed in |
//! | `board` | the board as a widget: geometry, input, animation, scenes |
//! | `picture` | scenes as PNG and GIF, behind the `pictures` feature |
//! | `text` | the ids of messages, and one language's words |
//! | `play` | the page without a browser: the stack of screens, open games, features, services, widgets |
//! | `web` | ties the page to the browser; the only user of `web-sys` |
//! | `server` | `trax serve`: routes, sockets and the database; native only |
//! | `bot` | other UGI programs, and `trax bot`, which seats one on a server; native only |
//! | `api` | the JavaScript API, behind the `api` feature |
//!
//! The first three are the library. The `cli` feature, on by default, only adds the programs' dependencies.
//!
//! ```
//! use libtrax::record::Notation;
//! use libtrax::rules::{Board, Colour, Rules};
//!
//! let mut board = Board::new(Rules::default());
//! for text in ["@0/", "B1\\", "A0+", "B3/"] {
//!     let chosen = text.parse::<Notation>()?.resolve(&board)?;
//!     board.play(chosen)?;
//! }
//! assert_eq!(board.outcome().and_then(|outcome| outcome.winner()), Some(Colour::Black));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(all(feature = "api", target_arch = "wasm32"))]
#[doc(hidden)]
pub mod api;
pub mod engine;
pub mod record;
pub mod rules;

#[doc(hidden)]
pub mod archive;
#[doc(hidden)]
pub mod board;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod bot;
#[doc(hidden)]
pub mod club;
#[doc(hidden)]
pub mod coach;
#[doc(hidden)]
pub mod live;
#[cfg(feature = "pictures")]
#[doc(hidden)]
pub mod picture;
#[doc(hidden)]
pub mod play;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod server;
#[doc(hidden)]
pub mod text;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod web;
