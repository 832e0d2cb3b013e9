//! What the review does with moves, steps and the engine's answers.

use std::rc::Rc;

use serde_json::Value;

use super::analysis::{Analysis, SearchLength};
use super::findings::{save_findings, show_better, show_sequel};
use super::lines::line_preview;
use super::state::{ReviewAction, ReviewScreen, SavedReview, Subject};
use super::view::panel;
use crate::archive::Query;
use crate::board::scene::Marks;
use crate::engine::{Line, Score};
use crate::play::feedback::InputError;
use crate::play::message::Message;
use crate::play::navigation::{Cover, Host, Layer, Screen, Shown, TypedGames, View, state_of};
use crate::play::open_game::{Cursor, GameTree, SharedGame, Step, TextLimit};
use crate::play::request::{Request, ReviewTab};
use crate::play::services::engine::{Answer, EngineRequest, EngineTask};
use crate::play::widgets::ui::Ui;
use crate::rules::Move;
use crate::text::{Label, Sentence};

/// Milliseconds: on one core, thirty moves take under seven seconds.
const TIME_PER_POSITION: u32 = 220;

impl Screen for ReviewScreen {
    fn name(&self) -> &'static str {
        self.subject.name()
    }

    fn layer(&self) -> Layer {
        Layer::Board
    }

    fn view(&self, ui: &Ui) -> View {
        View::Panel(Box::new(panel(self, ui)))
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
        let marks = Marks { preview: self.previewed(), ..Marks::default() };
        Some(Shown { marks, you: self.game.read().seats().you(), ..Shown::of(self.position()) })
    }

    fn game(&self) -> Option<(SharedGame, Cursor)> {
        Some((self.game.clone(), self.cursor.clone()))
    }

    fn captions(&self) -> Option<[Sentence; 2]> {
        Some([Sentence::LayFirstTile(self.game.read().game().starter), Label::PickEither.into()])
    }

    fn typed_games(&self) -> TypedGames {
        TypedGames::Tried
    }

    fn update(&mut self, message: &Message, host: &mut Host) {
        let Some(action) = message.get() else { return };
        self.awaits_review = false;
        match *action {
            ReviewAction::Visit(ply) => self.visit(ply),
            ReviewAction::Choose(tab) => {
                self.tab = tab;
                self.trying = None;
                self.archives.write().retry();
            }
            ReviewAction::ShowSequel => show_sequel(self, host),
            ReviewAction::ShowBetter => show_better(self, host),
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
        if self.review.is_done()
            && std::mem::take(&mut self.awaits_review)
            && let Some(position) = self.decisive.or(self.last_slip())
        {
            self.visit(position + 1);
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
            Some(SearchLength::Short) => is_shown || self.attempt().is_some(),
            _ => is_shown && (!self.has_review() || self.review.is_done()),
        };
        let review = self.review.wanted().map(|(ply, lines)| {
            EngineRequest::of(
                &self.review.board(ply),
                EngineTask::Analyse { lines },
                TIME_PER_POSITION * lines as u32,
            )
        });
        let analysis = if is_wanted { self.analysis.request() } else { None };
        let mut requests = Vec::from_iter(analysis);
        if self.has_review() {
            requests.extend(review.take(capacity - requests.len()));
        }
        requests
    }

    fn on_lines(&mut self, request: &EngineRequest, depth: u32, lines: &[Line]) {
        if self.analysis.request().as_ref() == Some(request) {
            self.analysis.on_lines(depth, lines);
        }
    }

    fn on_answer(&mut self, Answer { request, depth, best, mut lines }: Answer) {
        // With no time for even one depth, the engine gives a move and no opinion.
        if lines.is_empty() {
            lines.push(Line { score: Score::Estimate(0), moves: vec![best] });
        }
        let (ply, task) = (request.moves.len(), request.task);
        if self.analysis.request().as_ref() == Some(&request) {
            self.analysis.on_answer(depth, &lines);
        } else if self
            .review
            .wanted()
            .any(|(wanted, lines)| wanted == ply && task == EngineTask::Analyse { lines })
        {
            self.review.record(ply, &lines);
            self.points = self.review.turning_points();
            self.decisive = self.review.decisive();
        }
    }

    fn query(&self, _: &Ui) -> Option<Query> {
        (self.tab == ReviewTab::Explorer).then(|| self.explorer_query())
    }
}
