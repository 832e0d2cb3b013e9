//! Searches the root deeper and deeper.

use super::Search;
use super::node::Node;
use super::progress::{Progress, RootMove, with_bias};
use super::pruning::reduction;
use super::solving::sort_by_result;
use super::value::{INFINITE, MAX_PLY, PROVEN, WON, Window, is_proven};
use crate::engine::hashing::{last_turn_key, position_key, scramble};
use crate::engine::win_detection::WinDetection;
use crate::engine::{Report, Score, Value};

/// The threat solver starts once the search has taken so many nodes, and may take `THREAT_NODES` in all.
const THREAT_START: u64 = 50_000;
const THREAT_NODES: u64 = 120_000;

/// From this depth on, a best move is first searched within so much of its last value.
const ASPIRATION_DEPTH: i32 = 4;
const ASPIRATION_MARGIN: i32 = 35;

impl Search<'_> {
    /// Goes on from `progress`, which is new or comes from a stopped search of this position with these limits.
    pub fn run(mut self, progress: &mut Progress) -> Option<Report> {
        let root = Node { key: self.root_key(), mover: self.player, ply: 0, depth: 0, follows_pass: false };
        if !progress.has_started() {
            progress.moves = self.root_moves(&root);
        }
        self.started = *progress.started.get_or_insert(self.host.now());
        self.nodes = progress.nodes;
        self.may_stop = progress.report.is_some();
        if !progress.moves.is_empty() {
            self.deepen(&root, progress);
        }
        progress.nodes = self.nodes;
        progress.report.clone().map(|report| Report {
            nodes: self.nodes,
            milliseconds: self.elapsed(),
            ..report
        })
    }

    fn deepen(&mut self, root: &Node, progress: &mut Progress) {
        let wanted = self.limits.analyse.unwrap_or(1).clamp(1, progress.moves.len());
        loop {
            let is_last = progress.depth >= self.last_depth() as i32;
            if progress.depth > 0 && !self.is_stopped && !self.is_settled(progress, wanted) {
                if self.solve_root(progress, wanted, is_last && self.limits.depth.is_none()) {
                    self.publish(root.key, progress.depth, progress, wanted);
                }
                self.check_limits();
            }
            if is_last || self.is_stopped || self.is_settled(progress, wanted) {
                return;
            }
            let depth = progress.depth + 1;
            if !self.search_root(&Node { depth, ..*root }, &mut progress.moves, wanted) {
                return;
            }
            if !self.is_stopped {
                progress.depth = depth;
            }
            self.solve_threats(root, progress);
            if progress.moves.iter().any(|other| other.solved == Some(Value::Draw)) {
                sort_by_result(&mut progress.moves, wanted, 0);
            }
            self.publish(root.key, depth, progress, wanted);
            self.check_clock();
        }
    }

    /// Whether more search could not change the answer.
    fn is_settled(&self, progress: &Progress, wanted: usize) -> bool {
        let Progress { moves, depth, is_solved, .. } = progress;
        // Once every shorter way has been searched in full, a proven result cannot change.
        let is_shortest = |best: &RootMove| is_proven(best.value) && WON - best.value.abs() + 2 <= *depth;
        let is_drawn = *is_solved && moves[0].solved == Some(Value::Draw);
        let is_forced = moves.len() == 1 && self.limits.analyse.is_none();
        *depth > 0 && (is_drawn || is_forced || moves[..wanted].iter().all(is_shortest))
    }

    fn solve_threats(&mut self, root: &Node, progress: &mut Progress) {
        let allowed = (THREAT_NODES - progress.threat_nodes).min(self.nodes / 2);
        if !is_proven(progress.moves[0].value)
            && self.nodes >= THREAT_START
            && allowed > 0
            && !self.is_stopped
        {
            progress.threat_nodes += allowed;
            self.promote_threat(root, &mut progress.moves, allowed);
        }
    }

    fn promote_threat(&mut self, root: &Node, moves: &mut [RootMove], nodes: u64) {
        let Some(threat) = self.find_threat(root, self.nodes + nodes) else { return };
        let mut result = |chosen| {
            self.board.make(chosen).ok()?;
            let key_change = last_turn_key(&self.board);
            self.board.unmake();
            Some(key_change)
        };
        // The list holds only one of the moves that give a position.
        let wanted = result(threat.first);
        if let Some(index) = moves.iter().position(|other| result(other.chosen) == wanted) {
            moves[index] = RootMove { value: threat.value, threat: threat.value, ..moves[index] };
            moves[..=index].rotate_right(1);
        }
    }

    /// Estimates depend on the rules and on the engine's network, contempt and detection, so each of those has its own keys.
    fn root_key(&self) -> u64 {
        let rules = self.board.rules();
        let contempt =
            if self.style.contempt == 0 { 0 } else { (self.style.contempt as u64) << 1 | self.player as u64 };
        // What a player overlooks changes from move to move.
        let detection = if self.style.detection == WinDetection::Perfect {
            0
        } else {
            scramble(position_key(&self.board) ^ self.style.seed)
        };
        position_key(&self.board)
            ^ detection
            ^ u64::from(self.style.is_frameless) << 63
            ^ scramble(1 + ((contempt << 8 | rules.variant as u64) << 1 | rules.no_moves as u64))
    }

    /// In an endgame, a depth of three plies for each empty cell takes even the most reduced line to the end
    /// of the game.
    fn last_depth(&self) -> u32 {
        let to_the_end = (3 * self.board.cells_left() + 8).min(MAX_PLY / 2) as u32;
        self.limits.depth.map_or(to_the_end, |depth| depth.clamp(1, to_the_end))
    }

    /// One move for each position that can be reached.
    fn root_moves(&mut self, root: &Node) -> Vec<RootMove> {
        let mut moves = Vec::new();
        for chosen in self.board.candidates() {
            let Some(key_change) = self.make_if_new(chosen, 0) else { continue };
            self.board.unmake();
            let spread = 2 * self.style.noise as u64 + 1;
            let noise = (scramble(root.key ^ key_change ^ scramble(self.style.seed)) % spread) as i32
                - self.style.noise;
            moves.push(RootMove::new(chosen, noise));
        }
        self.memory.tried.clear();
        moves
    }

    /// Searches every move and sorts the best to the front. Returns whether those have been searched.
    fn search_root(&mut self, root: &Node, moves: &mut [RootMove], wanted: usize) -> bool {
        let was_lost = root.depth > 1 && moves[0].value <= -PROVEN;
        for index in 0..moves.len() {
            let alpha = if index < wanted { -INFINITE } else { moves[wanted - 1].value };
            let before = self.nodes;
            let value = self.search_root_move(root, moves[index], alpha, index + 1 - wanted.min(index + 1));
            if self.is_stopped {
                let can_escape = wanted == 1 && index > 0 && !was_lost;
                if can_escape && moves[0].value <= -PROVEN {
                    // Every move searched so far loses, but the current one is not known to.
                    moves[..=index].rotate_right(1);
                    moves[0].value = moves[0].bias() - Score::UNIT;
                }
                return index >= wanted && moves[0].value > -PROVEN;
            }
            moves[index].nodes = self.nodes - before;
            moves[index].value = if value > alpha { value } else { -INFINITE };
            let place =
                moves[..index].iter().position(|other| other.value < moves[index].value).unwrap_or(index);
            moves[place..=index].rotate_right(1);
        }
        moves[wanted..].sort_by_key(|other| std::cmp::Reverse((other.value, other.nodes)));
        true
    }

    /// `lateness` counts from 1 for the first move that is only being tested against the best.
    fn search_root_move(&mut self, root: &Node, root_move: RootMove, alpha: i32, lateness: usize) -> i32 {
        let window = Window { alpha: with_bias(alpha, -root_move.bias()), beta: INFINITE };
        self.board.make(root_move.chosen).expect("root moves are legal");
        let value = self.immediate_value(root, None).unwrap_or_else(|| {
            let child = root.child(last_turn_key(&self.board), root.depth - 1);
            match lateness {
                0 => self.search_near(child, with_bias(root_move.value, -root_move.bias()), window),
                _ => self.search_later(
                    child,
                    window,
                    reduction(&self.style.margins, root.depth, lateness as i32 + 1, window),
                ),
            }
        });
        self.board.unmake();
        let value = value.max(root_move.threat);
        if value <= window.alpha { alpha } else { with_bias(value, root_move.bias()) }
    }

    /// A narrow window is cheaper, and the value usually lies within it.
    fn search_near(&mut self, child: Node, expected: i32, window: Window) -> i32 {
        if child.depth + 1 >= ASPIRATION_DEPTH && !is_proven(expected) {
            let near = Window { alpha: expected - ASPIRATION_MARGIN, beta: expected + ASPIRATION_MARGIN };
            let value = -self.search(child, near.for_opponent());
            if near.alpha < value && value < near.beta || self.is_stopped {
                return value;
            }
        }
        -self.search(child, window.for_opponent())
    }
}
