//! Plays one game between two engines, by our rules.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use libtrax::record::{play_moves, play_text, write_moves};
use libtrax::rules::{Board, Colour, Outcome};

use super::Arguments;
use super::player::{Entrant, Player};

/// A game to be played. Arrays hold the first engine's item, then the second's.
pub struct Fixture {
    pub pair: usize,
    pub opening: String,
    pub colours: [Colour; 2],
    pub seeds: Option<[u32; 2]>,
}

pub enum GameEnd {
    Played(Outcome),
    MoveCap,
    /// That colour crashed, hung, was late or gave an illegal move.
    Fault(Colour, anyhow::Error),
}

pub struct Game {
    pub fixture: Fixture,
    pub moves: String,
    pub ending: GameEnd,
    pub overruns: [Duration; 2],
}

impl GameEnd {
    pub fn winner(&self) -> Option<Colour> {
        match *self {
            GameEnd::Played(outcome) => outcome.winner(),
            GameEnd::MoveCap => None,
            GameEnd::Fault(loser, _) => Some(!loser),
        }
    }
}

impl Fixture {
    /// The index of the engine that plays `colour`.
    pub fn engine(&self, colour: Colour) -> usize {
        usize::from(self.colours[0] != colour)
    }
}

pub struct Referee<'a> {
    arguments: &'a Arguments,
    entrants: &'a [Entrant; 2],
    /// An engine is started when it is needed: at first, and again after a fault.
    players: [Option<Player<'a>>; 2],
}

impl<'a> Referee<'a> {
    pub fn new(arguments: &'a Arguments, entrants: &'a [Entrant; 2]) -> Referee<'a> {
        Referee { arguments, entrants, players: [None, None] }
    }

    /// Fails only if an engine cannot be started.
    pub fn play(&mut self, fixture: Fixture) -> Result<Game> {
        let mut seat = |index: usize| {
            self.players[index].take().map_or_else(|| Player::start(&self.entrants[index]), Ok)
        };
        let mut players = [seat(0)?, seat(1)?];
        let mut board = Board::new(self.arguments.rules());
        play_moves(&mut board, &fixture.opening)?;
        let mut overruns = [Duration::ZERO; 2];
        let ending = self.play_out(&fixture, &mut players, &mut board, &mut overruns);
        self.players = players.map(Some);
        if let GameEnd::Fault(colour, _) = ending {
            self.players[fixture.engine(colour)] = None;
        }
        Ok(Game { fixture, moves: write_moves(board.moves()), ending, overruns })
    }

    fn play_out(
        &self,
        fixture: &Fixture,
        players: &mut [Player; 2],
        board: &mut Board,
        overruns: &mut [Duration; 2],
    ) -> GameEnd {
        for (index, player) in players.iter_mut().enumerate() {
            if let Err(fault) = player.start_game(fixture.seeds.map(|seeds| seeds[index])) {
                return GameEnd::Fault(fixture.colours[index], fault);
            }
        }
        loop {
            if let Some(outcome) = board.outcome() {
                return GameEnd::Played(outcome);
            }
            if board.rules().variant.frame().is_none() && board.move_count() >= self.arguments.move_cap {
                return GameEnd::MoveCap;
            }
            let index = fixture.engine(board.to_move());
            if let Err(fault) = self.take_turn(&mut players[index], board, &mut overruns[index]) {
                return GameEnd::Fault(board.to_move(), fault);
            }
        }
    }

    fn take_turn(&self, player: &mut Player, board: &mut Board, worst_overrun: &mut Duration) -> Result<()> {
        let answer = player.choose(&write_moves(board.moves()))?;
        *worst_overrun = answer.overrun.max(*worst_overrun);
        let grace = self.arguments.forfeit.map_or(Duration::MAX, |grace| Duration::from_millis(grace.into()));
        ensure!(answer.overrun <= grace, "it was {:.1?} late", answer.overrun);
        play_text(board, &answer.text).map(drop).context("it gave an illegal move")
    }
}
