//! Moves that are shown on the board without being played. Anything else that the player does ends the preview.

use std::rc::Rc;

use serde_json::Value;

use crate::board::scene::Marks;
use crate::board::view::{Input, Phase, Pointer};
use crate::play::action::Action;
use crate::play::effect::Effect;
use crate::play::ids;
use crate::play::navigation::{BoardInput, Cover, Feature, Host, Layer, Screen, Shown, View};
use crate::play::open_game::Position;
use crate::play::request::{Preview, Request};
use crate::play::services::timer::Pause;
use crate::play::status::Tone;
use crate::play::widgets::panel::Overlay;
use crate::play::widgets::ui::Ui;
use crate::text::AdviceLabel;

/// Milliseconds from the last tile of one move to the next move.
const PAUSE: f64 = 900.0;

struct Previews;

struct PreviewScreen {
    preview: Rc<Preview>,
    /// How many of its moves are on the board.
    shown: usize,
    pause: Pause,
}

pub fn feature() -> Box<dyn Feature> {
    Box::new(Previews)
}

impl Feature for Previews {
    fn on_request(&mut self, request: &Request, host: &mut Host) {
        if let Request::Preview(preview) = request {
            let screen = PreviewScreen { preview: preview.clone(), shown: 0, pause: Pause::default() };
            host.emit(screen.is_question().then_some(Effect::Focus(ids::RETURN)));
            host.open(Box::new(screen));
        }
    }
}

impl PreviewScreen {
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
        let Preview { status, confirmation, aimed, .. } = &*self.preview;
        let label = if self.is_question() { AdviceLabel::ChooseAnother } else { AdviceLabel::Return };
        let back = ui.button("pill primary", label, Action::Close).set("id", ids::RETURN);
        let confirm =
            confirmation.clone().map(|(label, message)| ui.button("pill", label, Action::Message(message)));
        let steps = [back].into_iter().chain(confirm).collect();
        View::Overlay(Overlay { status: Some(status.clone()), steps, empties_pane: aimed.is_none() })
    }

    fn state(&self) -> Option<Value> {
        None
    }

    fn shown(&self) -> Option<Shown> {
        let Preview { start, moves, aimed, .. } = &*self.preview;
        let position =
            Position { moves: [&start.moves, &moves[..self.shown]].concat(), ending: None, ..*start };
        let marks = Marks { preview: *aimed, ..Marks::default() };
        Some(Shown { input: BoardInput::Locked, marks, is_preview: true, ..Shown::of(position) })
    }

    fn gives_way_to(&self, action: &Action) -> bool {
        match action {
            // A question is answered by its buttons, and not by a touch on the board.
            Action::Board(Input::Pointer(Pointer { phase: Phase::Down, .. })) => !self.is_question(),
            Action::Board(_) | Action::Describe | Action::Close | Action::Event(_) => false,
            _ => true,
        }
    }

    fn tick(&mut self, _: Cover, host: &mut Host) {
        self.shown += usize::from(self.pause.finish(host.now()));
    }

    fn on_shown(&mut self, host: &mut Host) {
        if self.shown < self.preview.moves.len() {
            self.pause.start(PAUSE, host.board(), host.now());
        } else if self.preview.aimed.is_some() {
            host.board_mut().stop_moving();
        }
    }

    fn due(&self, _: f64) -> Option<f64> {
        self.pause.end()
    }
}
