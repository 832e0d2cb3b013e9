//! Game files as people save them.

use std::path::Path;
use std::process::Command;

use libtrax::record::{NodeId, Reader, write_moves};
use libtrax::rules::Rules;
use serde_json::Value;

use crate::cases::cases;

#[test]
#[ignore = "needs ../shared"]
fn every_sample_file_is_read_as_expected() {
    for folder in ["records", "records/more", "records/layouts"] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(folder);
        for case in cases(&format!("../{folder}/expected")) {
            check_file(&path.join(case["file"].as_str().unwrap()), &case);
        }
    }
}

fn check_file(path: &Path, case: &Value) {
    let name = path.display();
    let arguments = case["arguments"].as_array().into_iter().flatten().map(|text| text.as_str().unwrap());
    let mut command = Command::new(env!("CARGO_BIN_EXE_trax"));
    let run = command.args(["replay", "--json"]).args(arguments).arg(path).output().unwrap();
    let out = String::from_utf8(run.stdout).unwrap();
    let games: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let expected = case["games"].as_array().unwrap();
    assert_eq!(games.len(), expected.len(), "{name}: {out}");
    for (game, fields) in games.iter().zip(expected) {
        if case["may_refuse"] == true && game["error"].is_string() {
            // The refusal must name a move of the game, by its number and its text.
            let index = game["illegal"].as_u64().unwrap() as usize - 1;
            let text = fields["moves"].as_str().unwrap().split(' ').nth(index).unwrap();
            assert!(game["error"].as_str().unwrap().contains(text), "{name}: {game}");
            continue;
        }
        for (field, value) in fields.as_object().unwrap() {
            assert_eq!(game[field], *value, "{field} in {name}: {game}");
        }
    }
    if let Some(title) = case["title"].as_str() {
        let first = Reader::new(&std::fs::read(path).unwrap(), Rules::default()).next();
        assert_eq!(first.unwrap().unwrap().title, title, "{name}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_game_in_old_notation_gives_its_modern_moves() {
    for case in cases("old-notation") {
        let old = case["old"].as_str().unwrap();
        let games: Vec<_> = Reader::new(old.as_bytes(), Rules::default()).collect();
        let [Ok(game)] = &games[..] else { panic!("{old}: {games:?}") };
        assert_eq!(write_moves(game.moves(game.end_of_line(NodeId::START))), case["moves"], "{old}");
    }
}
