//! Following a track tile by tile, to show it. The rules themselves never need to.

use super::{Board, Cell, Colour, Outcome, Reason, Side};

/// The part of a track that lies on one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// The tile's cell.
    pub cell: Cell,
    /// Where the track comes in.
    pub from: Side,
    /// Where it goes on.
    pub to: Side,
}

/// A whole track, from end to end or once round.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Track {
    /// Its colour.
    pub colour: Colour,
    /// Its pieces, in order.
    pub pieces: Vec<Piece>,
    /// Whether it is a loop.
    pub closed: bool,
}

impl Piece {
    /// The same piece, run the other way.
    #[must_use]
    pub fn reversed(self) -> Piece {
        Piece { cell: self.cell, from: self.to, to: self.from }
    }
}

impl Board {
    /// The track of `colour` that runs through the tile in `cell`. A loop starts at that tile.
    pub fn track(&self, cell: Cell, colour: Colour) -> Option<Track> {
        let [from, to] = self.tile(cell)?.sides(colour);
        let start = Piece { cell, from, to };
        let mut pieces = self.pieces_from(start);
        let closed = pieces.last().and_then(|&last| self.piece_after(last)) == Some(start);
        if !closed {
            let behind = self.pieces_from(start.reversed());
            pieces.splice(0..0, behind[1..].iter().rev().map(|piece| piece.reversed()));
        }
        Some(Track { colour, pieces, closed })
    }

    /// The loop or line that has won the game.
    pub fn winning_track(&self) -> Option<Track> {
        let Some(Outcome::Win(colour, reason)) = self.win() else { return None };
        let mut tracks = self.last_turn().filter_map(|laid| self.track(laid.cell, colour));
        tracks.find(|track| if reason == Reason::Loop { track.closed } else { self.spans(track) })
    }

    pub(crate) fn spans(&self, track: &Track) -> bool {
        let (Some(first), Some(last)) = (track.pieces.first(), track.pieces.last()) else { return false };
        let bounds = self.bounds();
        let long_enough = |shortest| bounds.length(last.to.axis()) >= shortest;
        first.from == last.to.opposite()
            && bounds.gap(first.cell, first.from) == 0
            && bounds.gap(last.cell, last.to) == 0
            && self.rules().variant.shortest_line().is_some_and(long_enough)
    }

    fn pieces_from(&self, start: Piece) -> Vec<Piece> {
        std::iter::successors(Some(start), |&piece| self.piece_after(piece).filter(|&next| next != start))
            .collect()
    }

    fn piece_after(&self, piece: Piece) -> Option<Piece> {
        let cell = piece.cell.neighbour(piece.to);
        let from = piece.to.opposite();
        Some(Piece { cell, from, to: self.tile(cell)?.shape().exit(from) })
    }
}
