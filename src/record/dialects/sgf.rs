//! Boardspace's SGF, which records every touch of a tile: a move is the last one before `done`.

use super::heading::rules_named;
use super::place::Place;
use super::signs::key;
use crate::record::builder::Builder;
use crate::record::look_alikes::plain;
use crate::record::{Cause, CellName, Ending, Game, MoveFault, Notation, NotationError};
use crate::rules::{Colour, Shape};

/// Boardspace's number for Trax.
const GAME_NUMBER: &str = "16";

/// Whether a game in SGF starts here: `(;` and a property.
pub fn starts_sgf(text: &str) -> bool {
    let is_gap = |sign: char| sign.is_whitespace() || sign == '>';
    let node = text.strip_prefix('(').and_then(|rest| rest.trim_start_matches(is_gap).strip_prefix(';'));
    node.is_some_and(|node| matches!(node.trim_start_matches(is_gap).as_bytes(), [b'A'..=b'Z', _, b'[', ..]))
}

/// Reads the game that starts at `start`, and returns the place after it.
pub fn read_sgf(builder: &mut Builder, text: &str, start: Place) -> Place {
    builder.name_rules(rules_named("trax"));
    let mut reader = SgfReader { builder, text, place: start, turn: SgfMove::default(), first_player: 0 };
    if reader.tree().is_none() {
        reader.builder.fail(start.line, "(", Cause::Unclosed);
    }
    if reader.first_player == 1 {
        reader.builder.game.names.swap(0, 1);
    }
    reader.place
}

struct SgfReader<'a, 'b> {
    builder: &'a mut Builder<'b>,
    text: &'a str,
    place: Place,
    turn: SgfMove,
    first_player: usize,
}

/// What a player has done and not yet confirmed.
#[derive(Clone, Copy, Default)]
struct SgfMove {
    player: usize,
    /// With its line.
    tile: Option<(Notation, usize)>,
    resigns: bool,
}

impl SgfReader<'_, '_> {
    /// `None` if the text ends, or another game starts, before the last bracket is closed.
    fn tree(&mut self) -> Option<()> {
        let mut branches: Vec<(usize, SgfMove)> = Vec::new();
        let (mut name, mut is_leaf) = ("", true);
        loop {
            let rest = &self.text[self.place.offset..];
            let mut length = rest.chars().next()?.len_utf8();
            match rest.as_bytes()[0] {
                b'(' if !branches.is_empty() && starts_another_game(rest) => return None,
                b'(' if branches.len() > Game::MOST_MOVES => {
                    self.builder.fail(self.place.line, "(", Cause::TooDeep);
                    length = rest.len();
                }
                b'(' => {
                    branches.push((self.builder.count, self.turn));
                    is_leaf = true;
                }
                b')' => {
                    if std::mem::take(&mut is_leaf) {
                        self.confirm();
                    }
                    let (count, turn) = branches.pop()?;
                    self.builder.go_back_to(count);
                    self.turn = turn;
                }
                b'[' => {
                    let (value, written) = value(name, rest).unwrap_or((String::new(), rest.len()));
                    self.property(name, &value);
                    length = written;
                }
                byte if byte.is_ascii_alphanumeric() => {
                    length = rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
                    name = &rest[..length];
                }
                _ => {}
            }
            self.place = self.place.forward_to(self.text, self.place.offset + length);
            if branches.is_empty() {
                return Some(());
            }
        }
    }

    fn property(&mut self, name: &str, value: &str) {
        let line = self.place.line;
        match key(name).as_str() {
            "gm" if value.trim() != GAME_NUMBER && key(value) != "trax" => {
                self.builder.fail(line, &format!("GM[{value}]"), Cause::UnknownVariant);
            }
            "su" => match rules_named(value) {
                None => self.builder.fail(line, value, Cause::UnknownVariant),
                named => self.builder.name_rules(named),
            },
            "gn" => self.builder.game.title = value.to_owned(),
            "dt" => self.builder.game.date = value.to_owned(),
            "c" | "gc" | "re" => self.builder.comment(value),
            "p0" => self.instruction(0, value),
            "p1" => self.instruction(1, value),
            _ => {}
        }
    }

