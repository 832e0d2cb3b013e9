//! What a seat's messages do to a room.

use super::state::Room;
use super::time::LAG_ALLOWANCE;
use crate::live::message::ClientMessage;
use crate::live::refusal::{Refusal, RefusalCode};
use crate::live::state::{Offer, OfferKind, Phase, Said};
use crate::record::{Boards, Ending, Notation, name_line, play_notation};
use crate::rules::{Bounds, Colour};

/// In moves, after which a game is drawn. Every state holds all of them.
pub const LONGEST_GAME: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handled {
    Done,
    /// The caller is to find an id for it, and call [`Room::start_rematch`].
    RematchAgreed,
    /// The caller is to delete the game.
    Cancelled,
}

impl Room {
    /// Does what a seat asks for. Call [`Room::tick`] first.
    pub fn handle(
        &mut self,
        seat: Colour,
        message: &ClientMessage,
        now: u64,
        boards: &mut Boards,
    ) -> Result<Handled, Refusal> {
        if self.is_repeat(seat, message) {
            return Ok(Handled::Done);
        }
        match *message {
            ClientMessage::Hello { .. } => return Ok(Handled::Done),
            ClientMessage::Cancel
            | ClientMessage::PutAway
            | ClientMessage::Offer { kind: OfferKind::Takeback | OfferKind::Rematch }
                if self.state.tournament().is_some() =>
            {
                return Err(RefusalCode::Forbidden.because(
                    "a tournament's game has no takeback, cancel or rematch, and cannot be put away",
                ));
            }
            ClientMessage::Cancel if self.state.can_be_cancelled() => return Ok(Handled::Cancelled),
            ClientMessage::Cancel => return self.require(Phase::Waiting).map(|()| Handled::Done),
            ClientMessage::Move { ply, notation } => self.play(seat, ply, notation, now, boards)?,
            ClientMessage::Resign => {
                self.require(Phase::Playing)?;
                self.finish(Ending::Resignation(seat).outcome(), now);
            }
            ClientMessage::Offer { kind } | ClientMessage::Accept { kind }
                if self.state.offer == Some(Offer { kind, by: !seat }) =>
            {
                match kind {
                    OfferKind::Draw => self.finish(Ending::Agreement.outcome(), now),
                    OfferKind::Takeback => self.take_back(!seat, now),
                    OfferKind::Rematch => return Ok(Handled::RematchAgreed),
                }
            }
            ClientMessage::Accept { .. } => {
                return Err(RefusalCode::BadOffer.because("your opponent is not offering that"));
            }
            ClientMessage::Offer { kind } => self.offer(Offer { kind, by: seat })?,
            ClientMessage::Decline => self.decline()?,
            ClientMessage::Withdraw => self.withdraw(seat)?,
            ClientMessage::GiveTime => self.give_time(!seat)?,
            ClientMessage::PutAway => self.put_away(seat)?,
            ClientMessage::Say { phrase } => {
                self.state.said = Some(Said { phrase, by: seat, version: self.state.version + 1 })
            }
        }
        self.state.version += 1;
        Ok(Handled::Done)
    }

    /// Its rematch has been cancelled.
    pub fn forget_rematch(&mut self) {
        if self.state.phase() == Phase::Over {
            self.state.next = None;
            self.state.version += 1;
        }
    }

    /// A client that has had no answer sends its message again.
    fn is_repeat(&self, seat: Colour, message: &ClientMessage) -> bool {
        match *message {
            ClientMessage::Move { ply, notation } if ply < self.state.moves.len() => {
                let played = name_line(Bounds::EMPTY, self.state.moves.iter().copied()).nth(ply);
                Colour::to_move_after(ply) == seat && played == Some(notation)
            }
            ClientMessage::Resign => self.state.ending() == Some(Ending::Resignation(seat)),
            ClientMessage::Offer { kind: OfferKind::Rematch }
            | ClientMessage::Accept { kind: OfferKind::Rematch }
                if self.state.next.is_some() =>
            {
                true
            }
            ClientMessage::Offer { kind } => self.state.offer == Some(Offer { kind, by: seat }),
            _ => false,
        }
    }

    fn play(
        &mut self,
        seat: Colour,
        ply: usize,
        notation: Notation,
        now: u64,
        boards: &mut Boards,
    ) -> Result<(), Refusal> {
        self.check_turn(seat, ply)?;
        let board = boards.kept(self.state.options.rules);
        board.go_to(&self.state.moves);
        let illegal =
            |fault| RefusalCode::IllegalMove.because(format!("move {} ({notation}): {fault}", ply + 1));
        self.state.moves.push(play_notation(board, notation).map_err(illegal)?);
        if let Some(clock) = &mut self.state.clock {
            clock.finish_turn(now.saturating_sub(LAG_ALLOWANCE));
        }
        // A draw may be offered before one's own move. Any other move turns an offer down.
        self.state.offer.take_if(|offer| *offer != Offer { kind: OfferKind::Draw, by: seat });
        self.state.declined.clear();
        self.start_turn(now);
        match board.outcome() {
            Some(outcome) => self.finish(outcome, now),
            None if self.state.moves.len() >= LONGEST_GAME => self.finish(Ending::Agreement.outcome(), now),
            None => {}
        }
        Ok(())
    }

    fn check_turn(&self, seat: Colour, ply: usize) -> Result<(), Refusal> {
        self.require(Phase::Playing)?;
        let played = self.state.moves.len();
        if Colour::to_move_after(played) != seat {
            Err(RefusalCode::NotYourTurn.because(format!("{} is to move", !seat)))
        } else if ply != played {
            Err(RefusalCode::WrongPly.because(format!("ply is {ply}, but the game has {played} moves")))
        } else {
            Ok(())
        }
    }

    fn put_away(&mut self, seat: Colour) -> Result<(), Refusal> {
        self.require(Phase::Playing)?;
        if self.state.to_move() == Some(seat) {
            return Err(RefusalCode::Forbidden.because("a game cannot be put away on your own turn"));
        }
        self.state.put_away[seat as usize] = true;
        Ok(())
    }
}
