use crate::live::{ClientMessage, RoomId};
use crate::play::request::ReviewTab;

/// For the feature, whichever screen offers it.
#[derive(Debug, PartialEq)]
pub enum LiveAction {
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
    DeclineChallenge,
    PutAway,
    CancelQueuedMove,
    Review(ReviewTab),
    Say,
    More,
}
