//! Puzzles out of a player's own games.

use libtrax::coach::puzzle::{Attempt, Theme, Try};
use libtrax::coach::puzzle_from;
use libtrax::engine::Engine;

use super::puzzles::try_move;
use super::{board, fresh_positions, written};

#[test]
fn a_missed_win_and_an_allowed_loss_become_puzzles_and_nothing_else_does() {
    for (moves, text, expected) in [
        (r"@0/ B1\", "A0+", Some((2, Theme::Defence))),
        (r"@0/ B1\", r"A2\", Some((2, Theme::Defence))),
        (r"@0/ B1\ A0+", "A0+", Some((1, Theme::Loop))),
        ("@0+ A0/ A0/ @3/", "B4+", Some((3, Theme::L))),
        (r"@0+ A0/ A0\ A0+ @1\ C3\", "A2+", Some((4, Theme::L))),
        (r"@0/ B1\", "A2+", None),
        (r"@0/ B1\ A0+", "B3/", None),
        // Nothing helps any more.
        (r"@0+ A0/ A0/ @3/ A1\", "C3+", None),
    ] {
        let board = board(moves);
        let puzzle = puzzle_from(&board, &[written(&board, text)]);
        assert_eq!(puzzle.map(|it| (it.plies, it.themes[0])), expected, "{text} after {moves}");
    }
}

#[test]
fn such_a_puzzle_refuses_the_move_from_the_game_and_takes_its_own_solution() {
    let (mut engine, mut found) = (Engine::new(), 0);
    for pair in fresh_positions(16).windows(2).filter(|pair| pair[1].move_count() > pair[0].move_count()) {
        let played = pair[1].moves().last().unwrap();
        let Some(puzzle) = puzzle_from(&pair[0], &[played]) else { continue };
        let mut attempt = Attempt::new(&puzzle);
        assert!(matches!(try_move(&mut attempt, played, &mut engine), Try::Wrong { .. }), "{puzzle}");
        while let Some(solution) = attempt.solution() {
            assert!(!matches!(try_move(&mut attempt, solution, &mut engine), Try::Wrong { .. }), "{puzzle}");
        }
        assert_eq!(attempt.moves_left(), 0);
        found += 1;
    }
    assert!(found >= 10, "{found}");
}
