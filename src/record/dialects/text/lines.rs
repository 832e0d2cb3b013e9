//! Reading a game line by line.

use std::ops::ControlFlow::{Break, Continue};

use super::caption::Caption;
use super::clues;
use super::gap::{Border, Gap};
use super::layout::Column;
use super::role::Role;
use super::state::{Flow, Inherited, TextReader};
use crate::record::builder::NamedRules;
use crate::record::dialects::closing::Closing;
use crate::record::dialects::heading::{Field, Heading, is_game_title, rules_within};
use crate::record::dialects::json::JsonGame;
use crate::record::dialects::keywords::misspelt_keyword;
use crate::record::dialects::place::Place;
use crate::record::dialects::players::{colour_named, pairing};
use crate::record::dialects::sgf::{read_sgf, starts_sgf};
use crate::record::dialects::signs::{is_invisible, key};
use crate::record::dialects::tokens::{Kind, Tokens};
use crate::record::saved::{Saved, signature};
use crate::record::{Cause, NodeId, PROGRESS_LINE, find_link};
use crate::rules::Colour;

impl<'a> TextReader<'a> {
    /// Reads up to the next game, and returns its place.
    pub fn read(&mut self, start: Place) -> Option<Place> {
        let text = self.text;
        let mut lines = std::iter::successors(Some(start), |place| place.next_line(text));
        let next = lines.try_for_each(|place| self.line(place)).break_value();
        self.finish();
        next
    }

    fn finish(&mut self) {
        if self.doubt.is_some_and(|doubt| doubt.is_serious) {
            self.refuse_doubt();
        }
        if let Some((bracket, line)) = self.open {
            self.builder.fail(line, &bracket.opening.to_string(), Cause::Unclosed);
        }
        if let Some(caption) = self.caption.take()
            && self.builder.game.title.is_empty()
            && self.saved.is_none()
        {
            caption.make_title(&mut self.builder.game);
        }
        self.settle_result();
    }

    fn line(&mut self, place: Place) -> Flow {
        let is_margin = |sign: char| sign.is_whitespace() || is_invisible(sign) || matches!(sign, '>' | '|');
        let line = place.rest(self.text).trim_start_matches(is_margin);
        self.is_line_quoted = place.rest(self.text).trim_start().starts_with('>');
        self.is_in_signature = line.trim_end() == "--" || (self.is_in_signature && !line.is_empty());
        let place = place.at_tail(line);
        if line.starts_with(PROGRESS_LINE) {
            return Continue(());
        }
        if let Some(version) = signature(line) {
            self.leave_at(place)?;
            self.has_begun = true;
            self.saved = Some(Saved::begin(&mut self.builder, place.line, line, version));
            return Continue(());
        }
        if self.open.is_some() {
            return self.bracketed_line(place, line);
        }
        if let Some(saved) = &mut self.saved
            && !self.gap.is_headed()
            && saved.read(&mut self.builder, place.line, line)
        {
            self.gap = Gap::default();
            return Continue(());
        }
        if self.saved.is_some() && !self.gap.is_headed() {
            self.builder.warnings.extend(misspelt_keyword(place.line, line));
        }
        if starts_sgf(&self.text[place.offset..]) {
            self.leave_at(place)?;
            self.has_begun = true;
            return Break(read_sgf(&mut self.builder, self.text, place));
        }
        if let Some(game) = JsonGame::at(self.text, place) {
            self.leave_at(place)?;
            self.has_begun = true;
            self.caption = None;
            game.read(&mut self.builder);
            return Break(game.end);
        }
        self.typed_line(place, line)
    }

