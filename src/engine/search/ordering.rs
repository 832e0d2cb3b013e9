//! Lists the moves of a position, most promising first.

use super::value::MAX_PLY;
use super::{Node, Search, tune};
use crate::engine::room::{Room, distance};
use crate::rules::{Bend, Cell, Colour, Move, Outline, Side, Tile};

#[derive(Clone, Copy)]
pub struct Ranked {
    pub chosen: Move,
    pub rank: i32,
}

/// The rank of the hash table's move.
const FIRST: i32 = 1 << 20;
/// Moves below this rank are too far from an attack to be likely to stop it.
pub const DISTANT: i32 = -(1 << 16);
const HISTORY_LIMIT: i32 = 8192;

/// Which moves have refuted others so far.
pub struct History {
    /// By colour, cell and tile. Cells 16 apart share an entry.
    scores: [[[i16; 6]; 256]; 2],
    /// The last move to cause a cut-off at each ply.
    killers: [Option<Move>; MAX_PLY + 1],
}

impl History {
    pub fn new() -> History {
        History { scores: [[[0; 6]; 256]; 2], killers: [None; MAX_PLY + 1] }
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
        let change = (tune(1, 200) * (node.depth.max(0) + 1)).min(HISTORY_LIMIT / 4);
        self.adjust(node.mover, refutation, change);
        for ranked in failed {
            self.adjust(node.mover, ranked.chosen, -change);
        }
        self.killers[node.ply] = Some(refutation);
    }
}

/// Visits every tile that fits a cell on the outline, with each end that enters the cell (as `describe`
/// describes it) and the exit that the tile gives it.
#[inline(always)]
pub fn cell_choices<T: Copy>(
    outline: &Outline,
    room: &Room,
    describe: impl Fn(usize) -> T,
    mut visit: impl FnMut(Move, &[(T, usize)]),
) {
    let mut bend_before = outline.ends.last().map_or(Bend::Straight, |end| end.bend);
    for (index, end) in outline.ends.iter().enumerate() {
        let is_second_in_cell = std::mem::replace(&mut bend_before, end.bend) == Bend::Inner;
        if is_second_in_cell || room.ahead(end) == 0 {
            continue;
        }
        let own = describe(index);
        let exits = end.exits();
        let choice =
            |exit: usize| Move { cell: end.cell, tile: Tile::joining(end.colour, end.side, exits[exit]) };
        if end.bend == Bend::Inner {
            // Two tracks of different colours meet: they cross, or turn away from each other.
            let next = describe(outline.after(index, 1));
            visit(choice(0), &[(own, 0), (next, 2)]);
            visit(choice(1), &[(own, 1), (next, 1)]);
        } else {
            (0..3).for_each(|exit| visit(choice(exit), &[(own, exit)]));
        }
    }
}

impl Search<'_> {
    /// Pushes the moves of the position whose outline has just been read. A few may not fit, or come twice.
    pub(super) fn list_moves(&mut self, node: &Node, remembered: Option<Move>, attack: Option<Move>) {
        let room = Room::of(&self.board);
        let first = self.memory.moves.len();
        let super::Memory { outline, features, moves, history, .. } = &mut *self.memory;
        let rate = |index| self.network.rate_exits(&features.exit_rows(outline, &room, index));
        cell_choices(outline, &room, rate, |chosen, exits| {
            moves.push(Ranked { chosen, rank: exits.iter().map(|(ratings, exit)| ratings[*exit]).sum() });
        });
        if outline.has_holes {
            let unlisted = |chosen: &Move| outline.ends.iter().all(|end| end.cell != chosen.cell);
            moves.extend(
                self.board.candidates().into_iter().filter(unlisted).map(|chosen| Ranked { chosen, rank: 0 }),
            );
        }
        let killer = history.killers[node.ply];
        let (history_divisor, killer_bonus) = (tune(2, 256), tune(3, 24));
        for ranked in &mut moves[first..] {
            ranked.rank += history.score(node.mover, ranked.chosen) / history_divisor;
            ranked.rank += i32::from(Some(ranked.chosen) == killer) * killer_bonus;
            if let Some(attack) = attack {
                ranked.rank += defence_bonus(ranked.chosen.cell, attack.cell, &room);
            }
            if Some(ranked.chosen) == remembered {
                ranked.rank = FIRST;
            }
        }
    }

    /// Brings the best of the moves from `index` on to `index`. Most positions need only their first few.
    #[inline(always)]
    pub(super) fn pick_move(&mut self, index: usize) -> Option<Ranked> {
        let moves = &mut self.memory.moves[index..];
        let best = moves.iter().enumerate().fold((i32::MIN, 0), |best, (index, ranked)| {
            if ranked.rank > best.0 { (ranked.rank, index) } else { best }
        });
        if moves.is_empty() {
            return None;
        }
        moves.swap(0, best.1);
        Some(moves[0])
    }
}

/// An attack is stopped where it is, or from the far side, by fixing the frame or widening the position.
#[inline(always)]
fn defence_bonus(cell: Cell, attack: Cell, room: &Room) -> i32 {
    let is_opposite = |side: Side| {
        let axis = side.axis() as usize;
        let matters = room.spare[axis] == 1 || room.lacking[axis] <= 1;
        matters && room.bounds.gap(cell, side) < 0 && room.bounds.gap(attack, side.opposite()) <= 0
    };
    match distance(cell, attack) {
        steps if steps <= tune(4, 2) => -8 * steps,
        _ if Side::ALL.into_iter().any(is_opposite) => -32,
        _ => 2 * DISTANT,
    }
}
