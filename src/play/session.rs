//! The game in hand.

use super::players::{Player, Players};
use crate::rules::{Colour, Move, Rules};

/// What is chosen before a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    /// The colour in which the first player is shown.
    pub starter: Colour,
    pub players: Players,
}

impl Default for Setup {
    fn default() -> Setup {
        Setup { rules: Rules::default(), starter: Colour::White, players: Players::default() }
    }
}

impl Setup {
    /// A person against `opponent`. One who is playing the computer keeps their colour; otherwise they start.
    pub fn players_against(self, opponent: Player) -> Players {
        let you = self.players.you().unwrap_or(self.starter);
        self.players.with(you, Player::Person).with(!you, opponent)
    }

    fn player_after(self, moves: usize) -> Player {
        self.players.of(if moves.is_multiple_of(2) { self.starter } else { !self.starter })
    }
}

/// A line of moves, and the place in it that is on show.
#[derive(Clone, Debug, Default)]
pub struct Session {
    pub setup: Setup,
    line: Vec<Move>,
    shown: usize,
    /// The computer waits to be asked before it moves.
    pub is_paused: bool,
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

    pub fn player_to_move(&self) -> Player {
        self.setup.player_after(self.shown)
    }

    /// Where undo goes: to a person's turn, if a person is playing.
    pub fn undo_place(&self) -> Option<usize> {
        (0..self.shown).rev().find(|&moves| self.is_stop(moves))
    }

    pub fn redo_place(&self) -> Option<usize> {
        (self.shown + 1..=self.line.len()).find(|&moves| moves == self.line.len() || self.is_stop(moves))
    }

    fn is_stop(&self, moves: usize) -> bool {
        self.setup.player_after(moves) == Player::Person || !self.setup.players.include(Player::Person)
    }

    /// Looking back pauses the computer, whose move would drop those that follow.
    pub fn go_to(&mut self, moves: usize) {
        self.shown = moves.min(self.line.len());
        self.is_paused = self.shown < self.line.len();
    }

    /// Plays on from the position shown. A move that was undone keeps those after it.
    pub fn play(&mut self, chosen: Move) {
        if self.line.get(self.shown) != Some(&chosen) {
            self.line.truncate(self.shown);
            self.line.push(chosen);
        }
        self.shown += 1;
        self.is_paused = false;
    }
}
