//! What routes and sockets ask of the thread that owns the rooms.

use std::sync::Arc;

use tokio::sync::oneshot;

use super::outbox::Outbox;
use super::push::Subscription;
use crate::club::{GameResult, Settings, Task};
use crate::live::{
    ClientMessage, ClubCode, Player, PlayerId, Refusal, RoomId, RoomOptions, TimeControl, TokenHash,
    TournamentId,
};
use crate::rules::{Colour, Move};

pub type Reply = oneshot::Sender<Result<Answer, Refusal>>;

/// To an HTTP request that has succeeded.
#[derive(Debug)]
pub enum Answer {
    Json(String),
    Created(String),
    /// It has yet to be agreed to.
    Accepted(String),
    File {
        name: String,
        text: String,
    },
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SocketId(pub u64);

/// The way back to a socket.
#[derive(Clone)]
pub struct Socket {
    pub id: SocketId,
    pub outbox: Arc<Outbox>,
}

pub struct NewGame {
    pub token: TokenHash,
    pub player: Player,
    /// Its `attacks` are the maker's and the guest's, since the colours may not be known yet.
    pub options: RoomOptions,
    pub control: Option<TimeControl>,
    /// `None` leaves it to chance.
    pub colour: Option<Colour>,
    pub setup: Vec<Move>,
    pub opponent: Option<PlayerId>,
    pub seeks_match: bool,
    /// A challenge to an earlier opponent is made within a club that both are in.
    pub is_in_club: bool,
}

/// An HTTP request about games, which needs no key.
pub enum GameCall {
    Create(NewGame),
    Join { id: RoomId, token: Option<TokenHash>, player: Player },
    Decline(RoomId),
    Get(RoomId),
    Record(RoomId),
    Lobby,
}

/// An HTTP request about the player whose key it carries.
pub enum PlayerCall {
    Get,
    ReplaceKey(TokenHash),
    Forget,
    Hide(PlayerId),
    Subscribe(Subscription),
    /// With the endpoint, or else all.
    Unsubscribe(Option<String>),
}

/// An HTTP request about a club.
pub enum ClubCall {
    Get,
    Join {
        name: String,
        is_bot: bool,
        is_returning: bool,
    },
    Delete,
    /// Until this time, in milliseconds since 1970.
    Open(u64),
    AddMember(String),
    ChangeMember {
        id: PlayerId,
        name: Option<String>,
        is_host: Option<bool>,
    },
    RemoveMember(PlayerId),
    Admit(PlayerId),
    TurnAway(PlayerId),
    AddScreen(TokenHash),
    Pair {
        members: [PlayerId; 2],
        control: Option<TimeControl>,
    },
    SetTask(Task),
    FinishTask,
    /// `starts` enters everyone who can play now, and starts the first round.
    NewTournament {
        settings: Settings,
        starts: bool,
    },
}

pub enum Entry {
    Caller,
    Member(PlayerId),
    AllPresent,
}

pub enum TournamentCall {
    Get,
    Join(Entry),
    Leave(Entry),
    Next(u32),
    Result { round: u32, white: PlayerId, result: GameResult },
    End,
    Record,
    Standings,
}

pub enum ClubsCall {
    Create { name: String, hosts_name: String },
    Club(ClubCode, ClubCall),
    Tournament(TournamentId, TournamentCall),
}

/// Only `trax admin` and the check of health make these.
#[derive(serde::Serialize, serde::Deserialize)]
pub enum OperatorCall {
    /// Fails unless a change could be stored now.
    Check,
    Rename(PlayerId, String),
    MakeHost(ClubCode, PlayerId),
    RemoveGame(RoomId),
    RemoveClub(ClubCode),
}

pub enum Call {
    Operator(OperatorCall),
    Clubs(TokenHash, ClubsCall),
    Game(Option<TokenHash>, GameCall),
    Player(TokenHash, PlayerCall),
}

pub enum SocketCall {
    /// Follows a game. On a game's own socket, that game is in sight.
    Hello {
        id: RoomId,
        token: Option<TokenHash>,
        key: Option<TokenHash>,
        is_looking: bool,
    },
    Message(RoomId, ClientMessage),
    Look(RoomId, bool),
    Leave(RoomId),
    /// Follows the player with this key, or nobody.
    Listen(Option<TokenHash>),
}

pub enum Command {
    Http(Call, Reply),
    Socket(Socket, SocketCall),
}
