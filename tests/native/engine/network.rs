//! What the network is shown.

use libtrax::engine::learned::{Detail, Network, Surveyor, Weights};
use libtrax::rules::{Board, Cell, Move, Side, Tile};

use super::full_width::wins_within;
use super::positions;

/// The game reflected in its main diagonal, or else from left to right.
fn reflected(game: &Board, is_diagonal: bool) -> Option<Board> {
    let side = |side: Side| Side::ALL[if is_diagonal { 3 - side as usize } else { (4 - side as usize) % 4 }];
    let mut board = Board::new(game.rules());
    for Move { cell, tile } in game.moves() {
        let cell =
            if is_diagonal { Cell::new(cell.row, cell.column) } else { Cell::new(-cell.column, cell.row) };
        let is_image =
            |other: &Tile| Side::ALL.into_iter().all(|old| other.colour(side(old)) == tile.colour(old));
        // Only one of the two first tiles is its own image in each mirror.
        board.play(Move { cell, tile: Tile::ALL.into_iter().find(is_image)? }).ok()?;
    }
    Some(board)
}

fn sorted_rows(board: &mut Board) -> Option<Vec<u16>> {
    let mut rows = Surveyor::new(Detail::Full).survey(board, None)?.value_rows.clone();
    rows.sort_unstable();
    Some(rows)
}

#[test]
fn a_position_and_its_reflections_have_the_same_rows() {
    let mut compared = [0; 2];
    for mut board in positions(40, 4) {
        for is_diagonal in [false, true] {
            let rows = reflected(&board, is_diagonal)
                .and_then(|mut image| sorted_rows(&mut image))
                .zip(sorted_rows(&mut board));
            if let Some((image, original)) = rows {
                assert_eq!(image, original);
                compared[usize::from(is_diagonal)] += 1;
            }
        }
    }
    assert!(compared.iter().all(|&count| count >= 10), "{compared:?}");
}

#[test]
fn nearly_every_win_in_one_is_found_without_trying_every_move() {
    let can_win = |board: &mut Board| wins_within(board, board.to_move(), 1);
    let mut winnable: Vec<Board> =
        positions(60, 1).filter_map(|mut board| can_win(&mut board).then_some(board)).collect();
    winnable.retain(|board| board.tile_count() < 56);
    let missed = winnable.iter_mut().filter_map(sorted_rows).count();
    assert!(winnable.len() > 100 && missed * 20 < winnable.len(), "{missed} of {}", winnable.len());
}

#[test]
fn a_file_that_is_not_a_whole_network_is_refused() {
    let bytes = Weights::zero(Detail::Basic).to_bytes();
    assert!(Network::from_bytes(&bytes).is_ok());
    for damaged in [&bytes[..bytes.len() - 1], &bytes[1..], &[]] {
        assert!(Network::from_bytes(damaged).is_err());
    }
}

#[test]
fn training_goes_on_from_exactly_the_weights_that_play() {
    let weights = Weights::from(&Network::built_in());
    assert!(weights.to_bytes() == include_bytes!("../../../weights/network.bin"));
}
