//! What a screen provides. A dialog is a screen too.

use serde::Serialize;
use serde_json::Value;

use super::host;
use crate::archive::Query;
use crate::board::scene::{Marks, ShownLayout};
use crate::board::view::Input;
use crate::engine::Line;
use crate::live::Clock;
use crate::play::action::Action;
use crate::play::feedback::InputError;
use crate::play::message::Message;
use crate::play::open_game::{Cursor, Position, SharedGame, Step};
use crate::play::services::engine::{Answer, EngineRequest};
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::header::Section;
use crate::play::widgets::panel::{Overlay, Panel};
use crate::play::widgets::ui::Ui;
use crate::rules::{Colour, Move};
use crate::text::Sentence;

pub type Host<'a> = host::Host<'a, Box<dyn Screen>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// It has the board and the panel beside it.
    Board,
    /// It borrows the board and the status for a moment. The screen under it stays in sight.
    Overlay,
    /// It closes when a screen with a board opens.
    Dialog,
    /// A dialog that stays under the screens that are opened from it, so that Back returns to it.
    List,
    /// A list that fills the window, and that one of the tabs leads to.
    Section(Section),
}

impl Layer {
    pub fn is_dialog(self) -> bool {
        !matches!(self, Layer::Board | Layer::Overlay)
    }
}

/// What lies over a screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cover {
    #[default]
    Nothing,
    Overlay,
    Dialog,
    /// Another screen has the board, or hides it.
    Screen,
}

pub enum View {
    Panel(Box<Panel>),
    Overlay(Overlay),
    Dialog(Dialog),
}

/// What a screen has the board show.
pub struct Shown {
    pub position: Position,
    pub input: BoardInput,
    pub marks: Marks,
    pub attacks: AttackMarks,
    /// Tiles to show in place of the position.
    pub layout: Option<ShownLayout>,
    /// The colour on the screen of the only player here.
    pub you: Option<Colour>,
    /// Its moves have not been played.
    pub is_preview: bool,
}

/// What the board does with input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardInput {
    Open,
    /// The view and the cursor move, but no tile is offered or laid.
    Locked,
    /// Nothing changes, so that a refusal stays in sight.
    Frozen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttackMarks {
    /// They are not announced either.
    Forbidden,
    BySettings,
    Always,
}

/// What becomes of a text in the move box that is more than the next moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypedGames {
    /// Only a single move is taken.
    Refused,
    Opened,
    /// A list of moves is tried from the start, and any other text is opened.
    Tried,
}

impl Shown {
    pub fn of(position: Position) -> Shown {
        Shown {
            position,
            input: BoardInput::Open,
            marks: Marks::default(),
            attacks: AttackMarks::BySettings,
            layout: None,
            you: None,
            is_preview: false,
        }
    }
}

pub trait Screen {
    /// The stack holds one screen of a name: opening another goes back to where the first lay.
    fn name(&self) -> &'static str;

    fn layer(&self) -> Layer;

    /// Of the kind that its layer has.
    fn view(&self, ui: &Ui) -> View;

    /// What its feature needs to make it again after a reload. With `None` it is too brief for that.
    fn state(&self) -> Option<Value> {
        Some(Value::Null)
    }

    /// The address that names it.
    fn fragment(&self) -> Option<String> {
        None
    }

    /// The tab that it belongs to.
    fn section(&self) -> Section {
        if let Layer::Section(section) = self.layer() { section } else { Section::Play }
    }

    /// Every screen in sight gets every message.
    fn update(&mut self, _: &Message, _: &mut Host) {}

    /// Whether this action closes the screen, and is then handled as if that had not been open.
    fn gives_way_to(&self, _: &Action) -> bool {
        false
    }

    /// Runs after every action, on every screen of the stack, before the board is updated.
    fn tick(&mut self, _: Cover, _: &mut Host) {}

    /// When [`Screen::tick`] next has something to do.
    fn due(&self, _now: f64) -> Option<f64> {
        None
    }

    /// What Escape does in a dialog, unless it closes it.
    fn on_escape(&self) -> Option<Action> {
        None
    }

    /// What it needs from the archive worker now.
    fn query(&self, _: &Ui) -> Option<Query> {
        None
    }

    // The rest is asked only of screens with a board, and of overlays.

    fn shown(&self) -> Option<Shown> {
        None
    }

    /// Its game, and its own place in that.
    fn game(&self) -> Option<(SharedGame, Cursor)> {
        None
    }

    /// The two lines under the first tiles, while the board is empty.
    fn captions(&self) -> Option<[Sentence; 2]> {
        None
    }

    fn typed_games(&self) -> TypedGames {
        TypedGames::Refused
    }

    /// Why no move can be laid now.
    fn refuses_moves(&self, _: &Ui) -> Option<InputError> {
        None
    }

    /// Whether left and right step through the moves while the board has no cursor.
    fn steps_by_arrows(&self) -> bool {
        self.game().is_some_and(|(game, _)| game.read().has_moves())
    }

    /// The clocks on show, if the one that runs belongs to someone at this screen.
    fn own_clock(&self) -> Option<Clock> {
        None
    }

    /// Takes input before the board does, and tells whether it did.
    fn take_input(&mut self, _: Input, _: &mut Host) -> bool {
        false
    }

    fn step(&mut self, _: Step, _: &mut Host) {}

    /// The player has laid these legal moves.
    fn lay(&mut self, _: &[Move], _: &mut Host) {}

    /// The player has tried to lay a move that the rules refuse.
    fn on_refused(&mut self, _: Move, _: &mut Host) {}

    /// Runs after every action, once the board shows its position.
    fn on_shown(&mut self, _: &mut Host) {}

    /// Whether the engine is worth loading before the first request.
    fn expects_engine(&self) -> bool {
        false
    }

    /// What it needs from the engine now, which can work on so many at once.
    fn requests(&self, _capacity: usize, _: &Ui) -> Vec<EngineRequest> {
        Vec::new()
    }

    /// What the engine has found so far for one of its requests, and at which depth.
    fn on_lines(&mut self, _: &EngineRequest, _: u32, _: &[Line]) {}

    fn on_answer(&mut self, _: Answer) {}
}

pub fn state_of(value: impl Serialize) -> Option<Value> {
    Some(serde_json::to_value(value).expect("plain values can be written"))
}
