//! A task that is being worked on, and the moves that are shown meanwhile.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::task::{Standing, Task};
use crate::play::effect::Effect;
use crate::play::ids;
use crate::play::navigation::Host;
use crate::play::request::Request;
use crate::play::services::engine::Answer;
use crate::play::services::progress::Mark;
use crate::play::services::timer::Pause;
use crate::record::{play_moves, write_moves};
use crate::rules::{Board, Move};

#[derive(Serialize, Deserialize)]
pub struct SavedExercise {
    pub id: String,
    pub task: Value,
    standing: Standing,
    /// The moves on the board.
    line: String,
    has_hint: bool,
    was_shown: bool,
}

pub struct Exercise {
    /// The time of the last tick.
    pub(super) now: f64,
    pub(super) task: Box<dyn Task>,
    pub(super) standing: Standing,
    /// The cell of this move is pointed at.
    pub(super) hint: Option<Move>,
    /// Whether the page has played a move for the solver.
    pub(super) was_shown: bool,
    pub(super) tasks_set: u32,
    pub(super) pause: Pause,
    /// The engine's, until the next tick takes it.
    pub(super) answer: Option<Answer>,
    /// The moves to show, and how many of them are on the board.
    line: Vec<Move>,
    shown: usize,
}

impl Exercise {
    pub(super) fn new(task: Box<dyn Task>) -> Exercise {
        let (standing, pause) = (Standing::Fresh, Pause::default());
        let mut exercise = Exercise {
            now: 0.0,
            task,
            standing,
            hint: None,
            was_shown: false,
            tasks_set: 0,
            pause,
            answer: None,
            line: Vec::new(),
            shown: 0,
        };
        exercise.set_task(exercise.task.opening_moves());
        exercise
    }

    /// A try that was still being checked is made again.
    pub(super) fn resumed(task: Box<dyn Task>, saved: &SavedExercise) -> Exercise {
        let (mut board, mut exercise) = (Board::new(task.board().rules()), Exercise::new(task));
        exercise.set_task(0);
        let is_read = play_moves(&mut board, &saved.line).is_ok();
        if let (true, Standing::Checking, Some(tried)) = (is_read, saved.standing, board.moves().last()) {
            exercise.play(tried);
        } else if is_read {
            exercise.standing = saved.standing;
            exercise.line = board.moves().collect();
            exercise.shown = exercise.line.len();
        }
        exercise.hint = if saved.has_hint { exercise.task.solution() } else { None };
        exercise.was_shown = saved.was_shown;
        exercise
    }

    pub(super) fn saved(&self) -> SavedExercise {
        SavedExercise {
            id: self.task.id().to_owned(),
            task: self.task.state(self.now),
            standing: self.standing,
            line: write_moves(self.line.iter().copied()),
            has_hint: self.hint.is_some(),
            was_shown: self.was_shown,
        }
    }

    pub(super) fn moves_shown(&self) -> &[Move] {
        &self.line[..self.shown]
    }

    pub(super) fn has_more_to_show(&self) -> bool {
        self.shown < self.line.len()
    }

    pub(super) fn is_wrong(&self) -> bool {
        matches!(self.standing, Standing::Wrong { .. })
    }

    /// The board shows the task's own position.
    pub(super) fn shows_task(&self) -> bool {
        !self.is_wrong() && self.standing != Standing::Checking && !self.has_more_to_show()
    }

    pub(super) fn takes_move(&self) -> bool {
        self.task.is_open() && self.shows_task()
    }

    pub(super) fn show_one_more(&mut self) {
        self.shown = self.line.len().min(self.shown + 1);
    }

    /// Shows the task's position, less its last moves, which then follow one by one.
    pub(super) fn set_task(&mut self, moves_to_come: usize) {
        self.standing = Standing::Fresh;
        self.pause = Pause::default();
        self.line = self.task.board().moves().collect();
        self.shown = self.line.len().saturating_sub(moves_to_come);
        self.tasks_set += 1;
    }

    pub(super) fn skip_to_task(&mut self) {
        if self.is_wrong() || self.standing == Standing::Checking {
            self.set_task(0);
        }
        self.shown = self.line.len();
        self.pause = Pause::default();
    }

    /// Tells whether anything has come of the move.
    pub(super) fn play(&mut self, chosen: Move) -> bool {
        let Some((standing, answer)) = self.task.judge(chosen) else { return false };
        if standing != Standing::RightlyRefused {
            self.line.push(chosen);
            self.shown += 1;
        }
        self.set_verdict(standing, answer);
        true
    }

    pub(super) fn set_verdict(&mut self, standing: Standing, answer: Vec<Move>) {
        self.standing = standing;
        self.line.extend(answer);
        if matches!(standing, Standing::Right | Standing::RightlyRefused) {
            self.hint = None;
        }
    }

    /// In a run, a puzzle that is solved or missed gives way to the next.
    pub(super) fn goes_on_by_itself(&self) -> bool {
        self.task.deadline().is_some() && (self.is_wrong() || !self.task.is_open())
    }
}

/// What the player does.
impl Exercise {
    pub(super) fn judge(&mut self, chosen: Move, host: &mut Host) {
        if self.takes_move() && self.play(chosen) {
            host.clear_move_box();
            self.on_judged(host);
        }
    }

    pub(super) fn take_answer(&mut self, host: &mut Host) {
        if let Some((standing, moves)) = self.answer.take().and_then(|answer| self.task.on_answer(answer)) {
            self.set_verdict(standing, moves);
            self.on_judged(host);
        }
    }

    fn on_judged(&mut self, host: &mut Host) {
        if self.is_wrong() {
            self.task.on_failed(Mark::Wrong, host);
        }
        self.on_changed(host);
    }

    /// Takes back a wrong try, or else goes to the next step.
    pub(super) fn proceed(&mut self, host: &mut Host) {
        if !self.is_wrong() || self.goes_on_by_itself() {
            return self.advance(host);
        }
        self.set_task(0);
        self.start_afresh(host);
    }

    pub(super) fn advance(&mut self, host: &mut Host) {
        if self.task.advance(host) {
            self.was_shown = false;
            self.set_task(self.task.opening_moves());
        }
        self.start_afresh(host);
    }

    pub(super) fn restart(&mut self, host: &mut Host) {
        self.task.restart(host);
        self.hint = None;
        self.was_shown = false;
        self.set_task(self.task.opening_moves());
        self.start_afresh(host);
    }

    /// Points at a right move, and returns it.
    pub(super) fn help(&mut self, mark: Mark, host: &mut Host) -> Option<Move> {
        if !self.task.is_open() {
            return None;
        }
        self.skip_to_task();
        self.hint = self.task.solution();
        self.task.on_failed(mark, host);
        self.start_afresh(host);
        self.hint
    }

    /// Drops what the player was aiming at. The board is unlocked again when it is next shown, if it should be.
    pub(super) fn start_afresh(&mut self, host: &mut Host) {
        host.clear_move_box();
        host.board_mut().lock_input(true);
        self.on_changed(host);
    }

    /// Records an ending, and gives the keyboard to whatever is needed next.
    fn on_changed(&mut self, host: &mut Host) {
        host.clear_error();
        let is_for_board = self.task.is_open() && !self.is_wrong() || self.goes_on_by_itself();
        host.emit(Effect::Focus(if is_for_board { ids::BOARD } else { ids::PROCEED }));
        if self.task.is_finished() {
            self.task.on_finished(host);
            host.follow_up(Request::Finished(self.task.kind(), self.task.id().to_owned()));
        }
    }
}