    fn typed_line(&mut self, place: Place, line: &'a str) -> Flow {
        let tokens = Tokens::new(line, self.layout.has_cells(line, self.builder.count));
        if let Some(flow) = self.swapped_row(place, &tokens) {
            return flow;
        }
        match if self.is_address(&tokens) { Role::Prose } else { self.role(&tokens) } {
            Role::Blank => self.gap.blank_line(),
            Role::Number(numbers) => {
                self.waiting_number =
                    if self.layout.column != Column::No && self.is_next(numbers) { numbers } else { None };
                self.gap.blank_line();
            }
            Role::Prose => {
                self.waiting_number = None;
                self.watch_for_game(place, &tokens)?;
                self.pass_over(place, &tokens);
                return self.prose(place, line);
            }
            Role::Doubtful(word) => self.refuse_word(place, word),
            Role::Continues(tokens) => {
                if self.is_another_old_game(place, &tokens) {
                    return self.leave_at(place);
                }
                self.learn_speaker(&line[..line.len() - tokens.rest.len()]);
                return self.moves(place, tokens);
            }
            Role::Starts(tokens) => {
                self.leave_at(place)?;
                self.label(place, &line[..line.len() - tokens.rest.len()]);
                return self.moves(place, tokens);
            }
        }
        Continue(())
    }

    /// In a signature, `N1 9GU` is no mistyped move.
    fn is_address(&self, line: &Tokens) -> bool {
        self.is_in_signature
            && line.ahead().any(|token| token.is_move())
            && !line.ahead().any(|token| matches!(token.kind, Kind::Move(_)))
    }

    /// Another game starts at `place`, or at its heading above: ends the current one, if there is one.
    pub(super) fn leave_at(&mut self, place: Place) -> Flow {
        if !self.has_begun {
            return Continue(());
        }
        let Some(border) = self.gap.border() else { return Break(place) };
        self.builder.game.comment_mut(self.builder.node).truncate(border.comment_length);
        Break(border.place)
    }

    fn bracketed_line(&mut self, place: Place, line: &'a str) -> Flow {
        let Some((bracket, _)) = &mut self.open else { return Continue(()) };
        match bracket.close(line) {
            Some((inside, rest)) => {
                self.builder.comment(inside);
                self.open = None;
                self.moves(place, Tokens::new(rest, self.layout.uses_cells))
            }
            None if clues::opens_game(&Tokens::new(line, false)) => {
                if self.has_begun {
                    return Break(place);
                }
                self.open = None;
                self.moves(place, Tokens::new(line, false))
            }
            None => {
                self.builder.comment(line);
                Continue(())
            }
        }
    }

    fn prose(&mut self, place: Place, line: &'a str) -> Flow {
        if let Some(fragment) = find_link(line)
            && !line.starts_with([';', '%'])
            && !line.starts_with("# ")
        {
            self.leave_at(place)?;
            let (before, after) = line.split_once(fragment).unwrap_or_default();
            self.builder.comment(before.rsplit_once(' ').unwrap_or_default().0);
            self.has_begun = true;
            self.builder.take_link(place.line, fragment);
            return Break(place.at_tail(after));
        }
        match Heading::parse(line) {
            // The game under the last title was told in prose.
            Some(Heading::Title(_)) if self.builder.count == 0 && self.doubt.is_some() => {
                return Break(place);
            }
            Some(heading) if self.builder.count == 0 && self.saved.is_none() => {
                self.heading(place, line, heading)
            }
            Some(Heading::Header(Field::Result, value))
                if !self.gap.is_headed()
                    && let Some(closing) = Closing::of_result(value, &self.players) =>
            {
                self.builder.end(closing.ending(&self.builder));
            }
            heading => {
                let comment_length = self.builder.game.comment(self.builder.node).len();
                // A border above the game's own start would have it read again and again.
                if self.has_begun {
                    if self.gap.border().is_none() && self.is_like_title(line) {
                        self.gap.blank_line();
                    }
                    self.gap.note(Border { place, comment_length }, heading, line.starts_with('#'));
                }
                self.remark(line);
            }
        }
        Continue(())
    }

    /// Whether a line straight under the moves could head a game: it names two players, or it is as short as
    /// this game's own title, where no `@0` can tell.
    fn is_like_title(&self, line: &str) -> bool {
        clues::is_caption(line) && (pairing(line).is_some() || (self.layout.is_old && self.caption.is_some()))
    }

