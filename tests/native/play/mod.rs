//! The page without a browser, on a made-up clock.

mod advice;
mod animation;
mod browser;
mod dialogs;
pub mod driver;
mod engine_client;
mod going_back;
mod history;
mod keeping;
mod keyboard;
mod library;
mod mouse;
mod narration;
mod opening;
mod opponent;
mod random;
mod remembering;
mod sharing;
mod sounds;
mod status;
mod studying;
mod touch;
mod training;
mod zoom;
