use serde::Serialize;

use super::{Boards, Game, NodeId, Notation, write_moves};
use crate::rules::{Board, Colour, Move, Outcome};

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
        Summary::new(board, board.outcome(), board.legal_moves())
    }

    /// Sums up the end of a game's main line.
    pub fn of_game(game: &Game, boards: &mut Boards) -> Summary {
        let (board, outcome) = (boards.at(game, game.end_of_line(NodeId::START)), game.outcome());
        let legal = if outcome.is_none() { board.legal_moves_in_place() } else { Vec::new() };
        Summary::new(board, outcome, legal)
    }

    /// `white`, `black`, `draw` or `ongoing`, and why.
    pub(crate) fn result(outcome: Option<Outcome>) -> (&'static str, Option<&'static str>) {
        let Some(outcome) = outcome else { return ("ongoing", None) };
        (outcome.winner().map_or("draw", Colour::name), Some(outcome.reason().name()))
    }

    fn new(board: &Board, outcome: Option<Outcome>, legal: Vec<Move>) -> Summary {
        let (result, by) = Summary::result(outcome);
        Summary {
            variant: board.rules().variant.name(),
            moves: write_moves(board.moves()),
            result,
            by,
            tiles: board.tile_count(),
            width: board.bounds().width(),
            height: board.bounds().height(),
            legal: legal.into_iter().map(|chosen| Notation::of(chosen, board).to_string()).collect(),
        }
    }
}
