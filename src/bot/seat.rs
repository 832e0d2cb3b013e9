//! Plays one live game with a program's moves.

use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::api::Server;
use super::link::{Link, OnLost};
use super::program::Program;
use crate::live::{ClientMessage, Clock, Connection, OfferKind, Phase, Phrase, RoomId, State, Token};
use crate::record::{play_text, write_moves};
use crate::rules::{Board, Colour, Move, Outcome};

/// The clock is shared out as if so many moves were left.
const MOVES_TO_GO: u64 = 16;
/// The milliseconds of a clock that are kept for the network.
const RESERVE: u64 = 300;
/// The milliseconds by which a program may overrun before it counts as hung.
const PATIENCE: u64 = 10_000;
/// Clocks start only after both first moves, so an opponent who never makes theirs would be awaited for ever.
const LONGEST_WAIT: u64 = 600_000;
/// How often a resignation that has not been confirmed is sent, in milliseconds.
const RESEND_INTERVAL: u64 = 1_000;

pub enum SeatEnd {
    /// With the bot's colour.
    Played(Outcome, Colour),
    /// The program has crashed, hung or given an illegal move, and the game has been resigned.
    Failed(anyhow::Error),
    /// The server no longer has the game.
    Gone,
}

/// A search that the program has yet to answer.
struct Thought {
    moves: Vec<Move>,
    deadline: u64,
}

pub struct Seat {
    link: Link,
    program: Program,
    /// The most milliseconds for a move.
    movetime: u64,
    thought: Option<Thought>,
    /// The version of the last state whose offer has been answered.
    answered: u64,
    waiting_since: u64,
}

impl Seat {
    pub fn new(server: &Server, id: &RoomId, token: Token, program: Program, movetime: u64) -> Seat {
        let link = Link::new(server.socket_address(id), token);
        Seat { link, program, movetime, thought: None, answered: 0, waiting_since: 0 }
    }

    pub fn on_lost(mut self, tell: OnLost) -> Seat {
        self.link.on_lost = tell;
        self
    }

    /// Returns once somebody has joined, or the game is gone.
    pub fn await_opponent(&mut self) {
        while self.phase().is_some_and(|phase| phase == Phase::Waiting) {
            self.link.step();
        }
        self.waiting_since = self.link.now();
    }

    pub fn play(mut self) -> SeatEnd {
        loop {
            self.link.step();
            let client = &self.link.client;
            match (client.state().cloned().zip(client.you()), client.connection()) {
                (_, Connection::Gone) => return SeatEnd::Gone,
                (Some((State { outcome: Some(outcome), .. }, you)), _) => {
                    return SeatEnd::Played(outcome, you);
                }
                (Some((state, _)), _) if self.is_abandoned(&state) => self.resign(None),
                (Some((state, you)), _) => {
                    self.answer_offer(&state, you);
                    if let Err(error) = self.think(&state, you) {
                        self.resign(Some(Phrase::ProgramFailed));
                        return SeatEnd::Failed(error);
                    }
                }
                (None, _) => {}
            }
        }
    }

    /// `None` if the game is gone.
    fn phase(&self) -> Option<Phase> {
        let client = &self.link.client;
        (client.connection() != Connection::Gone).then(|| client.state().map_or(Phase::Waiting, State::phase))
    }

    fn is_abandoned(&mut self, state: &State) -> bool {
        let is_before_clocks = state.clock.is_some() && state.moves.len() < Clock::FREE_MOVES;
        if !is_before_clocks || self.link.client.is_your_turn() {
            self.waiting_since = self.link.now();
        }
        self.link.now() - self.waiting_since > LONGEST_WAIT
    }

    /// It lets a move be taken back, and plays on when offered a draw.
    fn answer_offer(&mut self, state: &State, you: Colour) {
        if let Some(offer) = state.offer.filter(|offer| offer.by != you && self.answered < state.version) {
            self.answered = state.version;
            let accepts = offer.kind == OfferKind::Takeback;
            self.link.client.send(&if accepts {
                ClientMessage::Offer { kind: offer.kind }
            } else {
                ClientMessage::Decline
            });
        }
    }

    fn think(&mut self, state: &State, you: Colour) -> Result<()> {
        match self.thought.take() {
            Some(thought) => self.await_move(thought, state),
            None if self.link.client.is_your_turn() => {
                let time = time_for_move(state.clock, you, self.movetime, self.link.now());
                self.program.set_position(&write_moves(state.moves.iter().copied()))?;
                self.program.send(&format!("go movetime {time}"))?;
                self.thought =
                    Some(Thought { moves: state.moves.clone(), deadline: self.link.now() + time + PATIENCE });
                Ok(())
            }
            None => Ok(()),
        }
    }

    fn await_move(&mut self, thought: Thought, state: &State) -> Result<()> {
        let number = thought.moves.len() + 1;
        let answer = self.program.poll_best_move(Duration::from_millis(1));
        let Some((text, _)) = answer.with_context(|| format!("at move {number}"))? else {
            ensure!(self.link.now() < thought.deadline, "at move {number}: it did not say bestmove in time");
            self.thought = Some(thought);
            return Ok(());
        };
        // After a takeback, the answer is to a position that is no longer there.
        if thought.moves == state.moves {
            let mut board = Board::new(state.options.rules);
            board.go_to(&state.moves);
            self.link
                .client
                .play(play_text(&mut board, &text).context("it gave an illegal move")?, self.link.now());
        }
        Ok(())
    }

    /// Returns once the server has confirmed that the game is over.
    fn resign(&mut self, reason: Option<Phrase>) {
        let mut due = 0;
        while self.phase() == Some(Phase::Playing) {
            if self.link.client.connection() == Connection::Connected && self.link.now() >= due {
                due = self.link.now() + RESEND_INTERVAL;
                let messages = reason
                    .map(|phrase| ClientMessage::Say { phrase })
                    .into_iter()
                    .chain([ClientMessage::Resign]);
                messages.for_each(|message| self.link.client.send(&message));
            }
            self.link.step();
        }
    }
}

/// The increment comes only after the move, so no move takes more than half of what is left.
fn time_for_move(clock: Option<Clock>, you: Colour, most: u64, now: u64) -> u64 {
    let Some(clock) = clock else { return most };
    let usable = clock.left(you, now).saturating_sub(RESERVE);
    (usable / MOVES_TO_GO + 1000 * u64::from(clock.control().increment)).min(usable / 2).clamp(1, most)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::live::TimeControl;

    #[test]
    fn a_move_takes_a_share_of_the_clock_and_never_half_of_it() {
        let time = |left, increment| {
            let clock = Clock::stopped(TimeControl { seconds: 60, increment }, [left, 60_000]);
            time_for_move(Some(clock), Colour::White, 2000, 0)
        };
        assert_eq!([time(60_000, 0), time(16_300, 0), time(900, 5), time(100, 5)], [2000, 1000, 300, 1]);
    }
}
