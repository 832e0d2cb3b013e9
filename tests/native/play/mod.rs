//! The page without a browser, on a made-up clock.

mod animation;
mod dialogs;
pub mod driver;
mod history;
mod keyboard;
mod mouse;
mod random;
mod status;
mod touch;
mod zoom;
