//! The verdict on one position. Each function gives the search that it lacks as its error, and is called again once
//! that has been made.

use super::search::{Answers, Effort, Search};
use super::slip::{Slip, final_score};
use crate::engine::{Line, Score, Value};
use crate::rules::{Board, Move};

/// How many better moves are checked before the position itself is searched deeply.
const CANDIDATES: usize = 3;
/// A move that its first check leaves with a lower expected result than this is checked deeply.
const DOUBTFUL: f32 = -0.25;
/// With so few cells left, a deep search often solves the position, whatever the estimate was.
const SOLVABLE_CELLS: usize = 36;
/// The score of a position that is not proven lost, but in which every move that looked good is.
const HOPELESS: Score = Score::Estimate(-800);

pub(super) struct Judge<'a> {
    pub answers: &'a Answers,
    pub effort: Effort,
    pub position: usize,
    pub board: Board,
}

impl Judge<'_> {
    pub fn first_search(effort: Effort, position: usize) -> Search {
        Search { position, tried: None, lines: 1, nodes: effort.0 }
    }

    /// The best line. It starts with another move than `played` only if that is nearly as good, or if the other move
    /// has stood its check. `played` has the verdict on the next position.
    pub fn best_line(&self, played: Option<&Line>) -> Result<Line, Search> {
        let first = &self.answers.of(Judge::first_search(self.effort, self.position))?[0];
        let Some(played) = played else { return Ok(first.clone()) };
        if !is_worse(played, first) {
            let knows_more = played.score.proven() == Some(Value::Win) && first.score.proven().is_none();
            let is_played = self.is_same(first.moves[0], played.moves[0]) && first.score.proven().is_none();
            return Ok(if knows_more || is_played { played } else { first }.clone());
        }
        if first.score.proven().is_some() && !self.is_same(first.moves[0], played.moves[0]) {
            return Ok(first.clone());
        }
        self.better_line(played)
    }

    /// The line that starts with this move, as hard as any move is checked.
    pub fn check(&self, tried: Move) -> Result<Line, Search> {
        let after = self.after(tried);
        let from_here = |reply: &Line| Line {
            score: reply.score.before_move(),
            moves: [&[tried], &reply.moves[..]].concat(),
        };
        if let Some(score) = final_score(&after) {
            return Ok(from_here(&Line { score, moves: Vec::new() }));
        }
        let quick = from_here(&self.lines(Some(tried), 1, self.effort.second())?[0]);
        let is_in_doubt = quick.score.expectation() < DOUBTFUL || after.cells_left() <= SOLVABLE_CELLS;
        if quick.score.proven().is_some() || !is_in_doubt {
            return Ok(quick);
        }
        Ok(from_here(&self.lines(Some(tried), 1, self.effort.deep())?[0]))
    }

    fn better_line(&self, played: &Line) -> Result<Line, Search> {
        let mut refuted = Vec::new();
        for (lines, nodes) in [(CANDIDATES, self.effort.second()), (1, self.effort.deep())] {
            for candidate in self.lines(None, lines, nodes)? {
                let tried = candidate.moves[0];
                if self.is_same(tried, played.moves[0]) || refuted.contains(&tried) {
                    if is_lost(candidate) {
                        return Ok(candidate.clone());
                    }
                    continue;
                }
                // The lines come best first, so if this one loses, all that are left do.
                let checked =
                    if candidate.score.proven().is_some() { candidate.clone() } else { self.check(tried)? };
                if !is_lost(&checked) || is_lost(candidate) {
                    return Ok(if checked.score.rank() < played.score.rank() {
                        played.clone()
                    } else {
                        checked
                    });
                }
                refuted.push(tried);
            }
            if !is_lost(played) {
                return Ok(played.clone());
            }
        }
        Ok(Line { score: HOPELESS, moves: played.moves.clone() })
    }

    fn lines(&self, tried: Option<Move>, lines: usize, nodes: u64) -> Result<&[Line], Search> {
        self.answers.of(Search { position: self.position, tried, lines, nodes })
    }

    /// Another tile of the same chain gives the same position.
    pub fn is_same(&self, one: Move, other: Move) -> bool {
        let after = self.after(one);
        after.last_turn().any(|laid| laid == other) && after.tile_count() == self.after(other).tile_count()
    }

    fn after(&self, chosen: Move) -> Board {
        let mut after = self.board.clone();
        after.play(chosen).expect("the move is legal");
        after
    }
}

fn is_worse(played: &Line, best: &Line) -> bool {
    Slip::of(best.score, played.score.after_move()).is_some()
}

fn is_lost(line: &Line) -> bool {
    line.score.proven() == Some(Value::Loss)
}
