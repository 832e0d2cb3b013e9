//! `trax serve`: the site and the API of live games, from one process and one file.
//!
//! One thread runs the sockets and the routes. Another owns the rooms and the database: it takes whatever commands
//! have queued up, commits them together, and only then tells anyone.

mod admin;
mod calls;
mod clubs;
mod command;
mod connections;
mod cookie;
mod database;
mod entry;
mod game_log;
mod games;
mod limits;
mod listeners;
mod lobby;
mod log;
mod network;
mod notify;
mod operator;
mod outbox;
mod players;
mod push;
mod requests;
mod rooms;
mod routes;
mod run;
mod session;
mod shared;
mod site;
mod socket;
mod store;
mod system;
mod time;
mod writer;

pub use admin::{Admin, ServerState, Table};
pub use calls::{HttpRequest, read_call};
pub use command::{Answer, Command, OperatorCall, Socket, SocketId};
pub use database::{Database, SCHEMA_VERSION};
pub use limits::Limits;
pub use network::network_addresses;
pub use push::PushServices;
pub use rooms::Rooms;
pub use run::{Options, Server};
pub use session::Session;
pub use site::Site;
pub use system::raise_file_limit;
