//! Plays one live game with a program's moves.

use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::api::Server;
use super::link::{Link, OnLost};
use super::program::Program;
use crate::live::{ClientMessage, Clock, Connection, OfferKind, Phase, Phrase, RoomId, State};
use crate::record::{play_text, write_moves};
use crate::rules::{Board, Colour, Move, Outcome};

/// The clock is shared out as if so many moves were left.
const MOVES_TO_GO: u64 = 16;
/// The milliseconds of a clock that are kept for the network.
const RESERVE: u64 = 300;
/// The milliseconds by which a program may overrun before it counts as hung.
const PATIENCE: u64 = 10_000;
/// Clocks start only after both first moves, so a game whose opponent never makes theirs is cancelled.
const LONGEST_WAIT: u64 = 600_000;
/// The milliseconds for which the bot stays after a game, while its opponent does, in case they want a rematch.
const REMATCH_WAIT: u64 = 60_000;
/// How often a resignation that has not been confirmed is sent, in milliseconds.
const RESEND_INTERVAL: u64 = 1_000;

pub enum SeatEnd {
    /// With the bot's colour.
    Played(Outcome, Colour),
    /// The program has crashed, hung or given an illegal move, and the game has been resigned.
    Failed(anyhow::Error),
    /// The game has been cancelled, or the server has lost it.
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
    pub fn new(server: &Server, id: &RoomId, program: Program, movetime: u64, on_lost: OnLost) -> Seat {
        let link = Link::new(server.socket_address(id), server.key().clone(), on_lost);
        Seat { link, program, movetime, thought: None, answered: 0, waiting_since: 0 }
    }

    /// After a game: accepts a rematch if one is offered, and gives its id.
    pub fn await_rematch(&mut self) -> Option<RoomId> {
        let end = self.link.now() + REMATCH_WAIT;
        while self.link.now() < end {
            let (state, you) = (self.link.game().state()?.clone(), self.link.game().you()?);
            if state.next.is_some() || !state.player(!you)?.is_online {
                return state.next;
            }
            self.answer_offer(&state, you);
            self.link.step();
        }
        None
    }

    /// Returns once somebody has joined, or the game is gone.
    pub fn await_opponent(&mut self) {
        while self.phase().is_some_and(|phase| phase == Phase::Waiting) {
            self.link.step();
        }
        self.waiting_since = self.link.now();
    }

    pub fn play(&mut self) -> SeatEnd {
        loop {
            self.link.step();
            if self.phase().is_none() {
                return SeatEnd::Gone;
            }
            let client = self.link.game();
            match client.state().cloned().zip(client.you()) {
                Some((State { outcome: Some(outcome), .. }, you)) => {
                    return SeatEnd::Played(outcome, you);
                }
                Some((state, _)) if self.is_abandoned(&state) => {
                    self.waiting_since = self.link.now();
                    self.link.game_mut().send(ClientMessage::Cancel);
                }
                Some((state, you)) => {
                    self.answer_offer(&state, you);
                    if let Err(error) = self.think(&state, you) {
                        self.resign();
                        return SeatEnd::Failed(error);
                    }
                }
                None => {}
            }
        }
    }

    /// `None` if the game is gone.
    fn phase(&self) -> Option<Phase> {
        let client = self.link.game();
        // The server has seated the bot in another game, which it finds among its own.
        let has_given_way =
            client.state().is_some_and(|state| state.phase() == Phase::Waiting && state.next.is_some());
        (client.connection() != Connection::Gone && !has_given_way)
            .then(|| client.state().map_or(Phase::Waiting, State::phase))
    }

    fn is_abandoned(&mut self, state: &State) -> bool {
        let is_before_clocks =
            state.clock.is_some() && !state.options.is_over_days && state.can_be_cancelled();
        if !is_before_clocks || self.link.game().is_your_turn() {
            self.waiting_since = self.link.now();
        }
        self.link.now() - self.waiting_since > LONGEST_WAIT
    }

    /// It lets a move be taken back, agrees to a rematch, and plays on when offered a draw.
    fn answer_offer(&mut self, state: &State, you: Colour) {
        if let Some(offer) = state.offer.filter(|offer| offer.by != you && self.answered < state.version) {
            self.answered = state.version;
            let accepts = offer.kind != OfferKind::Draw;
            self.link.game_mut().send(if accepts {
                ClientMessage::Accept { kind: offer.kind }
            } else {
                ClientMessage::Decline
            });
        }
    }

    fn think(&mut self, state: &State, you: Colour) -> Result<()> {
        match self.thought.take() {
            Some(thought) => self.await_move(thought, state),
            None if self.link.game().is_your_turn() => {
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
            self.link.game_mut().play(play_text(&mut board, &text).context("it gave an illegal move")?);
        }
        Ok(())
    }

    /// Returns once the server has confirmed that the game is over.
    fn resign(&mut self) {
        let mut due = 0;
        while self.phase() == Some(Phase::Playing) {
            if self.link.game().connection() == Connection::Connected && self.link.now() >= due {
                due = self.link.now() + RESEND_INTERVAL;
                self.link.game_mut().send(ClientMessage::Say { phrase: Phrase::ProgramFailed });
                self.link.game_mut().send(ClientMessage::Resign);
            }
            self.link.step();
        }
    }
}

/// The increment comes only after the move, so no move takes more than half of what is left.
fn time_for_move(clock: Option<Clock>, you: Colour, most: u64, now: u64) -> u64 {
    let Some(clock) = clock else { return most };
    let usable = clock.left(you, now).saturating_sub(RESERVE);
    let share = if clock.control().is_per_move { usable } else { usable / MOVES_TO_GO };
    (share + 1000 * u64::from(clock.control().increment)).min(usable / 2).clamp(1, most)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::live::TimeControl;

    #[test]
    fn a_move_takes_a_share_of_the_clock_and_never_half_of_it() {
        let time = |left, increment| {
            let clock = Clock::stopped(TimeControl::of(60, increment), [left, 60_000]);
            time_for_move(Some(clock), Colour::White, 2000, 0)
        };
        assert_eq!([time(60_000, 0), time(16_300, 0), time(900, 5), time(100, 5)], [2000, 1000, 300, 1]);
    }
}
