//! What each key does.

use crate::board::view::{BoardKey, Device, Heading, Input};
use crate::play::action::{Action, MoveBoxAction};
use crate::play::navigation::{Screen, Stack};
use crate::play::open_game::Step;
use crate::play::page_state::PageState;
use crate::rules::{Shape, Side};

/// What has the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// The board, nothing, or a button that has the focus only because it was clicked.
    Board,
    /// A box to type in.
    Field,
    /// A button that the keyboard has gone to.
    Control,
    /// A move in the list of moves.
    MoveList,
    /// A text that the arrow keys scroll.
    Text,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyPress {
    /// The character or the key's name, as the browser gives it.
    pub key: String,
    /// The key's place on the keyboard, whatever the layout.
    pub code: String,
    /// Control or Command is down, and not as part of AltGr.
    pub command: bool,
    pub alt: bool,
    pub shift: bool,
    pub focus: Focus,
}

/// The action for a key, or `None` to leave it to the browser.
pub fn key_action(page: &PageState, stack: &Stack, press: &KeyPress) -> Option<Action> {
    let key = press.key.as_str();
    if let Some(dialog) = stack.dialog() {
        return if key == "Escape" { dialog.on_escape() } else { None };
    }
    let is_placing = page.board.layout().is_some();
    let is_up_or_down = matches!(key, "ArrowUp" | "ArrowDown");
    match press.focus {
        _ if key == "Escape" && page.front.is_preview => Some(Action::Close),
        Focus::Field if key == "Escape" => Some(Action::MoveBox(MoveBoxAction::Leave)),
        // While the move box holds text, undo is for that text.
        Focus::Field if !press.command || !page.move_box.is_empty() => None,
        _ if press.command => shortcut(press),
        // Alt with an arrow is the browser's Back; with a character, it is how a Mac types @ and \.
        _ if press.alt && key.len() > 1 => None,
        Focus::Text if is_up_or_down || matches!(key, " " | "PageUp" | "PageDown") => None,
        _ if is_up_or_down && (press.shift || press.focus == Focus::MoveList) => {
            Some(Action::Step(Step::Alternative(if key == "ArrowUp" { -1 } else { 1 })))
        }
        _ if is_placing && matches!(key, "Delete" | "Backspace") => {
            Some(Action::Board(Input::Key(BoardKey::Remove)))
        }
        _ if key == "?" => Some(Action::Describe),
        Focus::Control | Focus::MoveList | Focus::Text if matches!(key, " " | "Enter") => None,
        _ => step(page, stack.get(stack.front()), key, press.focus)
            .map(Action::Step)
            .or_else(|| digit_key(press).or(board_key(key)).map(|key| Action::Board(Input::Key(key))))
            .or_else(|| if is_placing { None } else { start_typing(key) }),
    }
}

/// While there is no cursor on the board, left and right step through the moves.
fn step(page: &PageState, screen: &dyn Screen, key: &str, focus: Focus) -> Option<Step> {
    let has_cursor = page.board.aim().is_some_and(|aim| aim.device == Device::Keyboard);
    match key {
        "Home" => Some(Step::First),
        "End" => Some(Step::Last),
        _ if has_cursor || !(screen.steps_by_arrows() || focus == Focus::MoveList) => None,
        "ArrowLeft" => Some(Step::Previous),
        "ArrowRight" => Some(Step::Next),
        _ => None,
    }
}

fn shortcut(press: &KeyPress) -> Option<Action> {
    match (press.key.to_ascii_lowercase().as_str(), press.shift) {
        ("z", false) => Some(Action::Step(Step::Undo)),
        ("z", true) | ("y", false) => Some(Action::Step(Step::Redo)),
        _ => None,
    }
}

/// On a Czech or French keyboard the first three keys of the digit row type other signs, unless Shift is held.
fn digit_key(press: &KeyPress) -> Option<BoardKey> {
    let index = ["Digit1", "Digit2", "Digit3"].iter().position(|&code| code == press.code)?;
    // AltGr with one of them types these on some layouts.
    let is_plain = !press.shift && !press.alt && !matches!(press.key.as_str(), "@" | "\\");
    is_plain.then_some(BoardKey::Nth(index))
}

fn board_key(key: &str) -> Option<BoardKey> {
    Some(match key {
        "ArrowUp" => BoardKey::Arrow(Side::Top),
        "ArrowRight" => BoardKey::Arrow(Side::Right),
        "ArrowDown" => BoardKey::Arrow(Side::Bottom),
        "ArrowLeft" => BoardKey::Arrow(Side::Left),
        "PageDown" => BoardKey::Track(Heading::Forwards),
        "PageUp" => BoardKey::Track(Heading::Backwards),
        "." => BoardKey::Along(Heading::Forwards),
        "," => BoardKey::Along(Heading::Backwards),
        " " => BoardKey::Cycle,
        "Enter" => BoardKey::Lay,
        "Escape" => BoardKey::Cancel,
        "1" => BoardKey::Nth(0),
        "2" => BoardKey::Nth(1),
        "3" => BoardKey::Nth(2),
        _ => BoardKey::Choose(Shape::from_symbol(key.parse().ok()?)?),
    })
}

/// A column's letter starts a move in the move box.
fn start_typing(key: &str) -> Option<Action> {
    let character: char = key.parse().ok()?;
    (character == '@' || character.is_ascii_alphabetic())
        .then(|| Action::MoveBox(MoveBoxAction::Type(key.to_owned())))
}
