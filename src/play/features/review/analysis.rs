//! The engine's best lines in the position shown.

use crate::engine::Line;
use crate::play::services::engine::{EngineRequest, EngineTask};
use crate::rules::{Board, Move};

const LINES: usize = 3;

/// A review may be waiting for the engine, so a position gets a short search first and a long one afterwards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SearchLength {
    Short,
    Long,
}

impl SearchLength {
    /// After the long search the engine stops, and spares the battery.
    fn milliseconds(self) -> u32 {
        if self == SearchLength::Short { 500 } else { 15_000 }
    }
}

pub struct Analysis {
    pub board: Board,
    pub lines: Vec<Line>,
    pub depth: u32,
    /// `None` once there is nothing left to do.
    pub next_search: Option<SearchLength>,
    /// The first move of a line, which the player has picked.
    pub picked: Option<Move>,
}

impl Analysis {
    pub fn new(board: Board) -> Analysis {
        let next_search = board.outcome().is_none().then_some(SearchLength::Short);
        Analysis { board, lines: Vec::new(), depth: 0, next_search, picked: None }
    }

    pub fn request(&self) -> Option<EngineRequest> {
        Some(EngineRequest::of(
            &self.board,
            EngineTask::Analyse { lines: LINES },
            self.next_search?.milliseconds(),
        ))
    }

    /// Each depth's lines come one by one, and the long search starts from depth 1: the list should not shrink meanwhile.
    pub fn on_lines(&mut self, depth: u32, lines: &[Line]) {
        if depth >= self.depth && lines.len() >= self.lines.len() {
            self.depth = depth;
            self.lines = lines.to_vec();
        }
    }

    pub fn on_answer(&mut self, depth: u32, lines: &[Line]) {
        if self.next_search == Some(SearchLength::Long) {
            self.depth = 0;
            self.lines.clear();
        }
        self.on_lines(depth, lines);
        self.next_search = (self.next_search == Some(SearchLength::Short)).then_some(SearchLength::Long);
    }
}
