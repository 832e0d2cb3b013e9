//! The player on the server, the live games that this browser plays or watches, and the lobby.

mod game;
mod games;
mod identity;
mod link;
mod lobby;
mod notifications;
mod player;

pub use game::LiveGame;
pub use games::{LiveGames, NewGame};
pub use identity::Identity;
pub use link::{LiveLink, card_link, find_card};
pub use lobby::Lobby;
