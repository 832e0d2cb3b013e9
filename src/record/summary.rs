use serde::Serialize;

use super::{Boards, Game, NodeId, Notation, write_moves};
use crate::rules::{Board, Move, Outcome};

/// The state of a game in plain values, as `trax replay --json` and the JavaScript API give it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The variant's name.
    pub variant: &'static str,
    /// The moves, in modern notation.
    pub moves: String,
    /// `white`, `black`, `draw` or `ongoing`.
    pub result: &'static str,
    /// Why the game ended, if it has.
    pub by: Option<&'static str>,
    /// The number of tiles down.
    pub tiles: usize,
    /// The number of columns.
    pub width: i32,
    /// The number of rows.
    pub height: i32,
    /// The legal moves; none once the game is over.
    pub legal: Vec<String>,
}

impl Summary {
    /// Sums up a board.
    pub fn of(board: &Board) -> Summary {
        Summary::with_outcome(board, board.outcome())
    }

    pub(crate) fn with_outcome(board: &Board, outcome: Option<Outcome>) -> Summary {
        let legal = if outcome.is_none() { board.legal_moves() } else { Vec::new() };
        Summary::new(board, outcome, legal)
    }

    /// Sums up the end of a game's main line.
    pub fn of_game(game: &Game, boards: &mut Boards) -> Summary {
        let (board, outcome) = (boards.at(game, game.end_of_line(NodeId::START)), game.outcome());
        // Trying the moves in place spares the copy that `legal_moves` makes.
        let mut legal = if outcome.is_none() { board.candidates() } else { Vec::new() };
        legal.retain(|&candidate| board.make(candidate).map(|()| board.unmake()).is_ok());
        Summary::new(board, outcome, legal)
    }

    fn new(board: &Board, outcome: Option<Outcome>, legal: Vec<Move>) -> Summary {
        Summary {
            variant: board.rules().variant.name(),
            moves: write_moves(board.moves()),
            result: outcome
                .map_or("ongoing", |outcome| outcome.winner().map_or("draw", |winner| winner.name())),
            by: outcome.map(|outcome| outcome.reason().name()),
            tiles: board.tile_count(),
            width: board.bounds().width(),
            height: board.bounds().height(),
            legal: legal.into_iter().map(|chosen| Notation::of(chosen, board).to_string()).collect(),
        }
    }
}
