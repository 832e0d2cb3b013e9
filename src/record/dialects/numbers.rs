//! The numbers of moves, and what only looks like one: scores and clocks.

use super::signs::{ends_word, is_invisible};
use super::written::Written;
use crate::record::look_alikes::plain;

/// The number that `text` starts with, and what follows it, unless the digits are part of a word.
pub fn number(text: &str) -> Option<(usize, &str)> {
    digits(text).filter(|(_, rest)| {
        rest.chars().next().is_none_or(|sign| ends_word(sign) || plain(sign) == '-' || is_invisible(sign))
            || Written::parse_prefix(rest).is_ok()
    })
}

/// `2nd`, `1w`, `3手目`, `④` or `IV`. These are words too, so they count only before a move.
pub fn styled_number(text: &str) -> Option<(usize, &str)> {
    const SUFFIXES: [&str; 8] = ["st", "nd", "rd", "th", "w", "b", "手目", "手"];
    let suffixed = |(number, rest)| Some((number, SUFFIXES.iter().find_map(|suffix| after(rest, suffix))?));
    digits(text).and_then(suffixed).or_else(|| circled(text)).or_else(|| roman(text)).filter(|(_, rest)| {
        Written::parse_prefix(rest.trim_start_matches(|sign| " \t.):,".contains(plain(sign)))).is_ok()
    })
}

fn digits(text: &str) -> Option<(usize, &str)> {
    let mut number = 0_usize;
    let rest = text.trim_start_matches(|sign| {
        let digit = plain(sign).to_digit(10);
        digit.map(|digit| number = number.saturating_mul(10).saturating_add(digit as usize)).is_some()
    });
    (rest.len() < text.len()).then_some((number, rest))
}

fn circled(text: &str) -> Option<(usize, &str)> {
    let mut signs = text.chars();
    let number = match signs.next()? {
        sign @ '①'..='⑳' => sign as usize - '①' as usize + 1,
        sign @ '㉑'..='㉟' => sign as usize - '㉑' as usize + 21,
        sign @ '㊱'..='㊿' => sign as usize - '㊱' as usize + 36,
        _ => return None,
    };
    Some((number, signs.as_str()))
}

fn roman(text: &str) -> Option<(usize, &str)> {
    let (mut number, mut last) = (0_usize, 0);
    let rest = text.trim_start_matches(|sign: char| {
        let value = match sign.to_ascii_uppercase() {
            'I' => 1,
            'V' => 5,
            'X' => 10,
            'L' => 50,
            _ => return false,
        };
        number = number.saturating_add(value) - if last < value { 2 * last } else { 0 };
        last = value;
        true
    });
    (number > 0 && rest.starts_with(['.', ')'])).then_some((number, rest))
}

/// What follows the score that `text` starts with.
pub fn after_score(text: &str) -> Option<&str> {
    let rest = ["1-0", "0-1", "1/2-1/2", "1:0", "0:1", "½:½", "1 - 0", "0 - 1"]
        .iter()
        .find_map(|score| after(text, score))?;
    digits(rest).is_none().then_some(rest)
}

/// What follows the time, such as `0:05` or `1:02:30.5`, that `text` starts with.
pub fn after_clock(text: &str) -> Option<&str> {
    let seconds = digits(text)?.1.strip_prefix(':')?;
    let rest = seconds.trim_start_matches(|sign: char| sign.is_ascii_digit() || ":.".contains(sign));
    (digits(seconds)?.1.len() + 2 == seconds.len()).then_some(rest)
}

/// What follows `start`, which may be in capitals or look-alikes.
pub fn after<'a>(text: &'a str, start: &str) -> Option<&'a str> {
    let mut signs = text.chars();
    let is_next = |wanted| signs.next().is_some_and(|sign| plain(sign).to_ascii_lowercase() == wanted);
    start.chars().all(is_next).then_some(signs.as_str())
}
