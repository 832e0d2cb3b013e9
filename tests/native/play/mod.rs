//! The page without a browser, on a made-up clock.

mod animation;
mod browser;
mod dialogs;
pub mod driver;
mod engine_client;
mod history;
mod keyboard;
mod mouse;
mod opponent;
mod random;
mod remembering;
mod status;
mod touch;
mod zoom;
