//! Reading the `#` lines of our own files, whose text is taken exactly.

use std::marker::PhantomData;

use super::builder::{Builder, NamedRules};
use super::escape::unescape;
use super::write::{LEVEL, SETUP_END, SIGNATURE, ending_line, variant_line};
use super::{Boards, Cause, Ending, FILE_VERSION, Game, GameId, MoveFault, Notation, ReadError};
use crate::rules::{Board, Colour, NoMoves, Rules, Variant};

/// How the values in those lines are read. The reader of dialects allows more than we write.
pub trait Spelling {
    fn rules(text: &str) -> Option<NamedRules>;
    fn colour(text: &str) -> Option<Colour>;
    fn ending(text: &str, builder: &Builder) -> Option<Ending>;
    fn notation(text: &str, board: &Board) -> Result<Notation, Cause>;
}

/// Takes only what [`write_game`](super::write_game) writes.
pub struct OwnSpelling;

impl Spelling for OwnSpelling {
    fn rules(text: &str) -> Option<NamedRules> {
        let with_each_rule = |&variant| NoMoves::ALL.iter().map(move |&no_moves| Rules { variant, no_moves });
        let mut all = Variant::ALL.iter().flat_map(with_each_rule);
        all.find(|&rules| variant_line(rules) == text).map(NamedRules::from)
    }

    fn colour(text: &str) -> Option<Colour> {
        Colour::ALL.into_iter().find(|colour| colour.name() == text)
    }

    fn ending(text: &str, builder: &Builder) -> Option<Ending> {
        Ending::ALL.iter().copied().find(|&ending| ending_line(&builder.game, ending) == text)
    }

    fn notation(text: &str, _: &Board) -> Result<Notation, Cause> {
        text.parse().map_err(|error| Cause::Move(MoveFault::Notation(error)))
    }
}

/// Reads one game exactly as [`write_game`](super::write_game) wrote it.
pub fn read_saved(boards: &mut Boards, text: &str) -> Result<Game, ReadError> {
    let mut builder = Builder::new(Rules::default(), boards);
    let mut lines = (1..).zip(text.lines());
    let (number, first) = lines.next().unwrap_or_default();
    let version = signature(first).ok_or_else(|| ReadError::at(1, None, first, Cause::Malformed))?;
    let mut saved = Saved::<OwnSpelling>::begin(&mut builder, number, first, version);
    for (number, line) in lines {
        if saved.read(&mut builder, number, line) {
            continue;
        }
        if saved.is_in_variation && !line.is_empty() {
            builder.fail(number, line, Cause::Malformed);
        }
        for text in line.split_whitespace() {
            builder.play(number, text, |board| OwnSpelling::notation(text, board));
        }
    }
    builder.error.map_or(Ok(builder.game), Err)
}

/// The version that a game's first line gives, as written.
pub fn signature(line: &str) -> Option<&str> {
    Some(line.strip_prefix("# ")?.strip_prefix(SIGNATURE)?.trim())
}

/// A saved game that is being read.
pub struct Saved<S> {
    /// Whether the main line has been left.
    pub is_in_variation: bool,
    spelling: PhantomData<S>,
}

impl<S: Spelling> Saved<S> {
    pub fn begin(builder: &mut Builder, line: usize, text: &str, version: &str) -> Saved<S> {
        match version.parse::<u32>() {
            Ok(1..=FILE_VERSION) => {}
            Ok(0) | Err(_) => builder.fail(line, text, Cause::Malformed),
            Ok(_) => builder.fail(line, text, Cause::NewerVersion),
        }
        Saved { is_in_variation: false, spelling: PhantomData }
    }

    /// Reads a line if it is one of ours, and tells whether it was.
    pub fn read(&mut self, builder: &mut Builder, line: usize, text: &str) -> bool {
        let Some((name, value)) = text.strip_prefix("# ").and_then(|field| field.split_once(':')) else {
            return false;
        };
        let value = unescape(value.strip_prefix(' ').unwrap_or(value).trim_end());
        let game = &mut builder.game;
        let understood = match name {
            "Comment" => {
                game.add_comment(builder.node, &value);
                Some(())
            }
            "Result" => S::ending(&value, builder).map(|ending| builder.end(ending)),
            "Setup" => (value == SETUP_END && !self.is_in_variation).then(|| game.end_setup_at(builder.node)),
            "Variation" => self.variation(builder, line, &value),
            "Then" => self.is_in_variation.then(|| Self::play_all(builder, line, &value)),
            // Below the moves, a header belongs to a game of another kind that has been appended.
            _ if builder.count > 0 => return false,
            "Variant" => S::rules(&value).map(|named| builder.name_rules(Some(named))),
            "Starts" => S::colour(&value).map(|colour| game.starter = colour),
            "Id" => GameId::parse(&value).map(|id| game.id = Some(id)),
            // People use these two words in notes of their own, which are no fault.
            "Changed" => return value.parse().map(|time| game.changed = Some(time)).is_ok(),
            "Computer" => return Self::computer(game, &value).is_some(),
            _ => {
                *match name {
                    "Title" => &mut game.title,
                    "Date" => &mut game.date,
                    "White" => &mut game.names[game.shown(Colour::White) as usize],
                    "Black" => &mut game.names[game.shown(Colour::Black) as usize],
                    _ => return false,
                } = value;
                Some(())
            }
        };
        if understood.is_none() {
            let cause = if name == "Variant" { Cause::UnknownVariant } else { Cause::Malformed };
            builder.fail(line, text, cause);
        }
        true
    }

    fn computer(game: &mut Game, value: &str) -> Option<()> {
        let (colour, level) = value.split_once(LEVEL)?;
        game.levels[game.shown(S::colour(colour)?) as usize] = Some(level.parse().ok()?);
        Some(())
    }

    fn variation(&mut self, builder: &mut Builder, line: usize, value: &str) -> Option<()> {
        let (number, moves) = value.split_once('.')?;
        let kept = number.parse::<u32>().ok()?.checked_sub(1)? as usize;
        (kept <= builder.count).then(|| {
            self.is_in_variation = true;
            builder.go_back_to(kept);
            let from = builder.node;
            let is_end_of_line =
                builder.game.children(from).is_empty() && builder.game.ending(from).is_none();
            Self::play_all(builder, line, moves);
            if is_end_of_line {
                builder.game.stop_line(from);
            }
        })
    }

    fn play_all(builder: &mut Builder, line: usize, moves: &str) {
        for text in moves.split_whitespace() {
            builder.play_on(line, text, |board| S::notation(text, board));
        }
    }
}
