//! Moving about, and playing.

use super::state::{OpenGame, Turn};
use crate::live::Clock;
use crate::play::open_game::cursor::{Cursor, Step};
use crate::play::open_game::seats::Seat;
use crate::play::open_game::tree::GameTree;
use crate::record::{GameError, NodeId};
use crate::rules::Move;

impl OpenGame {
    pub fn step(&mut self, step: Step) {
        match step {
            Step::Undo => self.undo(),
            Step::Redo => self.redo(),
            _ => {
                self.cursor.step(step, &self.game);
                self.play.is_taken_back = false;
            }
        }
        self.needs_saving = true;
    }

    /// Where undo goes: against the computer, to the person's turn.
    pub fn undo_ply(&self) -> Option<usize> {
        (self.cursor.first()..self.cursor.ply()).rev().find(|&ply| self.is_stop(ply))
    }

    fn redo_ply(&self) -> Option<usize> {
        let length = self.cursor.line().len();
        (self.cursor.ply() + 1..=length).find(|&ply| ply == length || self.is_stop(ply))
    }

    fn is_stop(&self, ply: usize) -> bool {
        let is_computers = self.options().seat_to_move(ply).level().is_some();
        !is_computers || !self.seats().include(Seat::Person) || self.is_in_variation()
    }

    fn undo(&mut self) {
        let Some(ply) = self.undo_ply() else { return };
        let (node, is_at_end) = (self.node(), self.is_at_end());
        if is_at_end && self.has_unsent_move() {
            // If variations lie too deep for that, the move stays to be sent.
            _ = self.edit(|game| game.set_end(game.parent(node).unwrap_or_default()));
        }
        self.play.is_taken_back |= is_at_end && !self.goes_by_links();
        self.play.is_paused |= !self.seats().include(Seat::Person);
        self.cursor.go_to(ply);
        self.change_increment(ply, Clock::take_increment_back);
    }

    fn redo(&mut self) {
        let Some(ply) = self.redo_ply() else { return };
        let was_withdrawn = self.goes_by_links() && self.is_at_end() && self.turn() == Turn::Person;
        self.change_increment(self.cursor.ply(), Clock::add_increment);
        match self.cursor.next_move() {
            Some(chosen) if was_withdrawn => _ = self.lay(chosen),
            _ => self.cursor.go_to(ply),
        }
        self.play.is_taken_back &= !self.is_in_variation() && !self.is_at_end();
    }

    /// Plays a move in the position shown, or only tries it if it is nobody's turn.
    pub fn lay(&mut self, chosen: Move) -> Result<(), GameError> {
        let (from, is_played) = (self.node(), self.turn() != Turn::Nobody);
        let node = if is_played { self.play_at(from, chosen)? } else { self.try_at(from, chosen)? };
        self.cursor.advance(&self.game, node);
        self.cursor.update(&self.game);
        // A move that was undone and is played again leaves the later ones taken back.
        self.play.is_taken_back &= is_played && !self.is_at_end();
        if is_played {
            self.play.is_paused = false;
            self.play.links.draw = None;
        }
        if is_played && self.seats().include_computer() && !self.is_at_end() {
            self.edit(|game| game.stop_line(node));
        }
        Ok(())
    }

    pub(super) fn play_at(&mut self, from: NodeId, chosen: Move) -> Result<NodeId, GameError> {
        self.edit(|game| {
            let node = game.play(from, chosen)?;
            if game.next(from) != Some(node) {
                game.set_end(node)?;
            }
            Ok(node)
        })
    }

    /// A move that is only tried is no reason to put a game in the library.
    pub(super) fn try_at(&mut self, from: NodeId, chosen: Move) -> Result<NodeId, GameError> {
        let keeping = self.keeping;
        let node = self.edit(|game| game.try_move(from, chosen));
        self.keeping = keeping;
        node
    }

    /// Tries moves at a screen's own cursor.
    pub fn try_moves(&mut self, cursor: &mut Cursor, moves: &[Move]) -> Result<(), GameError> {
        for &chosen in moves {
            let node = self.try_at(cursor.node(&self.game), chosen)?;
            cursor.advance(&self.game, node);
        }
        Ok(())
    }

    /// Makes the game go on from `node`.
    pub fn play_on(&mut self, node: NodeId) -> Result<(), GameError> {
        if node != self.game.end() {
            self.edit(|game| game.set_end(node))?;
        }
        self.step(Step::Visit(node));
        self.set_paused(false);
        Ok(())
    }

    /// Shows the position that `cursor` shows, as far as this game has it.
    pub fn set_cursor(&mut self, cursor: &Cursor) {
        self.cursor = cursor.clone();
        self.cursor.update(&self.game);
    }
}
