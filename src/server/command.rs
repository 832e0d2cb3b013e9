//! What routes and sockets ask of the thread that owns the rooms.

use std::sync::Arc;

use tokio::sync::oneshot;

use super::outbox::Outbox;
use crate::live::{ClientMessage, Player, Refusal, RoomId, RoomOptions, TimeControl, TokenHash};
use crate::rules::Colour;

/// Takes the body of an HTTP answer.
pub type Reply = oneshot::Sender<Result<String, Refusal>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SocketId(pub u64);

pub struct NewGame {
    pub token: TokenHash,
    pub player: Player,
    /// Its `attacks` are the maker's and the guest's, since the colours may not be known yet.
    pub options: RoomOptions,
    pub control: Option<TimeControl>,
    /// `None` leaves it to chance.
    pub colour: Option<Colour>,
}

pub enum Command {
    Create(NewGame, Reply),
    Join { id: RoomId, token: TokenHash, player: Player, reply: Reply },
    Get(RoomId, Reply),
    Record(RoomId, Reply),
    Lobby(Reply),
    Hello { id: RoomId, socket: SocketId, token: Option<TokenHash>, outbox: Arc<Outbox> },
    Message { id: RoomId, socket: SocketId, message: ClientMessage, outbox: Arc<Outbox> },
    Leave(RoomId, SocketId),
}
