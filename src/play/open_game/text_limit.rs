//! How long the texts that players type may be. A file may bring longer ones, which are kept whole.

/// In characters.
#[derive(Clone, Copy, Debug)]
pub struct TextLimit(pub usize);

impl TextLimit {
    pub const COMMENT: TextLimit = TextLimit(5_000);
    /// For a player's name, a title and a date.
    pub const NAME: TextLimit = TextLimit(200);

    pub fn cut(self, text: &str) -> &str {
        text.char_indices().nth(self.0).map_or(text, |(end, _)| &text[..end])
    }

    pub fn allows(self, text: &str) -> bool {
        self.cut(text).len() == text.len()
    }

    /// The text as the page shows it.
    pub fn shorten(self, text: &str) -> String {
        [self.cut(text), if self.allows(text) { "" } else { "…" }].concat()
    }
}
