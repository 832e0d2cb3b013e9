//! Turns the root's best moves into a report.

use super::Search;
use super::progress::{Progress, RootMove};
use super::value::{LARGEST_ESTIMATE, to_score};
use crate::engine::hashing::last_turn_key;
use crate::engine::win_detection::WinDetection;
use crate::engine::{Line, Report, Score, Value};
use crate::rules::Move;

/// The longest line that is reported.
const LONGEST_LINE: usize = 24;

impl Search<'_> {
    /// Tells the host of the best `wanted` moves, and keeps the report. From then on the search may stop.
    pub(super) fn publish(&mut self, root_key: u64, depth: i32, progress: &mut Progress, wanted: usize) {
        let line = |best: &RootMove| Line {
            score: self.score(best, progress.is_solved),
            moves: self.expected_line(root_key, best.chosen),
        };
        let lines = progress.moves[..wanted].iter().map(line).collect();
        let report = Report { depth: depth as u32, nodes: self.nodes, milliseconds: self.elapsed(), lines };
        self.host.report(progress.report.insert(report));
        self.may_stop = true;
    }

    /// The best line's score stands for the whole position, so a solved draw or loss is given only once it is
    /// known that no other move is better.
    fn score(&self, best: &RootMove, is_solved: bool) -> Score {
        match (to_score(best.value), best.solved) {
            (Score::Estimate(_), Some(value)) if is_solved || value == Value::Win => Score::Solved(value),
            (Score::Estimate(estimate), _) => Score::Estimate(estimate - best.bias()),
            // A level that overlooks wins cannot prove a result.
            _ if self.style.detection != WinDetection::Perfect => {
                Score::Estimate(best.value.signum() * LARGEST_ESTIMATE)
            }
            (proven, _) => proven,
        }
    }

    /// Follows the table's best moves.
    fn expected_line(&mut self, mut key: u64, first: Move) -> Vec<Move> {
        let mut line = Vec::new();
        let mut next = Some(first);
        while let Some(chosen) =
            next.filter(|&chosen| line.len() < LONGEST_LINE && self.board.play(chosen).is_ok())
        {
            line.push(chosen);
            key ^= last_turn_key(&self.board);
            next = self.shared.table.find(key).and_then(|known| known.best).or_else(|| self.winning_move());
        }
        line.iter().for_each(|_| self.board.unmake());
        line
    }

    /// The last move of a win is seldom in the table.
    fn winning_move(&mut self) -> Option<Move> {
        let mover = self.board.to_move();
        self.board.candidates().into_iter().find(|&chosen| {
            let wins = self.board.make(chosen).map(|()| self.board.winner_after(mover) == Some(mover));
            wins.inspect(|_| self.board.unmake()) == Ok(true)
        })
    }
}
