//! Ranks moves, so that the most promising is searched first.

use super::node::Node;
use super::value::MAX_PLY;
use crate::rules::{Cell, Colour, Move, Tile};

/// A rank, a cell and a tile in one number, so that the best of many is found with vector instructions.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ranked(i32);

impl Ranked {
    const MOVE_BITS: u32 = 19;
    /// Moves that are too far from an attack to be likely to stop it rank below this.
    pub const DISTANT: i32 = -1500;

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

    pub fn rank(self) -> i32 {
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
    pub fn favour(moves: &mut [Ranked], chosen: Move, bonus: i32) {
        let bare = Ranked::new(chosen, 0).0;
        for ranked in moves {
            ranked.0 +=
                i32::from(ranked.0 & ((1 << Ranked::MOVE_BITS) - 1) == bare) * (bonus << Ranked::MOVE_BITS);
        }
    }
}

const HISTORY_PER_PLY: i32 = 200;
const HISTORY_LIMIT: i32 = 8192;

/// Which moves have refuted others so far.
pub struct History {
    /// By colour, cell and tile. Cells 16 apart share an entry.
    scores: [[[i16; 8]; 256]; 2],
    /// The last move to cause a cut-off at each ply.
    pub killers: [Option<Move>; MAX_PLY + 1],
}

impl Default for History {
    fn default() -> History {
        History { scores: [[[0; 8]; 256]; 2], killers: [None; MAX_PLY + 1] }
    }
}

impl History {
    #[inline(always)]
    fn index(cell: Cell) -> usize {
        ((cell.row & 15) << 4 | cell.column & 15) as usize
    }

    #[inline(always)]
    pub fn score(&self, mover: Colour, chosen: Move) -> i32 {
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
