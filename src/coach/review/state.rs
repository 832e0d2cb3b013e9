//! A review under way: what it still needs from the engine, and what it has found.

use super::judging::Judge;
use super::search::{Answers, Effort, Search};
use super::slip::{Slip, TurningPoint, final_score, length};
use crate::coach::patterns::Threat;
use crate::engine::{Engine, Line, Score, Untimed, Value};
use crate::record::{Game, NodeId};
use crate::rules::{Board, Colour, Move, Outcome};

/// With a lower expected result than this, a player stands worse.
const WORSE: f32 = -0.2;
/// A game has slid away if the loser stood worse for at least so many of their own moves before it was lost.
const SHORTEST_SLIDE: usize = 3;

/// Each takes seconds. The last moves of the game get them first.
const MOST_DEEP_SEARCHES: usize = 4;

/// Position `n` is the one after `n` moves.
#[derive(Clone, Debug)]
pub struct Review {
    end: Board,
    /// How the game ended there, on the board or by its players.
    outcome: Option<Outcome>,
    moves: Vec<Move>,
    /// The first position that is judged. The moves before it only set it up.
    first: usize,
    effort: Effort,
    answers: Answers,
    /// The best line of each position in which the game went on, once that is settled.
    verdicts: Vec<Option<Line>>,
    /// In the order of play.
    points: Vec<TurningPoint>,
    deep_left: usize,
    /// What the next verdict waits for.
    next: Option<Search>,
}

impl Review {
    /// A review of the moves that led to `end`, which need not be over, but for the first `setup_moves`.
    pub fn new(end: &Board, setup_moves: usize, effort: Effort) -> Review {
        let outcome = end.outcome();
        let mut review = Review {
            end: end.clone(),
            outcome,
            moves: end.moves().collect(),
            first: setup_moves.min(end.move_count()),
            effort,
            answers: Answers::default(),
            verdicts: vec![None; end.move_count() + usize::from(outcome.is_none())],
            points: Vec::new(),
            deep_left: MOST_DEEP_SEARCHES,
            next: None,
        };
        review.next = review.settle().err();
        review
    }

    /// A review of a game's line up to `end`.
    pub fn of_line(game: &Game, end: NodeId, effort: Effort) -> Review {
        Review { outcome: game.outcome_at(end), ..Review::new(&game.board(end), game.setup_moves(), effort) }
    }

    /// `None` if the game is drawn or not over.
    pub fn loser(&self) -> Option<Colour> {
        self.outcome?.winner().map(|winner| !winner)
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn first(&self) -> usize {
        self.first
    }

    pub fn board(&self, position: usize) -> Board {
        let mut board = self.end.clone();
        board.go_to(&self.moves[..position]);
        board
    }

    /// The moves that lead to the position of a search.
    pub fn moves_of(&self, search: Search) -> Vec<Move> {
        self.moves[..search.position].iter().copied().chain(search.tried).collect()
    }
}

/// The engine's part.
impl Review {
    /// The searches that are known to be needed, the most urgent first. They may be made in any order.
    pub fn wanted(&self) -> impl Iterator<Item = Search> {
        let earlier = (self.first..self.next.map_or(0, |next| next.position)).rev();
        let lacking =
            earlier.filter_map(|position| self.answers.of(Judge::first_search(self.effort, position)).err());
        self.next.into_iter().chain(lacking)
    }

    /// Notes the engine's lines, best first. There must be one.
    pub fn record(&mut self, search: Search, lines: &[Line]) {
        self.answers.add(search, lines);
        self.next = self.settle().err();
    }

    /// Makes a search here and now.
    pub fn search_with(&mut self, search: Search, engine: &mut Engine) {
        let mut board = self.end.clone();
        board.go_to(&self.moves_of(search));
        engine.new_game();
        let report = engine.think(&board, search.limits(), &mut Untimed).expect("the game goes on there");
        self.record(search, &report.lines);
    }

    pub fn is_done(&self) -> bool {
        self.next.is_none()
    }

    /// How many positions have their verdict, and how many need one.
    pub fn progress(&self) -> (usize, usize) {
        (self.verdicts.iter().flatten().count(), self.verdicts.len() - self.first)
    }

    /// Checks another move in a position that has its verdict, as a recommendation is checked. Gives the mover's score
    /// after it, and what is wrong with it.
    pub fn judge(&self, position: usize, tried: Move) -> Result<(Score, Option<Slip>), Search> {
        let judge = self.judge_of(position);
        let best = self.line(position).ok_or(Judge::first_search(self.effort, position))?;
        let score = if judge.is_same(tried, best.moves[0]) { best.score } else { judge.check(tried)?.score };
        Ok((score, Slip::of(best.score, score.after_move())))
    }

