//! The page without a browser.
//!
//! Data goes one way: an event becomes an [`Action`], the [`App`] takes it and returns [`Effect`]s, and
//! what to show is read from the app as a [`scene::Scene`] and a [`view::Page`]. Nothing here does I/O or
//! reads a clock, so all of it is tested natively.

mod action;
mod app;
pub mod element;
pub mod engine_client;
mod environment;
pub mod geometry;
mod keys;
mod opponent;
mod players;
mod remembered;
pub mod scene;
mod session;
mod settings;
mod status;
pub mod storage;
pub mod table;
pub mod view;
pub mod words;

pub use action::{Action, Dialog, Effect};
pub use app::App;
pub use environment::Environment;
pub use keys::{Focus, KeyPress};
pub use players::{Player, Players, ThinkingTime};
pub use session::Setup;
pub use settings::{Preferences, Settings, Theme};
