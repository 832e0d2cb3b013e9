//! A line as moves, numbers, words and comments.

use super::numbers::{after, after_clock, after_score, number, styled_number};
use super::signs::{ends_word, is_invisible};
use super::written::Written;
use crate::record::NotationError;
use crate::record::look_alikes::plain;

/// What a spreadsheet leaves of a move that it took for a formula.
const LOST_CELLS: [&str; 5] = ["#NAME?", "#N/A", "#REF!", "#VALUE!", "#ERROR!"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Move(Written),
    /// Looks too much like a move to be passed over as a word.
    Broken(NotationError),
    Number(usize),
    Word,
    /// Marked as a comment; the text is without the marks.
    Comment,
    /// A comment in brackets that goes on in the next line.
    Open(Bracket),
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The line from this token on.
    pub tail: &'a str,
    /// Whether more than spaces come before it: a comma, a tab, a colon or the like.
    pub is_set_off: bool,
}

impl Token<'_> {
    pub fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Move(_) | Kind::Broken(_))
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number(_))
    }
}

/// An open bracket, and how many of its kind are open within it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bracket {
    pub opening: char,
    closing: char,
    inner: usize,
}

impl Bracket {
    fn opened_by(opening: char) -> Option<Bracket> {
        let (_, closing) = [('(', ')'), ('[', ']'), ('{', '}')].into_iter().find(|pair| pair.0 == opening)?;
        Some(Bracket { opening, closing, inner: 0 })
    }

    /// Splits `text` round the closing bracket, if that is in it.
    pub fn close<'a>(&mut self, text: &'a str) -> Option<(&'a str, &'a str)> {
        text.split_once(|sign| {
            if plain(sign) == self.opening {
                self.inner += 1;
            } else if plain(sign) == self.closing {
                let Some(inner) = self.inner.checked_sub(1) else { return true };
                self.inner = inner;
            }
            false
        })
    }
}

/// Cheap to copy, which is how one looks ahead.
#[derive(Clone, Debug)]
pub struct Tokens<'a> {
    pub rest: &'a str,
    /// Whether semicolons part the cells of a table. Otherwise one starts a comment.
    pub has_cells: bool,
    follows_move: bool,
}

impl<'a> Tokens<'a> {
    /// More than any judgement of a line needs. The bound keeps a file of one long line quick.
    const LOOK_AHEAD: usize = 64;

    pub fn new(line: &'a str, has_cells: bool) -> Tokens<'a> {
        Tokens { rest: line, has_cells, follows_move: false }
    }

    pub fn ahead(&self) -> impl Iterator<Item = Token<'a>> + use<'a> {
        self.clone().take(Tokens::LOOK_AHEAD)
    }

    pub fn peek(&self) -> Option<Token<'a>> {
        self.clone().next()
    }

