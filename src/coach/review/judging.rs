//! The verdict on one position. Each function gives the search that it lacks as its error, and is called again once
//! that has been made.

use std::cell::Cell;

use super::search::{Answers, Effort, Search};
use super::slip::{Slip, final_score, length};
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
    /// The deep searches that it may still use. Without one, a move that is in doubt is not recommended.
    pub deep_left: Cell<usize>,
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
        if first.score.proven().is_none() {
            return self.better_line(played);
        }
        if self.is_same(first.moves[0], played.moves[0]) {
            return Ok(Line { score: first.score, moves: played.moves.clone() });
        }
        // The game's move may win too, only more slowly than the first look could see.
        if played.score.proven().is_none() && length(first.score) != Some(1) {
            let checked = self.quick_check(played.moves[0])?;
            if !is_worse(&checked, first) {
                return Ok(Line { score: first.score, ..checked });
            }
        }
        Ok(first.clone())
    }

    /// The line that starts with this move, as hard as any move is checked.
    pub fn check(&self, tried: Move) -> Result<Line, Search> {
        let quick = self.quick_check(tried)?;
        if self.is_in_doubt(&quick) { self.search_after(tried, self.effort.deep()) } else { Ok(quick) }
    }

    fn quick_check(&self, tried: Move) -> Result<Line, Search> {
        match final_score(&self.after(tried)) {
            Some(score) => Ok(Line { score: score.before_move(), moves: vec![tried] }),
            None => self.search_after(tried, self.effort.second()),
        }
    }

    fn search_after(&self, tried: Move, nodes: u64) -> Result<Line, Search> {
        let reply = &self.lines(Some(tried), 1, nodes)?[0];
        Ok(Line { score: reply.score.before_move(), moves: [&[tried], &reply.moves[..]].concat() })
    }

    fn is_in_doubt(&self, quick: &Line) -> bool {
        let is_small = self.after(quick.moves[0]).cells_left() <= SOLVABLE_CELLS;
        quick.score.proven().is_none() && (quick.score.expectation() < DOUBTFUL || is_small)
    }

    fn take_deep(&self) -> bool {
        self.deep_left.replace(self.deep_left.get().saturating_sub(1)) > 0
    }

    fn better_line(&self, played: &Line) -> Result<Line, Search> {
        let mut refuted = Vec::new();
        let mut better =
            self.first_to_stand(self.lines(None, CANDIDATES, self.effort.second())?, played, &mut refuted)?;
        if better.is_none() && is_lost(played) && self.take_deep() {
            better = self.first_to_stand(self.lines(None, 1, self.effort.deep())?, played, &mut refuted)?;
        }
        Ok(match better {
            Some(better) if is_lost(played) || better.score.rank() > played.score.rank() => better,
            None if is_lost(played) => Line { score: HOPELESS, moves: played.moves.clone() },
            _ => played.clone(),
        })
    }

    /// The candidates come best first, so one that is known to lose is the verdict on all that are left.
    fn first_to_stand(
        &self,
        candidates: &[Line],
        played: &Line,
        refuted: &mut Vec<Move>,
    ) -> Result<Option<Line>, Search> {
        for candidate in candidates {
            let tried = candidate.moves[0];
            let is_new = !self.is_same(tried, played.moves[0]) && !refuted.contains(&tried);
            if is_lost(candidate) || is_new && candidate.score.proven().is_some() {
                return Ok(Some(candidate.clone()));
            }
            if !is_new {
                continue;
            }
            let quick = self.quick_check(tried)?;
            // Where even the best move is bad and the game's is not proven worse, no one move is to blame.
            let is_sliding = !is_lost(played) && !is_lost(&quick) && quick.score.expectation() < DOUBTFUL;
            if is_sliding || self.is_in_doubt(&quick) && !self.take_deep() {
                return Ok(None);
            }
            let checked = self.check(tried)?;
            if !is_lost(&checked) {
                return Ok(Some(checked));
            }
            refuted.push(tried);
        }
        Ok(None)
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
