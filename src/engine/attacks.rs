//! Finds wins in one move without trying every move.
//!
//! Only the cells at which a track nearly closes or nearly spans the frame are tried. That misses a few
//! wins deep in hollows, which costs a little strength but never a proof: a position is called lost only
//! after every move in it has been played.

use super::picture::{Picture, Span};
use super::sight::Sight;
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

pub(super) fn find_danger(board: &mut Board, picture: &Picture, mover: Colour, sight: &Sight) -> Danger {
    let mut trial = Trial { board, picture, mover, sight, danger: Danger::None };
    for span in &picture.spans {
        let offset = span.tips[0].offset(span.tips[1]);
        let (distance, line_gap) =
            (offset[0].abs() + offset[1].abs(), picture.frame.nearest_line_gap(offset));
        let slack = i32::from(span.join == Span::WHOLE);
        if (distance <= 2 + slack) | (line_gap <= 1 + slack) {
            trial.examine(span, distance, line_gap);
        }
    }
    trial.danger
}

struct Trial<'a> {
    board: &'a mut Board,
    picture: &'a Picture,
    mover: Colour,
    sight: &'a Sight,
    danger: Danger,
}

impl Trial<'_> {
    #[inline(always)]
    fn examine(&mut self, span: &Span, distance: i32, line_gap: i32) {
        let (picture, index) = (self.picture, usize::from(span.index));
        let partner = usize::from(picture.ends()[index].partner);
        let after = |steps| picture.outline.after(index, steps);
        // Joining two ends may also force tiles that close the far ones, where a hollow carries the chain round.
        let completes = |steps| {
            line_gap == 0
                || partner == after(steps)
                || (distance <= 1 || line_gap == 1) && picture.is_in_hollow(partner)
        };
        match span.join {
            Span::WHOLE => {
                let is_in_hollow = [picture.is_in_hollow(index), picture.is_in_hollow(partner)];
                let may_close =
                    distance <= 3 && is_in_hollow == [true; 2] && span.tips.iter().all(|tip| tip.room > 0);
                for (end, is_in_hollow) in [(index, is_in_hollow[0]), (partner, is_in_hollow[1])] {
                    if may_close || line_gap <= 1 + i32::from(is_in_hollow) {
                        self.try_cell(end);
                    }
                }
            }
            ADJACENT_IN_LINE if completes(1) => self.try_exit(index, TURN_ONWARD),
            APART_IN_LINE if completes(2) => self.try_exit(after(1), STRAIGHT_ON),
            APART_IN_HOLLOW if completes(2) => self.try_cell(after(1)),
            _ => {}
        }
    }

    fn try_cell(&mut self, index: usize) {
        if self.picture.tips[index].room > 0 {
            (0..3).for_each(|exit| self.try_exit(index, exit));
        }
    }

    #[inline(never)]
    fn try_exit(&mut self, index: usize, exit: usize) {
        let tried = self.picture.steering(index, exit);
        if matches!(self.danger, Danger::Win(_))
            || !self.board.entering(tried.cell).accepts(tried.tile)
            || self.board.make(tried).is_err()
        {
            return;
        }
        match self.board.winner_after(self.mover).filter(|_| self.sight.notices(self.board)) {
            Some(winner) if winner == self.mover => self.danger = Danger::Win(tried),
            Some(_) => self.danger = Danger::Attack(tried),
            None => {}
        }
        self.board.unmake();
    }
}
