//! Attacks in store: corners and connectable pairs.

use super::term::Term;
use super::threat_search::ThreatSearch;
use super::tracks::{attacking_tracks, continues, origins};
use crate::rules::{Attack, Board, Colour, Move, Reason, Track, attacks};

/// A track that one move turns into an attack, or two that one move joins into one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Corner {
    /// One for a corner, and two for a connectable pair.
    pub tracks: Vec<Track>,
    /// Every move that makes the attack.
    pub moves: Vec<Move>,
}

impl Corner {
    pub fn term(&self) -> Term {
        if self.tracks.len() == 1 { Term::Corner } else { Term::Pair }
    }

    /// Whether all of its tracks have gone into these, which are of the same position or a later one.
    pub fn is_within(&self, later: &[Track]) -> bool {
        self.tracks.iter().all(|own| later.iter().any(|track| continues(track, own)))
    }
}

/// The corners and pairs of `colour`, whoever is to move. A track that attacks already is none.
pub fn corners(board: &Board, colour: Colour) -> Vec<Corner> {
    let (attacking, mut after) = (attacking_tracks(board, colour), board.clone());
    let is_in_store = |track: &Track| !attacking.iter().any(|other| continues(other, track));
    let mut found: Vec<Corner> = Vec::new();
    for chosen in ThreatSearch::new(board, colour).attacking_moves() {
        after.play(chosen).expect("an attacking move is legal");
        for Attack { tracks, .. } in attacks(&after, colour).iter().filter(|attack| attack.by == Reason::Loop)
        {
            let tracks = origins(board, tracks);
            let is_same =
                |known: &&mut Corner| known.tracks.len() == tracks.len() && known.is_within(&tracks);
            if let Some(known) = found.iter_mut().find(is_same) {
                known.moves.push(chosen);
            } else if (1..=2).contains(&tracks.len()) && tracks.iter().all(is_in_store) {
                found.push(Corner { tracks, moves: vec![chosen] });
            }
        }
        after.undo();
    }
    found
}
