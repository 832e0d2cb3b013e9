//! The rules of one live game: who has the seats, whose turn it is, offers, and the clocks.

use super::clock::{Clock, TimeControl};
use super::ids::{RoomId, TokenHash};
use super::message::ClientMessage;
use super::refusal::{Refusal, RefusalCode};
use super::score::Score;
use super::state::{GENERATED_NAMES, Offer, OfferKind, Phase, Player, RoomOptions, Said, State};
use crate::record::{Boards, Ending, Notation, name_line, play_notation};
use crate::rules::{Bounds, Colour, Outcome};

/// In moves, after which a game is drawn. Every state holds all of them.
pub const LONGEST_GAME: usize = 1_000;

/// Milliseconds of each turn that are not charged, since the two messages need time to travel.
const LAG_ALLOWANCE: u64 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handled {
    Done,
    /// The caller is to find an id for it, and call [`Room::start_rematch`].
    RematchAgreed,
}

/// Every change raises the state's version, and a refusal changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    state: State,
    tokens: [Option<TokenHash>; 2],
}

impl Room {
    /// With both seats empty.
    pub fn new(id: RoomId, options: RoomOptions, control: Option<TimeControl>) -> Room {
        let state = State {
            id,
            version: 0,
            options,
            moves: Vec::new(),
            outcome: None,
            players: [None, None],
            clock: control.map(Clock::new),
            offer: None,
            said: None,
            score: Score::default(),
            next: None,
        };
        Room { state, tokens: [None, None] }
    }

