//! The graph of who stood better.

use std::fmt::Write;

use super::state::{ReviewAction, ReviewScreen};
use crate::coach::TurningPoint;
use crate::play::action::Action;
use crate::play::widgets::element::{Element, Trigger, div, element, span};
use crate::play::widgets::judgement::leaning;
use crate::play::widgets::ui::Ui;
use crate::rules::Colour;
use crate::text::AdviceLabel;

/// White fills the graph from below, as far as White stood better.
pub fn graph(screen: &ReviewScreen, ui: &Ui) -> Element {
    let sign = if ui.appearance.starter == Colour::White { 1.0 } else { -1.0 };
    let from_top = |value: Option<f32>| Some((50.5 - 42.0 * sign * value?) as u32);
    let depths: Vec<Option<u32>> = screen.review.values().into_iter().map(from_top).collect();
    let mut border = String::new();
    for (position, depth) in depths.iter().enumerate() {
        let Some(depth) = depth else { continue };
        if border.is_empty() {
            write!(border, "M{} {depth}", 2 * position).expect("a string takes any text");
        }
        write!(border, "L{} {depth}", 2 * position + 1).expect("a string takes any text");
    }
    let (left, right) = (2 * depths.iter().take_while(|depth| depth.is_none()).count(), 2 * depths.len());
    let area = |class, edge: u32| {
        let outline = format!("{border}H{right}V{edge}H{left}Z");
        (!border.is_empty()).then(|| element("path").class(class).set("d", outline))
    };
    let picture = element("svg")
        .set("viewBox", format!("0 0 {right} 100"))
        .set("preserveAspectRatio", "none")
        .child(area("black", 0))
        .child(area("white", 100));
    let shown = screen.ply();
    let column = |(position, depth): (usize, &Option<u32>)| {
        span("column")
            .flag("data-shown", shown == Some(position))
            .set_if(
                "data-turning",
                screen
                    .review
                    .turning_points()
                    .iter()
                    .find(|point| point.position + 1 == position)
                    .map(TurningPoint::mark),
            )
            .set_if("style", depth.map(|depth| format!("--top:{depth}%")))
            .on(Trigger::Click, Action::message(ReviewAction::Visit(position)))
    };
    div("graph")
        .set("role", "img")
        .set("aria-label", in_words(screen, ui))
        .child(picture)
        .children((screen.review.first()..).zip(&depths).map(column))
}

/// Who stood better from which move on, as in "From move 4: Black stands better."
fn in_words(screen: &ReviewScreen, ui: &Ui) -> String {
    let mut words = format!("{}.", ui.words.label(AdviceLabel::Graph));
    let mut last = None;
    for (number, value) in screen.review.values().into_iter().enumerate().skip(1) {
        let Some(verdict) = value.map(|value| leaning(ui, Colour::White, value)) else { continue };
        if last.as_ref() != Some(&verdict) {
            let from = ui.words.label(AdviceLabel::FromMove);
            write!(words, " {from} {number}: {}.", ui.words.say(&verdict)).expect("a string takes any text");
            last = Some(verdict);
        }
    }
    words
}
