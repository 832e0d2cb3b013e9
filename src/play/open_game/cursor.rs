//! A line through a game, and the position in it that is shown.

use serde::{Deserialize, Serialize};

use super::tree::GameTree;
use crate::record::{Ending, Game, NodeId};
use crate::rules::{Board, Colour, Move, Rules};

/// What the board shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub rules: Rules,
    /// The colour in which the first player is shown.
    pub starter: Colour,
    pub moves: Vec<Move>,
    /// So many of them only set the position up.
    pub setup_moves: usize,
    pub ending: Option<Ending>,
}

/// A cursor as it is stored.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct CursorPlace {
    /// Where its line ends, as a place in `Game::nodes`.
    line: usize,
    ply: usize,
}

impl Position {
    /// With White first, and no set-up.
    pub fn plain(rules: Rules, moves: Vec<Move>) -> Position {
        Position { rules, starter: Colour::White, moves, setup_moves: 0, ending: None }
    }

    pub fn board(&self) -> Board {
        let mut board = Board::new(self.rules);
        board.go_to(&self.moves);
        board
    }
}

/// A way to move a [`Cursor`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Undo,
    Redo,
    First,
    Previous,
    Next,
    Last,
    /// To this node, and along its own line from there.
    Visit(NodeId),
    /// To the move so many places down the list of those tried in place of the last one.
    Alternative(isize),
}

/// It holds moves and not nodes, so it stays valid when the game is read again from the storage.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cursor {
    /// Stepping back keeps it, so that stepping forward returns along the same variation.
    line: Vec<Move>,
    ply: usize,
    /// It goes back no further than the end of the game's set-up.
    first: usize,
}

impl Cursor {
    pub fn at(game: &Game, node: NodeId) -> Cursor {
        let (line, first) = (game.moves(game.end_of_line(node)), game.setup_moves());
        Cursor { ply: game.number(node).max(first).min(line.len()), line, first }
    }

    pub fn at_place(game: &Game, place: CursorPlace) -> Cursor {
        let mut cursor = Cursor::at(game, game.nodes().nth(place.line).unwrap_or_else(|| game.end()));
        cursor.go_to(place.ply);
        cursor
    }

    pub fn place(&self, game: &Game) -> CursorPlace {
        CursorPlace { line: game.place(game.follow(&self.line)).unwrap_or_default(), ply: self.ply }
    }

    /// The ply of the first position that can be shown.
    pub fn first(&self) -> usize {
        self.first
    }

    pub fn is_at_start(&self) -> bool {
        self.ply <= self.first
    }

    /// Whether its line has a move, be it before or after the position shown.
    pub fn has_moves(&self) -> bool {
        self.line.len() > self.first
    }

    /// The number of moves that lead to the position shown.
    pub fn ply(&self) -> usize {
        self.ply
    }

    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// The moves that lead to the position shown.
    pub fn moves(&self) -> &[Move] {
        &self.line[..self.ply]
    }

    pub fn next_move(&self) -> Option<Move> {
        self.line.get(self.ply).copied()
    }

    pub fn node(&self, game: &Game) -> NodeId {
        game.follow(self.moves())
    }

    pub fn position(&self, game: &Game) -> Position {
        let node = self.node(game);
        Position {
            rules: game.rules(),
            starter: game.starter,
            moves: game.moves(node),
            setup_moves: self.first,
            ending: game.ending(node),
        }
    }

    pub fn go_to(&mut self, ply: usize) {
        self.ply = ply.max(self.first).min(self.line.len());
    }

    /// Undo and redo go one move.
    pub fn step(&mut self, step: Step, game: &Game) {
        match step {
            Step::First => self.go_to(0),
            Step::Undo | Step::Previous => self.go_to(self.ply.saturating_sub(1)),
            Step::Redo | Step::Next => self.go_to(self.ply + 1),
            Step::Last => self.go_to(self.line.len()),
            Step::Visit(node) => *self = Cursor::at(game, node),
            Step::Alternative(offset) => {
                if let Some(node) = alternative(game, self.node(game), offset) {
                    *self = Cursor::at(game, node);
                }
            }
        }
    }

    /// Goes on to `node`, a child of the position shown. If the line leads there, it is kept.
    pub fn advance(&mut self, game: &Game, node: NodeId) {
        if self.next_move() == game.move_to(node) {
            self.ply += 1;
        } else {
            *self = Cursor::at(game, node);
        }
    }

    /// After a change to the game: drops the moves that are gone, and takes in those that continue the line.
    pub fn update(&mut self, game: &Game) {
        let last = game.follow(&self.line);
        self.ply = self.ply.min(game.number(last));
        self.first = game.setup_moves();
        self.line = game.moves(game.end_of_line(last));
    }
}

fn alternative(game: &Game, node: NodeId, offset: isize) -> Option<NodeId> {
    let tried = game.children(game.parent(node)?);
    let index = tried.iter().position(|&other| other == node)?;
    tried.get(index.checked_add_signed(offset)?).copied()
}
