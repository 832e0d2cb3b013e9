//! The real `trax serve`, on a loopback port.

mod api;
#[cfg(unix)]
mod bot;
mod clubs;
mod crashes;
mod database;
mod limits;
mod players;
mod process;
mod push;
mod simulation;
mod site;
