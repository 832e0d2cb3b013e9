//! The review: a graph of who stood better, and the turning points.

use std::fmt::Write;

use super::View;
use super::controls::button;
use super::icons::Icon;
use crate::coach::TurningPoint;
use crate::play::app::Reviewing;
use crate::play::element::{Element, Trigger, div, element, span};
use crate::play::words::{AdviceLabel, Label};
use crate::play::{Action, AdviceAction, Player};
use crate::rules::Colour;

fn visit(position: usize) -> Action {
    Action::Advise(AdviceAction::Visit(position))
}

impl View<'_> {
    pub(super) fn review(&self, reviewing: &Reviewing) -> Element {
        let (place, last) = (self.app.session.place(), reviewing.names.len());
        let step = |icon, label, to: usize| {
            self.icon_button(icon, label, visit(to)).unavailable(Some(to) == self.app.reviewed_place())
        };
        let bar = div("bar")
            .child(step(Icon::Previous, Label::PreviousMove, place.saturating_sub(1).min(last)))
            .child(self.graph(reviewing))
            .child(step(Icon::Next, Label::NextMove, last.min(place + 1)))
            .child(self.close_advice());
        let chip = |point: &TurningPoint| {
            let (number, played) = (point.position + 1, reviewing.names[point.position]);
            let mover = self.look.shown(point.mover);
            button("point", visit(number))
                .set("aria-label", self.move_name(number, played, mover))
                .flag("aria-current", self.app.reviewed_place() == Some(number))
                .child(span("disc").set("data-colour", mover.name()))
                .child(span("number").text(format!("{number} ")))
                .text(played.to_string())
        };
        let points =
            self.named_group("points", Label::from(AdviceLabel::TurningPoints)).flag(Element::LIST, true);
        div("advice review").child(bar).child(points.children(reviewing.points.iter().map(chip)))
    }

    /// White fills the graph from below, as far as White stood better.
    fn graph(&self, reviewing: &Reviewing) -> Element {
        let sign = if self.look.starter == Colour::White { 1.0 } else { -1.0 };
        let from_top = |value: Option<f32>| Some((50.5 - 42.0 * sign * value?) as u32);
        let depths: Vec<Option<u32>> = reviewing.review.values().into_iter().map(from_top).collect();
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
        let shown = self.app.reviewed_place();
        let column = |(position, depth): (usize, &Option<u32>)| {
            span("column")
                .flag("data-shown", shown == Some(position))
                .flag("data-turning", reviewing.points.iter().any(|point| point.position + 1 == position))
                .set_if("style", depth.map(|depth| format!("--top:{depth}%")))
                .on(Trigger::Click, visit(position))
        };
        div("graph")
            .set("role", "img")
            .set("aria-label", self.graph_in_words(reviewing))
            .child(picture)
            .children(depths.iter().enumerate().map(column))
    }

    /// Who stood better from which move on, as in "From move 4: Black stands better."
    fn graph_in_words(&self, reviewing: &Reviewing) -> String {
        let mut words = format!("{}.", self.words.label(AdviceLabel::Graph.into()));
        let mut last = None;
        for (number, value) in reviewing.review.values().into_iter().enumerate().skip(1) {
            let Some(verdict) = value.map(|value| self.app.leaning(Colour::White, value)) else { continue };
            if last.as_ref() != Some(&verdict) {
                let from = self.words.label(AdviceLabel::FromMove.into());
                write!(words, " {from} {number}: {}.", self.words.say(&verdict))
                    .expect("a string takes any text");
                last = Some(verdict);
            }
        }
        words
    }

    pub(super) fn review_steps(&self) -> Option<Vec<Element>> {
        let review = &self.app.adviser.reviewing.as_ref()?.review;
        let pill = |label, action| self.advice_button("pill", label, action);
        if let Some(point) = self.app.turning_point() {
            let is_person = self.app.session.players().of(self.look.shown(point.mover)) == Player::Person;
            let steps = [
                (!point.sequel.is_empty()).then(|| pill(AdviceLabel::ShowWhy, AdviceAction::ShowSequel)),
                Some(pill(AdviceLabel::BetterMove, AdviceAction::ShowBetter)),
                is_person.then(|| {
                    self.advice_button("pill primary", AdviceLabel::TryAgain, AdviceAction::TryAgain)
                }),
            ];
            return Some(steps.into_iter().flatten().collect());
        }
        let (judged, all) = review.progress();
        if judged < all {
            let progress = element("progress")
                .set("aria-label", self.words.label(AdviceLabel::Review.into()))
                .set("max", all.to_string())
                .set("value", judged.to_string());
            return Some(vec![progress, pill(AdviceLabel::Cancel, AdviceAction::Close)]);
        }
        let is_looking = self.app.reviewed_place().is_some() && !self.app.is_game_over();
        is_looking.then(|| vec![pill(AdviceLabel::Analysis, AdviceAction::Analyse)])
    }
}
