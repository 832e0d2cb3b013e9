use serde::{Deserialize, Serialize};

use super::Puzzle;
use crate::engine::{Line, Score, Value};
use crate::record::{Notation, play_moves, play_text, write_moves};
use crate::rules::{Board, IllegalMove, Move, Rules};

/// The result of trying a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Try {
    /// The move has won, or is the defence. It is on the board.
    Solved,
    /// The move wins as fast as any. It and this most stubborn defence are on the board.
    Right { defence: Move },
    /// The board is as it was.
    Wrong {
        /// What follows the move: the opponent's win, or a defence after which there is no win in time.
        /// Empty if the move ends the game.
        refutation: Vec<Move>,
        /// Whether the opponent has won at the end of it.
        loses: bool,
    },
}

/// What the engine must prove of a try.
#[derive(Clone, Debug)]
pub struct Question {
    /// The position after the try.
    pub board: Board,
    /// As in [`Limits::mate`](crate::engine::Limits::mate).
    pub mate: i8,
}

pub enum Judged {
    /// The try has ended the game.
    AtOnce(Try),
    /// The engine's line goes to [`Attempt::on_answer`].
    Later(Question),
}

/// A puzzle being solved. Every answer is exact.
#[derive(Clone, Debug)]
pub struct Attempt {
    board: Board,
    /// As in [`Puzzle::plies`], from the position reached. 0 once it is solved.
    plies: u32,
    solution: Option<Move>,
}

/// An attempt as it is kept through a reload.
#[derive(Serialize, Deserialize)]
pub struct SavedAttempt {
    moves: String,
    plies: u32,
    solution: Option<String>,
}

impl Attempt {
    pub fn saved(&self) -> SavedAttempt {
        let solution = self.solution.map(|chosen| Notation::of(chosen, &self.board).to_string());
        SavedAttempt { moves: write_moves(self.board.moves()), plies: self.plies, solution }
    }

    pub fn resumed(saved: &SavedAttempt, rules: Rules) -> Option<Attempt> {
        let mut board = Board::new(rules);
        play_moves(&mut board, &saved.moves).ok()?;
        let solution = saved.solution.as_ref().and_then(|text| play_text(&mut board.clone(), text).ok());
        Some(Attempt { board, plies: saved.plies, solution })
    }

    pub fn new(puzzle: &Puzzle) -> Attempt {
        let board = puzzle.board();
        let solution =
            puzzle.wins.split_whitespace().find_map(|text| play_text(&mut board.clone(), text).ok());
        Attempt { board, plies: puzzle.plies, solution }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The player's own moves that are left; 0 once it is solved.
    pub fn moves_left(&self) -> u32 {
        if self.is_defence() { 1 } else { self.plies.div_ceil(2) }
    }

    fn is_defence(&self) -> bool {
        self.plies > 0 && self.plies.is_multiple_of(2)
    }

    /// A right move, for a hint or to show the solution; `None` once it is solved.
    pub fn solution(&self) -> Option<Move> {
        self.solution
    }

    pub fn play(&mut self, chosen: Move) -> Result<Judged, IllegalMove> {
        let mut board = self.board.clone();
        board.play(chosen)?;
        let Some(outcome) = board.outcome() else {
            let moves = (self.plies / 2).max(1) as i8;
            return Ok(Judged::Later(Question {
                board,
                mate: if self.is_defence() { moves } else { -moves },
            }));
        };
        let loses = outcome.winner() == Some(board.to_move());
        let is_right =
            if self.is_defence() { !loses } else { outcome.winner() == Some(self.board.to_move()) };
        Ok(Judged::AtOnce(if is_right {
            self.finish(board)
        } else {
            Try::Wrong { refutation: Vec::new(), loses }
        }))
    }

    pub fn on_answer(&mut self, Question { mut board, .. }: Question, Line { score, moves }: Line) -> Try {
        match score {
            _ if score.proven() == Some(Value::Win) => Try::Wrong { refutation: moves, loses: true },
            _ if self.is_defence() => self.finish(board),
            Score::Loss { plies } if plies < self.plies => {
                board.play(moves[0]).expect("the engine's moves are legal");
                self.plies = if board.outcome().is_some() { 0 } else { self.plies - 2 };
                self.board = board;
                self.solution = moves.get(1).copied();
                Try::Right { defence: moves[0] }
            }
            _ => Try::Wrong { refutation: vec![moves[0]], loses: false },
        }
    }

    fn finish(&mut self, board: Board) -> Try {
        *self = Attempt { board, plies: 0, solution: None };
        Try::Solved
    }
}
