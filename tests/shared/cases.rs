//! Reading the files of cases.

use std::path::Path;

use libtrax::record::{MoveError, play_moves};
use libtrax::rules::{Board, Variant};
use serde_json::Value;

/// The cases in `../shared/cases/{name}.jsonl`. There is at least one.
pub fn cases(name: &str) -> Vec<Value> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../shared/cases/{name}.jsonl"));
    let text = std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let cases: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!cases.is_empty(), "{} is empty", path.display());
    cases
}

/// The board after a case's moves, in its variant.
pub fn play(case: &Value) -> Result<Board, MoveError> {
    let variant = case["variant"].as_str().map_or(Variant::default(), |name| name.parse().unwrap());
    let mut board = Board::new(variant.into());
    play_moves(&mut board, case["moves"].as_str().unwrap())?;
    Ok(board)
}

/// As [`play`], for a case whose moves are all legal.
pub fn board(case: &Value) -> Board {
    play(case).unwrap_or_else(|error| panic!("{error} in {case}"))
}

/// A list of strings, sorted.
pub fn sorted(list: &Value) -> Vec<&str> {
    let mut texts: Vec<&str> = list.as_array().unwrap().iter().map(|text| text.as_str().unwrap()).collect();
    texts.sort_unstable();
    texts
}