    /// The tokens after a round or square bracket at the start, as a program writes a list.
    pub fn inside_bracket(&self) -> Option<Tokens<'a>> {
        Some(Tokens::new(self.rest.strip_prefix(['(', '['])?, self.has_cells))
    }

    /// Passes over what parts tokens, and tells whether that was more than spaces.
    fn skip_separators(&mut self) -> bool {
        let mut is_set_off = false;
        self.rest = self.rest.trim_start_matches(|sign| {
            let is_mark = match plain(sign) {
                '\t' | ',' | '|' | '"' | '.' | ')' | ']' | '}' | '-' | '=' | '>' | '`' | '*' => true,
                ';' => self.has_cells,
                ':' => !self.follows_move,
                '\'' | '_' => return true,
                _ => return sign.is_whitespace() || is_invisible(sign),
            };
            is_set_off |= is_mark;
            is_mark
        });
        is_set_off
    }

    /// The next token's kind and text, and what follows it.
    fn split(&self, first: char, is_spaced: bool) -> (Kind, &'a str, &'a str) {
        let (text, after_first) = (self.rest, &self.rest[first.len_utf8()..]);
        let cut = |kind, length| (kind, &text[..length], &text[length..]);
        let error = match Written::parse_prefix(text) {
            Ok((written, length)) => return cut(Kind::Move(written), length),
            Err(error) => error,
        };
        let cut_before = |kind, rest: &str| cut(kind, text.len() - rest.len());
        if let Some(rest) = after_score(text) {
            return cut_before(Kind::Word, rest);
        }
        if let Some(rest) = after_clock(text).or_else(|| after_smiley(text)) {
            return cut_before(Kind::Comment, rest);
        }
        let digits = if first == '#' { after_first } else { text };
        if let Some((number, rest)) = number(digits).or_else(|| styled_number(text)) {
            return cut_before(Kind::Number(number), rest);
        }
        if let Some(lost) = LOST_CELLS.into_iter().find(|lost| text.starts_with(lost)) {
            return cut(Kind::Broken(error), lost.len());
        }
        if let Some(bracket) = Bracket::opened_by(plain(first)) {
            return bracketed(bracket, after_first);
        }
        match plain(first) {
            ';' | '#' | '%' | ':' => return (Kind::Comment, after_first, ""),
            '/' if is_spaced && after_first.starts_with('/') => {
                return (Kind::Comment, &after_first[1..], "");
            }
            // A question mark on its own may stand for a move that is not known.
            sign @ ('!' | '?') if self.follows_move && (sign == '!' || !is_spaced) => {
                return cut(Kind::Comment, text.len() - text.trim_start_matches(is_verdict).len());
            }
            _ => {}
        }
        let length = first.len_utf8() + after_first.find(ends_word).unwrap_or(after_first.len());
        let is_broken = resembles_move(&text[..length]) && !text[length..].starts_with(':');
        cut(if is_broken { Kind::Broken(error) } else { Kind::Word }, length)
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let length = self.rest.len();
        let mut is_set_off = self.skip_separators();
        while let Some(rest) = after_markup(self.rest) {
            self.rest = rest;
            is_set_off = true;
            self.skip_separators();
        }
        let (tail, is_spaced) = (self.rest, self.rest.len() < length || !self.follows_move);
        let (kind, text, rest) = self.split(tail.chars().next()?, is_spaced);
        self.rest = rest;
        self.follows_move = matches!(kind, Kind::Move(_));
        Some(Token { kind, text, tail, is_set_off })
    }
}

fn bracketed(mut bracket: Bracket, inside: &str) -> (Kind, &str, &str) {
    match bracket.close(inside) {
        None => (Kind::Open(bracket), inside, ""),
        Some((text, rest)) => match number(text) {
            Some((number, "" | ".")) => (Kind::Number(number), text, rest),
            _ => (Kind::Comment, text, rest),
        },
    }
}

/// What follows the mark of a web page's layout that `text` starts with.
fn after_markup(text: &str) -> Option<&str> {
    const TAGS: [&str; 8] = ["br", "pre", "p", "code", "tt", "tr", "td", "li"];
    let Some(tag) = text.strip_prefix('<') else { return text.strip_prefix("&nbsp;") };
    let tag = tag.strip_prefix('/').unwrap_or(tag);
    TAGS.iter().find_map(|name| after(tag, name)?.trim_start_matches([' ', '/']).strip_prefix('>'))
}

/// What follows the smiley that `text` starts with.
fn after_smiley(text: &str) -> Option<&str> {
    let mouth = text.strip_prefix(':')?.trim_start_matches('-');
    mouth.strip_prefix([')', '(', 'D', 'P']).filter(|rest| rest.chars().next().is_none_or(ends_word))
}

fn is_verdict(sign: char) -> bool {
    matches!(plain(sign), '!' | '?')
}

/// Whether a word starts as a move does, ends as one does, or is several that a wrong encoding has joined.
fn resembles_move(word: &str) -> bool {
    const LONGEST: usize = 12;
    let ends_move = |pair: &&[u8]| matches!(pair, [b'0'..=b'9', b'+' | b'/' | b'\\']);
    if !word.is_ascii()
        && word.ends_with(['+', '/', '\\'])
        && word.as_bytes().windows(2).filter(ends_move).count() > 1
    {
        return true;
    }
    let word: String = word.chars().filter(|&sign| !is_invisible(sign)).take(LONGEST).map(plain).collect();
    let length = word.chars().count();
    let row = word.trim_start_matches(|sign: char| sign.is_ascii_alphabetic() || sign == '@');
    let after_row = row.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let starts_with_cell = (1..=2).contains(&(word.len() - row.len())) && after_row.len() < row.len();
    let has_digit = word.contains(|sign: char| sign.is_ascii_digit());
    (starts_with_cell && after_row.chars().count() <= 2)
        || (word.contains(['+', '/', '\\']) && length <= 3)
        || (word.ends_with(['+', '/', '\\']) && has_digit && length < LONGEST)
        || (word.starts_with('@') && length <= 3)
        || (matches!(word.as_bytes(), [b'1', b'A' | b'a', ..]) && length <= 3)
}
