//! The search of one position below the root, up to the point at which its moves must be tried.

use super::node::{Node, Situation};
use super::value::{LARGEST_ESTIMATE, MAX_PLY, PROVEN, Window, from_table, is_proven, to_table, win_at};
use super::{Search, ThreadMemory, pruning};
use crate::engine::attacks::{Danger, find_danger};
use crate::engine::hashing::TURN_KEY;
use crate::engine::transposition::{Bound, TableHit};
use crate::rules::Move;

impl Search<'_> {
    /// The value for the mover. Outside the window it is only a bound, and after a stop it means nothing.
    pub(super) fn search(&mut self, node: Node, window: Window) -> i32 {
        self.count_node();
        // Nothing is worse than losing by this move, or better than winning by it or without it.
        let best_possible = win_at(node.ply + 1).max(self.value_without_moves(node.ply));
        let window =
            Window { alpha: window.alpha.max(-win_at(node.ply + 1)), beta: window.beta.min(best_possible) };
        if window.alpha >= window.beta || self.is_stopped {
            return window.alpha.min(best_possible);
        }
        let known = self.shared.table.find(node.key);
        if let Some(value) = known.and_then(|known| settled(&known, &node, window)) {
            return value;
        }
        let situation = match known.and_then(|known| known.estimate) {
            Some(estimate) => Situation::Quiet(estimate),
            None => match self.find_danger(&node) {
                Danger::Win(winning) => {
                    return self.store(&node, win_at(node.ply + 1), Bound::AtLeast, Some(winning), None);
                }
                Danger::Attack(attack) => Situation::Attacked(attack),
                Danger::None => Situation::Quiet(self.estimate(&node)),
            },
        };
        if node.ply >= MAX_PLY {
            return situation.estimate().unwrap_or(0);
        }
        let cut = situation.estimate().and_then(|estimate| self.value_by_estimate(&node, window, estimate));
        cut.unwrap_or_else(|| {
            let table_move = known.and_then(|known| known.best);
            let depth = table_move
                .map_or_else(|| pruning::depth_without_table_move(node.depth, window), |_| node.depth);
            self.search_and_store(&Node { depth, ..node }, window, situation, table_move)
        })
    }

    /// Reads the outline only when it is needed: the table settles many positions without it.
    #[inline(always)]
    pub(super) fn update_outline(&mut self, node: &Node) {
        if self.outline_key.replace(node.key) != Some(node.key) {
            self.memory.features.read(&self.board, node.mover);
        }
    }

    #[inline(always)]
    pub(super) fn find_danger(&mut self, node: &Node) -> Danger {
        self.update_outline(node);
        find_danger(&mut self.board, &self.memory.features, node.mover, &self.style.detection)
    }

    /// Has the network evaluate the position whose outline was just read, and stores the result.
    #[inline(always)]
    fn estimate(&mut self, node: &Node) -> i32 {
        let ThreadMemory { features, rows, .. } = &mut *self.memory;
        let evaluation = self.network.evaluate(rows.list(&self.board, features, self.network.detail()));
        let contempt = self.style.contempt * evaluation.sharpness / 256;
        let estimate = evaluation.estimate + if node.mover == self.player { contempt } else { -contempt };
        let estimate = estimate.clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE);
        self.store(&Node { depth: 0, ..*node }, estimate, Bound::Exact, None, Some(estimate))
    }

    /// A leaf needs no moves; nor does a position far above the window, or one that stays above after a pass.
    #[inline(always)]
    fn value_by_estimate(&mut self, node: &Node, window: Window, estimate: i32) -> Option<i32> {
        if node.depth == 0 {
            return Some(estimate);
        }
        if !window.is_narrow() || is_proven(window.beta) || estimate < window.beta {
            return None;
        }
        if pruning::is_safely_above(&self.style.margins, estimate, node.depth, window) {
            return Some(estimate);
        }
        if node.follows_pass {
            return None;
        }
        let depth = pruning::depth_after_pass(node.depth, self.board.cells_left())?;
        let passed = Node { follows_pass: true, ..node.child(TURN_KEY, depth) };
        (-self.search(passed, window.for_opponent()) >= window.beta).then_some(window.beta)
    }

    #[inline(always)]
    fn search_and_store(
        &mut self,
        node: &Node,
        window: Window,
        situation: Situation,
        table_move: Option<Move>,
    ) -> i32 {
        let (mut value, best) = self.search_moves(node, window, situation, table_move);
        if window.is_about_length() && !is_proven(value) {
            // A result of "no shorter win" is stored as such, so that it is not confused with an estimate
            // that depends on pruning.
            value = value.clamp(window.alpha, window.beta);
        }
        let bound = match value {
            _ if value >= window.beta => Bound::AtLeast,
            _ if value > window.alpha => Bound::Exact,
            _ => Bound::AtMost,
        };
        // When every move fell short, none is known to be best, unless it is the longest resistance.
        let best = if bound == Bound::AtMost && value > -PROVEN { table_move } else { best };
        self.store(node, value, bound, best, situation.estimate())
    }

    #[inline(always)]
    fn store(
        &mut self,
        node: &Node,
        value: i32,
        bound: Bound,
        best: Option<Move>,
        estimate: Option<i32>,
    ) -> i32 {
        if !self.is_stopped {
            let hit = TableHit { value: to_table(value, node.ply), bound, depth: node.depth, best, estimate };
            self.shared.table.store(node.key, hit);
        }
        value
    }
}

/// The stored value, if it makes this search unnecessary.
#[inline(always)]
fn settled(known: &TableHit, node: &Node, window: Window) -> Option<i32> {
    let value = from_table(known.value, node.ply);
    let is_above = known.bound != Bound::AtMost && value >= window.beta;
    let is_below = known.bound != Bound::AtLeast && value <= window.alpha;
    // A proof holds at any depth.
    let is_proof = is_above && value >= PROVEN || is_below && value <= -PROVEN;
    // A search for a shorter win prunes nothing, so it cannot use the result of one that did.
    let is_thorough =
        known.depth >= node.depth && (!window.is_about_length() || node.depth == 0 || is_proven(value));
    let is_leaf_value = known.bound == Bound::Exact && node.depth == 0;
    (is_proof || is_thorough && (is_above || is_below || is_leaf_value)).then_some(value)
}