    /// A room that was stored. Nobody is connected to it.
    pub fn restore(state: State, tokens: [Option<TokenHash>; 2]) -> Room {
        let mut room = Room { state, tokens };
        room.set_online([false; 2]);
        room
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn tokens(&self) -> [Option<TokenHash>; 2] {
        self.tokens
    }

    pub fn seat_of(&self, token: Option<TokenHash>) -> Option<Colour> {
        Colour::ALL.into_iter().find(|&colour| token.is_some() && self.tokens[colour as usize] == token)
    }

    /// Gives the token the `wanted` seat, or else the other one. A token that has a seat keeps it.
    pub fn join(&mut self, token: TokenHash, player: &Player, wanted: Colour) -> Result<(), Refusal> {
        if self.seat_of(Some(token)).is_some() {
            return Ok(());
        }
        let colour = [wanted, !wanted].into_iter().find(|&colour| self.state.player(colour).is_none());
        let colour = colour.ok_or_else(|| RefusalCode::SeatsTaken.because("both seats belong to others"))?;
        let name =
            if self.state.options.is_listed { generated_name(&self.state.id, colour) } else { &player.name };
        self.tokens[colour as usize] = Some(token);
        self.state.players[colour as usize] = Some(Player { name: name.to_owned(), ..*player });
        self.state.version += 1;
        Ok(())
    }

    pub fn set_online(&mut self, are_online: [bool; 2]) {
        for (player, is_online) in self.state.players.iter_mut().zip(are_online) {
            if let Some(player) = player
                && player.is_online != is_online
            {
                player.is_online = is_online;
                self.state.version += 1;
            }
        }
    }

    /// When the player to move loses on time.
    pub fn deadline(&self) -> Option<u64> {
        Some(self.state.clock?.deadline()?.1 + LAG_ALLOWANCE)
    }

    /// Ends the game if its deadline has passed.
    pub fn tick(&mut self, now: u64) {
        if let (Some(deadline), Some(mover)) = (self.deadline(), self.state.to_move())
            && deadline <= now
        {
            self.finish(Ending::Time(mover).outcome(), now);
            self.state.version += 1;
        }
    }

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
            ClientMessage::Hello { token: _ } | ClientMessage::Cancel => return Ok(Handled::Done),
            ClientMessage::Move { ply, notation } => self.play(seat, ply, notation, now, boards)?,
            ClientMessage::Resign => {
                self.require(Phase::Playing)?;
                self.finish(Ending::Resignation(seat).outcome(), now);
            }
            ClientMessage::Offer { kind } if self.state.offer == Some(Offer { kind, by: !seat }) => {
                match kind {
                    OfferKind::Draw => self.finish(Ending::Agreement.outcome(), now),
                    OfferKind::Takeback => self.take_back(!seat, now),
                    OfferKind::Rematch => return Ok(Handled::RematchAgreed),
                }
            }
            ClientMessage::Offer { kind } => self.offer(Offer { kind, by: seat })?,
            ClientMessage::Decline => {
                self.state.offer.take().ok_or_else(|| RefusalCode::BadOffer.because("there is no offer"))?;
            }
            ClientMessage::Say { phrase } => {
                self.state.said = Some(Said { phrase, by: seat, version: self.state.version + 1 })
            }
        }
        self.state.version += 1;
        Ok(Handled::Done)
    }

    /// Returns the room in which the same players have the other colours.
    pub fn start_rematch(&mut self, id: RoomId) -> Room {
        (self.state.next, self.state.offer) = (Some(id.clone()), None);
        self.state.version += 1;
        let State { options, players, clock, score, .. } = self.state.clone();
        let mut room = Room::new(
            id,
            RoomOptions { attacks: swap(options.attacks), ..options },
            clock.map(Clock::control),
        );
        (room.state.players, room.state.score) = (swap(players), score.swapped());
        room.state.version = 1;
        Room::restore(room.state, swap(self.tokens))
    }

    pub fn require(&self, phase: Phase) -> Result<(), Refusal> {
        match self.state.phase() {
            actual if actual == phase => Ok(()),
            Phase::Waiting => Err(RefusalCode::NotStarted.because("nobody has joined yet")),
            Phase::Playing => Err(RefusalCode::AlreadyStarted.because("the game is being played")),
            Phase::Over => Err(RefusalCode::GameOver.because("the game is over")),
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
            ClientMessage::Offer { kind: OfferKind::Rematch } if self.state.next.is_some() => true,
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
        match board.outcome() {
            Some(outcome) => self.finish(outcome, now),
            None if self.state.moves.len() == LONGEST_GAME => self.finish(Ending::Agreement.outcome(), now),
            None => self.state.run_clock(now),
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

    fn offer(&mut self, offer: Offer) -> Result<(), Refusal> {
        self.require(if offer.kind == OfferKind::Rematch { Phase::Over } else { Phase::Playing })?;
        if offer.kind == OfferKind::Takeback && self.state.ply_after_takeback(offer.by).is_none() {
            return Err(RefusalCode::BadOffer.because("you have no move to take back"));
        }
        self.state.offer = Some(offer);
        Ok(())
    }

    fn take_back(&mut self, colour: Colour, now: u64) {
        self.state.offer = None;
        let kept = self.state.ply_after_takeback(colour).unwrap_or_default();
        if let Some(clock) = &mut self.state.clock {
            clock.run(None, now);
            (kept.max(Clock::FREE_MOVES)..self.state.moves.len())
                .for_each(|ply| clock.take_increment_back(Colour::to_move_after(ply)));
        }
        self.state.moves.truncate(kept);
        self.state.run_clock(now);
    }

    fn finish(&mut self, outcome: Outcome, now: u64) {
        (self.state.outcome, self.state.offer) = (Some(outcome), None);
        self.state.score = self.state.score.with(outcome);
        self.state.run_clock(now);
    }
}

fn swap<T>([white, black]: [T; 2]) -> [T; 2] {
    [black, white]
}

/// The two colours never get the same name.
fn generated_name(id: &RoomId, colour: Colour) -> &'static str {
    let (number, count) = (id.number(), GENERATED_NAMES.len() as u64);
    let distance = if colour == Colour::White { 0 } else { 1 + number / count % (count - 1) };
    GENERATED_NAMES[((number % count + distance) % count) as usize]
}
