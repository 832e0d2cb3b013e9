//! Reading a file of games.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use libtrax::record::{ReadError, Reader};
use libtrax::rules::Rules;

use super::Failure;

/// The games in a file, or in standard input for `-`.
pub fn read_games(path: &Path, rules: Rules) -> Result<Reader, Failure> {
    // One byte more than the limit is enough for the reader to refuse, even if the input never ends.
    let limit = Reader::MOST_BYTES as u64 + 1;
    let mut bytes = Vec::new();
    let (name, read) = if path == Path::new("-") {
        ("standard input".to_owned(), io::stdin().take(limit).read_to_end(&mut bytes))
    } else {
        (
            path.display().to_string(),
            File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes)),
        )
    };
    read.map_err(|error| Failure::Input { name, error })?;
    Ok(Reader::new(&bytes, rules))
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
