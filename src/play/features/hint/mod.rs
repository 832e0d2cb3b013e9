//! A hint, in two steps: the cell, and then the move with its reason.

use serde_json::Value;

use crate::board::scene::Marks;
use crate::coach::{Explanation, HINT_NODES, MoveReason, explain_move};
use crate::play::action::Action;
use crate::play::message::Message;
use crate::play::navigation::{Feature, Host, Layer, Screen, Shown, View};
use crate::play::open_game::Position;
use crate::play::request::Request;
use crate::play::services::engine::{Answer, EngineRequest};
use crate::play::shared::Shared;
use crate::play::status::Status;
use crate::play::widgets::lesson_link::lesson_link;
use crate::play::widgets::panel::{Overlay, retry_button};
use crate::play::widgets::status::advice_status;
use crate::play::widgets::ui::Ui;
use crate::record::{CellName, Notation};
use crate::rules::{Board, Move};
use crate::text::Coaching;
use crate::text::{Advice, AdviceLabel};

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
    found: Option<(Move, Explanation)>,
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
        let steps = match &self.found {
            None => Vec::from_iter(ui.has_engine_failed().then(|| retry_button(ui))),
            Some((chosen, why)) if self.shows_move => {
                let play = ui.button("pill", AdviceLabel::PlayIt, Action::message(HintAction::Play(*chosen)));
                [play].into_iter().chain(why.reason.term().map(|term| lesson_link(ui, term))).collect()
            }
            Some(_) => vec![ui.button("pill", AdviceLabel::ShowTheMove, Request::Hint)],
        };
        View::Overlay(Overlay { status: advice_status(ui, self.status(ui)), steps, empties_pane: false })
    }

    fn state(&self) -> Option<Value> {
        None
    }

    fn shown(&self) -> Option<Shown> {
        let marks = self.found.as_ref().map_or_else(Marks::default, |(chosen, why)| {
            let cell = Marks { rings: vec![chosen.cell], ..Marks::default() };
            if self.shows_move {
                Marks { preview: Some(*chosen), tracks: why.tracks.clone(), ..cell }
            } else {
                cell
            }
        });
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
        let request =
            || EngineRequest::judging(self.position.rules, self.position.moves.clone(), 1, HINT_NODES);
        Vec::from_iter(self.found.is_none().then(request))
    }

    fn on_answer(&mut self, Answer { best, lines, .. }: Answer) {
        self.found = Some((best, explain_move(&self.board, best, lines.first().map(|line| line.score))));
    }
}

impl Hint {
    fn status(&self, ui: &Ui) -> Status {
        let words = match self.found.as_ref().map(|(chosen, why)| (*chosen, why.reason)) {
            None => vec![AdviceLabel::Looking.into()],
            Some((chosen, reason)) if !self.shows_move && reason != MoveReason::AllLose => {
                vec![Advice::LookAt(CellName::of(chosen.cell, self.board.bounds())).into()]
            }
            Some((chosen, reason)) => {
                let because =
                    |reason| Advice::Because(Some(Notation::of(chosen, &self.board)), reason).into();
                match reason {
                    MoveReason::Stops(colour, by) => {
                        vec![because(MoveReason::Stops(ui.appearance.shown(colour), by))]
                    }
                    MoveReason::Starts(kind, _) => vec![because(reason), Coaching::About(kind).into()],
                    _ => vec![because(reason)],
                }
            }
        };
        Status::plain(AdviceLabel::Hint, words)
    }
}
