//! What the page does with a game's tree beyond what records need.

use crate::record::{Game, GameError, NodeId};
use crate::rules::{Board, Move};

pub trait GameTree {
    /// A game of just the moves that led to this position.
    fn of_board(board: &Board) -> Self;

    /// A game of just the moves that lead to `node`, with the same starter and set-up.
    fn line_to(&self, node: NodeId) -> Self;

    /// The number of the move that leads to `node`, counted from the end of the set-up.
    fn played(&self, node: NodeId) -> usize;

    /// The place of `node` in `Game::nodes`, by which it is stored and sent.
    fn place(&self, node: NodeId) -> Option<usize>;

    /// The last position of the main line.
    fn end(&self) -> NodeId;

    /// The position after `chosen`, if the tree has that move at `node`.
    fn child(&self, node: NodeId, chosen: Move) -> Option<NodeId>;

    /// The position after as many of these moves as the tree has.
    fn follow(&self, moves: &[Move]) -> NodeId;

    /// The position after all of these moves, if the tree has them.
    fn find(&self, moves: &[Move]) -> Option<NodeId>;

    /// The first move of the innermost variation that holds `node`; `None` on the main line.
    fn variation_start(&self, node: NodeId) -> Option<NodeId>;

    /// Adds a move and leaves the main line as it is, even at its end.
    fn try_move(&mut self, from: NodeId, chosen: Move) -> Result<NodeId, GameError>;

    /// Makes the main line end at `node`. The moves that it loses become a variation.
    fn set_end(&mut self, node: NodeId) -> Result<(), GameError>;
}

impl GameTree for Game {
    fn of_board(board: &Board) -> Game {
        Game::of_moves(board.rules(), &Vec::from_iter(board.moves()))
    }

    fn line_to(&self, node: NodeId) -> Game {
        let mut line = Game::of_moves(self.rules(), &self.moves(node));
        line.starter = self.starter;
        line.end_setup_at(line.main_line_at(self.setup_moves()).unwrap_or_default());
        line
    }

    fn played(&self, node: NodeId) -> usize {
        self.number(node).saturating_sub(self.setup_moves())
    }

    fn place(&self, node: NodeId) -> Option<usize> {
        self.nodes().position(|other| other == node)
    }

    fn end(&self) -> NodeId {
        self.end_of_line(NodeId::START)
    }

    fn child(&self, node: NodeId, chosen: Move) -> Option<NodeId> {
        self.children(node).iter().copied().find(|&child| self.move_to(child) == Some(chosen))
    }

    fn follow(&self, moves: &[Move]) -> NodeId {
        let mut node = NodeId::START;
        for &chosen in moves {
            let Some(child) = self.child(node, chosen) else { break };
            node = child;
        }
        node
    }

    fn find(&self, moves: &[Move]) -> Option<NodeId> {
        Some(self.follow(moves)).filter(|&node| self.number(node) == moves.len())
    }

    fn variation_start(&self, node: NodeId) -> Option<NodeId> {
        let branches = |&node: &NodeId| self.parent(node).and_then(|parent| self.next(parent)) != Some(node);
        self.path(node).into_iter().rfind(branches)
    }

    fn try_move(&mut self, from: NodeId, chosen: Move) -> Result<NodeId, GameError> {
        let is_at_end = from == self.end();
        let node = self.play(from, chosen)?;
        if is_at_end {
            self.stop_line(from);
        }
        Ok(node)
    }

    fn set_end(&mut self, node: NodeId) -> Result<(), GameError> {
        if self.variation_start(node).is_some() {
            self.promote(node)?;
        }
        self.stop_line(node);
        Ok(())
    }
}
