//! The engine against positions whose answers are known.

use libtrax::engine::{Engine, Host, Limits, Report, Score, Untimed};
use libtrax::record::{Notation, play_moves};
use libtrax::rules::{Board, NoMoves, Rules};
use serde_json::Value;

use crate::cases::{board, cases, sorted};

/// Fewer than the site's wasm searches in a second.
const A_SECOND: u64 = 300_000;

fn think(engine: &mut Engine, board: &Board) -> (Report, String) {
    engine.new_game();
    let report = engine.think(board, Limits::nodes(A_SECOND), &mut Untimed).unwrap();
    let best = Notation::of(report.best_move(), board).to_string();
    (report, best)
}

struct UntilProven(bool);

impl Host for UntilProven {
    fn now(&self) -> f64 {
        0.0
    }

    fn should_stop(&mut self) -> bool {
        self.0
    }

    fn report(&mut self, report: &Report) {
        self.0 = report.best().score.mate().is_some();
    }
}

/// Reports every case that fails, not only the first.
fn check_each(name: &str, mut is_right: impl FnMut(&mut Engine, &Value) -> bool) {
    let mut engine = Engine::new();
    let wrong: Vec<String> =
        cases(name).iter().filter(|case| !is_right(&mut engine, case)).map(Value::to_string).collect();
    assert!(wrong.is_empty(), "{} wrong:\n{}", wrong.len(), wrong.join("\n"));
}

#[test]
#[ignore = "needs ../shared"]
fn every_mate_is_solved_at_its_distance() {
    check_each("mates", |engine, case| {
        let (report, best) = think(engine, &board(case));
        let plies = case["plies"].as_u64().unwrap() as u32;
        report.best().score == Score::Win { plies } && sorted(&case["wins"]).contains(&best.as_str())
    });
}

#[test]
#[ignore = "needs ../shared"]
fn every_run_of_attacks_is_proven() {
    check_each("attacks", |engine, case| {
        engine.new_game();
        let report = engine.think(&board(case), Limits::nodes(A_SECOND), &mut UntilProven(false)).unwrap();
        matches!(report.best().score, Score::Win { .. })
    });
}

#[test]
#[ignore = "needs ../shared"]
fn every_endgame_move_is_a_best_one() {
    check_each("endgames", |engine, case| {
        NoMoves::ALL.iter().all(|&no_moves| {
            let mut board = Board::new(Rules { no_moves, ..Rules::default() });
            play_moves(&mut board, case["moves"].as_str().unwrap()).unwrap();
            let (report, best) = think(engine, &board);
            let answer = &case[no_moves.name()];
            let is_sound = match report.best().score.mate() {
                Some(mate) => answer["value"] == if mate > 0 { "win" } else { "loss" },
                None => true,
            };
            is_sound && sorted(&answer["best"]).contains(&best.as_str())
        })
    });
}
