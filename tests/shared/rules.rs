use libtrax::record::{Notation, Summary};
use libtrax::rules::{Board, IllegalMove, Move, Tile, perft};
use serde_json::{Value, json};

use crate::cases::{board, cases, play, sorted};

fn check_state(case: &Value, board: &Board) {
    let summary = json!(Summary::of(board));
    for key in ["moves", "result", "by", "tiles", "width", "height"] {
        assert_eq!(summary[key], case[key], "{key} of {case}");
    }
}

fn third_tracks(board: &Board) -> Vec<String> {
    let moves = board.reach().cells().flat_map(|cell| Tile::ALL.map(|tile| Move { cell, tile }));
    let refused = moves
        .filter(|&chosen| matches!(board.preview(chosen).refusal, Some(IllegalMove::ThreeTracks { .. })));
    refused.map(|chosen| Notation::of(chosen, board).to_string()).collect()
}

#[test]
#[ignore = "needs ../shared"]
fn every_named_rule_holds() {
    for case in cases("rules-8x8") {
        match case.get("illegal") {
            Some(number) => assert_eq!(json!(play(&case).err().map(|error| error.number)), *number, "{case}"),
            None => check_state(&case, &board(&case)),
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_position_has_its_legal_and_refused_moves() {
    for case in cases("positions") {
        let board = board(&case);
        check_state(&case, &board);
        assert_eq!(sorted(&json!(Summary::of(&board).legal)), sorted(&case["legal"]), "{case}");
        assert_eq!(sorted(&json!(third_tracks(&board))), sorted(&case["refused"]), "{case}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_real_game_ends_as_recorded() {
    for case in cases("games-8x8") {
        check_state(&case, &board(&case));
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_leaf_count_is_right() {
    for case in cases("perft") {
        let board = board(&case);
        for (leaves, depth) in case["leaves"].as_array().unwrap().iter().zip(1..) {
            assert_eq!(json!(perft(&board, depth)), *leaves, "depth {depth} of {case}");
        }
    }
}
