//! The search of one position below the root.

use super::value::{
    INFINITE, LARGEST_ESTIMATE, MAX_PLY, PROVEN, Window, from_table, is_proven, to_table, win_at,
};
use super::{Search, tune};
use crate::engine::attacks::{Danger, find_danger};
use crate::engine::hashing::{TURN_KEY, last_turn_key};
use crate::engine::table::{Bound, Finding};
use crate::rules::{Colour, Move, NoMoves};

/// With so few cells left, having to move can be a burden, and passing proves nothing.
const ENDGAME_CELLS: usize = 16;

#[derive(Clone, Copy)]
pub struct Node {
    pub key: u64,
    pub mover: Colour,
    pub ply: usize,
    /// The plies still to search.
    pub depth: i32,
    pub follows_pass: bool,
}

impl Node {
    pub fn child(&self, key_change: u64, depth: i32) -> Node {
        Node { key: self.key ^ key_change, mover: !self.mover, ply: self.ply + 1, depth, follows_pass: false }
    }
}

/// What is known of a position before its moves are searched.
#[derive(Clone, Copy)]
enum Standing {
    Quiet(i32),
    /// The opponent would win by this move.
    Attacked(Move),
}

/// The best that a position's moves have given so far.
struct Best {
    value: i32,
    chosen: Option<Move>,
    /// The moves searched, apart from those that lose at once.
    searched: i32,
}

