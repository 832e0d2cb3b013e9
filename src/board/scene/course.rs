//! The line that one piece of track follows across its tile.

use std::f32::consts::FRAC_PI_4;

use super::{Path, Segment};
use crate::board::geometry::{Point, Square};
use crate::rules::Side;

#[derive(Clone, Copy)]
pub(super) struct Course {
    pub square: Square,
    pub from: Side,
    pub to: Side,
}

impl Course {
    pub fn is_straight(self) -> bool {
        self.from == self.to.opposite()
    }

    /// In cells.
    pub fn length(self) -> f32 {
        if self.is_straight() { 1.0 } else { FRAC_PI_4 }
    }

    pub fn whole(self) -> Path {
        self.between(0.0, self.length())
    }

    /// The part between two distances along it, which may reach a little past either end.
    pub fn between(self, start: f32, end: f32) -> Path {
        let (first, first_heading) = self.at(start);
        let (last, last_heading) = self.at(end);
        if self.is_straight() {
            return Path::line(first, last);
        }
        // The handles that make a Bézier hug an arc of radius 0.5 are 2/3 tan(angle / 4) long.
        let (sine, cosine) = libm::sincosf((end - start) / 2.0);
        let handle = 2.0 / 3.0 * sine / cosine * self.square.size;
        Path(vec![
            Segment::Move(first),
            Segment::Curve([first + first_heading * handle, last - last_heading * handle, last]),
        ])
    }

    /// The point so far along, and the heading there.
    fn at(self, distance: f32) -> (Point, Point) {
        let (from, to) = (Point::towards(self.from), Point::towards(self.to));
        if self.is_straight() {
            return (self.square.at(from * (0.5 - distance)), to);
        }
        let (sine, cosine) = libm::sincosf(2.0 * distance);
        let corner = (from + to) * 0.5;
        (self.square.at(corner - (to * cosine + from * sine) * 0.5), to * sine - from * cosine)
    }
}
