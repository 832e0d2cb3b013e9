//! The list of moves.

use super::View;
use super::controls::button;
use crate::play::Action;
use crate::play::element::{Element, div, span};
use crate::play::words::Label;
use crate::record::name_line;
use crate::rules::Bounds;

impl View<'_> {
    pub(super) fn moves(&self) -> Element {
        let session = &self.app.session;
        let shown = session.shown().len();
        let entries =
            name_line(Bounds::EMPTY, session.line().iter().copied()).zip(1..).map(|(notation, number)| {
                // One stop for Tab, however long the game: the arrow keys do the rest.
                button("move", Action::GoTo(number))
                    .set("tabindex", if number == shown.max(1) { "0" } else { "-1" })
                    .flag("aria-current", number == shown)
                    .child(span("number").text(format!("{number} ")))
                    .text(notation.to_string())
            });
        div("moves").set("role", "group").set("aria-label", self.words.label(Label::Moves)).children(entries)
    }
}