    /// Whether this move gives the same position as the game's.
    pub fn is_played(&self, position: usize, tried: Move) -> bool {
        self.judge_of(position).is_same(tried, self.moves[position])
    }

    fn judge_of(&self, position: usize) -> Judge<'_> {
        Judge {
            answers: &self.answers,
            effort: self.effort,
            position,
            board: self.board(position),
            deep_left: self.deep_left.into(),
        }
    }

    fn settle(&mut self) -> Result<(), Search> {
        while let Some(position) = (self.first..self.verdicts.len()).rfind(|&it| self.verdicts[it].is_none())
        {
            let played = self.played_line(position);
            let judge = self.judge_of(position);
            let best = judge.best_line(played.as_ref())?;
            self.deep_left = judge.deep_left.get();
            let point = played.and_then(|played| self.examine(position, &best, played));
            self.points.splice(0..0, point);
            self.verdicts[position] = Some(best);
        }
        Ok(())
    }

    /// The game's move, and the verdict after it.
    fn played_line(&self, position: usize) -> Option<Line> {
        let (played, sequel) = (*self.moves.get(position)?, self.line(position + 1));
        let moves = [&[played][..], sequel.map_or(&[][..], |line| &line.moves)].concat();
        Some(Line { score: self.score(position + 1)?.before_move(), moves })
    }

    fn examine(&self, position: usize, best: &Line, played: Line) -> Option<TurningPoint> {
        let after = played.score.after_move();
        let slip = Slip::of(best.score, after).filter(|_| best.moves[0] != played.moves[0])?;
        let threat = |position, score: Score| {
            let stages = length(score).filter(|_| score.proven() == Some(Value::Win))?;
            Threat::find(
                &self.board(position),
                Colour::to_move_after(position),
                stages.min(Threat::MOST_STAGES),
            )
        };
        Some(TurningPoint {
            position,
            mover: Colour::to_move_after(position),
            played: played.moves[0],
            slip,
            before: best.score.proven(),
            win_in: length(best.score),
            better: best.moves.clone(),
            sequel: played.moves[1..].to_vec(),
            missed: threat(position, best.score),
            allowed: threat(position + 1, after),
        })
    }
}

/// What it has found. Nothing here changes once it has been given.
impl Review {
    /// The verdict on a position.
    pub fn line(&self, position: usize) -> Option<&Line> {
        self.verdicts.get(position)?.as_ref()
    }

    /// For each position from the first to the last, how White stands from −1 to 1, once that is known.
    pub fn values(&self) -> Vec<Option<f32>> {
        (self.first..=self.moves.len()).map(|position| self.expectation(position, Colour::White)).collect()
    }

    /// Those known so far, in the order of play.
    pub fn turning_points(&self) -> &[TurningPoint] {
        &self.points
    }

    /// The loser's last turning point, or anyone's if nobody has lost.
    pub fn last_slip(&self) -> Option<&TurningPoint> {
        self.points.iter().rfind(|point| self.loser().is_none_or(|loser| loser == point.mover))
    }

    /// The position before the one move that lost the game: from there on, the loser never had a way out.
    pub fn decisive(&self) -> Option<usize> {
        let (loser, point) = (self.loser()?, self.last_slip()?);
        // A player may resign, or run out of time, in a position that is not lost.
        let stays_lost =
            (point.position + 1..=self.moves.len()).all(|position| self.is_lost(position, loser));
        stays_lost.then_some(point.position)
    }

    /// The position before the move from which the loser stood worse, if they did so for many moves and to the end.
    pub fn slide(&self) -> Option<usize> {
        let loser = self.loser().filter(|_| self.is_done())?;
        let is_worse = |position| self.expectation(position, loser).is_some_and(|value| value < WORSE);
        let own = (self.first..self.moves.len()).filter(|&position| Colour::to_move_after(position) == loser);
        let start = own.clone().rfind(|&position| !is_worse(position))?;
        let declining = own.filter(|&position| position >= start && !self.is_lost(position, loser));
        (declining.count() >= SHORTEST_SLIDE).then_some(start)
    }

    fn is_lost(&self, position: usize, colour: Colour) -> bool {
        let lost = if Colour::to_move_after(position) == colour { Value::Loss } else { Value::Win };
        self.score(position).and_then(Score::proven) == Some(lost)
    }

    fn expectation(&self, position: usize, colour: Colour) -> Option<f32> {
        let sign = if Colour::to_move_after(position) == colour { 1.0 } else { -1.0 };
        Some(sign * self.score(position)?.expectation())
    }

    fn score(&self, position: usize) -> Option<Score> {
        if position < self.verdicts.len() { Some(self.line(position)?.score) } else { final_score(&self.end) }
    }
}
