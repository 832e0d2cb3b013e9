use crate::live::{ClientMessage, RoomId};
use crate::play::open_game::Invitation;

/// For the feature, whichever screen offers it.
#[derive(Debug, PartialEq)]
pub enum LiveAction {
    /// Makes a game that waits in the lobby.
    Wait(Invitation),
    /// Takes the empty seat.
    Join(RoomId),
    Send(RoomId, ClientMessage),
    DismissCall,
}

/// For the screen of the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ScreenAction {
    AskToResign,
    /// Back to playing, from a question or an earlier position.
    Return,
    CallOff,
    Review,
    Say,
    CarrySeat,
}
