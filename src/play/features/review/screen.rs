//! What the review does with moves, steps and the engine's answers.

use std::rc::Rc;

use serde_json::Value;

use super::analysis::{Analysis, SearchLength};
use super::brief;
use super::findings::{save_findings, show_better, show_sequel};
use super::lines::line_preview;
use super::state::{ReviewAction, ReviewScreen, SavedReview, Subject};
use super::view::panel;
use crate::archive::Query;
use crate::board::scene::Marks;
use crate::engine::Line;
use crate::play::feedback::InputError;
use crate::play::message::Message;
use crate::play::navigation::{AttackMarks, BoardInput};
use crate::play::navigation::{Cover, Host, Layer, Screen, Shown, TypedGames, View, state_of};
use crate::play::open_game::{Cursor, GameTree, SharedGame, Step, TextLimit};
use crate::play::request::marks_of;
use crate::play::request::{Request, ReviewTab};
use crate::play::services::engine::{Answer, EngineRequest};
use crate::play::widgets::ui::Ui;
use crate::rules::Move;
use crate::text::{Label, Sentence};

impl Screen for ReviewScreen {
    fn name(&self) -> &'static str {
        self.subject.name()
    }

    fn layer(&self) -> Layer {
        Layer::Board
    }

    fn view(&self, ui: &Ui) -> View {
        View::Panel(Box::new(if self.is_brief() { brief::panel(self, ui) } else { panel(self, ui) }))
    }

    fn state(&self) -> Option<Value> {
        let open = self.game.read();
        let reviewed = Cursor::at(open.game(), open.game().follow(self.review.moves())).place(open.game());
        state_of(SavedReview {
            key: open.key,
            reviewed,
            cursor: self.cursor.place(open.game()),
            tab: self.tab,
            trying: self.trying,
        })
    }

    fn shown(&self) -> Option<Shown> {
        let shown = Shown { you: self.game.read().seats().you(), ..Shown::of(self.position()) };
        if self.is_brief() {
            let marks = if self.trying.is_none() { brief::marks(self) } else { Marks::default() };
            let input = if self.is_asking() { BoardInput::Open } else { BoardInput::Locked };
            return Some(Shown { marks, input, attacks: AttackMarks::Forbidden, ..shown });
        }
        let threat = self.turning_point().and_then(|point| point.allowed.as_ref());
        Some(Shown {
            marks: Marks { preview: self.previewed(), ..threat.map(marks_of).unwrap_or_default() },
            ..shown
        })
    }

    fn game(&self) -> Option<(SharedGame, Cursor)> {
        Some((self.game.clone(), self.cursor.clone()))
    }

    fn captions(&self) -> Option<[Sentence; 2]> {
        Some([Sentence::LayFirstTile(self.game.read().game().starter), Label::PickEither.into()])
    }

    fn typed_games(&self) -> TypedGames {
        if self.is_brief() { TypedGames::Refused } else { TypedGames::Tried }
    }

    fn update(&mut self, message: &Message, host: &mut Host) {
        let Some(action) = message.get() else { return };
        self.awaits_review = false;
        match *action {
            ReviewAction::Visit(ply) => self.visit(ply),
            ReviewAction::Choose(tab) => {
                self.awaits_review = self.is_brief();
                self.tab = tab;
                self.trying = None;
                self.archives.write().retry();
            }
            ReviewAction::ShowSequel(position) => show_sequel(self, position, host),
            ReviewAction::ShowBetter(position) => show_better(self, position, host),
            ReviewAction::TryAgain(ply) => {
                self.visit(ply);
                self.trying = Some(ply);
                host.focus_board();
            }
            ReviewAction::SaveFindings => save_findings(self, host),
            ReviewAction::Pick(ref moves) => {
                host.cancel_aim();
                self.analysis.picked = if let [only] = moves[..] { Some(only) } else { None };
                if let Some(preview) = line_preview(self, moves) {
                    host.follow_up(Request::Preview(Rc::new(preview)));
                }
            }
            ReviewAction::PlayLine(ref moves) => self.lay(moves, host),
            ReviewAction::Comment(ref text) => self
                .game
                .write()
                .edit(|game| game.set_comment(self.cursor.node(game), TextLimit::COMMENT.cut(text))),
        }
    }

    fn step(&mut self, step: Step, _: &mut Host) {
        self.cursor.step(step, self.game.read().game());
        self.awaits_review = false;
        // Taking a try back asks again.
        if !self.is_asking() || self.ply().is_none() {
            self.trying = None;
        }
    }

    fn lay(&mut self, moves: &[Move], host: &mut Host) {
        if let Err(error) = self.game.write().try_moves(&mut self.cursor, moves) {
            host.report(InputError::of_limit(error));
        }
        self.trying = self.attempt();
        self.awaits_review = false;
    }

    fn tick(&mut self, _: Cover, host: &mut Host) {
        self.cursor.update(self.game.read().game());
        if self.game.read().game().find(self.review.moves()).is_none() {
            return host.close();
        }
        // The explorer opens again where it was left.
        if self.subject == Subject::Openings {
            self.game.write().set_cursor(&self.cursor);
        }
        if let Some(position) = self.review.last_slip().map(|point| point.position)
            && std::mem::take(&mut self.awaits_review)
        {
            self.visit(position + 1);
        }
        if self.is_brief() && self.trying.is_none() {
            self.visit(brief::ply(self).unwrap_or(self.review.moves().len()));
        }
    }

    fn on_shown(&mut self, host: &mut Host) {
        let board = host.board().board();
        if !self.analysis.board.moves().eq(board.moves()) {
            self.analysis = Analysis::new(board.clone());
        }
    }

    fn requests(&self, capacity: usize, ui: &Ui) -> Vec<EngineRequest> {
        let is_shown = self.tab(ui) == ReviewTab::Engine && !self.is_asking();
        let is_wanted = match self.analysis.next_search {
            Some(SearchLength::Short) => is_shown,
            _ => is_shown && (!self.has_review() || self.review.is_done()),
        };
        let analysis = if is_wanted { self.analysis.request() } else { None };
        analysis
            .into_iter()
            .chain(self.searches().map(|search| self.request_for(search)))
            .take(capacity)
            .collect()
    }

    fn on_lines(&mut self, request: &EngineRequest, depth: u32, lines: &[Line]) {
        if self.analysis.request().as_ref() == Some(request) {
            self.analysis.on_lines(depth, lines);
        }
    }

    fn on_answer(&mut self, answer: Answer) {
        let (lines, Answer { request, depth, .. }) = (answer.lines_or_move(), answer);
        let answered = self.searches().find(|&search| self.request_for(search) == request);
        if let Some(search) = answered {
            self.review.record(search, &lines);
        } else if self.analysis.request().as_ref() == Some(&request) {
            self.analysis.on_answer(depth, &lines);
        }
    }

    fn query(&self, _: &Ui) -> Option<Query> {
        (self.tab == ReviewTab::Explorer).then(|| self.explorer_query())
    }
}
