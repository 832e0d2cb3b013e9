//! Changes that are no moves.

use super::state::{Keeping, OpenGame};
use crate::live::Clock;
use crate::play::open_game::seats::{Seat, Seats};
use crate::play::open_game::tree::GameTree;
use crate::record::{Ending, Game, GameId, NodeId};

impl OpenGame {
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> T {
        let result = change(&mut self.game);
        self.cursor.update(&self.game);
        self.mark_edited();
        if self.keeping == Keeping::Viewed {
            self.keeping = Keeping::Saved;
        }
        result
    }

    /// Makes it the game that was used last, which a new tab opens.
    pub fn mark_used(&mut self) {
        self.needs_saving = true;
    }

    pub fn mark_edited(&mut self) {
        self.is_edited = true;
        self.needs_saving = true;
    }

    /// Whether there is anything to save, and whether the record is part of that. Asking again gives neither.
    pub fn take_changes(&mut self) -> (bool, bool) {
        (std::mem::take(&mut self.needs_saving), std::mem::take(&mut self.is_edited))
    }

    /// This is no edit: a game without an id has always had that of its key.
    pub fn set_id(&mut self, id: Option<GameId>) {
        self.game.id = id;
    }

    /// Ends the line at `node`, or takes its ending back.
    pub fn set_ending(&mut self, node: NodeId, ending: Option<Ending>) {
        self.edit(|game| {
            game.set_ending(node, ending);
            game.stop_line(node);
        });
        let links = &mut self.play.links;
        links.is_ending_unsent |= node == self.game.end() && links.exchanged.is_some();
        links.draw = None;
    }

    /// Unless it already played itself, a computer that gets both seats waits: the player may be changing colours.
    pub fn set_seats(&mut self, seats: Seats) {
        if seats.include(Seat::Person) != self.seats().include(Seat::Person) {
            self.play.is_paused = !seats.include(Seat::Person);
        }
        let moves = self.game.number(self.game.end());
        let options = self.options();
        for colour in (0..moves.min(2)).map(|ply| options.mover(ply)) {
            self.play.credit = self.play.credit.after_change(self.play.seats.of(colour), seats.of(colour));
        }
        self.play.seats = seats;
        self.needs_saving = true;
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        self.play.is_paused = is_paused;
        self.needs_saving = true;
    }

    /// As it was before a reload, or before another tab's change.
    pub fn restore_pace(&mut self, is_paused: bool, clock: Option<Clock>) {
        self.play.is_paused = is_paused;
        if let Some((local_match, clock)) = self.play.local_match.as_mut().zip(clock) {
            local_match.clock = Some(clock);
        }
    }
}
