//! A match at this screen, and its clocks.

use super::state::{OpenGame, Turn};
use crate::live::Clock;
use crate::play::open_game::cursor::Step;
use crate::play::open_game::local_match::LocalMatch;
use crate::play::open_game::tree::GameTree;
use crate::record::Ending;
use crate::rules::Colour;

impl OpenGame {
    pub fn in_match(mut self, local_match: Option<LocalMatch>) -> OpenGame {
        self.play.local_match = local_match;
        self
    }

    pub fn running_match(&self) -> Option<LocalMatch> {
        if self.seats() == self.seats().between_people() { self.play.local_match } else { None }
    }

    pub fn clock(&self) -> Option<Clock> {
        self.running_match()?.clock
    }

    /// Whether the position shown is one in which the clocks count.
    pub fn is_clock_in_play(&self) -> bool {
        // A loss on time may be taken back, and then the game goes on without them.
        let has_time = self.clock().is_some_and(|clock| !clock.both_left(0).contains(&0));
        has_time && self.turn() == Turn::Person && self.cursor.ply() >= Clock::FREE_MOVES
    }

    /// Lets a flag fall whose time has come. Then the mover's clock runs if it `may_run`, and otherwise both stand.
    pub fn run_clock(&mut self, may_run: bool, now: u64) {
        let Some(mut clock) = self.play.local_match.and_then(|it| it.clock) else { return };
        if let Some((loser, deadline)) = clock.deadline()
            && deadline <= now
        {
            self.step(Step::Visit(self.game.end()));
            self.set_ending(self.game.end(), Some(Ending::Time(loser)));
        }
        let is_running = may_run && !self.play.is_paused && self.is_clock_in_play();
        clock.run(is_running.then(|| Colour::to_move_after(self.cursor.ply())), now);
        self.restore_pace(self.play.is_paused, Some(clock));
    }

    /// For the move after `ply`, which is being undone or redone. Time could otherwise be made by Undo.
    pub(super) fn change_increment(&mut self, ply: usize, change: fn(&mut Clock, Colour)) {
        if let (Some(mut clock), true) = (self.clock(), self.play.is_taken_back && ply >= Clock::FREE_MOVES) {
            change(&mut clock, Colour::to_move_after(ply));
            self.restore_pace(self.play.is_paused, Some(clock));
        }
    }

    /// Gives the mover their increment, even if the clocks were standing.
    pub fn finish_turn(&mut self, now: u64) {
        if let Some(mut clock) = self.clock()
            && self.is_clock_in_play()
        {
            clock.run(Some(Colour::to_move_after(self.cursor.ply())), now);
            clock.finish_turn(now);
            self.restore_pace(self.play.is_paused, Some(clock));
        }
    }
}
