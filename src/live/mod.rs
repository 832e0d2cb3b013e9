//! Live games, apart from any socket or database. `docs/bots/server.md` describes the messages.
//!
//! The server and the page share this. Times are milliseconds on any clock that never goes back, and are passed in.

mod client;
mod clock;
mod follower;
mod ids;
mod link;
mod me;
mod message;
mod player_socket;
mod refusal;
mod room;
mod score;
mod state;
mod wire;

pub use client::Client;
pub use clock::{Clock, TimeControl};
pub use follower::{ClientEvent, Connection, Follower};
pub use ids::{ClubCode, Credentials, PlayerId, RoomId, Token, TokenHash, TournamentId};
pub use link::SocketCommand;
pub use me::{Me, Membership, Opponent, Role};
pub use message::{ClientMessage, PlayerMessage, ServerMessage};
pub use player_socket::{PlayerEvent, PlayerSocket};
pub use refusal::{Refusal, RefusalCode};
pub use room::{Handled, LONGEST_GAME, Room, RoomNotes, Ticked};
pub use score::Score;
pub use state::{
    GENERATED_NAMES, InClub, LONGEST_NAME, Offer, OfferKind, Phase, Phrase, Player, RoomOptions, Said, State,
};
pub use wire::{read_state, write_state};

/// The version of the server's interface.
pub const PROTOCOL: u32 = 1;

/// The query of the page's address in an invitation.
pub const INVITATION_QUERY: &str = "invitation";
