//! Ties the app to the browser: keeps the DOM like the view, turns events into actions and carries out effects.
//!
//! `shell` holds the state. The other files get what they need of it as callbacks.

mod document;
mod dom;
mod effects;
mod environment;
mod events;
mod files;
mod focus;
mod history;
mod live;
mod presses;
mod push;
mod scrolling;
mod shell;
mod storage;
mod warm_up;
mod workers;

pub use shell::start;
