//! The lines since the last move. Only the next move tells whether they end this game or head another.

use crate::record::dialects::heading::Heading;
use crate::record::dialects::place::Place;

/// How surely a line heads a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Strength {
    #[default]
    Prose,
    Header,
    /// A title or a variant.
    Title,
}

/// Where the next game's lines would start.
#[derive(Clone, Copy, Debug)]
pub struct Border {
    pub place: Place,
    /// The length that the last comment had there.
    pub comment_length: usize,
}

#[derive(Debug, Default)]
pub struct Gap {
    border: Option<Border>,
    strength: Strength,
    follows_blank: bool,
    follows_hash: bool,
}

impl Gap {
    pub fn blank_line(&mut self) {
        self.follows_blank = true;
    }

    /// Whether a blank line has come since this was last asked.
    pub fn take_blank_line(&mut self) -> bool {
        std::mem::take(&mut self.follows_blank)
    }

    /// The border is the first heading, or else the last paragraph or run of `#` lines. A paragraph's first
    /// line is the title of the headers that follow it.
    pub fn note(&mut self, border: Border, heading: Option<Heading>, has_hash: bool) {
        let (strength, may_follow_title) = match heading {
            None => (Strength::Prose, false),
            Some(Heading::Header(..)) => (Strength::Header, true),
            Some(Heading::Rules(_)) => (Strength::Title, true),
            Some(Heading::Title(_)) => (Strength::Title, false),
        };
        let follows_border = self.border.is_some_and(|earlier| earlier.place.line + 1 == border.place.line);
        let joins_line_above =
            (has_hash && self.follows_hash && !self.follows_blank) || (may_follow_title && follows_border);
        if !self.is_headed() && !joins_line_above && (heading.is_some() || self.follows_blank || has_hash) {
            self.border = Some(border);
        }
        self.strength = self.strength.max(strength);
        self.follows_blank = false;
        self.follows_hash = has_hash;
    }

    pub fn border(&self) -> Option<Border> {
        self.border
    }

    pub fn is_headed(&self) -> bool {
        self.strength > Strength::Prose
    }

    pub fn has_title(&self) -> bool {
        self.strength == Strength::Title
    }

    /// Whether the current line lies in another paragraph than the last move.
    pub fn is_apart(&self) -> bool {
        self.follows_blank || self.border.is_some()
    }
}
