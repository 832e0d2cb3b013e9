//! A scene as SVG elements.

use std::fmt::{self, Write};

use super::{Font, Mark, Path, Pen, Scene, Segment, SvgElement};
use crate::board::geometry::{Point, Rect};

impl Scene {
    pub fn to_svg(&self) -> SvgElement {
        SvgElement::new("svg")
            .set("viewBox", format!("0 0 {}", Pair(self.size)))
            .set("width", Decimal(self.size.x).to_string())
            .set("height", Decimal(self.size.y).to_string())
            .set("stroke-linejoin", "round")
            .children(self.marks.iter().flat_map(mark_elements))
    }
}

fn mark_elements(mark: &Mark) -> Vec<SvgElement> {
    match mark {
        Mark::Fill(path, paint) => vec![path_element(path).set("fill", paint.to_string())],
        Mark::Stroke(path, pen) => vec![stroke_element(path, *pen)],
        Mark::Tracks(tracks) => {
            tracks.strokes().iter().map(|(path, pen)| stroke_element(path, *pen)).collect()
        }
        Mark::Text(at, text, font) => vec![text_element(*at, text, *font)],
    }
}

fn stroke_element(path: &Path, Pen { paint, width, round, dash }: Pen) -> SvgElement {
    path_element(path)
        .set("fill", "none")
        .set("stroke", paint.to_string())
        .set("stroke-width", Decimal(width).to_string())
        .set_if("stroke-linecap", round.then_some("round"))
        .set_if("stroke-dasharray", dash.map(|[dash, gap]| Pair(Point::new(dash, gap)).to_string()))
}

fn text_element(at: Point, text: &str, Font { paint, size, bold }: Font) -> SvgElement {
    SvgElement::new("text")
        .set("x", Decimal(at.x).to_string())
        .set("y", Decimal(at.y + Font::BASELINE_DROP * size).to_string())
        .set("fill", paint.to_string())
        .set("font-family", Font::FAMILY)
        .set("font-size", Decimal(size).to_string())
        .set_if("font-weight", bold.then_some("bold"))
        .set("text-anchor", "middle")
        .text(text)
}

fn path_element(path: &Path) -> SvgElement {
    let mut data = String::new();
    for segment in &path.0 {
        write_segment(&mut data, *segment).expect("a string takes any text");
    }
    SvgElement::new("path").set("d", data)
}

fn write_segment(data: &mut String, segment: Segment) -> fmt::Result {
    match segment {
        Segment::Move(to) => write!(data, "M{}", Pair(to)),
        Segment::Line(to) => write!(data, "L{}", Pair(to)),
        Segment::Curve([first, second, to]) => write!(data, "C{} {} {}", Pair(first), Pair(second), Pair(to)),
        Segment::Close => data.write_char('Z'),
        Segment::Rounded(Rect { from, to }, radius) => {
            let inner = Rect { from, to }.grown(-radius);
            let corners = [
                [Point::new(inner.to.x, from.y), Point::new(to.x, inner.from.y)],
                [Point::new(to.x, inner.to.y), Point::new(inner.to.x, to.y)],
                [Point::new(inner.from.x, to.y), Point::new(from.x, inner.to.y)],
                [Point::new(from.x, inner.from.y), Point::new(inner.from.x, from.y)],
            ];
            for (command, [start, end]) in "MLLL".chars().zip(corners) {
                write!(
                    data,
                    "{command}{}A{} 0 0 1 {}",
                    Pair(start),
                    Pair(Point::new(radius, radius)),
                    Pair(end)
                )?;
            }
            data.write_char('Z')
        }
    }
}

/// A number to two places at most.
pub struct Decimal(pub f32);

impl fmt::Display for Decimal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Adding zero turns a negative zero into a plain one.
        write!(formatter, "{}", (self.0 * 100.0).round() / 100.0 + 0.0)
    }
}

struct Pair(Point);

impl fmt::Display for Pair {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", Decimal(self.0.x), Decimal(self.0.y))
    }
}
