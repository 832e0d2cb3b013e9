//! Changing a game's tree.

use super::{Game, GameError, Node, NodeId, PlayedMove};
use crate::record::{Ending, Notation};
use crate::rules::{Board, Move, Rules};

impl Game {
    /// Plays a move from a position, and returns the position after it.
    ///
    /// A move that was tried before gives the node that it has. Any other continues the line if it is the first
    /// from a position with no ending, and otherwise starts a variation.
    pub fn play(&mut self, from: NodeId, chosen: Move) -> Result<NodeId, GameError> {
        if !self.contains(from) {
            return Err(GameError::Deleted);
        }
        let mut board = self.board(from);
        board.play(chosen).map_err(GameError::Illegal)?;
        self.attach(from, chosen, &board)
    }

    /// Sets the comment on a move, or on the game.
    pub fn set_comment(&mut self, node: NodeId, comment: impl Into<String>) {
        self.node_mut(node).comment = comment.into();
    }

    /// Ends a line at `node`, or takes its ending back. A result on the board outranks an ending, which is
    /// then not kept.
    pub fn set_ending(&mut self, node: NodeId, ending: Option<Ending>) {
        let node = self.node_mut(node);
        node.ending = if node.on_board.is_none() { ending } else { None };
    }

    /// Stops the line at `node` with no result. The moves that follow it so far become variations.
    pub fn stop_line(&mut self, node: NodeId) {
        let node = self.node_mut(node);
        node.stops = !node.children.is_empty();
    }

    /// Makes the line through `node` the main line. An ending that it passes is taken back.
    pub fn promote(&mut self, node: NodeId) -> Result<(), GameError> {
        if !self.contains(node) {
            return Err(GameError::Deleted);
        }
        let mut promoted = self.clone();
        for child in self.path(node) {
            let parent = promoted.node_mut(self.parent(child).unwrap_or_default());
            parent.ending = None;
            parent.stops = false;
            parent.children.retain(|&sibling| sibling != child);
            parent.children.insert(0, child);
        }
        if promoted.measure_depths() > Game::DEEPEST_VARIATION {
            return Err(GameError::TooDeep);
        }
        *self = promoted;
        Ok(())
    }

    /// Deletes a move and all that follows it. The first variation, if there is one, takes its place.
    pub fn delete(&mut self, node: NodeId) {
        let (Some(parent), true) = (self.parent(node), self.contains(node)) else { return };
        for deleted in self.nodes_from(node).collect::<Vec<_>>() {
            self.node_mut(deleted).is_deleted = true;
            self.move_count -= 1;
        }
        let parent = self.node_mut(parent);
        parent.children.retain(|&sibling| sibling != node);
        parent.stops &= !parent.children.is_empty();
        self.measure_depths();
    }

    /// Adds a move that has just been played on `after`.
    pub(crate) fn attach(&mut self, from: NodeId, chosen: Move, after: &Board) -> Result<NodeId, GameError> {
        let parent = self.node(from);
        if let Some(&known) = parent.children.iter().find(|&&child| self.move_to(child) == Some(chosen)) {
            return Ok(known);
        }
        let (number, depth) = (parent.number + 1, parent.depth + u16::from(!parent.children.is_empty()));
        if self.move_count >= Game::MOST_MOVES {
            return Err(GameError::TooManyMoves);
        }
        if usize::from(depth) > Game::DEEPEST_VARIATION {
            return Err(GameError::TooDeep);
        }
        let step =
            Some(PlayedMove { from, chosen, notation: Notation::within(chosen, after.previous_bounds()) });
        let id = NodeId(self.nodes.len() as u32);
        self.nodes.push(Node { step, number, depth, on_board: after.outcome(), ..Node::default() });
        self.node_mut(from).children.push(id);
        self.move_count += 1;
        Ok(id)
    }

    /// Marks the moves up to `node`, which is on the main line, as a set-up.
    pub(crate) fn end_setup_at(&mut self, node: NodeId) {
        self.setup_end = node;
    }

    /// Changes the rules if there is no move yet, and tells whether it did.
    pub(in crate::record) fn set_rules(&mut self, rules: Rules) -> bool {
        if self.move_count == 0 {
            self.rules = rules;
        }
        self.move_count == 0
    }

    pub(in crate::record) fn comment_mut(&mut self, node: NodeId) -> &mut String {
        &mut self.node_mut(node).comment
    }

    /// Adds a line to a comment.
    pub(crate) fn add_comment(&mut self, node: NodeId, line: &str) {
        let comment = self.comment_mut(node);
        if !comment.is_empty() {
            comment.push('\n');
        }
        comment.push_str(line);
    }

    /// Brings every node's depth up to date, and returns the greatest.
    fn measure_depths(&mut self) -> usize {
        let mut deepest = 0;
        for node in self.nodes().skip(1).collect::<Vec<_>>() {
            let parent = self.node(self.parent(node).unwrap_or_default());
            let depth = parent.depth + u16::from(parent.children[0] != node);
            self.node_mut(node).depth = depth;
            deepest = deepest.max(depth);
        }
        deepest.into()
    }

    fn node_mut(&mut self, node: NodeId) -> &mut Node {
        &mut self.nodes[node.0 as usize]
    }
}
