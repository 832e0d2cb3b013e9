use super::engine_client::{WorkerEvent, WorkerId};
use super::table::Input;
use super::{Players, Preferences, Settings, Setup};
use crate::rules::{Colour, Shape};

/// Everything that can be asked of the app.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Table(Input),
    /// The system's preferences have changed.
    Prefer(Preferences),
    /// The move box now holds this text.
    Type(String),
    /// One of the move box's three shape keys.
    TypeShape(Shape),
    /// Enter in the move box.
    Submit,
    Undo,
    Redo,
    /// Shows the position after so many moves.
    GoTo(usize),
    Open(Dialog),
    Close,
    Start(Setup),
    Change(Settings),
    /// Changes who plays, and keeps the game.
    Seat(Players),
    Pause,
    /// Lets the computer move from the position shown, after a pause or after it has failed.
    PlayOn,
    Worker(WorkerId, WorkerEvent),
    /// The alarm has rung.
    Wake,
    /// The storage now holds this text under this key, or none.
    Stored {
        key: String,
        text: Option<String>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    /// With the choices made so far.
    NewGame(Setup),
    /// Who plays this colour on the screen.
    Player(Colour),
    Help,
    Menu,
}

/// What the app asks of the browser.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Gives the keyboard to the element with this id.
    Focus(&'static str),
    /// Starts the engine's worker, in place of any that runs.
    StartWorker(WorkerId),
    StopWorker,
    /// Sends the worker UGI commands, one a line.
    TellWorker(String),
    /// Sends [`Action::Wake`] at this time or never, in place of any earlier alarm.
    SetAlarm(Option<f64>),
    /// Stores each text under its key, in order, until one fails. Each success is an [`Action::Stored`].
    Store(Vec<(String, String)>),
}
