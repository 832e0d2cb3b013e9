//! Puzzles out of a player's own games.

use libtrax::coach::puzzle::{Attempt, Puzzle, Theme, Try};
use libtrax::coach::{DEFENCE_NODES, MistakeFinder};
use libtrax::engine::{Engine, Limits, Untimed, Value};
use libtrax::rules::{Board, Colour};

use super::puzzles::try_move;
use super::{after, board, fresh_positions};

fn puzzles_of(end: &Board, player: Colour) -> Vec<Puzzle> {
    let (mut finder, mut engine) = (MistakeFinder::new(end, 0, player), Engine::new());
    while let Some((search, moves)) = finder.wanted() {
        engine.new_game();
        let report = engine.think(&after(&Board::new(end.rules()), &moves), search.limits(), &mut Untimed);
        finder.record(search, &report.unwrap().lines);
    }
    finder.found
}

#[test]
fn missed_wins_and_allowed_losses_become_puzzles_the_last_first() {
    for (moves, player, expected) in [
        (r"@0/ B1\ A0+ B3/", Colour::White, &[(2, Theme::Defence)][..]),
        (r"@0/ B1\ A2\", Colour::White, &[(2, Theme::Defence)]),
        (r"@0/ B1\ A0+ B3/", Colour::Black, &[]),
        (r"@0/ B1\ A0+ A3+", Colour::Black, &[(1, Theme::Loop)]),
        ("@0+ A0/ A0/ @3/ B4+", Colour::White, &[(3, Theme::L)]),
        (
            r"@0+ A0/ A0\ A0+ @1\ C3\ A2+",
            Colour::White,
            &[(4, Theme::L), (2, Theme::Defence), (2, Theme::Defence)],
        ),
    ] {
        let found =
            Vec::from_iter(puzzles_of(&board(moves), player).iter().map(|it| (it.plies, it.themes[0])));
        assert_eq!(found, expected, "{moves}");
    }
}

#[test]
fn a_position_that_was_lost_already_is_no_puzzle() {
    let lost_by_move_seven = board(r"@0+ @1+ @1/ C2\ D2/ B0/ D1\ @2/ E0/ F1/ @3/ G4\ E0+ H3+");
    let lengths = Vec::from_iter(
        puzzles_of(&lost_by_move_seven, Colour::White).iter().map(|it| it.board().move_count()),
    );
    assert!(lengths.iter().all(|&moves| moves <= 6), "{lengths:?}");
}

#[test]
fn such_a_puzzle_takes_its_own_solution() {
    let (mut engine, mut kinds) = (Engine::new(), [0; 2]);
    let mut ends = Vec::from_iter(fresh_positions(10).into_iter().filter(|board| board.move_count() == 11));
    let known = [r"@0/ B1+ @1\ @1\ @1\ @1\ @1\ A2/ @1\ B0\ B0\ C0+ B0\", r"@0+ A0/ A0\ A0+ @1\ C3\ A2+"];
    ends.extend(known.map(board));
    for puzzle in ends.iter().flat_map(|end| puzzles_of(end, Colour::White)) {
        let mut attempt = Attempt::new(&puzzle);
        if puzzle.is_defence() {
            engine.new_game();
            let defended = after(attempt.board(), &[attempt.solution().unwrap()]);
            let report = engine.think(&defended, Limits::nodes(DEFENCE_NODES).analysing(1), &mut Untimed);
            assert_ne!(report.unwrap().best().score.proven(), Some(Value::Win), "{puzzle}");
        }
        while let Some(solution) = attempt.solution() {
            assert!(!matches!(try_move(&mut attempt, solution, &mut engine), Try::Wrong { .. }), "{puzzle}");
        }
        kinds[usize::from(puzzle.is_defence())] += 1;
    }
    assert!(kinds.iter().all(|&count| count >= 2), "{kinds:?}");
}
