//! A game as a JSON object with `moves`, as `lab match`, `trax replay --json` and Abstract Play write it.

use serde_json::{Deserializer, Value};

use super::closing::Closing;
use super::heading::rules_named;
use super::place::Place;
use super::players::{Players, colour_named};
use super::tokens::{Kind, Tokens};
use crate::record::builder::Builder;
use crate::record::{Cause, Ending, MoveFault, NotationError};
use crate::rules::{Colour, Rules};

/// An object that has been found in a text.
pub struct JsonGame {
    /// Or the place where it is damaged.
    object: Result<Value, Damage>,
    line: usize,
    /// Where the text goes on.
    pub end: Place,
}

struct Damage {
    line: usize,
    /// That line, from a little before the fault.
    text: String,
}

impl Damage {
    fn of(error: &serde_json::Error, written: &str, first_line: usize) -> Damage {
        const CONTEXT: usize = 20;
        // An object that is cut short fails only at what follows it.
        let lines = written.trim_end().lines().enumerate();
        let (index, line) = lines.take(error.line()).last().unwrap_or_default();
        let column = if index + 1 == error.line() { error.column().min(line.len()) } else { line.len() };
        let text = line[line.floor_char_boundary(column.saturating_sub(CONTEXT))..].trim().to_owned();
        Damage { line: first_line + index, text }
    }
}

impl JsonGame {
    /// The object that starts at `place`, alone or as an item of a list, unless it says nothing of moves.
    pub fn at(text: &str, place: Place) -> Option<JsonGame> {
        let rest = &text[place.offset..];
        let rest = rest.strip_prefix(['[', ',']).map_or(rest, str::trim_start);
        let (_, after_key) = rest.strip_prefix('{')?.trim_start().strip_prefix('"')?.split_once('"')?;
        after_key.trim_start().strip_prefix(':')?;
        let start = place.forward_to(text, text.len() - rest.len());
        let mut values = Deserializer::from_str(rest).into_iter::<Value>();
        let object = values.next()?;
        let length = if object.is_ok() { values.byte_offset() } else { damaged_length(rest) };
        let (written, after) = rest.split_at(length);
        if !written.contains("\"moves\"") && !written.contains("@0") && object.is_ok() {
            return None;
        }
        let object = object.map_err(|error| Damage::of(&error, written, start.line));
        let after = after.trim_start().strip_prefix(']').unwrap_or(after);
        Some(JsonGame { object, line: start.line, end: start.forward_to(text, text.len() - after.len()) })
    }

    pub fn read(&self, builder: &mut Builder) {
        match &self.object {
            Ok(object) if !object["moves"].is_null() => {
                ObjectReader { builder, object, line: self.line }.read()
            }
            Ok(object) => builder.fail(self.line, &object.to_string(), Cause::Malformed),
            Err(Damage { line, text }) => builder.fail(*line, text, Cause::Malformed),
        }
    }
}

/// A damaged object is taken to reach to the next line that is neither indented nor its closing bracket.
fn damaged_length(text: &str) -> usize {
    let starts_other = |&offset: &usize| !text[offset..].starts_with([' ', '\t', '\r', '\n', '}', ']']);
    text.match_indices('\n').map(|(offset, _)| offset + 1).find(starts_other).unwrap_or(text.len())
}

struct ObjectReader<'a, 'b> {
    builder: &'a mut Builder<'b>,
    object: &'a Value,
    line: usize,
}

