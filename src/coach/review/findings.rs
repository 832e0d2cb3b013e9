//! A review's lines as they are shown, and its findings written into the game.

use super::slip::{Slip, TurningPoint};
use super::state::Review;
use crate::coach::patterns::{Threat, ThreatKind};
use crate::coach::prover::Prover;
use crate::engine::Value;
use crate::record::{Game, NodeId};
use crate::rules::{Board, Move};

/// A line that proves nothing is shown for at most so many moves.
const LONGEST_GUESS: usize = 5;

/// Starts the line of a comment that a review has written, so that a later one replaces it, in any language.
const REMARK_MARK: &str = "[Trax] ";

/// One thing to say of a turning point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Slip(Slip),
    /// Names the win that the slip before it speaks of.
    Threat(ThreatKind),
    /// Comes between a win that was missed and one that was allowed.
    MoveLoses,
    AnotherMoveDrew,
}

impl TurningPoint {
    /// The win that was missed, and then what the move has done.
    pub fn remarks(&self) -> Vec<Remark> {
        let name = |threat: &Option<Threat>| {
            threat.as_ref().filter(|threat| threat.stages > 1).map(|threat| Remark::Threat(threat.kind))
        };
        let remarks = [
            self.misses_win().then_some(Remark::Slip(Slip::MissedWin(self.win_in))),
            name(&self.missed),
            (self.misses_win() && matches!(self.slip, Slip::AllowedWin(_))).then_some(Remark::MoveLoses),
            (!matches!(self.slip, Slip::MissedWin(_))).then_some(Remark::Slip(self.slip)),
            name(&self.allowed),
            (self.before == Some(Value::Draw)).then_some(Remark::AnotherMoveDrew),
        ];
        remarks.into_iter().flatten().collect()
    }
}

impl Review {
    /// What could have been played in place of the move. A missed win is shown to its end, if its length is known.
    pub fn better_line(&self, point: &TurningPoint) -> Vec<Move> {
        shown_line(self.board(point.position), &point.better, point.win_in.is_some())
    }

    /// What could follow the move.
    pub fn sequel(&self, point: &TurningPoint) -> Vec<Move> {
        shown_line(
            self.board(point.position + 1),
            &point.sequel,
            matches!(point.slip, Slip::AllowedWin(Some(_))),
        )
    }

    /// Gives each turning point of the line to `end` a comment, and the better line as a variation.
    pub fn annotate(&self, game: &mut Game, end: NodeId, remark: &dyn Fn(&TurningPoint) -> String) {
        let nodes = game.path(end);
        for &node in &nodes {
            let kept =
                Vec::from_iter(game.comment(node).split('\n').filter(|line| !line.starts_with(REMARK_MARK)));
            game.set_comment(node, kept.join("\n"));
        }
        for point in self.turning_points() {
            let node = nodes[point.position];
            game.add_comment(node, &[REMARK_MARK, &remark(point)].concat());
            let before = game.parent(node).expect("a move has a parent");
            // The line ends early if the game has no room for more moves.
            self.better_line(point).into_iter().try_fold(before, |from, next| game.play(from, next).ok());
        }
    }
}

/// A winning line gets the last few moves that the engine may have left out as obvious.
fn shown_line(mut board: Board, line: &[Move], is_won: bool) -> Vec<Move> {
    if !is_won {
        return line[..line.len().min(LONGEST_GUESS)].to_vec();
    }
    let winner = board.to_move();
    let mut line: Vec<Move> = line.iter().copied().take_while(|&next| board.play(next).is_ok()).collect();
    if board.to_move() != winner {
        line.extend(Prover::new(&board).best_defence(2).filter(|&next| board.play(next).is_ok()));
    }
    line.extend(Prover::winning_line(&board, 3));
    line
}
