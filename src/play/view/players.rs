//! The two players, and between them the room that is left.

use super::View;
use crate::play::element::{Element, div, span};
use crate::play::scene::room_sign;
use crate::play::words::{Label, Sentence};
use crate::rules::{Axis, Colour};

impl View<'_> {
    pub(super) fn players(&self) -> Element {
        div("players").child(self.player(Colour::White)).child(self.room()).child(self.player(Colour::Black))
    }

    fn player(&self, colour: Colour) -> Element {
        let table = &self.app.table;
        let note = match table.outcome() {
            Some(outcome) => (outcome.winner() == Some(colour)).then_some(Label::Winner),
            None => (table.board().to_move() == colour).then_some(Label::OnTurn),
        };
        let shown = self.look.shown(colour);
        let words = span("who")
            .child(self.label("name", Label::Player(shown)))
            .child(note.map(|note| self.label("note", note)));
        div("player")
            .flag("data-active", note.is_some())
            .child(span("disc").set("data-colour", shown.name()))
            .child(words)
    }

    fn room(&self) -> Element {
        let board = self.app.table.board();
        let variant = board.rules().variant;
        let Some(frame) = variant.frame() else {
            return div("room").text(self.words.label(Label::VariantName(variant)));
        };
        let [columns, rows] = Axis::ALL.map(|axis| (frame - board.bounds().length(axis)) as usize);
        let numbers = span("numbers")
            .child(span("number").text(format!("↔\u{FE0E} {columns}")))
            .child(span("number").text(format!("↕\u{FE0E} {rows}")));
        let words = self.words.say(&Sentence::RoomLeft { columns, rows });
        div("room")
            .set("role", "img")
            .set("aria-label", words.clone())
            .set("title", words)
            .child(room_sign(board.bounds(), frame, self.look))
            .child((columns + rows > 0).then_some(numbers))
    }
}
