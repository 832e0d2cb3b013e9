use libtrax::coach::patterns::ThreatKind;
use libtrax::coach::{Effort, Review, Slip};
use libtrax::engine::{Engine, Limits, Line, Score, Untimed};
use libtrax::rules::{Board, Colour, Move};

use super::{after, board, fresh_positions};

const QUICK: Effort = Effort(5000);

fn judge_one(review: &mut Review, engine: &mut Engine) -> Option<()> {
    let search = review.wanted().next()?;
    review.search_with(search, engine);
    Some(())
}

fn review_of(end: &Board, effort: Effort) -> Review {
    let (mut review, mut engine) = (Review::new(end, 0, effort), Engine::new());
    while judge_one(&mut review, &mut engine).is_some() {}
    review
}

/// Only the engine can make a line.
fn line(score: Score, chosen: Move) -> Line {
    let report = Engine::new().think(&board("@0+"), Limits::nodes(1), &mut Untimed).unwrap();
    let mut line = report.best().clone();
    (line.score, line.moves) = (score, vec![chosen]);
    line
}

fn reviewed(moves: &str) -> Review {
    review_of(&board(moves), QUICK)
}

fn slip_at(moves: &str, position: usize) -> Option<Slip> {
    reviewed(moves).turning_points().iter().find(|point| point.position == position).map(|point| point.slip)
}

#[test]
fn the_fastest_loss_turns_on_the_ignored_attack() {
    let review = reviewed(r"@0/ B1\ A0+ B3/");
    let point = review.turning_points().last().unwrap();
    assert_eq!((point.position, point.mover, point.slip), (2, Colour::White, Slip::AllowedWin(Some(1))));
    assert_eq!(after(&review.board(3), &point.sequel).outcome().unwrap().winner(), Some(Colour::Black));
    assert_eq!(review.values()[3..], [Some(-1.0); 2]);
    assert_eq!(review.progress(), (4, 4));
}

