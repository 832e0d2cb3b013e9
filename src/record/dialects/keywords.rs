//! Notices a mistyped keyword in a file of our own, whose line would otherwise become a comment without a word.

use strsim::damerau_levenshtein;

use super::heading::{Field, Heading};
use crate::record::ReadWarning;

const KEYWORDS: [&str; 13] = [
    "Computer",
    "Changed",
    "Variation",
    "Variant",
    "Comment",
    "Result",
    "Setup",
    "Then",
    "Starts",
    "Title",
    "Date",
    "White",
    "Black",
];

pub fn misspelt_keyword(line: usize, text: &str) -> Option<ReadWarning> {
    let (name, _) = text.strip_prefix('#')?.split_once(':')?;
    let written = &text[..name.len() + 2];
    let name = name.trim().to_lowercase();
    let mistakes = |keyword: &str| damerau_levenshtein(&name, &keyword.to_lowercase());
    let is_near = |keyword: &&str| {
        let most_mistakes = if keyword.len() > 5 { 2 } else { 1 };
        name.starts_with(&keyword[..1].to_lowercase())
            && name.len().abs_diff(keyword.len()) <= most_mistakes
            && mistakes(keyword) <= most_mistakes
    };
    let meant =
        format!("# {}:", KEYWORDS.into_iter().filter(is_near).min_by_key(|keyword| mistakes(keyword))?);
    // A result is understood in any spelling.
    let is_read = written == meant || matches!(Heading::parse(text), Some(Heading::Header(Field::Result, _)));
    (!is_read).then(|| ReadWarning { line, written: written.to_owned(), meant })
}
