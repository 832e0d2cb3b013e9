//! What holds in every game, tried on seeded random ones.

use std::collections::{BTreeMap, HashSet};

use libtrax::record::write_moves;
use libtrax::rules::{Board, Cell, Colour, IllegalMove, Move, Outcome, Reason, Side, Tile};

use super::reference::Reference;
use crate::games::random_games;

/// Calls `check` on every position of a game, from the empty board to the last.
fn at_every_position(game: &Board, mut check: impl FnMut(&mut Board, &Reference)) {
    let mut board = Board::new(game.rules());
    let mut reference = Reference::new(game.rules());
    check(&mut board, &reference);
    for chosen in game.moves() {
        reference = reference.after(chosen).unwrap_or_else(|| panic!("{chosen:?} after {}", name(&board)));
        board.play(chosen).unwrap();
        check(&mut board, &reference);
    }
}

fn name(board: &Board) -> String {
    format!("{:?}: {}", board.rules(), write_moves(board.moves()))
}

fn tiles_of(board: &Board) -> BTreeMap<Cell, Tile> {
    board.tiles().map(|laid| (laid.cell, laid.tile)).collect()
}

#[test]
fn tiles_bounds_and_outcomes_are_those_of_the_reference() {
    let mut endings = HashSet::new();
    for game in random_games(24) {
        at_every_position(&game, |board, reference| {
            assert_eq!(tiles_of(board), reference.tiles, "{}", name(board));
            assert_eq!(board.bounds(), reference.bounds(), "{}", name(board));
            assert_eq!(board.outcome(), reference.outcome(), "{}", name(board));
        });
        endings.extend(game.outcome());
    }
    assert_eq!(endings.len(), 7, "either colour should win in three ways, and a game be drawn: {endings:?}");
}

#[test]
fn every_conceivable_move_is_judged_as_by_the_reference() {
    let mut third_tracks = 0;
    for game in random_games(4) {
        at_every_position(&game, |board, reference| {
            let legal = reference.legal_moves();
            assert_eq!(board.legal_moves(), legal, "{}", name(board));
            for chosen in reference.conceivable_moves() {
                let played = board.play(chosen).map(|()| board.undo());
                assert_eq!(played.is_ok(), legal.contains(&chosen), "{chosen:?} after {}", name(board));
                third_tracks += usize::from(matches!(played, Err(IllegalMove::ThreeTracks { .. })));
            }
        });
    }
    assert!(third_tracks > 0);
}

#[test]
fn a_preview_shows_what_the_move_then_does() {
    for game in random_games(2) {
        let mut board = game.clone();
        board.undo();
        for cell in board.reach().cells() {
            for chosen in Tile::ALL.map(|tile| Move { cell, tile }) {
                let preview = board.preview(chosen);
                assert_eq!(preview.refusal, board.play(chosen).err(), "{}", name(&board));
                if preview.refusal.is_none() {
                    assert_eq!(preview.forced, Vec::from_iter(board.last_turn().skip(1)), "{}", name(&board));
                    board.undo();
                }
            }
        }
    }
}

#[test]
fn the_winning_track_is_the_winners_whole_loop_or_line() {
    for game in random_games(24) {
        let reference =
            game.moves().fold(Reference::new(game.rules()), |before, chosen| before.after(chosen).unwrap());
        let Some(Outcome::Win(winner, reason @ (Reason::Loop | Reason::Line))) = reference.outcome() else {
            assert_eq!(game.winning_track(), None, "{}", name(&game));
            continue;
        };
        let track = game.winning_track().unwrap_or_else(|| panic!("no track in {}", name(&game)));
        let (first, last) = (track.pieces[0], track.pieces[track.pieces.len() - 1]);
        assert_eq!((track.colour, track.closed), (winner, reason == Reason::Loop));
        assert_eq!(reference.completion(first.cell, winner), Some(reason), "{}", name(&game));
        for pair in track.pieces.windows(2) {
            assert_eq!(
                (pair[0].cell.neighbour(pair[0].to), pair[0].to.opposite()),
                (pair[1].cell, pair[1].from)
            );
        }
        let beyond = [first.cell.neighbour(first.from), last.cell.neighbour(last.to)];
        if track.closed {
            assert_eq!(beyond, [last.cell, first.cell]);
        } else {
            assert_eq!(beyond.map(|cell| game.tile(cell)), [None, None]);
        }
    }
}

