//! The part of a scene that differs from the one before. While a tile lands, that is little more than its cell.

use super::{Mark, Path, Scene, Segment};
use crate::board::geometry::{Point, Rect};

/// How far a smoothed edge, and the rounding of an area to whole pixels, may reach past a mark.
const SMOOTHING: f32 = 3.0;

impl Scene {
    /// A rectangle outside which both scenes look the same. `None` if they are the same throughout.
    pub fn change_from(&self, before: &Scene) -> Option<Rect> {
        if self.size != before.size {
            return Some(self.rect());
        }
        let (mut old, mut new) = (&before.marks[..], &self.marks[..]);
        while !old.is_empty() && old.first() == new.first() {
            old = &old[1..];
            new = &new[1..];
        }
        while !old.is_empty() && old.last() == new.last() {
            old = &old[..old.len() - 1];
            new = &new[..new.len() - 1];
        }
        old.iter().chain(new).map(Mark::area).reduce(Rect::including)
    }

    /// The marks that may show in an area, in order.
    pub fn marks_in(&self, area: Rect) -> impl Iterator<Item = &Mark> {
        let is_whole = area == self.rect();
        self.marks.iter().filter(move |mark| is_whole || mark.area().overlaps(area))
    }
}

impl Mark {
    /// A rectangle that holds all that a mark paints.
    fn area(&self) -> Rect {
        let (Path(segments), reach) = match self {
            Mark::Fill(path, _) => (path, 0.0),
            Mark::Stroke(path, pen) => (path, pen.width / 2.0),
            Mark::Tracks(tracks) => return tracks.square.inset(0.0).grown(1.0 + SMOOTHING),
            Mark::Text(at, text, font) => {
                // Only the browser knows its letters, but none in use is wider than 1.5 times the font's size.
                let half = Point::new(0.75 * text.chars().count() as f32, 1.0) * font.size;
                return Rect { from: *at - half, to: *at + half }.grown(SMOOTHING);
            }
        };
        let mut area = Rect::NOWHERE;
        for segment in segments {
            // A curve keeps within its start, its control points and its end.
            let points = match *segment {
                Segment::Move(to) | Segment::Line(to) => [to; 3],
                Segment::Curve(points) => points,
                Segment::Rounded(rect, _) => [rect.from, rect.to, rect.to],
                Segment::Close => continue,
            };
            for point in points {
                area = area.including(Rect { from: point, to: point });
            }
        }
        area.grown(reach + SMOOTHING)
    }
}
