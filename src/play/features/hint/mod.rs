//! A hint, in two steps: the cell, and then the move with its reason.

use serde_json::Value;

use crate::board::scene::Marks;
use crate::coach::{MoveReason, move_reason};
use crate::play::action::Action;
use crate::play::message::Message;
use crate::play::navigation::{Feature, Host, Layer, Screen, Shown, View};
use crate::play::open_game::Position;
use crate::play::request::Request;
use crate::play::services::engine::{Answer, EngineRequest, EngineTask};
use crate::play::shared::Shared;
use crate::play::status::Status;
use crate::play::widgets::panel::{Overlay, retry_button};
use crate::play::widgets::status::advice_status;
use crate::play::widgets::ui::Ui;
use crate::record::{CellName, Notation};
use crate::rules::{Board, Move};
use crate::text::{Advice, AdviceLabel};

/// Milliseconds.
const THINKING_TIME: u32 = 600;

#[derive(Debug, PartialEq)]
enum HintAction {
    /// Shows the move, or after that closes the hint.
    Next,
    Play(Move),
}

#[derive(Default)]
struct Hints {
    /// An open hint holds this too.
    presence: Shared<()>,
}

struct Hint {
    position: Position,
    board: Board,
    found: Option<(Move, MoveReason)>,
    /// Otherwise it shows only the cell.
    shows_move: bool,
    _presence: Shared<()>,
}

pub fn feature() -> Box<dyn Feature> {
    Box::new(Hints::default())
}

impl Feature for Hints {
    fn on_request(&mut self, request: &Request, host: &mut Host) {
        let (Request::Hint, Some((game, cursor))) = (request, host.game()) else { return };
        host.cancel_aim();
        if self.presence.has_other_holders() {
            return host.follow_up(Action::message(HintAction::Next));
        }
        let position = cursor.position(game.read().game());
        let board = position.board();
        host.open(Box::new(Hint {
            position,
            board,
            found: None,
            shows_move: false,
            _presence: self.presence.clone(),
        }));
    }
}

impl Screen for Hint {
    fn name(&self) -> &'static str {
        "hint"
    }

    fn layer(&self) -> Layer {
        Layer::Overlay
    }

    fn view(&self, ui: &Ui) -> View {
        let step = match self.found {
            None => ui.has_engine_failed().then(|| retry_button(ui)),
            Some((chosen, _)) if self.shows_move => {
                Some(ui.button("pill", AdviceLabel::PlayIt, Action::message(HintAction::Play(chosen))))
            }
            Some(_) => Some(ui.button("pill", AdviceLabel::ShowTheMove, Request::Hint)),
        };
        View::Overlay(Overlay {
            status: advice_status(ui, self.status(ui)),
            steps: Vec::from_iter(step),
            empties_pane: false,
        })
    }

    fn state(&self) -> Option<Value> {
        None
    }

    fn shown(&self) -> Option<Shown> {
        let chosen = self.found.map(|(chosen, _)| chosen);
        let rings = chosen.iter().map(|chosen| chosen.cell).collect();
        let marks = Marks { rings, preview: if self.shows_move { chosen } else { None }, ..Marks::default() };
        Some(Shown { marks, ..Shown::of(self.position.clone()) })
    }

    fn gives_way_to(&self, action: &Action) -> bool {
        match action {
            Action::Message(message) => message.get::<HintAction>().is_none(),
            Action::Lay(_) | Action::Step(_) | Action::StartPlayback | Action::Revert => true,
            _ => false,
        }
    }

    fn update(&mut self, message: &Message, host: &mut Host) {
        match message.get() {
            Some(HintAction::Next) if self.shows_move && self.found.is_some() => host.close(),
            Some(HintAction::Next) => self.shows_move = true,
            Some(&HintAction::Play(chosen)) => {
                host.follow_up(Action::Lay(vec![chosen]));
                host.focus_board();
            }
            None => {}
        }
    }

    fn requests(&self, _: usize, _: &Ui) -> Vec<EngineRequest> {
        let request = || EngineRequest::of(&self.board, EngineTask::Analyse { lines: 1 }, THINKING_TIME);
        Vec::from_iter(self.found.is_none().then(request))
    }

    fn on_answer(&mut self, Answer { best, lines, .. }: Answer) {
        self.found = Some((best, move_reason(&self.board, best, lines.first().map(|line| line.score))));
    }
}

impl Hint {
    fn status(&self, ui: &Ui) -> Status {
        let shown = |colour| ui.appearance.shown(colour);
        let words = match self.found {
            None => AdviceLabel::Looking.into(),
            Some((chosen, reason)) if !self.shows_move && reason != MoveReason::AllLose => {
                Advice::LookAt(CellName::of(chosen.cell, self.board.bounds())).into()
            }
            Some((chosen, reason)) => {
                let reason = match reason {
                    MoveReason::Stops(colour, by) => MoveReason::Stops(shown(colour), by),
                    MoveReason::StopsThreat(colour) => MoveReason::StopsThreat(shown(colour)),
                    other => other,
                };
                Advice::Because(Some(Notation::of(chosen, &self.board)), reason).into()
            }
        };
        Status::plain(AdviceLabel::Hint, vec![words])
    }
}
