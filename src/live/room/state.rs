//! A room, and how it is made.

use super::notes::RoomNotes;
use crate::live::clock::{Clock, TimeControl};
use crate::live::ids::{RoomId, TokenHash};
use crate::live::refusal::{Refusal, RefusalCode};
use crate::live::score::Score;
use crate::live::state::{Phase, RoomOptions, State};
use crate::rules::{Move, Outcome};

/// Every change raises the state's version, and a refusal changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    pub(super) state: State,
    pub(super) tokens: [Option<TokenHash>; 2],
    pub(super) notes: RoomNotes,
}

impl Room {
    /// With both seats empty. `setup` are legal moves that leave the game unfinished.
    pub fn new(id: RoomId, options: RoomOptions, control: Option<TimeControl>, setup: &[Move]) -> Room {
        let is_over_days = options.is_over_days || control.is_some_and(|control| control.is_per_move);
        let state = State {
            id,
            version: 0,
            options: RoomOptions { is_over_days, setup_moves: setup.len(), ..options },
            moves: setup.to_vec(),
            outcome: None,
            players: [None, None],
            clock: control.map(Clock::new),
            offer: None,
            said: None,
            score: Score::default(),
            next: None,
            has_begun: false,
            is_clock_waiting: false,
            declined: Vec::new(),
            is_challenge: false,
            put_away: [false; 2],
            moved_at: None,
            club: None,
        };
        Room { state, tokens: [None, None], notes: RoomNotes::default() }
    }

    /// A room that was stored. Nobody is connected to it.
    pub fn restore(state: State, tokens: [Option<TokenHash>; 2], notes: RoomNotes) -> Room {
        let mut room = Room { state, tokens, notes };
        for player in room.state.players.iter_mut().flatten().filter(|player| player.is_online) {
            player.is_online = false;
            room.state.version += 1;
        }
        room
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn tokens(&self) -> [Option<TokenHash>; 2] {
        self.tokens
    }

    pub fn notes(&self) -> &RoomNotes {
        &self.notes
    }

    /// For a change that is about to be stored, in milliseconds since 1970.
    pub fn set_moved_at(&mut self, time: u64) {
        self.state.moved_at = Some(time);
    }

    pub fn require(&self, phase: Phase) -> Result<(), Refusal> {
        match self.state.phase() {
            actual if actual == phase => Ok(()),
            Phase::Waiting => Err(RefusalCode::NotStarted.because("nobody has joined yet")),
            Phase::Playing => Err(RefusalCode::AlreadyStarted.because("the game is being played")),
            Phase::Over => Err(RefusalCode::GameOver.because("the game is over")),
        }
    }

    pub(super) fn finish(&mut self, outcome: Outcome, now: u64) {
        self.state.outcome = Some(outcome);
        self.state.offer = None;
        self.state.declined.clear();
        self.state.put_away = [false; 2];
        self.state.is_clock_waiting = false;
        self.state.score = self.state.score.with(outcome);
        self.state.run_clock(now);
        self.notes.clocks.clear();
        self.notes.first_move_due = None;
        self.notes.clock_waits_until = None;
    }
}
