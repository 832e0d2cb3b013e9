//! Tables in which the first player's column comes second.

use super::clues::{is_first_move, skip_lead};
use super::state::{Flow, TextReader};
use crate::record::dialects::place::Place;
use crate::record::dialects::tokens::{Kind, Token, Tokens};
use crate::rules::Colour;

impl<'a> TextReader<'a> {
    /// Reads a row of such a table, from right to left. `None` if the line is no such row.
    pub(super) fn swapped_row(&mut self, place: Place, row: &Tokens<'a>) -> Option<Flow> {
        let is_before_game = self.builder.count == 0 || self.gap.border().is_some();
        if !self.layout.is_swapped && !is_before_game {
            return None;
        }
        let mut cells = row.clone();
        let numbers = skip_lead(&mut cells);
        let (left, right) = match cells.ahead().filter(Token::is_move).collect::<Vec<_>>()[..] {
            [right] if !is_first_move(&right) => (None, right),
            [left, right] if !is_first_move(&left) => (Some(left), right),
            // Black's column comes first because Black starts.
            [_, _] if self.layout.has_black_first && !self.has_begun && cells.peek()?.is_move() => {
                self.builder.set_starter(Colour::Black);
                return None;
            }
            _ => return None,
        };
        let is_first_row = left.is_some_and(|left| self.is_first_swapped_row(&cells, &left, &right));
        if is_first_row && (is_before_game || is_first_move(&right)) {
            if let flow @ Flow::Break(_) = self.leave_at(place) {
                return Some(flow);
            }
            self.layout.is_swapped = true;
        } else if !self.layout.is_swapped || !self.is_row(&cells, &right) {
            return None;
        }
        // The cells of a row are played apart, so the heads of columns between them do not matter.
        self.waiting_number = numbers;
        self.layout.has_middle_column = false;
        let before = |token: &Token| &cells.rest[..cells.rest.len() - token.tail.len()];
        if let flow @ Flow::Break(_) = self.moves(place, Tokens::new(right.tail, row.has_cells)) {
            return Some(flow);
        }
        let notes = left.as_ref().map_or("", before);
        self.moves_within(place, &before(&right)[notes.len()..], row.has_cells);
        if Tokens::new(notes, true).peek().is_some() {
            self.comment_on_move(notes);
        }
        Some(Flow::Continue(()))
    }

    /// Whether only the right move can start a game, or both can and the head names Black first.
    fn is_first_swapped_row(&self, cells: &Tokens, left: &Token, right: &Token) -> bool {
        let may_be_first =
            |token: &Token| matches!(token.kind, Kind::Move(written) if written.may_be_first());
        let starts_row = cells.peek().is_some_and(|token| token.is_move());
        let is_table = if self.layout.has_black_first {
            starts_row || right.is_set_off
        } else {
            starts_row && right.is_set_off && !may_be_first(left)
        };
        may_be_first(right) && is_table
    }

    /// Whether the move has a cell of its own, and is no part of a sentence.
    fn is_row(&self, cells: &Tokens, right: &Token) -> bool {
        !self.gap.is_headed() && (right.is_set_off || cells.ahead().all(|token| token.kind != Kind::Word))
    }

    /// Plays a part of a line that does not reach its end, so no other game can start there.
    fn moves_within(&mut self, place: Place, text: &'a str, has_cells: bool) {
        if self.moves(place, Tokens::new(text, has_cells)).is_break() {
            self.refuse_word(place, text);
        }
    }
}
