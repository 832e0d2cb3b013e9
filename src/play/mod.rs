//! The page without a browser.
//!
//! Data goes one way: an event becomes an [`Action`], the [`App`] handles it and returns [`Effect`]s, and what to
//! show is read from the app as a scene and a [`Page`]. Nothing here does I/O or reads a clock, so all of it is
//! tested natively.

pub mod action;
pub mod api;
mod app;
mod calendar;
pub mod effect;
mod environment;
pub mod event;
mod exercise;
mod features;
mod feedback;
pub mod ids;
pub mod input;
mod message;
mod navigation;
pub mod open_game;
mod page_state;
pub mod request;
pub mod services;
mod settings;
mod shared;
mod status;
pub mod viewer;
pub mod widgets;

pub use action::Action;
pub use app::App;
pub use calendar::Calendar;
pub use effect::Effect;
pub use environment::{Browser, Environment, PushSupport};
pub use settings::{Preferences, Settings};
pub use widgets::page::Page;
