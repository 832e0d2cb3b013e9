//! The review of one line of the game in hand. It stays open while the player tries other moves.

use super::Purpose;
use crate::coach::{Prover, Review, Slip, TurningPoint};
use crate::engine::{Line, Score};
use crate::play::App;
use crate::play::engine_client::Answer;
use crate::record::{NodeId, Notation};
use crate::rules::{Board, Move};

/// Milliseconds: thirty moves take under seven seconds.
pub(super) const TIME_PER_POSITION: u32 = 220;
/// A line that proves nothing is shown for at most so many moves.
const LONGEST_GUESS: usize = 5;

pub(in crate::play) struct Reviewing {
    pub review: Review,
    pub points: Vec<TurningPoint>,
    /// Each move as it is written.
    pub names: Vec<Notation>,
    /// The position at which the player has been asked for a better move.
    pub(super) trying: Option<usize>,
    end: Board,
}

impl App {
    pub(super) fn start_review(&mut self) {
        let game = self.session.game();
        let (mut end, mut names) = (Board::new(game.rules()), Vec::new());
        for chosen in game.moves(self.session.last_node()) {
            names.push(Notation::of(chosen, &end));
            end.play(chosen).expect("a game's moves are legal");
        }
        self.forget_question();
        self.adviser.analysis = None;
        self.adviser.hint = None;
        self.adviser.reviewing =
            Some(Reviewing { review: Review::new(&end), points: Vec::new(), names, trying: None, end });
        self.return_to_board();
    }

    pub(super) fn hear_review(&mut self, position: usize, Answer { best, lines, .. }: Answer) {
        if let Some(Reviewing { review, points, .. }) = &mut self.adviser.reviewing {
            // With no time for even one depth, the engine gives a move and no opinion.
            let unjudged = Line { score: Score::Estimate(0), moves: vec![best] };
            review.record(position, lines.into_iter().next().unwrap_or(unjudged));
            *points = review.turning_points();
        }
    }

    /// Where the reviewed game is after so many moves, if the game in hand still has them.
    fn reviewed_node(&self, position: usize) -> Option<NodeId> {
        let game = self.session.game();
        let reviewing = self.adviser.reviewing.as_ref().filter(|it| it.end.rules() == game.rules())?;
        reviewing.names.iter().take(position).try_fold(NodeId::START, |node, &name| {
            game.children(node).iter().copied().find(|&child| game.notation(child) == Some(name))
        })
    }

    pub(super) fn check_reviewed_game(&mut self) {
        if self.reviewed_node(usize::MAX).is_none() {
            self.adviser.reviewing = None;
        }
    }

    pub(super) fn visit_reviewed(&mut self, position: usize) {
        if let Some(end) = self.reviewed_node(usize::MAX) {
            self.session.visit(end);
            self.session.go_to(position);
            self.show();
            self.adviser.hint = None;
            self.adviser.reviewing.iter_mut().for_each(|reviewing| reviewing.trying = None);
        }
    }

    /// The number of moves to the game's position, if that is in the reviewed line.
    pub(in crate::play) fn reviewed_place(&self) -> Option<usize> {
        let place = self.session.place();
        let reviewed = self.adviser.reviewing.as_ref()?.end.moves();
        reviewed.take(place).eq(self.position().moves()).then_some(place)
    }

    /// The turning point whose move has just been played.
    pub(in crate::play) fn turning_point(&self) -> Option<&TurningPoint> {
        let place = self.reviewed_place()?;
        let reviewing = self.adviser.reviewing.as_ref().filter(|it| it.trying != Some(place))?;
        reviewing.points.iter().find(|point| point.position + 1 == place)
    }

    pub(super) fn show_line(&mut self, purpose: Purpose) {
        let Some((point, reviewing)) = self.turning_point().zip(self.adviser.reviewing.as_ref()) else {
            return;
        };
        let (start, line, is_won) = match purpose {
            Purpose::Sequel => (point.position + 1, &point.sequel, matches!(point.slip, Slip::AllowedWin(_))),
            _ => (point.position, &point.better, matches!(point.slip, Slip::MissedWin(_))),
        };
        let line = if is_won {
            finished(reviewing.review.board(start), line)
        } else {
            line.iter().copied().take(LONGEST_GUESS).collect()
        };
        // The better move starts from the position before the one on show, which the eye needs to see first.
        let shown = usize::from(purpose == Purpose::Sequel).min(line.len());
        self.demonstrate(purpose, start, line, shown);
    }

    pub(super) fn try_again(&mut self) {
        if let Some(position) = self.turning_point().map(|point| point.position) {
            self.visit_reviewed(position);
            self.adviser.reviewing.iter_mut().for_each(|reviewing| reviewing.trying = Some(position));
            self.return_to_board();
        }
    }
}

/// A winning line, with the last few moves that the engine may have left out as obvious.
fn finished(mut board: Board, line: &[Move]) -> Vec<Move> {
    let winner = board.to_move();
    let mut line: Vec<Move> = line.iter().copied().take_while(|&next| board.play(next).is_ok()).collect();
    if board.to_move() != winner {
        line.extend(Prover::new(&board).best_defence(2).filter(|&next| board.play(next).is_ok()));
    }
    line.extend(Prover::winning_line(&board, 3));
    line
}
