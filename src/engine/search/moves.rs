//! Trying a position's moves, one after another.

use super::node::{Node, Situation};
use super::ordering::Ranked;
use super::value::{INFINITE, LARGEST_ESTIMATE, PROVEN, Window, win_at};
use super::{Search, pruning};
use crate::engine::hashing::last_turn_key;
use crate::rules::{Move, NoMoves};

/// A position's range in the shared stacks, and how many of its moves have been tried.
struct MovePicker {
    first: usize,
    next: usize,
    first_tried: usize,
    is_listed: bool,
}

impl Search<'_> {
    /// The best value, and the move that gives it; no move if there is no legal one.
    #[inline(always)]
    pub(super) fn search_moves(
        &mut self,
        node: &Node,
        mut window: Window,
        situation: Situation,
        table_move: Option<Move>,
    ) -> (i32, Option<Move>) {
        let mut cursor = self.open_cursor(table_move);
        let (mut best_value, mut best_move) = (-INFINITE, None);
        let (mut searched, mut best_rank) = (0, None);
        while let Some(ranked) = self.next_move(node, situation.attack(), &mut cursor) {
            let may_skip = best_value > -PROVEN && !window.is_about_length();
            // The table's move has no rank.
            let rank_gap =
                if cursor.is_listed { *best_rank.get_or_insert(ranked.rank()) - ranked.rank() } else { 0 };
            if may_skip
                && (ranked.is_distant() || self.has_tried_enough(node, window, situation, searched, rank_gap))
            {
                break;
            }
            let Some(key_change) = self.make_if_new(ranked.chosen(), cursor.first_tried) else { continue };
            let value = self.immediate_value(node, situation.attack()).unwrap_or_else(|| {
                searched += 1;
                self.search_child(node, key_change, window, situation, searched)
            });
            self.board.unmake();
            if value > best_value {
                best_value = value;
                best_move = Some(ranked.chosen());
                window.alpha = window.alpha.max(value);
            }
            if value >= window.beta && situation.attack().is_none() {
                let failed = &self.memory.moves[cursor.first..cursor.next - 1];
                self.memory.history.note_cut_off(node, ranked.chosen(), failed);
            }
            if value >= window.beta || self.is_stopped {
                break;
            }
        }
        self.close_cursor(&cursor);
        (if best_move.is_some() { best_value } else { self.value_without_moves(node.ply) }, best_move)
    }

    #[inline(always)]
    fn has_tried_enough(
        &self,
        node: &Node,
        window: Window,
        situation: Situation,
        searched: i32,
        rank_gap: i32,
    ) -> bool {
        let margins = &self.style.margins;
        match situation {
            Situation::Attacked(_) => searched >= pruning::defence_allowance(node.depth),
            Situation::Quiet(estimate) => {
                searched >= pruning::quiet_allowance(margins, estimate, node.depth, window)
                    || pruning::is_unlikely(margins, rank_gap, node.depth)
            }
        }
    }

    /// Makes each different move in turn, best first, for as long as `visit` returns `true`. That is given the
    /// move, and what it has changed in the key.
    pub(super) fn visit_moves(
        &mut self,
        node: &Node,
        attack: Option<Move>,
        mut visit: impl FnMut(&mut Self, Move, u64) -> bool,
    ) {
        let mut cursor = self.open_cursor(None);
        while let Some(ranked) = self.next_move(node, attack, &mut cursor) {
            let Some(key_change) = self.make_if_new(ranked.chosen(), cursor.first_tried) else { continue };
            let goes_on = visit(self, ranked.chosen(), key_change);
            self.board.unmake();
            if !goes_on {
                break;
            }
        }
        self.close_cursor(&cursor);
    }

    #[inline(always)]
    fn close_cursor(&mut self, cursor: &MovePicker) {
        self.memory.moves.truncate(cursor.first);
        self.memory.tried.truncate(cursor.first_tried);
    }

    /// The table's move is tried before the others are listed and rated, since it often causes a cut-off.
    #[inline(always)]
    fn open_cursor(&mut self, table_move: Option<Move>) -> MovePicker {
        let first = self.memory.moves.len();
        self.memory.moves.extend(table_move.map(|chosen| Ranked::new(chosen, 0)));
        MovePicker { first, next: first, first_tried: self.memory.tried.len(), is_listed: false }
    }

    #[inline(always)]
    fn next_move(&mut self, node: &Node, attack: Option<Move>, cursor: &mut MovePicker) -> Option<Ranked> {
        if cursor.next == self.memory.moves.len() && !std::mem::replace(&mut cursor.is_listed, true) {
            self.list_moves(node, attack);
        }
        let best = Ranked::bring_best_forward(&mut self.memory.moves[cursor.next..])?;
        cursor.next += 1;
        Some(best)
    }

    /// Plays a move unless it is illegal, or gives the same position as one tried since `first_tried`.
    /// Returns what it changes in the key.
    #[inline(always)]
    pub(super) fn make_if_new(&mut self, chosen: Move, first_tried: usize) -> Option<u64> {
        // Two ends can enter a cell from opposite sides, far apart on the outline.
        if !self.board.entering(chosen.cell).accepts(chosen.tile) {
            return None;
        }
        self.board.make(chosen).ok()?;
        let key_change = last_turn_key(&self.board);
        if self.memory.tried[first_tried..].contains(&key_change) {
            self.board.unmake();
            return None;
        }
        self.memory.tried.push(key_change);
        Some(key_change)
    }

    /// The value of the move just made, if it ends the game or fails to stop the attack.
    #[inline(always)]
    pub(super) fn immediate_value(&mut self, node: &Node, attack: Option<Move>) -> Option<i32> {
        match self.board.winner_after(node.mover) {
            Some(winner) if winner != node.mover => Some(-win_at(node.ply + 1)),
            Some(_) if self.style.detection.notices(&self.board) => Some(win_at(node.ply + 1)),
            // A player who overlooks a win plays something else.
            Some(_) => Some(-2 * LARGEST_ESTIMATE),
            None => {
                self.board.play(attack?).ok()?;
                let still_wins = self.board.winner_after(!node.mover) == Some(!node.mover);
                self.board.unmake();
                still_wins.then(|| -win_at(node.ply + 2))
            }
        }
    }

    /// Searches the position after the move of this number, counted from 1.
    #[inline(always)]
    fn search_child(
        &mut self,
        node: &Node,
        key_change: u64,
        window: Window,
        situation: Situation,
        number: i32,
    ) -> i32 {
        let (depth, reduction) = match situation {
            Situation::Attacked(_) => (node.depth - i32::from(number > pruning::FREE_DEFENCES), 0),
            Situation::Quiet(estimate) => (
                node.depth - 1,
                pruning::quiet_reduction(&self.style.margins, estimate, node.depth, number, window),
            ),
        };
        let child = node.child(key_change, depth);
        if number == 1 {
            -self.search(child, window.for_opponent())
        } else {
            self.search_later(child, window, reduction)
        }
    }

    /// Tries to show cheaply that a later move does not beat alpha, and searches it in full only if it does.
    pub(super) fn search_later(&mut self, child: Node, window: Window, reduction: i32) -> i32 {
        let test = Window::above(window.alpha).for_opponent();
        let mut value = -self.search(Node { depth: child.depth - reduction, ..child }, test);
        if value > window.alpha && reduction > 0 {
            value = -self.search(child, test);
        }
        if value <= window.alpha || value >= window.beta {
            value
        } else {
            -self.search(child, window.for_opponent())
        }
    }

    #[inline(always)]
    pub(super) fn value_without_moves(&self, ply: usize) -> i32 {
        match self.board.rules().no_moves {
            NoMoves::Draw => 0,
            NoMoves::LastLoses => win_at(ply),
        }
    }
}