    /// Keeps a line as a comment.
    fn remark(&mut self, line: &str) {
        if self.has_begun {
            return self.builder.comment(clues::without_marks(line));
        }
        if clues::is_table_head(line) {
            self.layout.has_middle_column |= clues::has_middle_column(line);
            self.layout.has_black_first |= clues::has_black_first(line);
            return;
        }
        // 8x8-Trax sums up the position, which would not stay true.
        if line.starts_with("# Trax save - ") {
            return;
        }
        let text = clues::without_marks(line);
        if line.len() <= clues::LONGEST_CAPTION {
            self.rules_in_passing(text);
        }
        let starts_paragraph =
            self.gap.take_blank_line() | self.builder.game.comment(NodeId::START).is_empty();
        self.builder.comment(text);
        let end = self.builder.game.comment(NodeId::START).len();
        self.caption = Caption::choose(self.caption.take(), line, end - text.len()..end, starts_paragraph);
    }

    /// Reads the words before a game's first move, on the same line.
    fn label(&mut self, place: Place, label: &str) {
        let label = label.trim_end_matches(|sign: char| sign.is_whitespace() || ":,;\"([|-".contains(sign));
        self.layout.is_labelled = !label.is_empty();
        self.gap.take_blank_line();
        let words = Tokens::new(label, true);
        if clues::hides_moves(&words)
            && let Some(stray) = words.ahead().find(|token| matches!(token.kind, Kind::Move(_)))
        {
            self.builder.fail(place.line, stray.text, Cause::Ambiguous);
        } else if is_game_title(label) {
            self.title(label);
        } else if let Some(Heading::Rules(Some(rules))) = Heading::parse(label) {
            self.rules(rules);
        } else if !label.is_empty() {
            self.remark(label);
        }
        self.layout.first_label = label.to_owned();
    }

    /// In a chat, the words before the first two moves name the players.
    fn learn_speaker(&mut self, label: &str) {
        if self.layout.is_labelled && self.builder.count == 1 && !label.is_empty() {
            let [first, second] = Colour::ALL.map(|colour| self.builder.game.shown(colour));
            self.players.learn(first, &self.layout.first_label);
            self.players.learn(second, label);
        }
    }

    fn heading(&mut self, place: Place, line: &str, heading: Heading<'a>) {
        let game = &mut self.builder.game;
        match heading {
            Heading::Title(title) => self.title(title),
            Heading::Rules(Some(rules)) => self.rules(rules),
            Heading::Rules(None) => self.builder.fail(place.line, line.trim_end(), Cause::UnknownVariant),
            Heading::Header(Field::Title, value) => self.title(value),
            Heading::Header(Field::Date, value) => game.date = value.to_owned(),
            Heading::Header(Field::Name(colour), value) => {
                game.names[game.shown(colour) as usize] = value.to_owned()
            }
            Heading::Header(Field::Starts, value) => {
                if let Some(starter) = colour_named(&key(value)) {
                    self.builder.set_starter(starter);
                }
            }
            Heading::Header(Field::Result, value) => {
                self.announced = if key(value).is_empty() { None } else { Some(value) };
            }
        }
    }

    fn title(&mut self, title: &str) {
        if !self.has_own_rules && self.inherited.is_some_and(|inherited| inherited.is_under_title) {
            self.inherited = None;
            self.builder.name_rules(None);
        }
        self.has_title = true;
        self.rules_in_passing(title);
        let earlier = std::mem::replace(&mut self.builder.game.title, title.to_owned());
        self.builder.comment(&earlier);
    }

    fn rules(&mut self, rules: NamedRules) {
        self.has_own_rules = true;
        self.inherited = Some(Inherited { rules, is_under_title: self.has_title });
        self.builder.name_rules(Some(rules));
    }

    /// A variant among other words holds for this game alone.
    fn rules_in_passing(&mut self, text: &str) {
        if let Some(rules) = rules_within(text)
            && !self.has_own_rules
        {
            self.builder.name_rules(Some(rules));
        }
    }
}