#[test]
fn each_slip_is_called_what_it_is() {
    assert_eq!(slip_at(r"@0/ B1\ A2\", 2), Some(Slip::LostAtOnce));
    assert_eq!(slip_at(r"@0/ B1\ A0+ A3+", 3), Some(Slip::MissedWin(Some(1))));
    assert_eq!(slip_at(r"@0+ A0/ A0\ A0+ @1\ C3\ A2+", 6), Some(Slip::AllowedWin(Some(2))));
}

#[test]
fn a_player_with_no_defence_is_not_blamed() {
    assert_eq!(slip_at(r"@0+ A0/ A0/ @3/ A1\ C3+", 5), None);
}

#[test]
fn the_graph_fills_in_from_the_end() {
    let mut review = Review::new(&board(r"@0/ B1\ A0+"), 0, QUICK);
    assert_eq!(review.values(), [None; 4]);
    judge_one(&mut review, &mut Engine::new());
    assert_eq!(review.values(), [None, None, None, Some(-1.0)]);
    assert_eq!(review.turning_points(), []);
}

#[test]
fn a_move_that_misses_a_win_and_loses_is_both_and_decides_the_game() {
    let review = reviewed(r"@0+ B1/ B0+ @2/ D1/ B0+ E2/ F2/ G2+ G3\ B0\ A2+");
    let point = review.turning_points().iter().find(|point| point.position == 10).unwrap();
    assert_eq!((review.decisive(), point.win_in, point.slip), (Some(10), Some(1), Slip::AllowedWin(Some(1))));
    let winner = |position, line: &[_]| after(&review.board(position), line).outcome().unwrap().winner();
    assert_eq!(winner(10, &review.better_line(point)), Some(Colour::White));
    assert_eq!(winner(11, &review.sequel(point)), Some(Colour::Black));
}

#[test]
fn a_losing_move_that_the_engine_would_have_played_too_is_a_turning_point() {
    let mut review = Review::new(&board(r"@0/ B1\ A0+ B3/"), 2, QUICK);
    let mut engine = Engine::new();
    judge_one(&mut review, &mut engine);
    let search = review.wanted().next().unwrap();
    review.record(search, &[line(Score::Estimate(0), review.moves()[2])]);
    assert!(!review.is_done() && review.turning_points().is_empty());
    while judge_one(&mut review, &mut engine).is_some() {}
    let [point] = review.turning_points() else { panic!("not one turning point") };
    assert!(review.is_done() && review.decisive() == Some(2) && point.better[0] != point.played);
}

#[test]
fn the_moves_of_a_set_up_are_not_reviewed() {
    let mut review = Review::new(&board(r"@0/ B1\ A0+ B3/"), 3, QUICK);
    while judge_one(&mut review, &mut Engine::new()).is_some() {}
    assert_eq!((review.turning_points(), review.decisive(), review.values().len()), (&[][..], None, 2));
}

#[test]
fn the_blame_goes_back_to_the_last_position_that_was_not_lost() {
    for (moves, number) in [
        (r"@0+ @1+ @1/ C2\ D2/ B0/ D1\ @2/ E0/ F1/ @3/ G4\ E0+ H3+", 7),
        (r"@0+ @1+ B0+ C2+ B0\ A2\ C4+ D3+ @3\ F3+ G3\ G4\ H4\ H5\ C0+ A3\", 9),
    ] {
        let review = review_of(&board(moves), Effort::USUAL);
        let numbers = Vec::from_iter(review.turning_points().iter().map(|point| point.position + 1));
        assert_eq!((numbers, review.decisive()), (vec![number], Some(number - 1)));
    }
}

#[test]
fn a_turning_point_names_the_threat_that_it_allowed() {
    let review = reviewed(r"@0+ A0/ A0\ A0+ @1\ C3\ A2+");
    assert_eq!(review.last_slip().unwrap().allowed.as_ref().unwrap().kind, ThreatKind::L);
}

#[test]
fn the_order_of_the_searches_changes_nothing_no_verdict_flips_and_every_advice_stands_a_try() {
    let (mut engine, mut points) = (Engine::new(), 0);
    for end in fresh_positions(16).iter().filter(|board| board.move_count() == 13) {
        let (expected, mut review) = (review_of(end, Effort(500)), Review::new(end, 0, Effort(500)));
        while let Some(search) = review.wanted().last() {
            review.search_with(search, &mut engine);
            assert!(expected.turning_points().ends_with(review.turning_points()));
            assert!(
                review
                    .values()
                    .iter()
                    .zip(expected.values())
                    .all(|(so_far, last)| so_far.is_none() || *so_far == last)
            );
        }
        assert_eq!(review.turning_points(), expected.turning_points());
        for point in review.turning_points() {
            assert_eq!(review.judge(point.position, point.better[0]).map(|(_, slip)| slip), Ok(None));
            points += 1;
        }
    }
    assert!(points >= 5, "{points}");
}

#[test]
fn a_game_that_slid_away_names_the_move_at_which_that_began() {
    let end = board("@0+ B1+ C1+ D1+ E1+ F1+ A2+ A3+ A4+ A5+ G1+ H1+");
    // White's estimates, each too little below the last to be a mistake.
    let mut review = Review::new(&end, 0, QUICK);
    while let Some(search) = { review.wanted().next() } {
        let moves = review.moves_of(search);
        let for_white = [0, 0, -20, -100, -180, -260, -340, -440, -560, -700, -900, -2000][search.position];
        let score = match search.position {
            11 => Score::Win { plies: 1 },
            10 => Score::Loss { plies: 2 },
            _ => Score::Estimate(if moves.len().is_multiple_of(2) { for_white } else { -for_white }),
        };
        review.record(search, &[line(score, after(&board(""), &moves).legal_moves()[0])]);
    }
    assert_eq!((review.turning_points().len(), review.decisive(), review.slide()), (1, Some(8), Some(2)));
}
