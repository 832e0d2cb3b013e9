//! Following a track from one position to a later one, in which it may have grown or joined another.

use crate::rules::{Board, Colour, Track, attacks};

/// Whether `later` is what has become of `earlier`. A tile has one track of each colour, so one cell tells.
pub(super) fn continues(later: &Track, earlier: &Track) -> bool {
    later.colour == earlier.colour && later.pieces.iter().any(|piece| piece.cell == earlier.pieces[0].cell)
}

/// The tracks of `board` that have become part of these later ones, each once.
pub(super) fn origins(board: &Board, later: &[Track]) -> Vec<Track> {
    let mut found: Vec<Track> = Vec::new();
    for track in later {
        for origin in track.pieces.iter().filter_map(|piece| board.track(piece.cell, track.colour)) {
            if !found.iter().any(|known| continues(known, &origin)) {
                found.push(origin);
            }
        }
    }
    found
}

/// The tracks of every attack of `colour`.
pub fn attacking_tracks(board: &Board, colour: Colour) -> Vec<Track> {
    attacks(board, colour).into_iter().flat_map(|attack| attack.tracks).collect()
}