impl Search<'_> {
    /// The value for the mover. Outside the window it is only a bound, and after a stop it means nothing.
    pub(super) fn search(&mut self, mut node: Node, window: Window) -> i32 {
        self.count_node();
        // Nothing is better than winning with this move, or worse than losing by it.
        let window = Window {
            alpha: window.alpha.max(-win_at(node.ply + 1)),
            beta: window.beta.min(win_at(node.ply + 1)),
        };
        if window.alpha >= window.beta || self.is_stopped {
            return window.alpha.min(win_at(node.ply + 1));
        }
        node.depth = node.depth.max(0);
        let known = self.memory.table.find(node.key);
        if let Some(value) = known.and_then(|known| settled(&known, &node, window)) {
            return value;
        }
        self.memory.picture.take(&self.board, node.mover);
        let standing = match self.assess(&node, known.and_then(|known| known.estimate)) {
            Ok(standing) => standing,
            Err(winning) => {
                return self.remember(&node, win_at(node.ply + 1), Bound::Exact, Some(winning), None);
            }
        };
        let estimate = match standing {
            Standing::Quiet(estimate) => Some(estimate),
            Standing::Attacked(_) => None,
        };
        if node.ply >= MAX_PLY {
            return estimate.unwrap_or(0);
        }
        if let Some(estimate) = estimate {
            if node.depth == 0 {
                return self.remember(&node, estimate, Bound::Exact, None, Some(estimate));
            }
            if let Some(value) = self.cut_without_moves(&node, window, estimate) {
                if known.is_none() {
                    self.remember(&Node { depth: 0, ..node }, estimate, Bound::Exact, None, Some(estimate));
                }
                return value;
            }
        }
        let remembered = known.and_then(|known| known.best);
        let mut best = self.search_moves(&node, window, standing, remembered);
        if window.is_about_length() && !is_proven(best.value) {
            // "No shorter win" is stored as such, which tells it from an estimate that rests on pruning.
            best.value = best.value.clamp(window.alpha, window.beta);
        }
        let bound = match best.value {
            value if value >= window.beta => Bound::AtLeast,
            value if value > window.alpha => Bound::Exact,
            _ => Bound::AtMost,
        };
        let chosen = if bound == Bound::AtMost && !is_proven(best.value) { remembered } else { best.chosen };
        self.remember(&node, best.value, bound, chosen, estimate)
    }

    /// Looks for attacks, and evaluates a position that has none. A winning move is the error.
    #[inline(always)]
    fn assess(&mut self, node: &Node, known_estimate: Option<i32>) -> Result<Standing, Move> {
        let super::Memory { picture, features, .. } = &mut *self.memory;
        if let Some(estimate) = known_estimate {
            return Ok(Standing::Quiet(estimate));
        }
        match find_danger(&mut self.board, picture, node.mover, &self.style.sight) {
            Danger::Win(winning) => Err(winning),
            Danger::Attack(attack) => Ok(Standing::Attacked(attack)),
            Danger::None => {
                let judgement = self.network.judge(features.rows(&self.board, picture));
                let liking = self.style.contempt * judgement.sharpness / 256;
                let estimate = judgement.estimate + if node.mover == self.player { liking } else { -liking };
                Ok(Standing::Quiet(estimate.clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE)))
            }
        }
    }

    /// A position that stands far above the window, or stays above it after a pass, needs no search.
    fn cut_without_moves(&mut self, node: &Node, window: Window, estimate: i32) -> Option<i32> {
        if !window.is_narrow() || is_proven(window.beta) || estimate < window.beta {
            return None;
        }
        if node.depth <= tune(5, 5) && estimate - tune(6, 20) - tune(7, 40) * (node.depth - 1) >= window.beta
        {
            return Some(estimate);
        }
        if node.follows_pass || node.depth < tune(8, 3) || self.cells_left() <= ENDGAME_CELLS {
            return None;
        }
        let passed =
            Node { follows_pass: true, ..node.child(TURN_KEY, node.depth - tune(9, 3) - node.depth / 4) };
        if -self.search(passed, window.for_opponent()) >= window.beta {
            return Some(window.beta);
        }
        // The search of the pass has used the buffers.
        self.memory.picture.take(&self.board, node.mover);
        None
    }

    pub(super) fn cells_left(&self) -> usize {
        self.board.rules().variant.size().pow(2) as usize - self.board.tile_count()
    }

    fn search_moves(
        &mut self,
        node: &Node,
        mut window: Window,
        standing: Standing,
        remembered: Option<Move>,
    ) -> Best {
        let attack = match standing {
            Standing::Attacked(attack) => Some(attack),
            Standing::Quiet(_) => None,
        };
        let (first, first_tried) = (self.memory.moves.len(), self.memory.tried.len());
        self.list_moves(node, remembered, attack);
        let mut best = Best { value: -INFINITE, chosen: None, searched: 0 };
        let mut index = first;
        while let Some(ranked) = self.pick_move(index) {
            index += 1;
            let may_skip = best.value > -PROVEN && !window.is_about_length();
            if may_skip && (ranked.is_distant() || has_seen_enough(node, window, standing, best.searched)) {
                break;
            }
            let Some(key_change) = self.make_if_new(ranked.chosen(), first_tried) else { continue };
            let value = match self.immediate_value(node, attack) {
                Some(value) => value,
                None => {
                    best.searched += 1;
                    self.search_child(node, key_change, window, standing, best.searched)
                }
            };
            self.board.unmake();
            if value > best.value {
                (best.value, best.chosen) = (value, Some(ranked.chosen()));
                window.alpha = window.alpha.max(value);
            }
            if value >= window.beta && attack.is_none() {
                self.memory.history.note_cut_off(node, ranked.chosen(), &self.memory.moves[first..index - 1]);
            }
            if value >= window.beta || self.is_stopped {
                break;
            }
        }
        self.memory.moves.truncate(first);
        self.memory.tried.truncate(first_tried);
        if best.chosen.is_none() {
            best.value = self.value_without_moves(node.ply);
        }
        best
    }

    /// Plays a move unless it is illegal, or gives the same position as one tried since `first_tried`.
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

    /// The value of the move just made, if it ends the game or leaves the attack standing.
    #[inline(always)]
    pub(super) fn immediate_value(&mut self, node: &Node, attack: Option<Move>) -> Option<i32> {
        match self.board.winner_after(node.mover) {
            // A player who overlooks a win plays something else.
            Some(winner) if winner == node.mover && !self.style.sight.notices(&self.board) => {
                Some(-2 * LARGEST_ESTIMATE)
            }
            Some(winner) if winner == node.mover => Some(win_at(node.ply + 1)),
            Some(_) => Some(-win_at(node.ply + 1)),
            None => {
                self.board.play(attack?).ok()?;
                let still_wins = self.board.winner_after(!node.mover) == Some(!node.mover);
                self.board.unmake();
                still_wins.then(|| -win_at(node.ply + 2))
            }
        }
    }

    /// Searches the position after a move: the first in full, later ones only to show that they are worse.
    #[inline(always)]
    fn search_child(
        &mut self,
        node: &Node,
        key_change: u64,
        window: Window,
        standing: Standing,
        number: i32,
    ) -> i32 {
        // Answering an attack is forced, and costs no depth.
        let is_attacked = matches!(standing, Standing::Attacked(_));
        let depth = if is_attacked && number <= tune(10, 99) { node.depth } else { node.depth - 1 };
        let reduction =
            if is_attacked || window.is_about_length() { 0 } else { reduction(node.depth, number, window) };
        self.search_later(
            node.child(key_change, depth),
            window,
            if number == 1 { None } else { Some(reduction) },
        )
    }

    /// With a reduction, tries to show cheaply that the child does not beat alpha before searching it in full.
    pub(super) fn search_later(&mut self, child: Node, window: Window, reduction: Option<i32>) -> i32 {
        if let Some(reduction) = reduction {
            let test = Window::above(window.alpha).for_opponent();
            let mut value = -self.search(Node { depth: child.depth - reduction, ..child }, test);
            if value > window.alpha && reduction > 0 && child.depth > 0 {
                value = -self.search(child, test);
            }
            if value <= window.alpha || value >= window.beta {
                return value;
            }
        }
        -self.search(child, window.for_opponent())
    }

    fn value_without_moves(&self, ply: usize) -> i32 {
        match self.board.rules().no_moves {
            NoMoves::Draw => 0,
            NoMoves::LastLoses => win_at(ply),
        }
    }

    #[inline(always)]
    fn remember(
        &mut self,
        node: &Node,
        value: i32,
        bound: Bound,
        best: Option<Move>,
        estimate: Option<i32>,
    ) -> i32 {
        if !self.is_stopped {
            self.memory.table.store(
                node.key,
                Finding { value: to_table(value, node.ply), bound, depth: node.depth, best, estimate },
            );
        }
        value
    }
}

