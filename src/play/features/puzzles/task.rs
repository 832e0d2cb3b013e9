//! How a puzzle judges a try, and what follows it.

use serde_json::Value;

use super::run::Run;
use super::state::PuzzleTask;
use super::view;
use crate::coach::DEFENCE_NODES;
use crate::coach::ExerciseKind;
use crate::coach::patterns::Threat;
use crate::coach::puzzle::{Attempt, Judged, Question, Try};
use crate::play::action::Action;
use crate::play::exercise::{Standing, Task};
use crate::play::navigation::{Host, state_of};
use crate::play::open_game::Position;
use crate::play::request::Preview;
use crate::play::services::engine::{Answer, EngineRequest, EngineTask};
use crate::play::services::progress::{Mark, Series};
use crate::play::widgets::element::Element;
use crate::play::widgets::ui::Ui;
use crate::rules::Colour;
use crate::rules::{Board, Move};
use crate::text::{Sentence, TrainingLabel};

/// The milliseconds after which a proof counts as stuck. None takes more than about a second.
const LONGEST_PROOF: u32 = 30_000;

fn verdict(result: Try) -> (Standing, Vec<Move>) {
    match result {
        Try::Solved => (Standing::Right, Vec::new()),
        Try::Right { defence } => (Standing::Right, vec![defence]),
        Try::Wrong { refutation, loses } => (Standing::Wrong { loses }, refutation),
    }
}

impl Task for PuzzleTask {
    fn kind(&self) -> ExerciseKind {
        ExerciseKind::Puzzle
    }

    fn id(&self) -> &str {
        // A link to one of the player's own would open nothing for anyone else.
        if matches!(self.series, Series::Run | Series::Own) { self.series.id() } else { &self.puzzle.id }
    }

    fn starter(&self) -> Colour {
        self.starter
    }

    fn explanation(&self) -> Option<Preview> {
        let (board, mut moves) = (self.puzzle.board(), Vec::from_iter(self.attempt.board().moves()));
        let line = moves.split_off(board.move_count());
        let threat = if self.puzzle.is_defence() {
            Threat::find(&board, !board.to_move(), Threat::QUICK_STAGES)
        } else {
            let stages = self.puzzle.own_moves().min(Threat::MOST_STAGES);
            line.first().and_then(|&first| Threat::started_by(&board, first, stages))
        };
        let start = Position { starter: self.starter, ..Position::plain(board.rules(), moves) };
        Some(Preview::explained(start, line, TrainingLabel::WhyItWorks.into(), threat.as_ref()))
    }

    fn state(&self, now: f64) -> Value {
        state_of(self.saved(now)).unwrap_or_default()
    }

    fn board(&self) -> &Board {
        self.attempt.board()
    }

    fn is_open(&self) -> bool {
        self.attempt.moves_left() > 0 && !self.is_run_over()
    }

    fn is_finished(&self) -> bool {
        !self.is_open()
    }

    fn solution(&self) -> Option<Move> {
        self.attempt.solution()
    }

    fn judge(&mut self, chosen: Move) -> Option<(Standing, Vec<Move>)> {
        Some(match self.attempt.play(chosen).ok()? {
            Judged::AtOnce(result) => verdict(result),
            Judged::Later(question) => {
                self.question = Some(question);
                (Standing::Checking, Vec::new())
            }
        })
    }

    fn request(&self) -> Option<EngineRequest> {
        let Question { board, mate } = self.question.as_ref()?;
        Some(if self.is_own_defence() {
            EngineRequest::judging(board.rules(), board.moves().collect(), 1, DEFENCE_NODES)
        } else {
            EngineRequest::of(board, EngineTask::Prove { mate: *mate }, LONGEST_PROOF)
        })
    }

    fn on_answer(&mut self, answer: Answer) -> Option<(Standing, Vec<Move>)> {
        let line = answer.lines.into_iter().next()?;
        Some(verdict(self.attempt.on_answer(self.question.take()?, line)))
    }

    fn advance(&mut self, host: &mut Host) -> bool {
        let next = self
            .run
            .as_ref()
            .and_then(|run| self.source.next_in(Series::Run, Some(run), host.calendar().daily()));
        let Some(next) = next else { return false };
        *self = PuzzleTask::new(self.source.clone(), next, self.series, self.day, self.run.take());
        true
    }

    fn restart(&mut self, host: &mut Host) {
        self.attempt = Attempt::new(&self.puzzle);
        if let Some(run) = &mut self.run {
            *run = Run::start(host.now(), &self.source.progress.read());
            self.advance(host);
        }
    }

    fn on_failed(&mut self, mark: Mark, host: &mut Host) {
        self.note(mark, host.calendar().daily());
    }

    fn on_finished(&mut self, host: &mut Host) {
        if !self.is_run_over() {
            self.note(Mark::Finished, host.calendar().daily());
        }
    }

    fn deadline(&self) -> Option<f64> {
        self.run.as_ref()?.deadline
    }

    fn on_time_up(&mut self) {
        self.run.iter_mut().for_each(|run| run.deadline = None);
    }

    fn next_steps(&self, ui: &Ui) -> Vec<(Sentence, Action)> {
        view::next_steps(self, ui)
    }

    fn banner(&self, ui: &Ui) -> Element {
        view::banner(self, ui)
    }

    fn words(&self, standing: Standing, was_shown: bool, ui: &Ui) -> (Option<TrainingLabel>, String) {
        view::words(self, standing, was_shown, ui)
    }
}
