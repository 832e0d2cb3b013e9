//! The reasons that hints give, each proven by playing it out.

use std::collections::BTreeSet;

use libtrax::coach::patterns::{Term, ThreatKind};
use libtrax::coach::{Explanation, MoveReason, Prover, explain_move};
use libtrax::engine::{Engine, Limits, Score, Untimed};
use libtrax::record::write_moves;
use libtrax::rules::{Axis, Board, Cell, Colour, Move, Reason, Track, attacks};

use super::{after, board, fresh_positions, written};

fn wins_within(board: &Board, colour: Colour, moves: u32) -> bool {
    Prover::with_mover(board, colour).shortest_win(2 * moves - 1).is_some()
}

/// Whether some move leaves a loop attack that takes in all of these tracks.
fn can_attack(board: &Board, tracks: &[Track]) -> bool {
    let takes_in = |attack: &[Track], track: &Track| {
        attack.iter().flat_map(|it| &it.pieces).any(|piece| piece.cell == track.pieces[0].cell)
    };
    let made =
        board.legal_moves().into_iter().flat_map(|tried| attacks(&after(board, &[tried]), tracks[0].colour));
    made.filter(|it| it.by == Reason::Loop).any(|it| tracks.iter().all(|track| takes_in(&it.tracks, track)))
}

/// The columns or rows between the ends of the track through this cell, if there is one.
fn span(board: &Board, cell: Cell, colour: Colour) -> Option<u32> {
    let pieces = board.track(cell, colour)?.pieces;
    let (first, last) = (pieces[0], pieces[pieces.len() - 1]);
    let (one, other) = (first.cell.neighbour(first.from), last.cell.neighbour(last.to));
    Some(one.column.abs_diff(other.column).max(one.row.abs_diff(other.row)).saturating_sub(1))
}

fn holds(board: &Board, chosen: Move, Explanation { reason, tracks }: &Explanation) -> bool {
    let (you, next) = (board.to_move(), after(board, &[chosen]));
    let attacking = |board, colour| !attacks(board, colour).is_empty();
    let spans =
        |board, colour| Vec::from_iter(tracks[0].pieces.iter().filter_map(|it| span(board, it.cell, colour)));
    let count = |term| if term == Term::Corner { 1 } else { 2 };
    match *reason {
        MoveReason::Wins(by) => {
            next.outcome().is_some_and(|end| (end.winner(), end.reason()) == (Some(you), by))
        }
        MoveReason::Starts(_, stages) => {
            attacking(&next, you) && Prover::new(board).wins_with(chosen, 2 * stages - 1)
        }
        MoveReason::CounterAttacks => {
            attacking(board, !you) && !attacking(&next, !you) && attacking(&next, you)
        }
        MoveReason::Stops(colour, _) => {
            colour != you && attacking(board, colour) && !attacking(&next, colour)
        }
        MoveReason::StopsThreat(_) => wins_within(board, !you, 3) && !wins_within(&next, !you, 2),
        MoveReason::Attacks(used) => attacking(&next, you) && (used.is_none() || !attacking(board, you)),
        MoveReason::Threatens(_) => wins_within(&next, you, 3),
        MoveReason::Spoils(term) => {
            tracks.len() == count(term) && can_attack(board, tracks) && !can_attack(&next, tracks)
        }
        MoveReason::Makes(term) => {
            tracks.len() == count(term) && tracks[0].colour == you && can_attack(&next, tracks)
        }
        MoveReason::Stretches(tiles) => {
            spans(&next, you)[0] == tiles && spans(board, you).iter().all(|&old| old < tiles)
        }
        MoveReason::FixesFrame => {
            Axis::ALL.into_iter().any(|axis| next.is_full(axis) && !board.is_full(axis))
        }
        MoveReason::WinsIn(2) => Prover::new(board).wins_with(chosen, 3),
        MoveReason::Quiet => tracks.is_empty(),
        other => panic!("only the engine's score can give {other:?}"),
    }
}

#[test]
fn every_kind_of_reason_is_true_in_fresh_positions() {
    let (mut engine, mut seen) = (Engine::new(), BTreeSet::new());
    for board in fresh_positions(40) {
        let best = engine.think(&board, Limits::nodes(300), &mut Untimed).unwrap().best_move();
        let legal = board.legal_moves();
        for chosen in [best, legal[board.tile_count() % legal.len()]] {
            let why = explain_move(&board, chosen, None);
            assert!(
                holds(&board, chosen, &why),
                "{why:?} of {chosen:?} after {}",
                write_moves(board.moves())
            );
            seen.insert(why.reason.name());
        }
    }
    let kinds = "win l edge counter-attack stops-attack stops-l uses-corner uses-pair makes-l spoils-corner spoils-pair \
                 makes-corner makes-pair stretches-track fixes-frame";
    assert!(kinds.split_whitespace().all(|kind| seen.contains(kind)), "{seen:?}");
}

#[test]
fn four_hints_in_five_have_a_particular_reason_where_there_is_no_short_win() {
    let mut engine = Engine::new();
    let reason = |board: &Board| {
        let report = engine.think(board, Limits::nodes(2000).analysing(1), &mut Untimed).unwrap();
        report.best().score.mate().is_none().then(|| explain_move(board, report.best_move(), None).reason)
    };
    let reasons = Vec::from_iter(fresh_positions(24).iter().filter_map(reason));
    let plain = reasons.iter().filter(|&&reason| reason == MoveReason::Quiet).count();
    assert!(reasons.len() > 100 && 5 * plain <= reasons.len(), "{plain} of {}", reasons.len());
}

#[test]
fn a_move_is_given_its_plainest_reason() {
    for (moves, text, score, expected) in [
        (r"@0/ B1\ A0+", "B3/", None, MoveReason::Wins(Reason::Loop)),
        (r"@0/ B1\", "A2+", None, MoveReason::Stops(Colour::Black, Reason::Loop)),
        ("@0/ B1+ C1+ D1+ E1+ F1+ G1+ H1+", r"A2\", None, MoveReason::Stops(Colour::Black, Reason::Line)),
        ("@0+ A0/ A0/ @3/", r"A1\", None, MoveReason::Starts(ThreatKind::L, 2)),
        (r"@0+ A0/ A0/ B2\", "C1/", Some(Score::Estimate(900)), MoveReason::Starts(ThreatKind::Edge, 3)),
        ("@0+ B1+", "C1+", Some(Score::Win { plies: 11 }), MoveReason::WinsIn(6)),
        ("@0+ @1/ @1/ C0/", "C0+", None, MoveReason::StopsThreat(ThreatKind::L)),
        ("@0+ @1/ @1/", "C0/", None, MoveReason::Threatens(ThreatKind::L)),
        ("@0/", r"B1\", None, MoveReason::Attacks(Some(Term::Corner))),
        (r"@0+ @1\ A2+ B2+", "C1+", None, MoveReason::Spoils(Term::Corner)),
    ] {
        let board = board(moves);
        assert_eq!(
            explain_move(&board, written(&board, text), score).reason,
            expected,
            "{text} after {moves}"
        );
    }
}
