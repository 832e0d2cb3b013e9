//! Every puzzle, proven again. It needs no cases, but is too slow for the quick tests.

use libtrax::coach::Prover;
use libtrax::coach::puzzle::Puzzle;
use libtrax::engine::{Engine, Limits, Score, Untimed};
use libtrax::record::Notation;

fn puzzles() -> Vec<Puzzle> {
    Puzzle::read_all(include_str!("../../www/puzzles.txt")).unwrap()
}

#[test]
#[ignore = "slow"]
fn every_puzzle_has_exactly_its_length_and_its_winning_moves() {
    for puzzle in puzzles() {
        let board = puzzle.board();
        let mut prover = Prover::new(&board);
        assert_eq!(prover.shortest_win(puzzle.plies - 1), None, "{}", puzzle.id);
        let wins = prover.winning_moves(puzzle.plies).into_iter();
        let names: Vec<_> = wins.map(|winning| Notation::of(winning, &board).to_string()).collect();
        assert_eq!(names.join(" "), puzzle.wins, "{}", puzzle.id);
    }
}

#[test]
#[ignore = "slow"]
fn the_engine_finds_the_same_length_in_every_puzzle() {
    let mut engine = Engine::new();
    for puzzle in puzzles() {
        let limits = Limits::depth(puzzle.plies + 2).analysing(1);
        let report = engine.think(&puzzle.board(), limits, &mut Untimed).unwrap();
        assert_eq!(report.best().score, Score::Win { plies: puzzle.plies }, "{}", puzzle.id);
    }
}
