//! The players' words, each held against a search that knows only the rules.

use std::collections::HashSet;

use libtrax::coach::patterns::{Term, Threat, ThreatKind, corners, is_in_cave};
use libtrax::coach::{Deed, LineStep, Prover};
use libtrax::rules::{Board, Move, Reason, attacks};
use strum::VariantArray;

use super::{after, board, fresh_positions, lessons, names, written};

/// The slow, obvious search: whether the mover wins by this move and further attacks.
fn starts_run(board: &Board, chosen: Move, stages: u32) -> bool {
    let (attacker, next) = (board.to_move(), after(board, &[chosen]));
    let loses = |reply| {
        let later = after(&next, &[reply]);
        later.outcome().map_or_else(|| has_run(&later, stages - 1), |end| end.winner() == Some(attacker))
    };
    match next.outcome() {
        Some(end) => end.winner() == Some(attacker),
        None => {
            stages > 1 && !attacks(&next, attacker).is_empty() && next.legal_moves().into_iter().all(loses)
        }
    }
}

fn has_run(board: &Board, stages: u32) -> bool {
    let wins_at_once = Prover::new(board).shortest_win(1).is_some();
    wins_at_once
        || stages > 1 && board.legal_moves().into_iter().any(|tried| starts_run(board, tried, stages))
}

#[test]
fn a_threat_has_exactly_its_stages_and_its_moves() {
    let mut lengths = HashSet::new();
    let mut positions = fresh_positions(80);
    positions.extend([r"@0/ B1\ A0+", "@0+ A0/ A0/ @3/", r"@0/ @1\ B2/ A0+"].map(board));
    let small =
        positions.iter().filter(|board| board.rules().variant.frame().is_some() && board.tile_count() < 20);
    for (index, board) in small.enumerate() {
        let threat = Threat::find(board, board.to_move(), 3);
        // Proving that there is none takes longest.
        if threat.is_none() && index % 16 > 0 {
            continue;
        }
        assert_eq!(threat.as_ref().map(|it| it.stages), (1..=3).find(|&stages| has_run(board, stages)));
        if let Some(Threat { stages, moves, tracks, .. }) = threat {
            let mut expected = board.legal_moves();
            expected.retain(|&tried| starts_run(board, tried, stages));
            assert_eq!(moves, expected);
            assert!(!tracks.is_empty() && tracks.iter().all(|track| track.colour == board.to_move()));
            lengths.insert(stages);
        }
    }
    assert_eq!(lengths.len(), 3);
}

#[test]
fn a_threat_of_either_colour_wins_and_is_what_its_name_says() {
    let mut kinds = Vec::new();
    for board in fresh_positions(120) {
        for colour in [board.to_move(), !board.to_move()] {
            let Some(Threat { stages, kind, moves, .. }) = Threat::find(&board, colour, 3) else { continue };
            assert!(Prover::with_mover(&board, colour).wins_with(moves[0], 2 * stages - 1));
            let next = after(&board, &moves[..1]);
            let made = attacks(&next, colour);
            let mut defended = next.legal_moves().into_iter().map(|reply| after(&next, &[reply]));
            assert!(match kind {
                ThreatKind::Attack => stages == 1,
                ThreatKind::L => stages == 2 && made.len() > 1,
                ThreatKind::Cave =>
                    stages == 2
                        && made.len() == 1
                        && made[0].moves.iter().any(|it| is_in_cave(&next, it.cell)),
                ThreatKind::Edge =>
                    stages == 3
                        && defended.all(|later| {
                            let is_l = |first: Move| attacks(&after(&later, &[first]), colour).len() > 1;
                            let mut prover = Prover::with_mover(&later, colour);
                            later.winning_track().is_some()
                                || prover.shortest_win(1).is_some()
                                || prover.winning_moves(3).into_iter().any(is_l)
                        }),
                ThreatKind::Line => stages > 2 || made[0].by == Reason::Line,
                ThreatKind::Stages => stages > 1,
            });
            kinds.extend((!kinds.contains(&kind)).then_some(kind));
        }
    }
    assert_eq!(kinds.len(), 6, "{kinds:?}");
}

#[test]
fn the_known_threats_have_their_names() {
    for (moves, kind, stages, first) in [
        (r"@0/ B1\ A0+", ThreatKind::Attack, 1, r"A3\ B3/"),
        ("@0+ A0/ A0/ @3/", ThreatKind::L, 2, r"A1\"),
        (r"@0+ A0/ A0/ B2\", ThreatKind::Edge, 3, "C1/"),
        ("@0+ A0+ B1+ C1+ D1+ D2+", ThreatKind::Cave, 2, r"B0/ C0\"),
    ] {
        let board = board(moves);
        let threat = Threat::find(&board, board.to_move(), Threat::MOST_STAGES).unwrap();
        assert_eq!((threat.kind, threat.stages, &names(&board, &threat.moves)[..]), (kind, stages, first));
    }
}

#[test]
fn a_corner_is_one_track_and_a_pair_is_two_and_each_of_their_moves_attacks() {
    let terms = |moves, colour| Vec::from_iter(corners(&board(moves), colour).iter().map(|it| it.term()));
    let white = board("").to_move();
    assert_eq!([terms("@0/", white), terms("@0+ B1+", !white)], [vec![Term::Corner], vec![]]);
    assert_eq!(terms("@0+ B1+", white), [Term::Pair]);
    for board in fresh_positions(8) {
        for corner in corners(&board, white) {
            for chosen in &corner.moves {
                assert!(
                    attacks(&after(&board, &[*chosen]), white).iter().any(|it| corner.is_within(&it.tracks))
                );
            }
        }
    }
}

#[test]
fn each_step_of_a_line_is_called_what_it_does() {
    for (moves, text, deed) in [
        ("@0/", r"B1\", Deed::Attacks),
        ("@0/", r"A0\", Deed::GivesAttack),
        ("@0/", "B1+", Deed::Quiet),
        (r"@0/ B1\", "A2+", Deed::Stops),
        (r"@0/ B1\", "A0+", Deed::LeavesAttack),
        (r"@0/ B1\", r"A2\", Deed::CompletesOther),
        (r"@0/ B1\ A0+", "B3/", Deed::CompletesLoop),
        ("@0+ A2+ A3+ A4+ A5+ A6+ A7+ B1+", "A8+", Deed::CompletesLine),
        ("@0+ A0/ A0/ @3/", r"A1\", Deed::TwoAttacks),
        (r"@0+ A0/ A0/ @3/ A1\", "@3+", Deed::StopsOne),
        (r"@0+ @1\ B2\ A0\ @2/", "A3/", Deed::CounterAttacks),
    ] {
        let board = board(moves);
        assert_eq!(LineStep::of(&board, written(&board, text)).deed, deed, "{text} after {moves}");
    }
}

#[test]
fn every_word_has_a_lesson() {
    let lessons = lessons::lessons();
    Term::VARIANTS
        .iter()
        .for_each(|term| assert!(lessons.iter().any(|it| it.id == term.lesson()), "{term:?}"));
}
