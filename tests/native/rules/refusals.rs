//! A refused move names its cause.

use libtrax::record::play_text;
use libtrax::rules::{Axis, Cell, Colour, IllegalMove, Move, Tile, Variant};

use crate::games::{board_after, refusal};

fn refusal_after(moves: &str, text: &str) -> IllegalMove {
    refusal(&board_after(Variant::EightByEight, moves), text)
}

#[test]
fn there_are_only_two_first_moves() {
    for text in [r"@0\", "A1+"] {
        assert_eq!(refusal_after("", text), IllegalMove::NotAFirstMove);
    }
}

#[test]
fn a_tile_needs_an_empty_cell_beside_another() {
    assert_eq!(refusal_after("@0+", "A1+"), IllegalMove::Occupied);
    for text in ["@0+", "B2+", "ZZ999+"] {
        assert_eq!(refusal_after("@0+", text), IllegalMove::NotTouching);
    }
}

#[test]
fn a_cell_however_distant_is_refused_calmly() {
    let mut board = board_after(Variant::EightByEight, "@0+");
    for cell in [Cell::new(i32::MAX, i32::MIN), Cell::new(17, 0), Cell::new(0, 16)] {
        assert_eq!(board.play(Move { cell, tile: Tile::TopBottom }), Err(IllegalMove::NotTouching));
    }
}

#[test]
fn tracks_must_meet_their_own_colour() {
    assert_eq!(refusal_after("@0+ B1+ A2+", "B2/"), IllegalMove::Mismatch);
}

#[test]
fn a_third_track_is_refused_with_its_cell_and_colour() {
    // The move forces B3 and C4, whose black tracks join the one from D3 in entering C3.
    let mut board = board_after(Variant::EightByEight, r"@0/ @1+ C1/ A0/ D2\ D3+ D4/ D5+ A3+ A4\");
    let expected = IllegalMove::ThreeTracks { cell: Cell::new(1, 1), colour: Colour::Black };
    assert_eq!(refusal(&board, r"B4\"), expected);
    let message = play_text(&mut board, r"B4\").unwrap_err().to_string();
    assert_eq!(message, r"move 11 (B4\): three black tracks would enter C3");
}

#[test]
fn each_axis_of_the_frame_locks_on_its_own() {
    let wide = format!("@0/{}", " @1+".repeat(7));
    let high = format!("@0/{}", " A0+".repeat(7));
    for (moves, axis, beyond, within) in
        [(wide, Axis::Across, ["@1+", "I1+"], "A0+"), (high, Axis::Down, ["A0+", "A9+"], "@1+")]
    {
        for text in beyond {
            assert_eq!(refusal_after(&moves, text), IllegalMove::FrameFull { axis, size: 8 });
        }
        assert_eq!(board_after(Variant::EightByEight, &format!("{moves} {within}")).move_count(), 9);
    }
}

#[test]
fn nothing_is_played_after_a_win() {
    assert_eq!(refusal_after(r"@0/ B1\ A2\", "@1+"), IllegalMove::GameOver);
}
