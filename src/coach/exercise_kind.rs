//! Lessons and puzzles, as far as they are alike.

use serde::{Deserialize, Serialize};

use super::{lesson, puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ExerciseKind {
    Lesson,
    Puzzle,
}

impl ExerciseKind {
    /// The name of their file in `www/`. The built page says what it is called on the site.
    pub fn file(self) -> &'static str {
        match self {
            ExerciseKind::Lesson => lesson::FILE,
            ExerciseKind::Puzzle => puzzle::FILE,
        }
    }

    /// The fragment of the link to one of them.
    pub fn fragment(self, id: &str) -> String {
        match self {
            ExerciseKind::Lesson => format!("#lesson={id}"),
            ExerciseKind::Puzzle => format!("#puzzle={id}"),
        }
    }

    /// The id that the first such link within `text` names.
    pub fn find_link(self, text: &str) -> Option<String> {
        let rest = text.split_once(&self.fragment(""))?.1;
        let id = rest.split(|sign: char| !sign.is_ascii_alphanumeric() && sign != '-').next()?;
        Some(id.to_ascii_lowercase())
    }
}
