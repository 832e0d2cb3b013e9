//! The four figures of the boxed game's rule sheet.

use libtrax::record::play_text;
use libtrax::rules::{Cell, Colour, Outcome, Reason, Side, Tile, Variant};

use crate::games::board_after;

#[test]
fn a_cell_that_both_colours_enter_takes_exactly_two_tiles() {
    let board = board_after(Variant::EightByEight, "@0+ B1+ A2+");
    let cell = Cell::new(1, 1);
    let entering = [Side::Top, Side::Left].map(|side| board.entering(cell).colour(side));
    assert_eq!(entering, [Some(Colour::White), Some(Colour::Black)]);
    let there = board.legal_moves().into_iter().filter(|chosen| chosen.cell == cell);
    assert_eq!(Vec::from_iter(there.map(|chosen| chosen.tile)), [Tile::TopBottom, Tile::TopRight]);
}

#[test]
fn one_move_forces_two_tiles_that_close_a_white_oval() {
    let mut board = board_after(Variant::EightByEight, r"@0/ @1+ @1\");
    play_text(&mut board, "B0+").unwrap();
    assert_eq!(
        Vec::from_iter(board.last_turn().skip(1).map(|laid| laid.tile)),
        [Tile::BottomLeft, Tile::BottomRight]
    );
    assert_eq!(board.outcome(), Some(Outcome::Win(Colour::White, Reason::Loop)));
    assert_eq!(board.winning_track().unwrap().pieces.len(), 6);
}

#[test]
fn a_winding_white_line_across_eight_columns_wins() {
    let mut board = board_after(Variant::EightByEight, r"@0/ A0/ B1+ C1+ D1\ D2\ E2+ F2+ G2+");
    assert_eq!(board.outcome(), None);
    play_text(&mut board, "H2+").unwrap();
    assert_eq!(board.outcome(), Some(Outcome::Win(Colour::White, Reason::Line)));
    assert_eq!(board.winning_track().unwrap().pieces.len(), 10);
}

/// On the sheet Black starts, so its White is the rules' second player.
#[test]
fn ignoring_a_half_circle_loses_in_four_moves() {
    let board = board_after(Variant::EightByEight, r"@0/ B1\ A0+ B3/");
    assert_eq!(board.last_turn().len(), 2);
    assert_eq!(board.outcome(), Some(Outcome::Win(Colour::Black, Reason::Loop)));
    assert_eq!(board.winning_track().unwrap().pieces.len(), 4);
}
