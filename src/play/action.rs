use super::table::Input;
use super::{Preferences, Settings, Setup};
use crate::rules::Shape;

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    /// With the choices made so far.
    NewGame(Setup),
    Help,
    Menu,
}

/// What the app asks of the browser.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Gives the keyboard to the element with this id.
    Focus(&'static str),
}
