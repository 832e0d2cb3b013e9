use libtrax::record::write_moves;
use libtrax::rules::{Board, Colour, IllegalMove, NoMoves, Outcome, Reason, Rules, Variant};

use crate::games::{board_after, game_ending_by, random_game, refusal};

/// A black track along a row of crosses.
fn row(variant: Variant, length: usize) -> Board {
    board_after(variant, &format!("@0+{}", " @1+".repeat(length - 1)))
}

#[test]
fn a_line_wins_at_the_variants_length_and_no_sooner() {
    for (variant, length) in
        [(Variant::EightByEight, 8), (Variant::TwelveByTwelve, 12), (Variant::Unlimited, 8)]
    {
        assert_eq!(row(variant, length - 1).outcome(), None);
        assert_eq!(row(variant, length).outcome(), Some(Outcome::Win(Colour::Black, Reason::Line)));
    }
}

#[test]
fn lines_do_not_count_in_loop_trax() {
    assert_eq!(row(Variant::Loop, 20).outcome(), None);
}

#[test]
fn a_track_that_turns_in_the_last_column_is_no_line() {
    let board = board_after(Variant::EightByEight, &format!("@0+{} @1/", " @1+".repeat(6)));
    assert_eq!((board.bounds().width(), board.outcome()), (8, None));
}

#[test]
fn closing_only_the_opponents_loop_loses() {
    let board = board_after(Variant::EightByEight, r"@0/ B1\ A2\");
    assert_eq!(board.to_move(), Colour::Black);
    assert_eq!(board.outcome(), Some(Outcome::Win(Colour::Black, Reason::Loop)));
}

#[test]
fn when_both_colours_are_complete_the_mover_wins() {
    let has_loop =
        |board: &Board, colour| board.tiles().any(|laid| board.track(laid.cell, colour).unwrap().closed);
    let games = (0..5000).map(|seed| random_game(Rules::default(), seed));
    let mut both = games.filter(|game| Colour::ALL.into_iter().all(|colour| has_loop(game, colour)));
    for mover in Colour::ALL {
        let game = both.find(|game| game.to_move() != mover).unwrap();
        assert_eq!(game.outcome(), Some(Outcome::Win(mover, Reason::Loop)));
    }
}

#[test]
fn with_no_legal_move_the_game_is_drawn_or_the_last_mover_loses() {
    let drawn = game_ending_by(Reason::NoMoves);
    assert_eq!(drawn.outcome(), Some(Outcome::Draw(Reason::NoMoves)));
    assert_eq!(refusal(&drawn, "A1+"), IllegalMove::GameOver);
    let rules = Rules { no_moves: NoMoves::LastLoses, ..drawn.rules() };
    let lost = board_after(rules, &write_moves(drawn.moves()));
    assert_eq!(lost.outcome(), Some(Outcome::Win(lost.to_move(), Reason::NoMoves)));
}
