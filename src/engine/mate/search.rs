//! Lengths are in plies, the moves of both players: a win in N takes 2N − 1.

use std::cmp::Reverse;

use super::table::MateTable;
use crate::engine::Host;
use crate::engine::attacks::{Danger, find_danger};
use crate::engine::hashing::{last_turn_key, position_key};
use crate::engine::outline_features::OutlineFeatures;
use crate::engine::proof::{Budget, Stopped};
use crate::engine::win_detection::WinDetection;
use crate::rules::{Board, Colour, Move};

/// With fewer plies left, looking at every move first costs more than a good order saves.
const FEWEST_ORDERED_PLIES: u8 = 4;

/// Asks, of any positions under one set of rules, whether one colour forces a win. Once it has been stopped, it
/// cannot go on.
pub struct MateSearch<'a> {
    board: Board,
    attacker: Colour,
    table: MateTable,
    budget: Budget<'a>,
    features: OutlineFeatures,
    /// The moves of every position on the current line.
    moves: Vec<Move>,
    /// By the plies left, the move that last settled a position.
    killers: [Option<Move>; 256],
}

impl<'a> MateSearch<'a> {
    pub fn new(
        board: &Board,
        attacker: Colour,
        most_nodes: Option<u64>,
        host: &'a mut dyn Host,
    ) -> MateSearch<'a> {
        MateSearch::with_budget(board, attacker, Budget { nodes: 0, most_nodes, deadline: None, host })
    }

    pub(super) fn with_budget(board: &Board, attacker: Colour, budget: Budget<'a>) -> MateSearch<'a> {
        let (table, features) = (MateTable::new(), OutlineFeatures::default());
        MateSearch {
            board: board.clone(),
            attacker,
            table,
            budget,
            features,
            moves: Vec::new(),
            killers: [None; 256],
        }
    }

    pub fn nodes(&self) -> u64 {
        self.budget.nodes
    }

    /// The position that the questions are about.
    pub fn board(&mut self) -> &mut Board {
        &mut self.board
    }

    /// The fewest plies within which the attacker wins, if that is at most `plies`.
    pub fn shortest_win(&mut self, plies: u8) -> Result<Option<u8>, Stopped> {
        for length in 0..=plies {
            if self.wins(position_key(&self.board), length)? {
                return Ok(Some(length));
            }
        }
        Ok(None)
    }

    /// Whether the attacker wins within `plies`, of which this legal move of either player is the first.
    pub fn wins_after(&mut self, chosen: Move, plies: u8) -> Result<bool, Stopped> {
        self.board.make(chosen).expect("the move is legal");
        let wins = self.wins(position_key(&self.board), plies - 1)?;
        self.board.unmake();
        Ok(wins)
    }

    /// A move after which the attacker wins within `plies`, or one after which the attacker does not.
    pub fn move_that(&mut self, wins: bool, plies: u8) -> Result<Option<Move>, Stopped> {
        for chosen in self.ordered(self.board.legal_moves()) {
            if self.wins_after(chosen, plies)? == wins {
                return Ok(Some(chosen));
            }
        }
        Ok(None)
    }

    /// The fastest win against the longest defence, if it takes at most `plies`.
    pub fn winning_line(&mut self, plies: u8) -> Result<Option<Vec<Move>>, Stopped> {
        let Some(length) = self.shortest_win(plies)? else { return Ok(None) };
        let mut line = Vec::new();
        for left in (1..=length).rev() {
            let next = if self.board.to_move() == self.attacker {
                self.move_that(true, left)?
            } else if left > 1 {
                self.move_that(false, left - 1)?
            } else {
                self.board.legal_moves().pop()
            };
            line.extend(next.filter(|&next| self.board.make(next).is_ok()));
        }
        line.iter().for_each(|_| self.board.unmake());
        Ok(Some(line))
    }

    fn wins(&mut self, key: u64, plies: u8) -> Result<bool, Stopped> {
        self.budget.count_node()?;
        if let Some(outcome) = self.board.win() {
            return Ok(outcome.winner() == Some(self.attacker));
        }
        if plies == 0 {
            return Ok(self.is_won_without_moves());
        }
        if let Some(known) = self.table.find(key, plies) {
            return Ok(known);
        }
        let is_attacking = self.board.to_move() == self.attacker;
        let wins =
            if matches!(self.danger(), Danger::Win(_)) { is_attacking } else { self.try_moves(key, plies)? };
        self.table.store(key, plies, wins);
        Ok(wins)
    }

    /// Under the usual rule that never happens, and the look for a legal move is spared.
    fn is_won_without_moves(&self) -> bool {
        self.board.outcome_without_moves().winner() == Some(self.attacker) && self.board.outcome().is_some()
    }

    fn danger(&mut self) -> Danger {
        if self.board.tile_count() == 0 {
            return Danger::None;
        }
        let mover = self.board.to_move();
        self.features.read(&self.board, mover);
        find_danger(&mut self.board, &self.features, mover, &WinDetection::Perfect)
    }

    fn try_moves(&mut self, key: u64, plies: u8) -> Result<bool, Stopped> {
        let (is_attacking, first) = (self.board.to_move() == self.attacker, self.moves.len());
        self.list_moves(plies);
        let mut wins = self.board.outcome_without_moves().winner() == Some(self.attacker);
        for index in first..self.moves.len() {
            let chosen = self.moves[index];
            if self.board.make(chosen).is_err() {
                continue;
            }
            wins = self.wins(key ^ last_turn_key(&self.board), plies - 1)?;
            self.board.unmake();
            if wins == is_attacking {
                self.killers[usize::from(plies)] = Some(chosen);
                break;
            }
        }
        self.moves.truncate(first);
        Ok(wins)
    }

    fn list_moves(&mut self, plies: u8) {
        if plies >= FEWEST_ORDERED_PLIES {
            let ordered = self.ordered(self.board.candidates());
            return self.moves.extend(ordered);
        }
        let first = self.moves.len();
        self.board.add_candidates(&mut self.moves);
        let killer = self.killers[usize::from(plies)];
        if let Some(place) = self.moves[first..].iter().position(|&chosen| Some(chosen) == killer) {
            self.moves.swap(first, first + place);
        }
    }

    /// Attacks come first, since they leave few replies, and last the moves that lose at once.
    fn ordered(&mut self, mut moves: Vec<Move>) -> Vec<Move> {
        let mover = self.board.to_move();
        self.budget.nodes += moves.len() as u64;
        moves.sort_by_cached_key(|&chosen| {
            self.board.make(chosen).ok()?;
            let rank = match self.board.winner_after(mover).ok_or_else(|| self.danger()) {
                Ok(winner) if winner == mover => 0,
                Err(Danger::Attack(_)) => 1,
                Err(Danger::None) => 2,
                Err(Danger::Win(_)) => 3,
                Ok(_) => 4,
            };
            let tiles = self.board.last_turn().len();
            self.board.unmake();
            Some((rank, Reverse(tiles)))
        });
        moves
    }
}
