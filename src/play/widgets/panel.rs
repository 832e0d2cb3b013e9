//! What a screen puts beside the board.

use super::element::Element;
use super::status::status_line;
use super::ui::Ui;
use crate::play::action::Action;
use crate::play::open_game::{Cursor, SharedGame};
use crate::play::status::Status;
use crate::record::NodeId;
use crate::text::Label;

pub struct Panel {
    /// Attributes of the whole page, by which the styles know the kind of screen.
    pub attributes: Vec<(&'static str, &'static str)>,
    /// The header has the way to the first screen.
    pub can_go_home: bool,
    pub share: Option<Action>,
    /// The players, or an exercise's title.
    pub banner: Element,
    /// What lies over the board.
    pub cover: Option<Element>,
    /// What the result means for the player.
    pub verdict: Option<Element>,
    pub status: Element,
    /// Whether a tapped cell shows its cards.
    pub has_cards: bool,
    pub advice: Option<Element>,
    pub review: Option<ReviewPanel>,
    /// The buttons that the moment calls for.
    pub steps: Vec<Element>,
    /// The game whose moves and comment are listed, and the place in it.
    pub listed: Option<(SharedGame, Cursor)>,
    /// It comes last, so that the examples of wins still fit above it.
    pub footer: Option<Element>,
    pub buttons: Element,
}

/// The parts that only the review has.
pub struct ReviewPanel {
    pub graph: Option<Element>,
    /// The signs, such as `??`, of the moves that have one.
    pub marks: Vec<(NodeId, &'static str)>,
    pub tabs: Element,
    pub pane: Option<Element>,
}

/// What an overlay changes in the panel under it.
pub struct Overlay {
    /// `None` leaves it as it is.
    pub status: Option<Status>,
    pub steps: Vec<Element>,
    /// The review's lines and moves are those of another position.
    pub empties_pane: bool,
}

impl Panel {
    pub fn new(banner: Element, status: Element, buttons: Element) -> Panel {
        Panel {
            attributes: Vec::new(),
            can_go_home: false,
            share: None,
            banner,
            cover: None,
            verdict: None,
            status,
            has_cards: true,
            advice: None,
            review: None,
            steps: Vec::new(),
            listed: None,
            footer: None,
            buttons,
        }
    }

    pub fn apply(&mut self, ui: &Ui, overlay: Overlay) {
        if let Some(status) = overlay.status {
            self.status = status_line(ui, &status);
        }
        self.verdict = None;
        self.steps = overlay.steps;
        if overlay.empties_pane
            && let Some(ReviewPanel { pane: Some(pane), .. }) = &mut self.review
        {
            pane.children.clear();
        }
    }
}

pub fn retry_button(ui: &Ui) -> Element {
    ui.button("pill primary", Label::TryAgain, Action::RetryEngine)
}

/// What can be done about the error that the status reports.
pub fn remedy_button(ui: &Ui) -> Option<Element> {
    let (label, action) = ui.error?.remedy.clone()?;
    Some(ui.button("pill primary", label, action))
}
