//! Reading a file of games, and reporting on each.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use libtrax::record::{Game, ReadError, Reader};
use libtrax::rules::{Colour, NoMoves, Rules, Variant};
use serde::Serialize;

use super::failure::{Failure, complain, warn};

/// A file of games, and the rules for those that name none.
#[derive(Args)]
pub struct GamesOptions {
    /// A file of games, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[arg(long, value_name = "NAME", default_value = "8x8", value_parser = parse_variant, help = variant_help())]
    variant: VariantChoice,
    /// When no legal move is left: draw or last-loses
    #[arg(long, value_name = "RULE", default_value_t)]
    no_moves: NoMoves,
}

#[derive(Clone, Copy)]
enum VariantChoice {
    Auto,
    Fixed(Variant),
}

fn parse_variant(name: &str) -> Result<VariantChoice, String> {
    if name.eq_ignore_ascii_case("auto") {
        return Ok(VariantChoice::Auto);
    }
    name.parse().map(VariantChoice::Fixed).map_err(|error| format!("{error}, auto"))
}

fn variant_help() -> String {
    format!("One of {}, or auto: 8x8, but unlimited if any game outgrows the frame", Variant::names())
}

impl GamesOptions {
    pub fn read(&self) -> Result<Reader, Failure> {
        let bytes = read_input(&self.file)?;
        Ok(match self.variant {
            VariantChoice::Auto => Reader::with_auto_variant(&bytes, self.no_moves),
            VariantChoice::Fixed(variant) => Reader::new(&bytes, Rules { variant, no_moves: self.no_moves }),
        })
    }
}

/// A file's bytes, or with `-` those of standard input.
pub fn read_input(file: &Path) -> Result<Vec<u8>, Failure> {
    // One byte more than the limit is enough for the reader to refuse, even if the input never ends.
    let limit = Reader::MOST_BYTES as u64 + 1;
    let mut bytes = Vec::new();
    let (name, read) = if file == Path::new("-") {
        ("standard input".to_owned(), io::stdin().take(limit).read_to_end(&mut bytes))
    } else {
        (
            file.display().to_string(),
            File::open(file).and_then(|file| file.take(limit).read_to_end(&mut bytes)),
        )
    };
    read.map(|_| bytes).map_err(|error| Failure::Input { name, error })
}

/// The reader's games, with a warning for each line that was not understood.
pub fn with_warnings(mut reader: Reader) -> impl Iterator<Item = Result<Game, ReadError>> {
    (1..).map_while(move |number| {
        let game = reader.next()?;
        if game.is_ok() {
            warnings(number, &reader).iter().for_each(|warning| warn(warning));
        }
        Some(game)
    })
}

/// About the game that has just been read.
pub fn warnings(number: usize, reader: &Reader) -> Vec<String> {
    let of_result = reader.unread_result().map(|words| {
        format!(
            "game {number}: \"{words:.60}\" looks like a result, but was read as a comment; \
         to end the game, write a line such as \"Black resigns\""
        )
    });
    let of_keywords = reader.warnings().iter().map(|warning| format!("game {number}, {warning}"));
    of_result.into_iter().chain(of_keywords).collect()
}

/// The colour that the players call `colour` in this game, as a sentence names it.
pub fn shown_name(game: &Game, colour: Colour) -> &'static str {
    if game.shown(colour) == Colour::White { "White" } else { "Black" }
}

/// What is wrong, and how to get round it.
pub fn explain(error: &ReadError) -> String {
    let advice =
        if error.as_unlimited.is_some() { "; the game can be read with --variant unlimited" } else { "" };
    format!("{error}{advice}")
}

/// As [`explain`], with the line first.
pub fn locate(error: &ReadError) -> String {
    error.line.map(|line| format!("line {line}: ")).unwrap_or_default() + &explain(error)
}

/// A bad game, in JSON.
#[derive(Serialize)]
struct Refusal {
    error: String,
    line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    illegal: Option<usize>,
}

impl Refusal {
    fn of(error: &ReadError) -> Refusal {
        Refusal { error: explain(error), line: error.line.unwrap_or(1), illegal: error.number }
    }
}

pub fn report_bad_game(out: &mut impl Write, error: &ReadError, as_json: bool) -> io::Result<()> {
    if as_json {
        return print_json(out, &Refusal::of(error));
    }
    // The games before it come first, where both streams go to one terminal.
    out.flush().map(|()| complain(&locate(error)))
}

pub fn print_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    writeln!(out, "{}", serde_json::to_string(value)?)
}
