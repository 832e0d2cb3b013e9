//! The real `trax serve`, on a loopback port.

mod admin;
mod api;
mod backups;
#[cfg(unix)]
mod bot;
mod clubs;
mod connections;
mod crashes;
mod database;
mod limits;
mod log;
mod players;
mod process;
mod push;
mod simulation;
mod site;
