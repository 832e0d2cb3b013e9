use serde::{Deserialize, Serialize};

use super::analysis::Analysis;
use crate::archive::Query;
use crate::coach::{Effort, Review, Search, Slip, TurningPoint};
use crate::engine::Score;
use crate::play::open_game::{Cursor, CursorPlace, GameKey, GameTree, Position, SharedGame};
use crate::play::request::ReviewTab;
use crate::play::services::archives::Archives;
use crate::play::services::engine::EngineRequest;
use crate::play::shared::Shared;
use crate::play::widgets::ui::Ui;
use crate::record::{NodeId, Notation, write_moves};
use crate::rules::{Move, NoMoves};

/// The verdict on the player's new move.
pub(super) enum Attempt {
    /// For a search of its own, or else for the review to reach the position.
    Waiting(Option<Search>),
    Wrong(Slip),
    Good(Score),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ReviewAction {
    /// Shows the reviewed line after so many moves.
    Visit(usize),
    Choose(ReviewTab),
    /// Shows what could follow the turning point that has this position.
    ShowSequel(usize),
    ShowBetter(usize),
    /// Asks for a better move in the position after so many moves.
    TryAgain(usize),
    SaveFindings,
    /// The start of one of the engine's lines, up to the move to preview.
    Pick(Vec<Move>),
    /// Tries the moves of a preview.
    PlayLine(Vec<Move>),
    Comment(String),
}

/// The stack holds one review of each, so a game that the explorer leads to opens over it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// The game of the screen under it.
    Board,
    Other,
    /// An empty board.
    Openings,
}

impl Subject {
    pub fn name(self) -> &'static str {
        match self {
            Subject::Board => "review",
            Subject::Other => "other-review",
            Subject::Openings => "explorer",
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedReview {
    pub key: GameKey,
    pub reviewed: CursorPlace,
    pub cursor: CursorPlace,
    pub tab: ReviewTab,
    pub trying: Option<usize>,
}

pub struct ReviewScreen {
    pub(super) subject: Subject,
    pub(super) game: SharedGame,
    pub(super) archives: Shared<Archives>,
    pub(super) cursor: Cursor,
    pub(super) tab: ReviewTab,
    pub(super) analysis: Analysis,
    /// Of the line that the cursor had when the review was opened.
    pub(super) review: Review,
    /// Each move of that line as it is written.
    pub(super) names: Vec<Notation>,
    /// The ply at which the player has been asked for a better move.
    pub(super) trying: Option<usize>,
    /// Once the review is done it shows where the game was lost, unless the player has gone elsewhere meanwhile.
    pub(super) awaits_review: bool,
}

impl ReviewScreen {
    pub(super) fn new(
        subject: Subject,
        shared: SharedGame,
        cursor: Cursor,
        tab: ReviewTab,
        archives: Shared<Archives>,
    ) -> ReviewScreen {
        let open = shared.read();
        let game = open.game();
        let end = if subject == Subject::Openings { NodeId::START } else { game.follow(cursor.line()) };
        ReviewScreen {
            subject,
            game: shared.clone(),
            archives,
            analysis: Analysis::new(cursor.position(game).board()),
            cursor,
            tab,
            review: Review::of_line(game, end, Effort::USUAL),
            names: game.path(end).into_iter().filter_map(|node| game.notation(node)).collect(),
            trying: None,
            awaits_review: false,
        }
    }

    /// A game that was resigned or agreed drawn still has moves to try.
    pub(super) fn position(&self) -> Position {
        Position { ending: None, ..self.cursor.position(self.game.read().game()) }
    }

    /// Shows the reviewed line after so many moves.
    pub(super) fn visit(&mut self, ply: usize) {
        let open = self.game.read();
        self.cursor = Cursor::at(open.game(), open.game().follow(self.review.moves()));
        self.cursor.go_to(ply);
        self.trying = None;
    }

    /// A large screen always lists the moves.
    pub(super) fn tab(&self, ui: &Ui) -> ReviewTab {
        if self.tab == ReviewTab::Moves && !ui.browser.preferences.is_compact {
            ReviewTab::Engine
        } else {
            self.tab
        }
    }

    /// The number of moves to the position shown, if that is in the reviewed line.
    pub(super) fn ply(&self) -> Option<usize> {
        self.review.moves().starts_with(self.cursor.moves()).then_some(self.cursor.ply())
    }

    pub(super) fn has_review(&self) -> bool {
        self.review.moves().len() > self.review.first()
    }

    /// The turning point whose move has just been played.
    pub(super) fn turning_point(&self) -> Option<&TurningPoint> {
        if self.trying.is_some() {
            return None;
        }
        self.point_at(self.ply()?.checked_sub(1)?)
    }

    pub(super) fn point_at(&self, position: usize) -> Option<&TurningPoint> {
        self.review.turning_points().iter().find(|point| point.position == position)
    }

    pub(super) fn is_brief(&self) -> bool {
        self.tab == ReviewTab::Brief
    }

    /// `None` for the game's own move.
    pub(super) fn judge_attempt(&self) -> Option<Attempt> {
        let ply = self.attempt()?;
        let tried = self.cursor.moves()[ply];
        if self.review.is_played(ply, tried) {
            return None;
        }
        Some(match self.review.line(ply).map(|_| self.review.judge(ply, tried)) {
            None => Attempt::Waiting(None),
            Some(Err(search)) => Attempt::Waiting(Some(search)),
            Some(Ok((_, Some(slip)))) => Attempt::Wrong(slip),
            Some(Ok((score, None))) => Attempt::Good(score),
        })
    }

    /// The most urgent first. The brief view needs no more once it has its position.
    pub(super) fn searches(&self) -> impl Iterator<Item = Search> {
        let attempt = match self.judge_attempt() {
            Some(Attempt::Waiting(search)) => search,
            _ => None,
        };
        let is_needed = self.has_review() && !(self.is_brief() && self.review.last_slip().is_some());
        attempt.into_iter().chain(self.review.wanted().filter(move |_| is_needed))
    }

    pub(super) fn request_for(&self, search: Search) -> EngineRequest {
        EngineRequest::judging(
            self.analysis.board.rules(),
            self.review.moves_of(search),
            search.lines,
            search.nodes,
        )
    }

    /// The player is looking for a better move, which the engine's lines would give away.
    pub(super) fn is_asking(&self) -> bool {
        self.trying == Some(self.cursor.ply())
    }

    /// If the player has just answered that request: the ply at which it was made.
    pub(super) fn attempt(&self) -> Option<usize> {
        self.trying.filter(|&ply| ply + 1 == self.cursor.ply())
    }

    /// The move that the player has picked, or else the best while the engine's lines are what the review is about.
    pub(super) fn previewed(&self) -> Option<Move> {
        let shows_best =
            self.tab == ReviewTab::Engine && self.trying.is_none() && self.turning_point().is_none();
        match (self.analysis.picked, self.analysis.lines.first()) {
            (None, Some(best)) if shows_best => Some(best.moves[0]),
            (picked, _) => picked,
        }
    }

    pub(super) fn explorer_query(&self) -> Query {
        let rules = self.analysis.board.rules();
        Query::Moves {
            collection: self.archives.read().filter.collection,
            variant: rules.variant as u8,
            last_loses: rules.no_moves == NoMoves::LastLoses,
            moves: write_moves(self.analysis.board.moves()),
        }
    }
}