impl<'a> ObjectReader<'a, '_> {
    fn read(&mut self) {
        self.rules();
        self.headers();
        self.comment_by_number();
        self.moves(&self.object["moves"]);
        self.result();
        if self.object["variations"].as_array().is_some_and(|lines| !lines.is_empty()) {
            self.builder.fail(self.line, "variations", Cause::Malformed);
        }
    }

    /// The first of these places in the object that holds a string.
    fn text(&self, pointers: &[&str]) -> Option<&'a str> {
        pointers.iter().find_map(|pointer| self.object.pointer(pointer)?.as_str())
    }

    fn rules(&mut self) {
        if let Some(name) = self.text(&["/variant", "/header/game/variants/0"]) {
            match rules_named(name) {
                None => self.builder.fail(self.line, name, Cause::UnknownVariant),
                named => self.builder.name_rules(named),
            }
        }
        if let Some(rule) = self.text(&["/no_moves", "/noMoves"]) {
            let game = &mut self.builder.game;
            if rule.parse().map(|no_moves| game.set_rules(Rules { no_moves, ..game.rules() })).is_err() {
                self.builder.fail(self.line, rule, Cause::Malformed);
            }
        }
    }

    fn headers(&mut self) {
        let [title, date, first, second] = [
            &["/title"][..],
            &["/date"],
            &["/white", "/players/0", "/header/players/0/name"],
            &["/black", "/players/1", "/header/players/1/name"],
        ]
        .map(|pointers| self.text(pointers).unwrap_or_default().to_owned());
        let starter = self.text(&["/starts"]).and_then(colour_named).unwrap_or(Colour::White);
        let game = &mut self.builder.game;
        game.title = title;
        game.date = date;
        game.names = [first, second];
        game.starter = starter;
    }

    /// Moves are strings, in lists of any depth, or objects with a `move`.
    fn moves(&mut self, value: &Value) {
        match value {
            Value::Null => {}
            Value::String(text) => self.play(text),
            Value::Array(items) => items.iter().for_each(|item| self.moves(item)),
            _ if value["move"].is_string() => self.moves(&value["move"]),
            _ => self.builder.refuse(self.line, &value.to_string(), Cause::Malformed),
        }
    }

    fn play(&mut self, text: &str) {
        for token in Tokens::new(text, true) {
            match token.kind {
                Kind::Move(written) => {
                    self.builder.play(self.line, token.text, |board| written.modern(board));
                    self.comment_by_number();
                }
                Kind::Number(_) => {}
                Kind::Comment => self.builder.comment(token.text),
                Kind::Word if let Some(closing) = Closing::of_word(token.text) => {
                    self.builder.end(closing.ending(self.builder));
                }
                kind => {
                    let error = if let Kind::Broken(error) = kind { error } else { NotationError::Row };
                    self.builder.refuse(self.line, token.text, Cause::Move(MoveFault::Notation(error)));
                }
            }
        }
    }

    fn comment_by_number(&mut self) {
        let comment = &self.object["comments"][self.builder.count.to_string()];
        self.builder.comment(comment.as_str().unwrap_or_default());
    }

    /// A result on the board outranks the one that is given.
    fn result(&mut self) {
        let Some(result) = self.text(&["/result"]).or_else(|| self.result_from_points()) else { return };
        if self.builder.is_over() || matches!(result, "ongoing" | "*" | "") {
            return;
        }
        let by = self.text(&["/by"]).unwrap_or_default();
        // Here "white" is the first player, whichever colour starts.
        let ending = match (colour_named(result), by) {
            (_, "loop" | "line" | "no-moves") => None,
            (Some(winner), "time") => Some(Ending::Time(!winner)),
            (Some(winner), _) => Some(Ending::Resignation(!winner)),
            (None, _) => Closing::of_result(result, &Players::of(&self.builder.game))
                .map(|closing| closing.ending(self.builder)),
        };
        let Some(ending) = ending else {
            return self.builder.fail(self.line, format!("{result} {by}").trim_end(), Cause::Malformed);
        };
        self.builder.end(ending);
        // A game has no such endings, so the referee's reason is kept as a comment.
        if matches!(by, "fault" | "move-cap") {
            self.builder.comment(self.text(&["/fault"]).unwrap_or(by));
        }
    }

    fn result_from_points(&self) -> Option<&'static str> {
        let points = |player: usize| self.object["header"]["players"][player]["result"].as_f64();
        let (first, second) = (points(0)?, points(1)?);
        Some(if first > second {
            "white"
        } else if first < second {
            "black"
        } else {
            "draw"
        })
    }
}
