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
    for case in cases("../records/expected") {
        let name = case["file"].as_str().unwrap();
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/records").join(name);
        let run =
            Command::new(env!("CARGO_BIN_EXE_trax")).args(["replay", "--json"]).arg(path).output().unwrap();
        let out = String::from_utf8(run.stdout).unwrap();
        let expected = case["games"].as_array().unwrap();
        assert_eq!(out.lines().count(), expected.len(), "{name}: {out}");
        for (line, fields) in out.lines().zip(expected) {
            let game: Value = serde_json::from_str(line).unwrap();
            for (field, value) in fields.as_object().unwrap() {
                assert_eq!(game[field], *value, "{field} in {name}: {line}");
            }
        }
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
