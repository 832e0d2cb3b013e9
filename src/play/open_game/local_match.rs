//! A match between two people at this screen.

use crate::live::{Clock, Score};
use crate::record::Game;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LocalMatch {
    /// Before this game, by the colours on the screen: the players keep theirs, and take turns to start.
    pub earlier: Score,
    /// By the rules' colours.
    pub clock: Option<Clock>,
}

impl LocalMatch {
    /// With this game's result, if it has one.
    pub fn score(self, game: &Game) -> Score {
        game.outcome().map_or(self.earlier, |outcome| self.earlier.with(outcome.shown_with(game.starter)))
    }

    pub fn after(self, game: &Game) -> LocalMatch {
        LocalMatch { earlier: self.score(game), clock: self.clock.map(|clock| Clock::new(clock.control())) }
    }
}
