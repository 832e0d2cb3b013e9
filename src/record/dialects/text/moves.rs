//! Playing the moves of a line.

use std::ops::ControlFlow::{Break, Continue};

use super::clues::{
    Run, find_moves, hides_moves, is_filler, is_first_move, skip_lead, stands_apart, with_number,
    without_marks,
};
use super::gap::Gap;
use super::layout::{Column, Numbers};
use super::state::{Flow, TextReader};
use crate::record::dialects::closing::Closing;
use crate::record::dialects::place::Place;
use crate::record::dialects::players::Players;
use crate::record::dialects::tokens::{Kind, Token, Tokens};
use crate::record::dialects::written::Written;
use crate::record::{Cause, MoveFault, NotationError};
use crate::rules::Colour;

impl<'a> TextReader<'a> {
    pub(super) fn moves(&mut self, place: Place, mut tokens: Tokens<'a>) -> Flow {
        self.gap = Gap::default();
        self.opening = None;
        let count_before = self.builder.count;
        let (mut numbers, mut lead) = (self.waiting_number.take(), tokens.rest);
        loop {
            let from_token = tokens.clone();
            let Some(token) = tokens.next() else { break };
            let played = self.builder.count - count_before;
            match token.kind {
                _ if self.layout.has_middle_column
                    && played == 2
                    && Closing::parse(&from_token, &self.players).is_none() =>
                {
                    self.comment_on_move(token.tail);
                    break;
                }
                Kind::Number(_) if self.layout.has_middle_column && played == 1 => {
                    self.builder.comment(token.text)
                }
                Kind::Number(number) => {
                    numbers = with_number(numbers, number);
                    continue;
                }
                Kind::Move(_) | Kind::Broken(_) if is_first_move(&token) && self.builder.count > 0 => {
                    return Break(place.at_tail(lead));
                }
                Kind::Broken(_) if Closing::parse(&from_token, &self.players).is_some() => {
                    tokens = self.words(place, token, &from_token, numbers, played);
                }
                Kind::Move(_) | Kind::Broken(_) => {
                    self.layout.uses_cells |= tokens.has_cells;
                    self.play(place, token, numbers, count_before);
                    if self.layout.column == Column::Yes && !self.goes_on_in_column(&tokens) {
                        self.pass_over(place, &tokens);
                        self.comment_on_move(tokens.rest);
                        break;
                    }
                }
                Kind::Comment if token.tail.starts_with([':', '：']) && tokens.rest.is_empty() => {
                    tokens = self.after_colon(place, token.text);
                }
                Kind::Comment => self.builder.comment(token.text),
                Kind::Open(bracket) => {
                    self.builder.comment(token.text);
                    self.open = Some((bracket, place.line));
                }
                Kind::Word if is_filler(&token) && leads_to_move(&tokens) => {
                    self.layout.is_worded = true;
                    continue;
                }
                Kind::Word => tokens = self.words(place, token, &from_token, numbers, played),
            }
            numbers = None;
            lead = tokens.rest;
        }
        self.layout.is_labelled &= self.builder.count - count_before <= 2;
        Continue(())
    }

