//! Lists the moves of a position, most promising first.

use super::value::MAX_PLY;
use super::{Node, Search};
use crate::engine::learned::exit_rows;
use crate::engine::picture::Frame;
use crate::rules::{Cell, Colour, Move, Side, Tile};

/// A rank, a cell and a tile in one number, so that the best of many is found with vector instructions.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ranked(i32);

impl Ranked {
    const MOVE_BITS: u32 = 19;
    /// Moves that are too far from an attack to be likely to stop it rank below this.
    const DISTANT: i32 = -1500;

    #[inline(always)]
    pub fn new(Move { cell, tile }: Move, rank: i32) -> Ranked {
        // The size limit keeps every cell within 127 of the first.
        Ranked(rank << Ranked::MOVE_BITS | (cell.column & 0xFF) << 11 | (cell.row & 0xFF) << 3 | tile as i32)
    }

    #[inline(always)]
    pub fn chosen(self) -> Move {
        let cell = Cell::new(((self.0 >> 11) as i8).into(), ((self.0 >> 3) as i8).into());
        Move { cell, tile: Tile::ALL[self.0 as usize % 8] }
    }

    fn rank(self) -> i32 {
        self.0 >> Ranked::MOVE_BITS
    }

    pub fn is_distant(self) -> bool {
        self.rank() < Ranked::DISTANT
    }

    /// Moves the best to the front. Most positions need only their first few, so a sort would be wasted.
    #[inline(always)]
    pub fn bring_best_forward(moves: &mut [Ranked]) -> Option<Ranked> {
        let first = *moves.first()?;
        let best = moves.iter().fold(first.0, |best, ranked| best.max(ranked.0));
        for ranked in moves.iter_mut() {
            ranked.0 = if ranked.0 == best { first.0 } else { ranked.0 };
        }
        moves[0] = Ranked(best);
        Some(moves[0])
    }

    /// Raises the rank of `chosen`, if it is among `moves`.
    #[inline(always)]
    fn favour(moves: &mut [Ranked], chosen: Move, bonus: i32) {
        let bare = Ranked::new(chosen, 0).0;
        for ranked in moves {
            ranked.0 +=
                i32::from(ranked.0 & ((1 << Ranked::MOVE_BITS) - 1) == bare) * (bonus << Ranked::MOVE_BITS);
        }
    }
}

/// Ranks are in the network's sixteenths of log-odds. History moves one by up to 32, a killer by this.
const KILLER_BONUS: i32 = 24;
const HISTORY_SHIFT: u32 = 8;
const HISTORY_PER_PLY: i32 = 200;
/// A defence is looked for first within so many cells of the attack.
const DEFENCE_REACH: i32 = 2;
const HISTORY_LIMIT: i32 = 8192;

/// Which moves have refuted others so far.
pub struct History {
    /// By colour, cell and tile. Cells 16 apart share an entry.
    scores: [[[i16; 8]; 256]; 2],
    /// The last move to cause a cut-off at each ply.
    killers: [Option<Move>; MAX_PLY + 1],
}

impl History {
    pub fn new() -> History {
        History { scores: [[[0; 8]; 256]; 2], killers: [None; MAX_PLY + 1] }
    }

    #[inline(always)]
    fn index(cell: Cell) -> usize {
        ((cell.row & 15) << 4 | cell.column & 15) as usize
    }

    #[inline(always)]
    fn score(&self, mover: Colour, chosen: Move) -> i32 {
        self.scores[mover as usize][History::index(chosen.cell)][chosen.tile as usize].into()
    }

    /// The nearer a score is to its limit, the less it moves that way.
    fn adjust(&mut self, mover: Colour, chosen: Move, change: i32) {
        let score = &mut self.scores[mover as usize][History::index(chosen.cell)][chosen.tile as usize];
        *score += (change - i32::from(*score) * change.abs() / HISTORY_LIMIT) as i16;
    }

    pub fn note_cut_off(&mut self, node: &Node, refutation: Move, failed: &[Ranked]) {
        let change = (HISTORY_PER_PLY * (node.depth + 1)).min(HISTORY_LIMIT / 4);
        self.adjust(node.mover, refutation, change);
        for ranked in failed {
            self.adjust(node.mover, ranked.chosen(), -change);
        }
        self.killers[node.ply] = Some(refutation);
    }
}

impl Search<'_> {
    /// Pushes the moves of the position. A few may not fit, or come twice.
    #[inline(never)]
    pub(super) fn list_moves(&mut self, node: &Node, attack: Option<Move>) {
        self.take_picture(node);
        let super::Memory { picture, moves, history, .. } = &mut *self.memory;
        let (first, bounds) = (moves.len(), picture.frame.bounds);
        let rate = |index: usize| match attack {
            Some(attack) if !may_defend(picture.ends()[index].cell(bounds), attack.cell, &picture.frame) => {
                [Ranked::DISTANT - 200; 3]
            }
            _ => self.network.rate_exits(&exit_rows(picture, index)),
        };
        picture.for_each_move(rate, |chosen, exits| {
            let promise: i32 = exits.iter().map(|(ratings, exit)| ratings[*exit]).sum();
            moves.push(Ranked::new(chosen, promise + (history.score(node.mover, chosen) >> HISTORY_SHIFT)));
        });
        if picture.outline.has_holes {
            let is_unlisted =
                |chosen: &Move| picture.ends().iter().all(|end| end.cell(bounds) != chosen.cell);
            moves.extend(
                self.board.candidates().into_iter().filter(is_unlisted).map(|chosen| Ranked::new(chosen, 0)),
            );
        }
        if let Some(killer) = history.killers[node.ply] {
            Ranked::favour(&mut moves[first..], killer, KILLER_BONUS);
        }
    }
}

/// An attack is stopped where it is, or from afar: by fixing the frame on the far side, or by making the position
/// longer than a line that was about to span it.
#[inline(always)]
fn may_defend(cell: Cell, attack: Cell, frame: &Frame) -> bool {
    let acts_from_afar = |side: Side| {
        let axis = side.axis() as usize;
        let fixes_frame = frame.spare[axis] == 1 && frame.bounds.gap(attack, side.opposite()) <= 0;
        frame.bounds.gap(cell, side) < 0 && (fixes_frame || frame.lacking[axis] == 0)
    };
    (cell.column - attack.column).abs() + (cell.row - attack.row).abs() <= DEFENCE_REACH
        || Side::ALL.into_iter().any(acts_from_afar)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Bounds;

    #[test]
    fn a_new_row_at_the_far_end_may_stop_a_line_but_a_new_column_does_not() {
        let bounds = Bounds { left: 0, top: 0, right: 5, bottom: 7 };
        let frame = Frame { bounds, lengths: [6, 8], spare: [122, 120], lacking: [2, 0] };
        let attack = Cell::new(3, 6);
        assert!(may_defend(Cell::new(3, -1), attack, &frame));
        assert!(!may_defend(Cell::new(-1, 0), attack, &frame));
    }
}
