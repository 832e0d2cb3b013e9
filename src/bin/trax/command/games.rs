//! Reading a file of games.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use libtrax::record::{ReadError, Reader};
use libtrax::rules::{NoMoves, Rules};

use super::Failure;
use super::options::VariantOption;

/// A file of games, and the rules for those that name none.
#[derive(Args)]
pub struct GamesOptions {
    /// A file of games, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    variant: VariantOption,
    /// When no legal move is left: draw or last-loses
    #[arg(long, value_name = "RULE", default_value_t)]
    no_moves: NoMoves,
}

impl GamesOptions {
    pub fn read(&self) -> Result<Reader, Failure> {
        // One byte more than the limit is enough for the reader to refuse, even if the input never ends.
        let limit = Reader::MOST_BYTES as u64 + 1;
        let mut bytes = Vec::new();
        let (name, read) = if self.file == Path::new("-") {
            ("standard input".to_owned(), io::stdin().take(limit).read_to_end(&mut bytes))
        } else {
            let read = File::open(&self.file).and_then(|file| file.take(limit).read_to_end(&mut bytes));
            (self.file.display().to_string(), read)
        };
        read.map_err(|error| Failure::Input { name, error })?;
        Ok(Reader::new(&bytes, Rules { variant: self.variant.variant, no_moves: self.no_moves }))
    }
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
