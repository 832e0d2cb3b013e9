//! Tracks that are on their way to being a line.

use super::tracks::continues;
use crate::rules::{Axis, Board, Colour, Track};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LongTrack {
    pub track: Track,
    /// The columns or rows that lie between its two ends.
    pub span: u32,
}

impl LongTrack {
    pub fn continues(&self, earlier: &LongTrack) -> bool {
        continues(&self.track, &earlier.track)
    }

    fn of(track: Track) -> LongTrack {
        let [first, last] = [track.pieces[0].reversed(), track.pieces[track.pieces.len() - 1]]
            .map(|end| end.cell.neighbour(end.to));
        let distance = first.column.abs_diff(last.column).max(first.row.abs_diff(last.row));
        LongTrack { span: distance.saturating_sub(1), track }
    }
}

/// The tracks of `colour` that span at least half of what a line needs, the longest first.
pub fn long_tracks(board: &Board, colour: Colour) -> Vec<LongTrack> {
    let Some(shortest_line) = board.rules().variant.shortest_line() else { return Vec::new() };
    let shorter_side = Axis::ALL.map(|axis| board.bounds().length(axis)).into_iter().min().unwrap_or(0);
    let needed = shortest_line.max(shorter_side) as u32;
    let mut tracks: Vec<LongTrack> = Vec::new();
    for long in board.tiles().filter_map(|laid| board.track(laid.cell, colour)).map(LongTrack::of) {
        if 2 * long.span >= needed && !tracks.iter().any(|known| known.continues(&long)) {
            tracks.push(long);
        }
    }
    tracks.sort_by_key(|long| std::cmp::Reverse(long.span));
    tracks
}
