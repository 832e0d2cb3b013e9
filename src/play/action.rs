//! Everything that can be asked of the app.

use std::any::Any;
use std::fmt::Debug;

use super::event::Event;
use super::message::Message;
use super::request::Request;
use crate::board::view::Input;
use crate::play::open_game::Step;
use crate::rules::{Move, Shape};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Board(Input),
    MoveBox(MoveBoxAction),
    /// Legal moves from the position shown. Pointer, keyboard, move box and hint all end in this.
    Lay(Vec<Move>),
    Step(Step),
    StartPlayback,
    StopPlayback,
    /// Has a screen reader say how the game stands.
    Describe,
    /// For whichever feature answers it.
    Request(Request),
    /// For the screens in sight and the features, of which one knows its type.
    Message(Message),
    /// Closes the screen on top.
    Close,
    /// Leaves the lists, lessons and puzzles for the screen under them. With none open, it leads to the first screen.
    ShowPlay,
    /// A link, or text that may hold one.
    OpenLink(String),
    Paste(String),
    /// Starts the engine again after it has been given up.
    RetryEngine,
    /// Undoes what the notice reports.
    Revert,
    DismissNotice,
    /// Gives the keyboard to the element with this id.
    Focus(&'static str),
    Event(Event),
}

#[derive(Clone, Debug, PartialEq)]
pub enum MoveBoxAction {
    /// The box now holds this text.
    Type(String),
    /// One of its three shape keys.
    TypeShape(Shape),
    Submit,
    /// Empties the box, and goes back to the board.
    Leave,
}

impl Action {
    pub fn message(value: impl Any + Debug + PartialEq) -> Action {
        Action::Message(Message::new(value))
    }
}

impl From<Request> for Action {
    fn from(request: Request) -> Action {
        Action::Request(request)
    }
}
