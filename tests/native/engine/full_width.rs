//! A search that tries everything and trusts nothing but the rules.

use libtrax::rules::{Board, Colour};

/// Whether `colour` wins within `plies`, whatever the other does.
pub fn wins_within(board: &mut Board, colour: Colour, plies: u32) -> bool {
    if let Some(outcome) = board.outcome() {
        return outcome.winner() == Some(colour);
    }
    if plies == 0 {
        return false;
    }
    let is_mover = board.to_move() == colour;
    let mut moves = board.legal_moves().into_iter();
    let wins_after = |chosen| {
        board.play(chosen).unwrap();
        let wins = wins_within(board, colour, plies - 1);
        board.undo();
        wins
    };
    if is_mover { moves.any(wins_after) } else { moves.all(wins_after) }
}

/// The length of the shortest win for `colour`, if it has one of at most `longest` plies.
pub fn shortest_win(board: &Board, colour: Colour, longest: u32) -> Option<u32> {
    (0..=longest).find(|&plies| wins_within(&mut board.clone(), colour, plies))
}
