//! Moves that are shown on the board without being played. Anything else that the player does ends the preview.

use std::rc::Rc;

use serde_json::Value;

use crate::board::scene::Marks;
use crate::board::view::{Input, Phase, Pointer};
use crate::coach::LineStep;
use crate::play::action::Action;
use crate::play::effect::Effect;
use crate::play::ids;
use crate::play::navigation::{BoardInput, Cover, Feature, Host, Layer, Screen, Shown, View};
use crate::play::open_game::Position;
use crate::play::open_game::Step;
use crate::play::request::{Preview, Request};
use crate::play::services::timer::Pause;
use crate::play::status::Status;
use crate::play::status::Tone;
use crate::play::widgets::element::Element;
use crate::play::widgets::icons::Icon;
use crate::play::widgets::lesson_link::lesson_link;
use crate::play::widgets::panel::Overlay;
use crate::play::widgets::ui::Ui;
use crate::text::AdviceLabel;
use crate::text::{Coaching, Label};

/// Milliseconds from the last tile of one move to the next move.
const PAUSE: f64 = 900.0;

/// The same where there is a sentence to read about each.
const READING_PAUSE: f64 = 2200.0;

struct Previews;

struct PreviewScreen {
    preview: Rc<Preview>,
    /// How many of its moves are on the board.
    shown: usize,
    /// What the last of those does, if the preview explains it.
    step: Option<LineStep>,
    /// `None` once the player steps through it.
    pause: Option<Pause>,
}

pub fn feature() -> Box<dyn Feature> {
    Box::new(Previews)
}

impl Feature for Previews {
    fn on_request(&mut self, request: &Request, host: &mut Host) {
        if let Request::Preview(preview) = request {
            let screen = PreviewScreen {
                preview: preview.clone(),
                shown: 0,
                step: None,
                pause: Some(Pause::default()),
            };
            host.emit(screen.is_question().then_some(Effect::Focus(ids::RETURN)));
            host.open(Box::new(screen));
        }
    }
}

impl PreviewScreen {
    fn position(&self, shown: usize) -> Position {
        let Preview { start, moves, .. } = &*self.preview;
        Position { moves: [&start.moves, &moves[..shown]].concat(), ending: None, ..*start }
    }

    fn show(&mut self, shown: usize) {
        self.shown = shown;
        let last = shown.checked_sub(1).filter(|_| self.preview.is_explained);
        self.step = last.map(|last| LineStep::of(&self.position(last).board(), self.preview.moves[last]));
    }

    fn status(&self) -> Status {
        let mut status = self.preview.status.clone();
        if let Some(step) = &self.step {
            status.details =
                vec![Coaching::Step(step.mover.shown_with(self.preview.start.starter), step.deed).into()];
        }
        status
    }

    fn step_buttons(&self, ui: &Ui) -> Vec<Element> {
        let button = |(icon, label, step)| {
            ui.icon_button(icon, label, Action::Step(step))
                .unavailable(self.after(step).is_none_or(|to| to == self.shown))
        };
        let both = [
            (Icon::Previous, Label::PreviousMove, Step::Previous),
            (Icon::Next, Label::NextMove, Step::Next),
        ];
        both.into_iter().filter(|_| self.preview.is_explained).map(button).collect()
    }

    /// How many moves are shown after a step, if the preview takes it.
    fn after(&self, step: Step) -> Option<usize> {
        match step {
            _ if !self.preview.is_explained => None,
            Step::Previous => Some(self.shown.saturating_sub(1)),
            Step::Next => Some(self.preview.moves.len().min(self.shown + 1)),
            _ => None,
        }
    }

    fn is_question(&self) -> bool {
        self.preview.status.tone == Tone::Refusal
    }
}

impl Screen for PreviewScreen {
    fn name(&self) -> &'static str {
        "preview"
    }

    fn layer(&self) -> Layer {
        Layer::Overlay
    }

    fn view(&self, ui: &Ui) -> View {
        let Preview { confirmation, aimed, term, .. } = &*self.preview;
        let label: Label = match self.preview.is_explained {
            _ if self.is_question() => AdviceLabel::ChooseAnother.into(),
            true => Label::Back,
            false => AdviceLabel::Return.into(),
        };
        let back = ui.button("pill primary", label, Action::Close).set("id", ids::RETURN);
        let confirm =
            confirmation.clone().map(|(label, message)| ui.button("pill", label, Action::Message(message)));
        let lesson = term.map(|term| lesson_link(ui, term));
        let steps = self.step_buttons(ui).into_iter().chain([back]).chain(confirm).chain(lesson).collect();
        View::Overlay(Overlay { status: Some(self.status()), steps, empties_pane: aimed.is_none() })
    }

    fn state(&self) -> Option<Value> {
        None
    }

    fn shown(&self) -> Option<Shown> {
        let marks = match (&self.step, self.shown) {
            (Some(step), _) => Marks { tracks: step.tracks.clone(), ..Marks::default() },
            (None, 0) => Marks { preview: self.preview.aimed, ..self.preview.marks.clone() },
            (None, _) => Marks::default(),
        };
        Some(Shown {
            input: BoardInput::Locked,
            marks,
            is_preview: true,
            ..Shown::of(self.position(self.shown))
        })
    }

    fn gives_way_to(&self, action: &Action) -> bool {
        match action {
            // A question is answered by its buttons, and not by a touch on the board.
            Action::Board(Input::Pointer(Pointer { phase: Phase::Down, .. })) => !self.is_question(),
            Action::Board(_) | Action::Describe | Action::Close | Action::Event(_) => false,
            Action::Step(step) => self.after(*step).is_none(),
            _ => true,
        }
    }

    fn step(&mut self, step: Step, _: &mut Host) {
        if let Some(shown) = self.after(step) {
            self.pause = None;
            self.show(shown);
        }
    }

    fn tick(&mut self, _: Cover, host: &mut Host) {
        if self.pause.as_mut().is_some_and(|pause| pause.finish(host.now())) {
            self.show(self.shown + 1);
        }
    }

    fn on_shown(&mut self, host: &mut Host) {
        if let (Some(pause), true) = (&mut self.pause, self.shown < self.preview.moves.len()) {
            let has_words =
                self.preview.is_explained && !(self.shown == 0 && self.preview.status.details.is_empty());
            pause.start(if has_words { READING_PAUSE } else { PAUSE }, host.board(), host.now());
        } else if self.preview.aimed.is_some() {
            host.board_mut().stop_moving();
        }
    }

    fn due(&self, _: f64) -> Option<f64> {
        self.pause.as_ref()?.end()
    }
}
