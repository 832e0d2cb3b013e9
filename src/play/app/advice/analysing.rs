//! The best moves of the position shown, as the engine finds them.

use super::{Purpose, Question};
use crate::engine::Line;
use crate::play::App;
use crate::play::engine_client::Answer;
use crate::rules::Move;

pub(super) const LINES: usize = 3;
/// Milliseconds, after which the engine rests and spares the battery.
pub(super) const TIME: u32 = 15_000;

#[derive(Default)]
pub(in crate::play) struct Analysis {
    pub lines: Vec<Line>,
    pub is_done: bool,
    /// The start of a line, up to the move that the player has chosen to preview.
    pub(super) picked: Vec<Move>,
}

impl Analysis {
    /// The moves up to the one in preview: the best, unless the player has picked another.
    pub fn previewed(&self) -> &[Move] {
        match self.lines.first() {
            Some(best) if self.picked.is_empty() => &best.moves[..1],
            _ => &self.picked,
        }
    }
}

impl App {
    pub(super) fn start_analysis(&mut self) {
        self.adviser.hint = None;
        self.adviser.analysis.get_or_insert_default();
        self.return_to_board();
    }

    pub(super) fn follow_analysis(&mut self) {
        let (Some((Question::Analysis, id)), Some(analysis)) =
            (self.adviser.asked, &mut self.adviser.analysis)
        else {
            return;
        };
        // Each depth's lines come one by one, and the list should not shrink meanwhile.
        if let Some(lines) = self.engine.lines_so_far(id).filter(|lines| lines.len() >= analysis.lines.len())
        {
            analysis.lines = lines.to_vec();
        }
    }

    pub(super) fn hear_analysis(&mut self, answer: Answer) {
        if let Some(analysis) = &mut self.adviser.analysis {
            analysis.lines = answer.lines;
            analysis.is_done = true;
        }
    }

    pub(super) fn preview_line(&mut self, moves: Vec<Move>) {
        self.cancel_aim();
        self.adviser.hint = None;
        if let [before @ .., _] = &moves[..]
            && !before.is_empty()
        {
            self.demonstrate(Purpose::Preview, self.session.place(), before.to_vec(), before.len());
            self.table.stop_moving();
        }
        if let Some(analysis) = &mut self.adviser.analysis {
            analysis.picked = moves;
        }
    }

    pub(super) fn previewed(&self) -> Option<Move> {
        self.adviser.analysis.as_ref()?.previewed().last().copied().filter(|_| self.table.outcome().is_none())
    }
}