#[test]
fn undo_restores_the_whole_board() {
    for mut game in random_games(4) {
        let moves: Vec<Move> = game.moves().collect();
        for (count, &last) in moves.iter().enumerate().rev() {
            // Trying the other moves first leaves whatever trace a search would.
            assert_eq!(game.undo(), Some(last));
            for chosen in game.legal_moves() {
                game.play(chosen).unwrap();
                game.undo();
            }
            let mut fresh = Board::new(game.rules());
            moves[..count].iter().for_each(|&chosen| fresh.play(chosen).unwrap());
            assert!(game == fresh, "{}", name(&fresh));
        }
        assert_eq!(game.undo(), None);
    }
}

/// A way to turn, flip and recolour a game.
#[derive(Clone, Copy, Debug)]
struct Symmetry {
    quarter_turns: usize,
    mirrored: bool,
    exchanged: bool,
}

impl Symmetry {
    fn all() -> impl Iterator<Item = Symmetry> {
        (0..16).map(|bits| Symmetry {
            quarter_turns: bits % 4,
            mirrored: bits & 4 != 0,
            exchanged: bits & 8 != 0,
        })
    }

    fn side(self, side: Side) -> Side {
        let turned = (0..self.quarter_turns).fold(side, |side, _| side.clockwise());
        if self.mirrored && matches!(turned, Side::Left | Side::Right) { turned.opposite() } else { turned }
    }

    fn colour(self, colour: Colour) -> Colour {
        if self.exchanged { !colour } else { colour }
    }

    /// Exchanging the tracks' colours does not change who moved, and so who wins when both are complete.
    fn outcome(self, board: &Board, reference: &Reference) -> Option<Outcome> {
        let mover = !board.to_move();
        let win = |colour| Some(Outcome::Win(colour, reference.win_of(self.colour(colour))?.reason()));
        win(mover).or(win(!mover)).or(board.outcome())
    }

    fn image(self, Move { cell, tile }: Move) -> Move {
        let (right, down) = (self.side(Side::Right).step(), self.side(Side::Bottom).step());
        let cell =
            Cell::new(cell.column * right.0 + cell.row * down.0, cell.column * right.1 + cell.row * down.1);
        let is_image = |image: &Tile| {
            Side::ALL.into_iter().all(|side| image.colour(self.side(side)) == self.colour(tile.colour(side)))
        };
        Move { cell, tile: Tile::ALL.into_iter().find(is_image).unwrap() }
    }
}

/// Only the symmetries that leave a legal first tile can be played. The others only rename the first move.
#[test]
fn rotating_mirroring_or_exchanging_colours_changes_no_result() {
    for game in random_games(8) {
        let first = game.moves().next().unwrap();
        for symmetry in Symmetry::all().filter(|symmetry| Tile::FIRST.contains(&symmetry.image(first).tile)) {
            let mut image = Board::new(game.rules());
            at_every_position(&game, |board, reference| {
                let Some(last) = board.moves().last() else { return };
                image.play(symmetry.image(last)).unwrap();
                let legal = board.legal_moves().into_iter().map(|chosen| symmetry.image(chosen));
                assert_eq!(HashSet::<Move>::from_iter(legal), HashSet::from_iter(image.legal_moves()));
                assert_eq!(image.tile_count(), reference.tiles.len());
                assert_eq!(
                    image.outcome(),
                    symmetry.outcome(board, reference),
                    "{symmetry:?} of {}",
                    name(board)
                );
            });
        }
    }
}