/// The value that an earlier finding settles this search with.
#[inline(always)]
fn settled(known: &Finding, node: &Node, window: Window) -> Option<i32> {
    let value = from_table(known.value, node.ply);
    let is_above = known.bound != Bound::AtMost && value >= window.beta;
    let is_below = known.bound != Bound::AtLeast && value <= window.alpha;
    // A proof holds at any depth.
    let is_proof = is_above && value >= PROVEN || is_below && value <= -PROVEN;
    // A search for a shorter win may cut nothing, and cannot lean on one that did.
    let is_deep_enough =
        known.depth >= node.depth && (!window.is_about_length() || node.depth == 0 || is_proven(value));
    (is_proof || is_deep_enough && (is_above || is_below || known.bound == Bound::Exact && node.depth == 0))
        .then_some(value)
}

/// Near the leaves only the first few moves are tried, and fewer still from a position far below the window.
#[inline(always)]
fn has_seen_enough(node: &Node, window: Window, standing: Standing, searched: i32) -> bool {
    match standing {
        Standing::Attacked(_) => node.depth == 0 && searched >= tune(11, 3),
        Standing::Quiet(estimate) => {
            let is_far_below = estimate + tune(12, 100) + tune(13, 50) * node.depth <= window.alpha;
            let allowance = tune(14, 4) + node.depth * node.depth * tune(15, 4) / 2;
            searched >= if is_far_below { allowance / 2 } else { allowance }
        }
    }
}

/// The plies by which a late move is first searched less deep.
#[inline(always)]
pub fn reduction(depth: i32, number: i32, window: Window) -> i32 {
    // Sixteen times the binary logarithm, near enough.
    let logarithm = |value: i32| (16 * value.ilog2() as i32) + ((value << 4) >> value.ilog2() & 15);
    let reduction = (logarithm(depth.max(1)) * logarithm(number) * tune(16, 70) / 256 + tune(17, 128)) / 256;
    (reduction - i32::from(!window.is_narrow()) * tune(18, 1)).clamp(0, (depth - 1).max(0))
}
