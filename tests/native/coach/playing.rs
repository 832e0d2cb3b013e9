//! Attacks, the guard, and the prover behind them.

use libtrax::coach::{Prover, guard};
use libtrax::rules::{Board, Colour, Move, Reason, attacks};

use super::{after, board, names, written};
use crate::games::{all_rules, random_game};

/// The last few positions of random games, under all rules.
fn late_positions() -> impl Iterator<Item = Board> {
    let games = all_rules().flat_map(|rules| (0..8).map(move |seed| random_game(rules, seed)));
    games.flat_map(|mut game| (0..3).filter_map(move |_| game.undo().map(|_| game.clone())))
}

fn winner(board: &Board) -> Option<Colour> {
    board.outcome()?.winner()
}

/// The slow, obvious search.
fn wins(board: &mut Board, colour: Colour, plies: u32) -> bool {
    if board.outcome().is_some() || plies == 0 {
        return winner(board) == Some(colour);
    }
    let (is_own_turn, mut moves) = (board.to_move() == colour, board.legal_moves().into_iter());
    let leads_to_win = |tried| {
        board.play(tried).unwrap();
        let result = wins(board, colour, plies - 1);
        board.undo();
        result
    };
    if is_own_turn { moves.any(leads_to_win) } else { moves.all(leads_to_win) }
}

#[test]
fn the_prover_agrees_with_the_obvious_search() {
    let mut won = 0;
    for board in late_positions().filter(|board| board.rules().variant.size() == 8) {
        for plies in 1..=4 {
            let mut expected = board.legal_moves();
            expected.retain(|&tried| wins(&mut after(&board, &[tried]), board.to_move(), plies - 1));
            assert_eq!(Prover::new(&board).winning_moves(plies), expected);
            won += expected.len();
        }
    }
    assert!(won > 0);
}

#[test]
fn the_movers_attacks_hold_exactly_the_moves_that_win() {
    for board in late_positions() {
        let mut marked: Vec<Move> =
            attacks(&board, board.to_move()).into_iter().flat_map(|attack| attack.moves).collect();
        let mut winning = board.legal_moves();
        winning.retain(|&tried| {
            after(&board, &[tried]).winning_track().is_some_and(|track| track.colour == board.to_move())
        });
        marked.sort();
        marked.dedup();
        winning.sort();
        assert_eq!(marked, winning);
    }
}

#[test]
fn a_half_circle_is_one_attack_with_two_ways_to_close_it() {
    let board = board(r"@0/ B1\");
    let [attack] = &attacks(&board, Colour::Black)[..] else { panic!("not one attack") };
    assert_eq!((attack.by, names(&board, &attack.moves)), (Reason::Loop, r"A2\ B2/".to_owned()));
    assert_eq!(attack.tracks.iter().map(|track| track.pieces.len()).collect::<Vec<_>>(), [2]);
    assert_eq!(attacks(&board, Colour::White), []);
}

#[test]
fn the_guard_shows_how_a_move_loses_at_once() {
    let board = board(r"@0/ B1\");
    let careless = written(&board, "A0+");
    let blunder = guard(&board, careless).unwrap();
    assert_eq!(after(&board, &[careless, blunder.reply.unwrap()]).winning_track(), Some(blunder.track));
    assert!(blunder.avoidable);
    assert_eq!(guard(&board, written(&board, r"A2\")).unwrap().reply, None);
    assert_eq!(guard(&board, written(&board, "A2+")), None);
}

#[test]
fn the_guard_knows_when_nothing_helps() {
    let board = board(r"@0+ A0/ A0/ @3/ A1\");
    assert!(board.legal_moves().into_iter().all(|tried| !guard(&board, tried).unwrap().avoidable));
}