    /// A colon parts moves, or else starts a comment. Returns the tokens that are still to be read.
    fn after_colon(&mut self, place: Place, text: &'a str) -> Tokens<'a> {
        let after = Tokens::new(text, self.layout.uses_cells);
        let is_list = after.peek().is_some_and(|token| token.is_move()) && Run::of(&after).ends_cleanly();
        if is_list && self.layout.column == Column::No {
            return after;
        }
        self.pass_over(place, &after);
        self.builder.comment(text);
        Tokens::new("", false)
    }

    fn play(&mut self, place: Place, token: Token, numbers: Numbers, count_before: usize) {
        let count = self.builder.count;
        if numbers.is_some() || count == 0 {
            self.doubt = None;
        }
        self.refuse_doubt();
        if count == 0 {
            self.players = Players::of(&self.builder.game);
        }
        let is_numbered_rightly = self.layout.take_numbers(numbers, count);
        let has_own_number = numbers.is_some_and(|[_, number]| number == count + 1) && count == count_before;
        self.layout.column = match (self.layout.column, count) {
            (_, 0) if has_own_number => Column::Perhaps,
            (Column::Perhaps, 1) if has_own_number => Column::Yes,
            (Column::Yes, _) if numbers.is_some() || self.is_in_column() => Column::Yes,
            _ => Column::No,
        };
        self.layout.is_quoted = self.is_line_quoted;
        self.layout.is_old |= matches!(token.kind, Kind::Move(Written::Old(..)));
        self.has_begun = true;
        let cause = match token.kind {
            Kind::Broken(error) => Cause::Move(MoveFault::Notation(error)),
            _ if self.saved.as_ref().is_some_and(|saved| saved.is_in_variation) => Cause::Malformed,
            Kind::Move(written) if is_numbered_rightly => {
                return self.builder.play(place.line, token.text, |board| written.modern(board));
            }
            _ => Cause::WrongNumber,
        };
        self.builder.refuse(place.line, token.text, cause);
    }

    /// In a column, only the next numbered move or an ending may follow a move on its line.
    fn goes_on_in_column(&self, tokens: &Tokens) -> bool {
        let mut ahead = tokens.ahead();
        let is_next = ahead.next().is_some_and(|token| token.kind == Kind::Number(self.builder.count + 1))
            && ahead.next().is_some_and(|token| token.is_move());
        is_next || Closing::parse(tokens, &self.players).is_some_and(|(_, after)| after.peek().is_none())
    }

    pub(super) fn comment_on_move(&mut self, text: &str) {
        let is_edge = |sign: char| {
            sign.is_whitespace() || ",\"|".contains(sign) || (sign == ';' && self.layout.uses_cells)
        };
        let text = without_marks(text.trim_matches(is_edge).trim_start_matches(':'));
        if !matches!(text, "." | "-") {
            self.builder.comment(text);
        }
    }

    /// Reads an ending or prose, and returns the tokens after it.
    fn words(
        &mut self,
        place: Place,
        word: Token<'a>,
        from_word: &Tokens<'a>,
        numbers: Numbers,
        played: usize,
    ) -> Tokens<'a> {
        let count = self.builder.count;
        let is_next = |numbers: Numbers| numbers.is_some_and(|numbers| self.layout.fits(numbers, count));
        if let Some((mut closing, after)) = Closing::parse(from_word, &self.players) {
            if played > 0 && numbers.is_none() {
                let mover = self.builder.game.shown(!Colour::to_move_after(count));
                closing = closing.after_move(word.text, mover);
            }
            if is_next(numbers) {
                self.doubt = None;
            }
            self.builder.end(closing.ending(&self.builder));
            return after;
        }
        let is_in_column = self.layout.column != Column::No;
        let closing = if is_next(numbers) { Closing::of_word(word.text) } else { None };
        let resumes = |token: &Token, numbers, from_move: &Tokens| {
            (self.layout.is_numbered && is_next(numbers) && closing.is_none() && !is_in_column)
                || (self.layout.has_middle_column && token.is_set_off && Run::of(from_move).ends_cleanly())
                || (is_first_move(token) && stands_apart(token, from_move))
        };
        let after = find_moves(from_word, resumes);
        if let Some(closing) = closing {
            self.doubt = None;
            self.builder.end(closing.ending(&self.builder));
        } else if after.is_none() && !is_in_column && !self.builder.is_over() && hides_moves(from_word) {
            self.refuse_word(place, word.text);
        }
        let after = after.unwrap_or(Tokens::new("", false));
        let prose = &word.tail[..word.tail.len().saturating_sub(after.rest.len())];
        self.pass_over(place, &Tokens::new(prose, from_word.has_cells));
        self.comment_on_move(prose);
        after
    }

    pub(super) fn refuse_word(&mut self, place: Place, word: &str) {
        let error = Written::parse_prefix(word).err().unwrap_or(NotationError::Shape);
        self.has_begun = true;
        self.gap = Gap::default();
        self.builder.refuse(place.line, word, Cause::Move(MoveFault::Notation(error)));
    }
}

fn leads_to_move(tokens: &Tokens) -> bool {
    let mut tokens = tokens.clone();
    skip_lead(&mut tokens);
    tokens.peek().is_some_and(|token| token.is_move())
}
