//! The game in hand.

use crate::rules::{Colour, Move, Rules};

/// What is chosen before a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    /// The colour in which the first player is shown.
    pub starter: Colour,
}

impl Default for Setup {
    fn default() -> Setup {
        Setup { rules: Rules::default(), starter: Colour::White }
    }
}

/// A line of moves, and the place in it that is on show.
#[derive(Clone, Debug, Default)]
pub struct Session {
    pub setup: Setup,
    line: Vec<Move>,
    shown: usize,
}

impl Session {
    pub fn new(setup: Setup) -> Session {
        Session { setup, ..Session::default() }
    }

    pub fn line(&self) -> &[Move] {
        &self.line
    }

    pub fn shown(&self) -> &[Move] {
        &self.line[..self.shown]
    }

    pub fn go_to(&mut self, moves: usize) {
        self.shown = moves.min(self.line.len());
    }

    /// Plays on from the position shown. A move that was undone keeps those after it.
    pub fn play(&mut self, chosen: Move) {
        if self.line.get(self.shown) != Some(&chosen) {
            self.line.truncate(self.shown);
            self.line.push(chosen);
        }
        self.shown += 1;
    }
}
