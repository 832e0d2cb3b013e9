//! The part of a long list of games that is in sight. Only those games are read and drawn.

use std::ops::Range;
use std::rc::Rc;

use crate::board::scene::{Appearance, Palette, Scene, thumbnail};
use crate::record::import::read_own;
use crate::record::{Boards, Game, NodeId};

/// In CSS pixels, with text of the usual size; `styles/games.css` has the same.
const ROW_HEIGHT: usize = 88;
/// The tallest dialog shows nine rows.
const ROWS: usize = 18;
const ROWS_ABOVE: usize = 4;
/// Browsers cut off an element that is much taller.
const GREATEST_HEIGHT: usize = 16_000_000;

pub struct Summary {
    pub game: Game,
    /// The end of its main line.
    pub picture: Scene,
}

#[derive(Default)]
pub struct Listing {
    /// How far the list has been scrolled.
    pub top: usize,
    /// With `None` for a text that cannot be read.
    summaries: Vec<(Rc<str>, Option<Summary>)>,
    boards: Boards,
}

/// Which rows to draw, and where.
pub struct Window {
    pub rows: Range<usize>,
    /// The top of the first of them.
    pub offset: usize,
    /// The height of the whole list.
    pub height: usize,
}

impl Listing {
    pub fn window(&self, count: usize) -> Window {
        let pitch = (GREATEST_HEIGHT / count.max(1)).clamp(1, ROW_HEIGHT);
        let topmost = (self.top / pitch).min(count.saturating_sub(1));
        let first = topmost.saturating_sub(ROWS_ABOVE);
        Window {
            rows: first..count.min(first + ROWS),
            offset: (topmost * pitch).saturating_sub((topmost - first) * ROW_HEIGHT),
            height: count * pitch,
        }
    }

    /// For a list of `count` rows, of which those with a game have its text.
    pub fn prepare_rows(&mut self, count: usize, text: impl Fn(usize) -> Option<Rc<str>>) {
        self.prepare(self.window(count).rows.filter_map(text).collect());
    }

    /// Reads those of these games that have just come into sight, and forgets all others.
    fn prepare(&mut self, texts: Vec<Rc<str>>) {
        let mut old = std::mem::take(&mut self.summaries);
        for text in texts {
            let known = old.iter().position(|(known, _)| Rc::ptr_eq(known, &text));
            let summary = known.map_or_else(|| self.read(&text), |index| old.swap_remove(index).1);
            self.summaries.push((text, summary));
        }
    }

    pub fn summary(&self, text: &Rc<str>) -> Option<&Summary> {
        self.summaries.iter().find(|(known, _)| Rc::ptr_eq(known, text))?.1.as_ref()
    }

    fn read(&mut self, text: &str) -> Option<Summary> {
        let game = read_own(text)?;
        let board = self.boards.at(&game, game.end_of_line(NodeId::START));
        // Tiles and tracks look the same in both themes.
        let picture = thumbnail(board, Appearance { palette: &Palette::LIGHT, starter: game.starter });
        Some(Summary { game, picture })
    }
}

/// A list has been scrolled to so many pixels from its top.
#[derive(Debug, PartialEq)]
pub struct Scrolled(pub usize);
