use super::{Goal, Lesson, Shown, Step};
use crate::coach::Prover;
use crate::rules::{Board, Cell, Colour, IllegalMove, Move, Track};

/// No move is accepted after which the opponent wins within so many plies.
const CARELESS_PLIES: u32 = 3;

/// The result of the learner's move. [`Walk::text`] then has the words for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The task is done, and the move is on the board (unless the task was to find a move that is refused).
    Right,
    /// The board is as it was. Show the move and then the refutation, which may be empty, and take them back.
    Wrong { refutation: Vec<Move> },
    /// The rules refuse the move: say why, as in a game.
    Refused(IllegalMove),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Fresh,
    Wrong,
    Lost,
    /// The move does what is asked, but loses.
    Careless,
    Right,
}

/// A lesson under way. While [`Walk::wants_move`], hand moves to [`Walk::play`]; otherwise offer
/// [`Walk::advance`].
#[derive(Clone, Debug)]
pub struct Walk {
    lesson: Lesson,
    index: usize,
    board: Board,
    phase: Phase,
    /// The moves on the board before the step began.
    before: Vec<Move>,
    learner: Colour,
}

impl Walk {
    pub fn new(lesson: &Lesson) -> Walk {
        Walk::resume(lesson, 0, Board::new(Default::default()))
    }

    /// Starts at the step of this index, which the lesson must have. `board` is what the step before has left.
    pub fn resume(lesson: &Lesson, index: usize, board: Board) -> Walk {
        let (phase, before, learner) = (Phase::Fresh, Vec::new(), Colour::White);
        let mut walk = Walk { lesson: lesson.clone(), index, board, phase, before, learner };
        walk.enter();
        walk
    }

    /// With [`Walk::progress`], what [`Walk::resume`] needs.
    pub fn moves_before(&self) -> &[Move] {
        &self.before
    }

    /// The colour that the learner plays. A step with no task keeps that of the last one.
    pub fn learner(&self) -> Colour {
        self.learner
    }

    pub fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    pub fn step(&self) -> &Step {
        &self.lesson.steps[self.index]
    }

    /// The step's index, and the number of steps.
    pub fn progress(&self) -> (usize, usize) {
        (self.index, self.lesson.steps.len())
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// As a step starts: how many of the board's last moves it has played, to be animated one by one.
    pub fn moves_shown(&self) -> usize {
        self.step().shown.len()
    }

    /// The id of the message to show now: the step's own words, or the answer to the last move.
    pub fn text(&self) -> String {
        let step = self.step();
        match self.phase {
            Phase::Fresh => step.text.clone(),
            Phase::Wrong => step.wrong(),
            Phase::Lost => step.lost(),
            Phase::Careless => Step::CARELESS.to_owned(),
            Phase::Right => step.right(),
        }
    }

    /// The cells to point at.
    pub fn marks(&self) -> Vec<Cell> {
        let marks = if self.phase == Phase::Right { &[][..] } else { &self.step().marks };
        marks.iter().map(|name| name.locate(self.board.bounds())).collect()
    }

    /// The tracks to light up.
    pub fn tracks(&self) -> Vec<Track> {
        let tracks = if self.phase == Phase::Right { &[][..] } else { &self.step().tracks };
        let bounds = self.board.bounds();
        tracks.iter().filter_map(|&(colour, name)| self.board.track(name.locate(bounds), colour)).collect()
    }

    pub fn wants_move(&self) -> bool {
        !self.step().goals.is_empty() && self.phase != Phase::Right
    }

    /// A move that meets the task, for a learner who is stuck. One in a marked cell comes first.
    pub fn solution(&self) -> Option<Move> {
        let (all, marks) = (self.board.candidates(), self.marks());
        let marked = all.iter().filter(|tried| marks.contains(&tried.cell));
        marked.chain(&all).copied().find(|&tried| self.accepts(tried))
    }

    /// Judges a move. Hand it refused moves too: one task asks for such a move.
    pub fn play(&mut self, chosen: Move) -> Verdict {
        if !self.wants_move() {
            return Verdict::Refused(IllegalMove::GameOver);
        }
        let mut after = self.board.clone();
        let played = after.play(chosen);
        if self.accepts(chosen) {
            self.board = after;
            self.phase = Phase::Right;
            return Verdict::Right;
        }
        match played {
            Err(refusal) => Verdict::Refused(refusal),
            Ok(()) if self.meets_goals(chosen) => {
                self.phase = Phase::Careless;
                Verdict::Wrong { refutation: Prover::winning_line(&after, CARELESS_PLIES) }
            }
            Ok(()) => self.refute(&after),
        }
    }

    /// Goes to the next step, unless a task is open. `false` if it has not: with no task open, the lesson
    /// is finished.
    pub fn advance(&mut self) -> bool {
        let goes_on = !self.wants_move() && self.index + 1 < self.lesson.steps.len();
        if goes_on {
            self.index += 1;
            self.enter();
        }
        goes_on
    }

    fn accepts(&self, chosen: Move) -> bool {
        let is_safe = || Goal::Survive(CARELESS_PLIES.div_ceil(2)).is_met(&self.board, chosen);
        self.meets_goals(chosen) && (!self.minds_losing() || is_safe())
    }

    /// Until winning has been explained, a move that loses is as good as any.
    fn minds_losing(&self) -> bool {
        self.lesson.minds_losing && !self.step().goals.contains(&Goal::ThirdTrack)
    }

    fn meets_goals(&self, chosen: Move) -> bool {
        self.wants_move() && self.step().goals.iter().all(|goal| goal.is_met(&self.board, chosen))
    }

    fn refute(&mut self, after: &Board) -> Verdict {
        let goals = &self.step().goals;
        let mut refutation = Prover::winning_line(after, goals.iter().map(Goal::horizon).max().unwrap_or(0));
        let is_lost =
            !refutation.is_empty() || after.win().is_some_and(|end| end.winner() == Some(after.to_move()));
        if let (false, &[Goal::Win(moves @ 2..)]) = (is_lost, &goals[..]) {
            refutation.extend(Prover::new(after).best_defence(2 * moves - 2));
        }
        self.phase = if is_lost { Phase::Lost } else { Phase::Wrong };
        Verdict::Wrong { refutation }
    }

    fn enter(&mut self) {
        let step = &self.lesson.steps[self.index];
        self.phase = Phase::Fresh;
        self.before = self.board.moves().collect();
        if let Some(position) = &step.position {
            self.board = position.clone();
        }
        for shown in &step.shown {
            let next = match shown {
                Shown::Move(notation) => notation.resolve(&self.board).ok(),
                Shown::Best => Prover::new(&self.board).best_defence(4),
            };
            // A test plays every way through every lesson, and finds each of these legal.
            next.and_then(|next| self.board.play(next).ok());
        }
        if !step.goals.is_empty() {
            self.learner = self.board.to_move();
        }
    }
}
