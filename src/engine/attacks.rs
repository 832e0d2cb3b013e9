//! Finds wins in one move without trying every move.
//!
//! Only the cells at which a track nearly closes or nearly spans the frame are tried. That misses a few
//! wins deep in hollows, which costs a little strength but never a proof: a position is called lost only
//! after every move in it has been played.

use super::outline_features::{OutlineFeatures, Span};
use super::win_detection::WinDetection;
use crate::rules::{Bend, Board, Colour, Move};

const STRAIGHT_ON: usize = 1;
const TURN_ONWARD: usize = 2;

const ADJACENT_IN_LINE: u8 = Span::ADJACENT + Bend::Straight as u8;
const APART_IN_LINE: u8 = Span::APART + (1 << Bend::Straight as u8);
const APART_IN_HOLLOW: u8 = APART_IN_LINE + (1 << Bend::Inner as u8);

/// What one move could do, whoever plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Danger {
    None,
    /// The mover wins with this move.
    Win(Move),
    /// The opponent would win with this move.
    Attack(Move),
}

pub(super) fn find_danger(
    board: &mut Board,
    features: &OutlineFeatures,
    mover: Colour,
    detection: &WinDetection,
) -> Danger {
    let mut probe = DangerProbe { board, features, mover, detection, danger: Danger::None };
    for span in &features.spans {
        let offset = span.tips[0].offset(span.tips[1]);
        let (distance, line_gap) =
            (offset[0].abs() + offset[1].abs(), features.frame.nearest_line_gap(offset));
        let slack = i32::from(span.join == Span::WHOLE);
        if (distance <= 2 + slack) | (line_gap <= 1 + slack) {
            probe.examine(span, distance, line_gap);
        }
    }
    probe.danger
}

struct DangerProbe<'a> {
    board: &'a mut Board,
    features: &'a OutlineFeatures,
    mover: Colour,
    detection: &'a WinDetection,
    danger: Danger,
}

impl DangerProbe<'_> {
    #[inline(always)]
    fn examine(&mut self, span: &Span, distance: i32, line_gap: i32) {
        let (features, index) = (self.features, usize::from(span.index));
        let partner = usize::from(features.ends()[index].partner);
        let after = |steps| features.outline.after(index, steps);
        // Joining two ends may also force tiles that close the far ones, where a hollow carries the chain round.
        let completes = |steps| {
            line_gap == 0
                || partner == after(steps)
                || (distance <= 1 || line_gap == 1) && features.is_in_hollow(partner)
        };
        match span.join {
            Span::WHOLE => {
                if distance <= 3 {
                    self.examine_short_track(index, partner);
                }
                if line_gap <= 2 {
                    self.examine_long_track(span, [index, partner]);
                }
            }
            ADJACENT_IN_LINE if completes(1) => self.try_exit(index, TURN_ONWARD),
            APART_IN_LINE if completes(2) => self.try_exit(after(1), STRAIGHT_ON),
            Span::ROUND_HOLLOW if completes(3) => {
                [1, 2].into_iter().for_each(|steps| self.try_cell(after(steps)))
            }
            APART_IN_HOLLOW if completes(2) => self.try_cell(after(1)),
            _ => {}
        }
    }

    /// Ends that are further apart than a join can still be brought together by a hollow.
    #[inline(always)]
    fn examine_short_track(&mut self, one: usize, other: usize) {
        let features = self.features;
        let (first, steps) = (one.min(other), one.abs_diff(other));
        let (first, steps) = if 2 * steps <= features.tips.len() {
            (first, steps)
        } else {
            (one.max(other), features.tips.len() - steps)
        };
        match steps {
            ..=3 => {}
            4..=5 if !features.bends_outwards(first, steps) => {
                (1..steps).for_each(|step| self.try_cell(features.outline.after(first, step)))
            }
            _ if features.is_in_hollow(one) && features.is_in_hollow(other) => {
                [one, other].into_iter().for_each(|end| self.try_cell(end))
            }
            _ => {}
        }
    }

    /// A track can gain one column at the edge or in the open, and two where a hollow carries it on.
    fn examine_long_track(&mut self, span: &Span, ends: [usize; 2]) {
        let frame = &self.features.frame;
        let offset = span.tips[0].offset(span.tips[1]);
        let axis = usize::from(frame.line_gap(1, offset) < frame.line_gap(0, offset));
        let gap = frame.line_gap(axis, offset);
        for (tip, index) in span.tips.into_iter().zip(ends) {
            let is_through = !(1..=frame.lengths[axis]).contains(&i32::from(tip.place[axis]));
            if is_through && gap == 1 && frame.lacking[axis] == 1 {
                self.try_exit(index, STRAIGHT_ON);
            } else if !is_through && frame.lacking[axis] == 0 && gap == 1 {
                self.try_cell(index);
            } else if !is_through && frame.lacking[axis] == 0 && self.features.is_in_hollow(index) {
                self.try_hollow(index);
            }
        }
    }

    /// An end's cell, and the next cell each way: a tile there can draw the end out through a forced one.
    fn try_hollow(&mut self, index: usize) {
        let features = self.features;
        self.try_cell(index);
        for steps in [[1, 2], [features.tips.len() - 1, features.tips.len() - 2]] {
            let mut neighbours = steps.into_iter().map(|steps| features.outline.after(index, steps));
            let Some(next) = neighbours.find(|&next| features.tips[next].place != features.tips[index].place)
            else {
                continue;
            };
            self.try_cell(next);
        }
    }

    fn try_cell(&mut self, index: usize) {
        if self.features.tips[index].room > 0 {
            (0..3).for_each(|exit| self.try_exit(index, exit));
        }
    }

    #[inline(never)]
    fn try_exit(&mut self, index: usize, exit: usize) {
        let tried = self.features.move_to_exit(index, exit);
        if matches!(self.danger, Danger::Win(_))
            || !self.board.entering(tried.cell).accepts(tried.tile)
            || self.board.make(tried).is_err()
        {
            return;
        }
        if let Some(winner) = self.board.winner_after(self.mover)
            && self.detection.notices(self.board)
        {
            self.danger = if winner == self.mover { Danger::Win(tried) } else { Danger::Attack(tried) };
        }
        self.board.unmake();
    }
}