    /// Such as `7 dropb 3 A 0 \`, `8 done` or `id "name"`.
    fn instruction(&mut self, player: usize, value: &str) {
        let unnumbered = value.trim_start_matches(|sign: char| sign.is_ascii_digit() || sign.is_whitespace());
        let (verb, rest) = unnumbered.split_once(char::is_whitespace).unwrap_or((unnumbered, ""));
        let colour = Colour::ALL[player ^ self.first_player];
        match key(verb).as_str() {
            "id" => self.builder.game.names[player] = rest.trim().trim_matches('"').to_owned(),
            "start" if self.builder.count == 0 => self.first_player = usize::from(key(rest) == "p1"),
            "dropb" | "rotateb" | "move" => self.lay(player, unnumbered, rest),
            "pick" | "pickb" | "drop" | "reset" => self.turn.tile = None,
            "done" => self.confirm(),
            "resign" => {
                self.take_turn(player);
                // Said twice, it is taken back.
                self.turn = SgfMove { player, tile: None, resigns: !self.turn.resigns };
            }
            "acceptdraw" => self.end(Ending::Agreement),
            "winontime" => self.end(Ending::Time(!colour)),
            "loseontime" => self.end(Ending::Time(colour)),
            "offerdraw" | "declinedraw" | "start" => {}
            // Only a numbered instruction changes the game. The others give clocks and rankings.
            _ if !value.trim_start().starts_with(|sign: char| sign.is_ascii_digit()) => {}
            _ => self.builder.fail(self.place.line, value, Cause::Malformed),
        }
    }

    fn lay(&mut self, player: usize, instruction: &str, arguments: &str) {
        self.take_turn(player);
        let mut notation = match notation(arguments) {
            Ok(notation) => notation,
            Err(error) => {
                return self.builder.refuse(
                    self.place.line,
                    instruction,
                    Cause::Move(MoveFault::Notation(error)),
                );
            }
        };
        // While an unconfirmed tile lies in a new column or row, cells are counted from there.
        if let Some((Notation { cell: earlier, .. }, _)) = self.turn.tile {
            let cell = &mut notation.cell;
            cell.column = cell.column.saturating_sub(u16::from(earlier.column == 0));
            cell.row = cell.row.saturating_sub(u16::from(earlier.row == 0));
        }
        self.turn.tile = Some((notation, self.place.line));
    }

    fn take_turn(&mut self, player: usize) {
        if self.turn.player != player {
            self.confirm();
        }
        self.turn.player = player;
    }

    fn end(&mut self, ending: Ending) {
        self.confirm();
        self.builder.end(ending);
    }

    fn confirm(&mut self) {
        let SgfMove { player, tile, resigns } = std::mem::take(&mut self.turn);
        if let Some((notation, line)) = tile {
            self.builder.play_on(line, &notation.to_string(), |_| Ok(notation));
        }
        if resigns {
            self.builder.end(Ending::Resignation(Colour::ALL[player ^ self.first_player]));
        }
    }
}

fn starts_another_game(text: &str) -> bool {
    starts_sgf(text) && text.split_once('[').is_some_and(|(start, _)| start.ends_with("GM"))
}

/// The value in the brackets that `text` starts with, and its length as written.
fn value(name: &str, text: &str) -> Option<(String, usize)> {
    // An instruction may end in a backslash that nobody doubled.
    let is_instruction = matches!(name, "P0" | "P1") && !text.starts_with("[id");
    let (mut value, mut is_escaped) = (String::new(), false);
    for (index, sign) in text.char_indices().skip(1) {
        match sign {
            ']' if !is_escaped => return Some((value, index + 1)),
            '\\' if !is_escaped && !is_instruction => is_escaped = true,
            '\r' => {}
            _ => {
                value.push(sign);
                is_escaped = false;
            }
        }
    }
    None
}

/// From a picture's number, a column, a row and a shape. Either the first or the last may be missing.
fn notation(arguments: &str) -> Result<Notation, NotationError> {
    const PICTURES: [Shape; 6] =
        [Shape::Cross, Shape::Cross, Shape::Slash, Shape::Backslash, Shape::Slash, Shape::Backslash];
    let mut words = arguments.split_whitespace().peekable();
    let picture = words.next_if(|word| word.starts_with(|sign: char| sign.is_ascii_digit()));
    let (column, row) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
    let (cell, _) = CellName::parse_prefix(&format!("{column}{row}"))?;
    let shape = match words.next() {
        Some(word) => word.chars().next().map(plain).and_then(Shape::from_symbol),
        None => picture.and_then(|number| PICTURES.get(usize::from(number.parse::<u8>().ok()?)).copied()),
    };
    Ok(Notation { cell, shape: shape.ok_or(NotationError::Shape)? })
}
