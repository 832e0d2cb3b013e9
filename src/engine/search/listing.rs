//! Lists the moves of a position, each with its rank.

use super::node::Node;
use super::ordering::Ranked;
use super::{Search, ThreadMemory};
use crate::engine::learned::exit_rows;
use crate::engine::outline_features::Frame;
use crate::rules::{Cell, Move, Side};

/// Ranks are in the network's sixteenths of log-odds. History moves one by up to 64, a killer by this.
const KILLER_BONUS: i32 = 24;
const HISTORY_SHIFT: u32 = 7;
/// A defence is looked for first within so many cells of the attack.
const DEFENCE_REACH: i32 = 2;

impl Search<'_> {
    /// Pushes the moves of the position. A few may not fit, or come twice.
    #[inline(never)]
    pub(super) fn list_moves(&mut self, node: &Node, attack: Option<Move>) {
        self.update_outline(node);
        let ThreadMemory { features, moves, history, .. } = &mut *self.memory;
        let (first, bounds) = (moves.len(), features.frame.bounds);
        let rate = |index: usize| match attack {
            Some(attack)
                if !may_defend(features.ends()[index].cell(bounds), attack.cell, &features.frame) =>
            {
                [Ranked::DISTANT - 200; 3]
            }
            _ => self.network.rate_exits(&exit_rows(features, index)),
        };
        features.for_each_move(rate, |chosen, exits| {
            let rating: i32 = exits.iter().map(|(ratings, exit)| ratings[*exit]).sum();
            moves.push(Ranked::new(chosen, rating + (history.score(node.mover, chosen) >> HISTORY_SHIFT)));
        });
        if features.outline.has_holes {
            let is_unlisted =
                |chosen: &Move| features.ends().iter().all(|end| end.cell(bounds) != chosen.cell);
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
