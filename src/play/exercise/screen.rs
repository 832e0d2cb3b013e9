//! What an exercise does with a try, a hint and the passing of time.

use serde_json::Value;

use super::course::{screen_name, section_of};
use std::rc::Rc;

use super::panel::panel;
use super::state::Exercise;
use super::task::{ExerciseAction, Standing};
use crate::board::scene::Marks;
use crate::board::view::Input;
use crate::coach::ExerciseKind;
use crate::play::action::Action;
use crate::play::message::Message;
use crate::play::navigation::{AttackMarks, BoardInput, Cover, Host, Layer, Screen, Shown, View, state_of};
use crate::play::open_game::Position;
use crate::play::request::Request;
use crate::play::services::engine::{Answer, EngineRequest};
use crate::play::services::progress::Mark;
use crate::play::widgets::header::Section;
use crate::play::widgets::ui::Ui;
use crate::record::Notation;
use crate::rules::Move;
use crate::text::{Label, Sentence};

/// Milliseconds for which a position rests before the next move is shown.
const PAUSE: f64 = 700.0;

pub fn open_exercise(mut exercise: Exercise, host: &mut Host) -> Exercise {
    let now = host.now();
    host.board_mut().show(exercise.task.board().rules(), exercise.moves_shown(), now);
    host.board_mut().stop_moving();
    exercise.start_afresh(host);
    exercise
}

impl Screen for Exercise {
    fn name(&self) -> &'static str {
        screen_name(self.task.kind())
    }

    fn layer(&self) -> Layer {
        Layer::Board
    }

    fn section(&self) -> Section {
        section_of(self.task.kind())
    }

    fn view(&self, ui: &Ui) -> View {
        View::Panel(Box::new(panel(self, ui)))
    }

    fn state(&self) -> Option<Value> {
        state_of(self.saved())
    }

    fn fragment(&self) -> Option<String> {
        Some(self.task.kind().fragment(self.task.id()))
    }

    fn shown(&self) -> Option<Shown> {
        let position = Position {
            starter: self.task.starter(),
            ..Position::plain(self.task.board().rules(), self.moves_shown().to_vec())
        };
        let input = match self.standing {
            Standing::RightlyRefused => BoardInput::Frozen,
            _ if self.takes_move() => BoardInput::Open,
            _ => BoardInput::Locked,
        };
        let mut marks = if self.shows_task() { self.task.marks() } else { Marks::default() };
        if let Some(right) = self.hint
            && self.shows_task()
        {
            marks.rings = vec![right.cell];
        }
        Some(Shown { input, marks, attacks: AttackMarks::Forbidden, ..Shown::of(position) })
    }

    fn captions(&self) -> Option<[Sentence; 2]> {
        Some([Sentence::LayFirstTile(self.task.starter()), Label::PickEither.into()])
    }

    fn update(&mut self, message: &Message, host: &mut Host) {
        match message.get() {
            Some(ExerciseAction::Proceed(_)) => self.proceed(host),
            Some(ExerciseAction::Hint) => _ = self.help(Mark::Hint, host),
            Some(ExerciseAction::ShowSolution) => {
                if let Some(right) = self.help(Mark::Shown, host) {
                    self.was_shown = true;
                    host.follow_up(Action::Board(Input::Entered(Notation::of(right, self.task.board()))));
                }
            }
            Some(ExerciseAction::Restart) => self.restart(host),
            Some(ExerciseAction::Explain) => {
                if let Some(preview) = self.task.explanation() {
                    host.follow_up(Request::Preview(Rc::new(preview)));
                }
            }
            None => {}
        }
    }

    fn lay(&mut self, moves: &[Move], host: &mut Host) {
        if let &[chosen] = moves {
            self.judge(chosen, host);
        }
    }

    fn on_refused(&mut self, chosen: Move, host: &mut Host) {
        self.judge(chosen, host);
    }

    fn tick(&mut self, _: Cover, host: &mut Host) {
        self.now = host.now();
        self.take_answer(host);
        if self.task.deadline().is_some_and(|deadline| deadline <= host.now()) {
            self.task.on_time_up();
            self.set_task(0);
            self.start_afresh(host);
        }
        match self.pause.finish(host.now()) {
            true if self.has_more_to_show() => self.show_one_more(),
            true => self.advance(host),
            false => {}
        }
    }

    fn on_shown(&mut self, host: &mut Host) {
        if self.has_more_to_show() || self.goes_on_by_itself() {
            self.pause.start(PAUSE, host.board(), host.now());
        }
    }

    fn due(&self, now: f64) -> Option<f64> {
        let next_second = |deadline: f64| deadline - 1000.0 * (((deadline - now) / 1000.0).ceil() - 1.0);
        self.pause.end().into_iter().chain(self.task.deadline().map(next_second)).reduce(f64::min)
    }

    fn expects_engine(&self) -> bool {
        self.task.kind() == ExerciseKind::Puzzle
    }

    fn requests(&self, _: usize, _: &Ui) -> Vec<EngineRequest> {
        Vec::from_iter(if self.standing == Standing::Checking { self.task.request() } else { None })
    }

    fn on_answer(&mut self, answer: Answer) {
        self.answer = Some(answer);
    }
}
