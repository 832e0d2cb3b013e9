//! Puzzles out of a player's own game: the wins that they missed, and the losses that they allowed.

use super::patterns::Threat;
use super::puzzle::{Puzzle, Theme, id_of};
use super::review::{Effort, Review, Search, Slip, TurningPoint};
use crate::engine::{Line, Value};
use crate::record::{Notation, write_moves};
use crate::rules::{Board, Colour, Move, Reason, attacks};

/// The search after a defence. It is right unless that finds a win against it.
pub const DEFENCE_NODES: u64 = 200_000;
/// A tenth of a review's, since nobody has asked for it and only short wins are wanted.
const EFFORT: Effort = Effort(5_000);
/// In the winner's own moves. A try at a longer win would take too long to prove, and a longer loss to understand.
const LONGEST_WIN: u32 = 3;
const LONGEST_LOSS: u32 = 4;
/// A beginner's game may have a mistake in every move. The last ones have decided it.
const MOST_OF_A_GAME: usize = 3;

/// Goes back through a game, for as long as it is given the searches that it wants.
pub struct MistakeFinder {
    review: Review,
    player: Colour,
    /// The turning points from this position on have been dealt with.
    reached: usize,
    /// The last first.
    pub found: Vec<Puzzle>,
}

impl MistakeFinder {
    pub fn new(end: &Board, setup_moves: usize, player: Colour) -> MistakeFinder {
        MistakeFinder {
            review: Review::new(end, setup_moves, EFFORT),
            player,
            reached: usize::MAX,
            found: Vec::new(),
        }
    }

    /// With the moves that lead to its position. `None` once it is done.
    pub fn wanted(&self) -> Option<(Search, Vec<Move>)> {
        let check = |(point, _): (&TurningPoint, Puzzle)| Search {
            position: point.position,
            tried: Some(point.better[0]),
            lines: 1,
            nodes: DEFENCE_NODES,
        };
        let search = self.next_puzzle().map(check).or_else(|| self.review.wanted().next());
        search
            .filter(|_| self.found.len() < MOST_OF_A_GAME)
            .map(|search| (search, self.review.moves_of(search)))
    }

    /// Takes the engine's lines for the search that it wants.
    pub fn record(&mut self, search: Search, lines: &[Line]) {
        match self.next_puzzle() {
            Some((_, puzzle)) => self.settle(
                search.position,
                Some(puzzle).filter(|_| lines[0].score.proven() != Some(Value::Win)),
            ),
            None => self.review.record(search, lines),
        }
        // A win is proven already, and so is a defence that ends the game.
        while let Some((point, puzzle)) =
            self.next_puzzle().filter(|(point, puzzle)| !puzzle.is_defence() || self.ends_game(point))
        {
            self.settle(point.position, Some(puzzle));
        }
    }

    fn settle(&mut self, position: usize, puzzle: Option<Puzzle>) {
        self.reached = position;
        self.found.extend(puzzle);
        self.found.truncate(MOST_OF_A_GAME);
    }

    fn ends_game(&self, point: &TurningPoint) -> bool {
        let mut board = self.review.board(point.position);
        board.play(point.better[0]).is_ok() && board.outcome().is_some()
    }

    fn next_puzzle(&self) -> Option<(&TurningPoint, Puzzle)> {
        let points = self.review.turning_points().iter().rev();
        let mut left = points.filter(|point| point.mover == self.player && point.position < self.reached);
        left.find_map(|point| Some((point, puzzle_of(&self.review.board(point.position), point)?)))
    }
}

fn puzzle_of(board: &Board, point: &TurningPoint) -> Option<Puzzle> {
    let named = |threat: &Option<Threat>| Theme::of_threat(threat.as_ref()?.kind);
    let is_line = || attacks(board, point.mover).first().is_some_and(|attack| attack.by == Reason::Line);
    let (plies, threat, otherwise) = match (point.win_in, point.slip) {
        (Some(moves @ 1..=LONGEST_WIN), _) => {
            (2 * moves - 1, &point.missed, if is_line() { Theme::Line } else { Theme::Loop })
        }
        (_, Slip::AllowedWin(Some(moves @ 1..=LONGEST_LOSS))) => (2 * moves, &point.allowed, Theme::Defence),
        (_, Slip::LostAtOnce) => (2, &point.allowed, Theme::Defence),
        _ => return None,
    };
    Some(Puzzle {
        id: id_of(board),
        rules: board.rules(),
        plies,
        difficulty: 0,
        moves: write_moves(board.moves()),
        wins: Notation::of(point.better[0], board).to_string(),
        themes: vec![named(threat).unwrap_or(otherwise)],
    })
}
