//! Searches finished games for the player's mistakes, one move at a time, so that the page stays quick.

use crate::coach::puzzle::{Daily, Puzzle};
use crate::coach::puzzle_from;
use crate::play::services::progress::{PlayedGame, Progress};
use crate::record::play_moves;
use crate::rules::{Board, Move};

/// Milliseconds before it starts on a game, whose last tiles may still be landing, and between two moves.
const DELAY: f64 = 1500.0;
const INTERVAL: f64 = 20.0;
/// A beginner's game may have a mistake in every move. The last ones have decided it.
const MOST_OF_A_GAME: usize = 3;

#[derive(Default)]
pub struct Examiner(Option<Examination>);

struct Examination {
    game: PlayedGame,
    moves: Vec<Move>,
    /// It goes back from the end.
    board: Board,
    found: Vec<Puzzle>,
    due: f64,
}

impl Examiner {
    pub fn due(&self) -> Option<f64> {
        self.0.as_ref().map(|examination| examination.due)
    }

    /// A game stays stored until it is done, so a reload only starts it again.
    pub fn tick(&mut self, progress: &mut Progress, today: Daily, now: f64) {
        if let Some(Examination { game, found, .. }) = self.0.take_if(|it| it.due <= now && !it.step(now)) {
            progress.unexamined.retain(|other| *other != game);
            found.into_iter().rev().for_each(|puzzle| progress.mistakes.add(puzzle, game.starter, today));
        }
        if self.0.as_ref().map(|examination| &examination.game) != progress.unexamined.first() {
            self.0 = progress.unexamined.first().map(|game| Examination::of(game, now));
        }
    }
}

impl Examination {
    fn of(game: &PlayedGame, now: f64) -> Examination {
        let mut board = Board::new(game.rules);
        // Of a stored game that has been damaged, the legal moves are examined.
        play_moves(&mut board, &game.moves).ok();
        Examination {
            game: game.clone(),
            moves: board.moves().collect(),
            board,
            found: Vec::new(),
            due: now + DELAY,
        }
    }

    /// Looks at one more move, and tells whether there was one.
    fn step(&mut self, now: f64) -> bool {
        if self.found.len() == MOST_OF_A_GAME || self.board.move_count() <= self.game.setup {
            return false;
        }
        self.board.undo();
        if self.board.to_move() == self.game.you {
            self.found.extend(puzzle_from(&self.board, &self.moves[self.board.move_count()..]));
        }
        self.due = now + INTERVAL;
        true
    }
}
