use super::{Game, NodeId};
use crate::rules::{Board, Rules};

/// Boards to use again, for work on many games: a new one with no frame takes 700 KB.
#[derive(Debug, Default)]
pub struct Boards(Vec<Board>);

impl Boards {
    /// An empty board with these rules.
    pub fn empty(&mut self, rules: Rules) -> &mut Board {
        let board = self.kept(rules);
        while board.undo().is_some() {}
        board
    }

    /// The board with these rules, as it was left.
    pub(crate) fn kept(&mut self, rules: Rules) -> &mut Board {
        let index = self.0.iter().position(|board| board.rules() == rules).unwrap_or_else(|| {
            self.0.push(Board::new(rules));
            self.0.len() - 1
        });
        &mut self.0[index]
    }

    /// The position at `node`.
    pub fn at(&mut self, game: &Game, node: NodeId) -> &mut Board {
        let board = self.empty(game.rules());
        game.replay(node, board);
        board
    }
}
