//! Every native test, in one binary so that it is linked once.

#![cfg(not(target_arch = "wasm32"))]

mod board;
mod club;
mod coach;
mod command_line;
mod engine;
mod games;
mod imports;
mod live;
mod matches;
mod notation;
mod play;
mod record;
mod rules;
mod server;
mod text;
mod ugi;
