//! Finds wins in one move without trying every move.
//!
//! Only the cells at which a track nearly closes or nearly spans the frame are tried. That misses a few
//! wins deep in hollows, which costs a little strength but never a proof: a position is called lost only
//! after every move in it has been played.

use super::room::{Room, distance};
use super::sight::Sight;
use crate::rules::{Bend, Board, Colour, Move, Outline, Tile};

/// What one move could do, whoever plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Danger {
    None,
    /// The mover wins with this move.
    Win(Move),
    /// The opponent would win with this move.
    Attack(Move),
}

/// A buffer for the ends whose cells are worth trying.
#[derive(Default)]
pub(super) struct Suspects(Vec<usize>);

impl Suspects {
    pub fn find_danger(
        &mut self,
        board: &mut Board,
        outline: &Outline,
        mover: Colour,
        sight: &Sight,
    ) -> Danger {
        let room = Room::of(board);
        self.0.clear();
        for index in 0..outline.ends.len() {
            self.suspect_track(outline, &room, index);
            self.suspect_joins(outline, &room, index);
        }
        let mut danger = Danger::None;
        for (count, &index) in self.0.iter().enumerate() {
            let end = &outline.ends[index];
            if room.ahead(end) == 0 || self.0[..count].contains(&index) {
                continue;
            }
            let entering = board.entering(end.cell);
            for exit in end.exits() {
                let tried = Move { cell: end.cell, tile: Tile::joining(end.colour, end.side, exit) };
                if !entering.accepts(tried.tile) || board.make(tried).is_err() {
                    continue;
                }
                let winner = board.winner_after(mover).filter(|_| sight.notices(board));
                board.unmake();
                match winner {
                    Some(winner) if winner == mover => return Danger::Win(tried),
                    Some(_) => danger = Danger::Attack(tried),
                    None => {}
                }
            }
        }
        danger
    }

    /// A track that is a tile or two short of a line, or whose ends face each other in a hollow.
    #[inline(always)]
    fn suspect_track(&mut self, outline: &Outline, room: &Room, index: usize) {
        let end = &outline.ends[index];
        let other = &outline.ends[end.partner];
        if end.partner <= index {
            return;
        }
        let steps = end.partner - index;
        let is_across_hollow =
            (distance(end.cell, other.cell) <= 3) & (steps > 2) & (steps + 2 < outline.ends.len());
        if (room.nearest_line_gap(end.cell, other.cell) <= 2) | is_across_hollow {
            // An end that has left the position sideways needs new room before it can go anywhere.
            let inside = [index, end.partner]
                .into_iter()
                .filter(|&index| room.bounds.contains(outline.ends[index].cell));
            self.0.extend(inside);
            if room.nearest_line_gap(end.cell, other.cell) <= 1 {
                self.0.extend([index, end.partner]);
            }
        }
    }

    /// Two ends of one colour that a single move can join, if that would complete a loop or a line.
    #[inline(always)]
    fn suspect_joins(&mut self, outline: &Outline, room: &Room, index: usize) {
        let end = &outline.ends[index];
        let mut last = end;
        for steps in 1..=3 {
            if last.bend == Bend::Outer {
                return;
            }
            let other_index = outline.after(index, steps);
            last = &outline.ends[other_index];
            if last.colour == end.colour {
                let (one, other) = (outline.ends[end.partner].cell, outline.ends[last.partner].cell);
                let closes =
                    end.partner == other_index || distance(one, other) <= 1 && room.bounds.contains(one);
                if closes || room.nearest_line_gap(one, other) <= 1 {
                    self.0.extend((0..=steps).map(|step| outline.after(index, step)));
                }
                return;
            }
        }
    }
}
