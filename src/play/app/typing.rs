//! The move box.

use super::App;
use crate::play::Effect;
use crate::play::table::Input;
use crate::play::view::MOVE_BOX_ID;
use crate::record::{MoveError, Notation, play_moves, play_text};
use crate::rules::{Board, Shape};

/// Why the text in the move box was not played.
pub enum TypingError {
    Move(MoveError),
    ComputersTurn,
}

impl App {
    pub(super) fn type_text(&mut self, text: String) {
        self.table.handle(Input::Typed(single_move(&text)), self.now);
        self.typed = text;
        self.typing_error = None;
        self.effects.push(Effect::Focus(MOVE_BOX_ID));
    }

    pub(super) fn type_shape(&mut self, shape: Shape) {
        let cell = self.typed.trim_end().trim_end_matches(|symbol| Shape::from_symbol(symbol).is_some());
        self.type_text(format!("{cell}{}", shape.symbol()));
    }

    pub(super) fn submit(&mut self) {
        let text = self.typed.trim().to_owned();
        match single_move(&text) {
            Some(_) if self.computer_to_move().is_some() => {
                self.typing_error = Some(TypingError::ComputersTurn)
            }
            Some(notation) => self.use_table(Input::Entered(notation)),
            None if text.is_empty() => {}
            None => self.play_typed_moves(&text),
        }
    }

    /// Plays all the moves or none: a whole game if they start like one, else a continuation.
    fn play_typed_moves(&mut self, text: &str) {
        let empty = Board::new(self.session.setup.rules);
        let is_whole_game =
            text.split_whitespace().next().is_some_and(|first| play_text(&mut empty.clone(), first).is_ok());
        let mut board = if is_whole_game { empty } else { self.table.board().clone() };
        match play_moves(&mut board, text) {
            Ok(()) if !is_whole_game && self.computer_to_move().is_some() => {
                self.typing_error = Some(TypingError::ComputersTurn);
            }
            Ok(()) => {
                self.session.go_to(0);
                board.moves().for_each(|chosen| self.session.play(chosen));
                self.typed.clear();
                self.show();
            }
            Err(error) => self.typing_error = Some(TypingError::Move(error)),
        }
    }
}

/// The one move that `text` holds, even with spaces inside it.
fn single_move(text: &str) -> Option<Notation> {
    text.split_whitespace().collect::<String>().parse().ok()
}
