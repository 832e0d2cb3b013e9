//! The puzzle rating over time.

use crate::play::widgets::element::{Element, div, element, span};
use crate::play::widgets::ui::Ui;
use crate::text::TrainingLabel;

/// The scale starts and ends at a multiple of this.
const GRID: u16 = 100;

/// `None` until there are two ratings to join.
pub fn chart(ui: &Ui, ratings: &[u16]) -> Option<Element> {
    let [first, .., last] = *ratings else { return None };
    let low = i32::from(ratings.iter().min()? / GRID * GRID);
    let high = i32::from(ratings.iter().max()? / GRID * GRID) + i32::from(GRID);
    let point = |(index, &rating): (usize, &u16)| format!("{index},{}", high - i32::from(rating));
    let points = Vec::from_iter(ratings.iter().enumerate().map(point)).join(" ");
    let picture = element("svg")
        .set("viewBox", format!("0 0 {} {}", ratings.len() - 1, high - low))
        .set("preserveAspectRatio", "none")
        .child(element("path").set("d", format!("M{points}")));
    let scale = div("scale").children([high, low].map(|rating| span("note").text(rating.to_string())));
    let words = ui.say(TrainingLabel::RatingFromTo(first.into(), last.into()));
    Some(div("chart").set("role", "img").set("aria-label", words).child(scale).child(picture))
}
