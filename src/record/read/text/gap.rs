//! The lines since the last move. Only the next move tells whether they end this game or head another.

use super::Place;

/// How surely a line heads a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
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

    /// The border is the first heading, or else the last paragraph or run of `#` lines.
    pub fn note(&mut self, place: Place, comment_length: usize, strength: Strength, has_hash: bool) {
        let continues_run = has_hash && self.follows_hash && !self.follows_blank;
        if !self.is_headed()
            && !continues_run
            && (strength > Strength::Prose || self.follows_blank || has_hash)
        {
            self.border = Some(Border { place, comment_length });
        }
        (self.strength, self.follows_blank, self.follows_hash) =
            (self.strength.max(strength), false, has_hash);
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

    /// Whether the line in hand lies in another paragraph than the last move.
    pub fn is_apart(&self) -> bool {
        self.follows_blank || self.border.is_some()
    }
}
