//! Whether a line holds moves, and of which game.

use super::clues::{
    Run, find_game, find_moves, hides_moves, is_filler, is_first_move, opens_game, skip_lead,
};
use super::layout::{Column, Numbers};
use super::state::TextReader;
use crate::record::dialects::closing::Closing;
use crate::record::dialects::heading::is_game_title;
use crate::record::dialects::numbers::after_clock;
use crate::record::dialects::place::Place;
use crate::record::dialects::tokens::{Kind, Token, Tokens};
use crate::record::dialects::wording::is_discursive;
use crate::record::dialects::written::Written;
use crate::record::moves::play_notation;
use crate::rules::{Board, Variant};

pub enum Role<'a> {
    Blank,
    /// A number alone waits for a move on the next line, or numbers an empty row.
    Number(Numbers),
    /// A comment or a heading.
    Prose,
    /// The line has moves, or should have, and this word is in their way.
    Doubtful(&'a str),
    Continues(Tokens<'a>),
    Starts(Tokens<'a>),
}

impl<'a> TextReader<'a> {
    pub(super) fn role(&self, line: &Tokens<'a>) -> Role<'a> {
        let Some(first) = line.peek() else { return Role::Blank };
        let is_playing = self.builder.count > 0 && !self.gap.is_headed();
        if let Some(listed) = line.inside_bracket().filter(|inside| !is_playing && opens_game(inside)) {
            return self.start(listed);
        }
        let mut from_head = line.clone();
        let numbers = skip_lead(&mut from_head);
        match from_head.peek() {
            // A player's name may look like a mistyped move.
            Some(Token { kind: Kind::Broken(_), .. }) if is_playing && self.closes(line, numbers) => {
                Role::Continues(line.clone())
            }
            Some(head) if head.is_move() => self.role_of_moves(line, &from_head, head, numbers),
            Some(Token { kind: Kind::Open(bracket), .. })
                if bracket.opening == '{' || (is_playing && self.layout.column != Column::Yes) =>
            {
                Role::Continues(line.clone())
            }
            None if first.is_number() && line.ahead().count() == 1 => Role::Number(numbers),
            None => Role::Prose,
            Some(_) if is_playing && self.closes(line, numbers) => Role::Continues(line.clone()),
            Some(head) => self.role_of_words(line, &from_head, head, numbers),
        }
    }

    /// A saved game has begun before its first move.
    fn start(&self, tokens: Tokens<'a>) -> Role<'a> {
        let is_awaited = self.saved.is_some() && self.builder.count == 0 && !self.gap.has_title();
        if is_awaited { Role::Continues(tokens) } else { Role::Starts(tokens) }
    }

    /// Old notation has no move that can only be the first. A line that is a legal game by itself starts one
    /// if it cannot continue the current game, or if that has several moves and all in modern notation.
    pub(super) fn is_another_old_game(&mut self, place: Place, line: &Tokens) -> bool {
        if self.builder.count == 0 || self.layout.column == Column::Yes {
            return false;
        }
        let Some(moves) = self.old_game_in(line) else { return false };
        if self.builder.error.is_some() || (!self.layout.is_old && self.builder.count > 1) {
            return moves.len() > 1;
        }
        let board = self.spare_boards.empty(Variant::Loop.into());
        self.builder.game.replay(self.builder.node, board);
        !are_legal(&moves, board) || (moves.len() > 1 && self.has_a_game_a_line(place))
    }

    /// The line's moves, if they could be a whole game.
    fn old_game_in(&mut self, line: &Tokens) -> Option<Vec<Written>> {
        let mut from_head = line.clone();
        skip_lead(&mut from_head);
        if !matches!(from_head.peek(), Some(Token { kind: Kind::Move(head), .. }) if head.may_be_first()) {
            return None;
        }
        let written = |token: Token| if let Kind::Move(written) = token.kind { Some(written) } else { None };
        let before_words = from_head.ahead().take_while(|token| token.kind != Kind::Word);
        let moves: Vec<Written> = before_words.filter_map(written).collect();
        // Loop Trax allows every move that another variant does, so the frame plays no part in this.
        are_legal(&moves, self.spare_boards.empty(Variant::Loop.into())).then_some(moves)
    }

    /// Whether the line above and one more beside these two are whole games too. The lines of one wrapped game
    /// hardly ever are.
    fn has_a_game_a_line(&mut self, place: Place) -> bool {
        let text = self.text;
        let mut above = text[..place.offset].rsplit(['\n', '\r']).filter(|line| !line.trim().is_empty());
        let below = place.next_line(text).map(|next| next.rest(text));
        let mut is_game = |line: Option<&str>| {
            line.and_then(|line| self.old_game_in(&Tokens::new(line, false)))
                .is_some_and(|moves| moves.len() > 1)
        };
        is_game(above.next()) && (is_game(above.next()) || is_game(below))
    }

    /// Whether a line needs a number to hold a move. The reply to a quoted column does not.
    pub(super) fn is_in_column(&self) -> bool {
        let is_reply = self.layout.is_quoted && !self.is_line_quoted;
        self.layout.column == Column::Yes && !self.gap.is_headed() && !is_reply
    }

    pub(super) fn is_next(&self, numbers: Numbers) -> bool {
        numbers.is_some_and(|numbers| self.layout.fits(numbers, self.builder.count))
    }

    /// Whether the line says how the game ended.
    fn closes(&self, line: &Tokens, numbers: Numbers) -> bool {
        let mut words = line.clone();
        while words.peek().is_some_and(|token| token.is_number()) {
            words.next();
        }
        let is_one_word = || words.peek().is_some_and(|word| Closing::of_word(word.text).is_some());
        // "Time: 5:00" gives a clock.
        let is_remark = |token: Token| token.kind == Kind::Comment && after_clock(token.tail).is_none();
        let is_alone = |(_, after): (Closing, Tokens)| after.peek().is_none_or(is_remark);
        Closing::parse(&words, &self.players).is_some_and(is_alone)
            || (self.is_next(numbers) && is_one_word())
    }

    fn role_of_moves(
        &self,
        line: &Tokens<'a>,
        from_head: &Tokens<'a>,
        head: Token,
        numbers: Numbers,
    ) -> Role<'a> {
        let (count, run) = (self.builder.count, Run::of(from_head));
        let is_worded = line.peek().is_some_and(|token| is_filler(&token));
        let is_bare = numbers.is_none() || is_worded;
        let (is_in_column, numbers) = (self.is_in_column(), numbers.or(self.waiting_number));
        if is_bare && run.is_subject() {
            return Role::Prose;
        }
        if is_first_move(&head) {
            return if is_in_column && is_bare && !run.ends_cleanly() {
                Role::Prose
            } else {
                self.start(line.clone())
            };
        }
        let is_old_first = matches!(head.kind, Kind::Move(written) if written.may_be_first());
        let is_renumbered = count > 1 && numbers.is_some_and(|[_, number]| number == 1);
        let is_parted = (self.gap.border().is_some() || self.builder.is_over()) && !is_in_column;
        if is_old_first && (count == 0 || is_renumbered || (is_parted && !self.is_next(numbers))) {
            return self.start(line.clone());
        }
        let is_broken = matches!(head.kind, Kind::Broken(_));
        // "White: P1" names a player, unless the moves are written so.
        if is_broken && is_worded && run.moves == 1 && !self.layout.is_worded {
            return Role::Prose;
        }
        if count == 0 || (self.gap.has_title() && !self.is_next(numbers)) {
            // A game whose first move is missing or mistyped must not pass for prose.
            let is_game = run.moves > 3 || (run.ends_cleanly() && (!is_broken || run.moves > 1 || !is_bare));
            return find_game(line, true)
                .or(is_game.then(|| line.clone()))
                .map_or(Role::Prose, |it| self.start(it));
        }
        let is_prose = match numbers {
            None if is_in_column => true,
            None => {
                let is_aside =
                    self.gap.is_apart() || self.builder.is_over() || self.layout.column != Column::No;
                run.runs_into_prose() && run.moves <= 3 && (is_aside || is_broken)
            }
            Some(_) => !self.is_next(numbers) && !run.ends_cleanly() && run.moves <= 3,
        };
        if is_prose { Role::Prose } else { Role::Continues(line.clone()) }
    }

    fn role_of_words(
        &self,
        line: &Tokens<'a>,
        from_head: &Tokens<'a>,
        head: Token<'a>,
        numbers: Numbers,
    ) -> Role<'a> {
        let is_playing = self.builder.count > 0 && !self.gap.is_headed() && !self.builder.is_over();
        let is_in_column = self.layout.column == Column::Yes && !self.gap.is_headed();
        let is_titled = is_game_title(line.rest);
        if let Some(game) = find_game(line, !is_playing || is_titled)
            && (!is_in_column || is_titled)
        {
            return self.start(game);
        }
        if !is_playing {
            let is_list =
                !self.has_begun && hides_moves(from_head) && line.ahead().filter(Token::is_move).count() > 3;
            return if is_list { Role::Doubtful(head.text) } else { Role::Prose };
        }
        let is_set_off = |token: &Token, _, from_move: &Tokens| {
            let run = Run::of(from_move);
            let is_said = || {
                line.rest.contains(':') && !run.is_subject() && !line.ahead().any(|word| is_discursive(&word))
            };
            if run.ends_cleanly() {
                token.is_set_off || self.is_next(numbers)
            } else {
                token.is_set_off && is_said()
            }
        };
        if self.layout.is_labelled
            && let Some(moves) = find_moves(line, is_set_off)
        {
            return Role::Continues(moves);
        }
        let is_alone = from_head.ahead().filter(|token| token.kind != Kind::Comment).count() == 1;
        let is_in_place_of_move = self.layout.is_numbered && self.is_next(numbers) && is_alone;
        if is_in_place_of_move || (!is_in_column && hides_moves(from_head)) {
            return Role::Doubtful(head.text);
        }
        Role::Prose
    }
}

fn are_legal(moves: &[Written], board: &mut Board) -> bool {
    moves
        .iter()
        .all(|written| written.modern(board).is_ok_and(|notation| play_notation(board, notation).is_ok()))
}
