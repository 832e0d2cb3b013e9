//! The lines that stand above a game's moves: titles, variants and headers.

use super::players::colour_named;
use super::signs::key;
use crate::record::builder::NamedRules;
use crate::record::look_alikes::plain;
use crate::rules::{Colour, NoMoves, Variant};

#[derive(Clone, Copy, Debug)]
pub enum Heading<'a> {
    /// Such as `Game 12` or `### 12`.
    Title(&'a str),
    /// `None` for a variant that is not played here.
    Rules(Option<NamedRules>),
    Header(Field, &'a str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Title,
    Name(Colour),
    Date,
    Starts,
    Result,
}

impl Heading<'_> {
    pub fn parse(line: &str) -> Option<Heading<'_>> {
        let is_decoration = |sign: char| sign.is_whitespace() || "#;%\"*=-[],".contains(sign);
        let bare = line.trim_matches(is_decoration);
        // In a comment, "Trax" alone is just the name of the game.
        let is_remark = line.starts_with(['#', ';', '%', '/']) && key(bare) == "trax";
        if let Some(rules) = variant_line(bare)
            && !is_remark
        {
            return Some(Heading::Rules(rules));
        }
        if bare == "Trax web save" {
            return Some(Heading::Title(""));
        }
        let is_title = is_game_title(bare) || (line.starts_with("##") && !bare.is_empty());
        header(bare).or(is_title.then_some(Heading::Title(bare.trim_end_matches(':'))))
    }
}

/// `Key: value`, `Key = value`, `Key "value"`, or two cells of a table.
fn header(line: &str) -> Option<Heading<'_>> {
    let (name, value) = line.split_once(|sign| ":=\"\t,;".contains(plain(sign)))?;
    let is_table_row = line[name.len()..].starts_with(['\t', ',', ';']);
    let value = value.trim_matches(|sign: char| sign.is_whitespace() || "\",;".contains(sign));
    let field = match key(name).as_str() {
        "variant" | "varianta" if !is_table_row => {
            return Some(Heading::Rules(rules_named(value).or_else(|| rules_within(value))));
        }
        "variant" | "rules" | "ruleset" | "game" => return Some(Heading::Rules(Some(rules_named(value)?))),
        // The row could as well be the heads of columns.
        _ if is_table_row => return None,
        "title" | "event" => Field::Title,
        "date" | "datum" => Field::Date,
        "starts" => Field::Starts,
        "result" | "winner" | "vysledek" => Field::Result,
        name => Field::Name(colour_named(name)?),
    };
    Some(Heading::Header(field, value))
}

/// "Game 12", alone or set off from more words.
pub fn is_game_title(line: &str) -> bool {
    let first_part = key(line.split([':', ',', '(', '-', '–', '\t', ';']).next().unwrap_or_default());
    let name = first_part.trim_end_matches(|sign: char| sign.is_ascii_digit());
    name.len() < first_part.len() && matches!(name, "game" | "gameno" | "partie" | "hra")
}

/// A line that names a variant and says nothing else; `Some(None)` if that variant is not played here.
fn variant_line(line: &str) -> Option<Option<NamedRules>> {
    let whole = key(line);
    let is_other = whole.strip_suffix("trax").is_some_and(|size| {
        size == "lucky"
            || size.split_once('x').is_some_and(|(wide, high)| wide == high && wide.parse::<u8>().is_ok())
    });
    // "Loop" alone tells how a game was won.
    let rules = if whole == "loop" { None } else { rules_named(line) };
    (rules.is_some() || is_other).then_some(rules)
}

/// Reads "8x8 Trax", "Loop Trax", "12x12-draw (draw)" and the like. "Trax" alone is unlimited.
pub fn rules_named(text: &str) -> Option<NamedRules> {
    /// What records say besides the variants' own names.
    const WORDS: [(&str, Option<Variant>, Option<NoMoves>); 7] = [
        ("trax", None, None),
        ("8by8", Some(Variant::EightByEight), None),
        ("standard", Some(Variant::Unlimited), None),
        ("super", Some(Variant::Unlimited), None),
        ("draw", None, Some(NoMoves::Draw)),
        ("lastloses", None, Some(NoMoves::LastLoses)),
        ("lastplayerloses", None, Some(NoMoves::LastLoses)),
    ];
    let words = || Variant::ALL.iter().map(|&variant| (variant.name(), Some(variant), None)).chain(WORDS);
    let whole = key(text);
    // Other programs name a framed variant by its side alone.
    let sized = match whole.as_str() {
        "trax8" => "8x8",
        "trax12" => "12x12",
        other => other,
    };
    let (mut rest, mut variant, mut no_moves) = (sized, None, None);
    while !rest.is_empty() {
        let (word, its_variant, its_rule) = words().find(|(word, ..)| rest.starts_with(word))?;
        rest = &rest[word.len()..];
        variant = variant.or(its_variant);
        no_moves = no_moves.or(its_rule);
    }
    Some(NamedRules { variant: variant.or((whole == "trax").then_some(Variant::Unlimited))?, no_moves })
}

/// The variant that a title or a row of a table names in a part of its own, as in "Game 3 (Loop Trax)".
pub fn rules_within(text: &str) -> Option<NamedRules> {
    let parts = text.split([',', ';', '\t', '|', '(', ')', ':', '–']).flat_map(|part| part.split(" - "));
    parts.filter(|part| key(part) != "trax").find_map(variant_line)?
}
