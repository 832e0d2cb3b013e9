//! The page without a browser.
//!
//! Data goes one way: an event becomes an [`Action`], the [`App`] takes it and returns [`Effect`]s, and
//! what to show is read from the app as a [`scene::Scene`] and a [`view::Page`]. Nothing here does I/O or
//! reads a clock, so all of it is tested natively.

mod action;
mod app;
pub mod element;
pub mod geometry;
mod keys;
pub mod scene;
mod session;
mod settings;
mod status;
pub mod table;
pub mod view;
pub mod words;

pub use action::{Action, Dialog, Effect};
pub use app::{App, Environment};
pub use keys::{Focus, KeyPress};
pub use session::Setup;
pub use settings::{Preferences, Settings, Theme};
