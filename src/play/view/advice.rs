//! The buttons and settings for advice, and its part of the dock.

use super::controls::button;
use super::icons::Icon;
use super::{RETURN_ID, View};
use crate::engine::Line;
use crate::play::app::Hint;
use crate::play::element::{Element, div, span};
use crate::play::words::{AdviceLabel, Label};
use crate::play::{Action, AdviceAction, Settings};
use crate::record::write_line;
use crate::rules::{Colour, Move};

/// How many moves of a line fit on a phone.
const LISTED_MOVES: usize = 5;

impl View<'_> {
    pub(super) fn advice_button(
        &self,
        class: &'static str,
        label: AdviceLabel,
        action: AdviceAction,
    ) -> Element {
        self.button(class, label.into(), Action::Advise(action))
    }

    pub(super) fn advice_tools(&self) -> [Element; 2] {
        let settings = self.app.settings;
        let toggle = Action::Change(Settings { attacks: !settings.attacks, ..settings });
        [
            self.tool(Icon::Hint, AdviceLabel::Hint.into(), Action::Advise(AdviceAction::Hint))
                .unavailable(!self.app.can_hint()),
            self.tool(Icon::Attack, AdviceLabel::Attacks.into(), toggle)
                .set("aria-pressed", if settings.attacks { "true" } else { "false" }),
        ]
    }

    pub(super) fn advice_settings(&self) -> [Element; 2] {
        let settings = self.app.settings;
        let choice =
            |label, changed: Settings| self.choice(label, changed == settings, Action::Change(changed));
        let seen_by = |label, attacks_for| choice(label, Settings { attacks: true, attacks_for, ..settings });
        let attacks = vec![
            choice(AdviceLabel::Nobody.into(), Settings { attacks: false, ..settings }),
            seen_by(AdviceLabel::Both.into(), None),
            seen_by(Label::Player(Colour::White), Some(Colour::White)),
            seen_by(Label::Player(Colour::Black), Some(Colour::Black)),
        ];
        let guard = [(AdviceLabel::Off, false), (AdviceLabel::On, true)]
            .map(|(label, guard)| choice(label.into(), Settings { guard, ..settings }));
        [
            self.choices("attacks", AdviceLabel::AttacksFor.into(), attacks),
            self.choices("guard", AdviceLabel::Guard.into(), guard.into()),
        ]
    }

    /// For the dialog of the game in hand.
    pub(super) fn advice_group(&self) -> Element {
        let review = self.advice_button("pill", AdviceLabel::Review, AdviceAction::Review);
        let tools = div("tools")
            .child((self.app.session.length() > 0).then_some(review))
            .child(self.advice_button("pill", AdviceLabel::Analysis, AdviceAction::Analyse));
        self.group(AdviceLabel::Coach.into()).child(tools)
    }

    pub(super) fn advice_panel(&self) -> Option<Element> {
        let adviser = &self.app.adviser;
        match &adviser.analysis {
            Some(analysis) => Some(self.analysis(&analysis.lines, analysis.previewed(), analysis.is_done)),
            None => adviser.reviewing.as_ref().map(|reviewing| self.review(reviewing)),
        }
    }

    /// The buttons that advice calls for now, in place of the game's own.
    pub(super) fn advice_steps(&self) -> Option<Vec<Element>> {
        let adviser = &self.app.adviser;
        let back =
            |label| self.advice_button("pill primary", label, AdviceAction::Return).set("id", RETURN_ID);
        let one = |label, action| Some(vec![self.advice_button("pill", label, action)]);
        if self.app.is_warning() {
            let anyway = self.advice_button("pill", AdviceLabel::PlayAnyway, AdviceAction::PlayAnyway);
            return Some(vec![back(AdviceLabel::ChooseAnother), anyway]);
        }
        match adviser.hint {
            _ if adviser.demonstration.is_some() => Some(vec![back(AdviceLabel::Return)]),
            _ if self.app.has_adviser_failed() => one(AdviceLabel::TryAgain, AdviceAction::Retry),
            Some(Hint { found: Some(_), shows_move: true }) => {
                one(AdviceLabel::PlayIt, AdviceAction::PlayHint)
            }
            Some(Hint { found: Some(_), .. }) => one(AdviceLabel::ShowTheMove, AdviceAction::Hint),
            _ if adviser.analysis.is_some() => (!self.app.is_waiting_to_be_asked()).then(Vec::new),
            _ => self.review_steps(),
        }
    }

    pub(super) fn close_advice(&self) -> Element {
        self.icon_button(Icon::Close, Label::Close, Action::Advise(AdviceAction::Close))
    }

    fn analysis(&self, lines: &[Line], previewed: &[Move], is_done: bool) -> Element {
        let (place, length) = (self.app.session.place(), self.app.session.length());
        let step =
            |icon, label, to: usize| self.icon_button(icon, label, Action::GoTo(to)).unavailable(to == place);
        let bar = div("bar")
            .child(step(Icon::Previous, Label::PreviousMove, place.saturating_sub(1)))
            .child(self.label("title", AdviceLabel::Analysis.into()))
            .child(step(Icon::Next, Label::NextMove, length.min(place + 1)))
            .child(self.close_advice());
        div("advice analysis")
            .flag("data-working", !is_done && self.app.can_analyse())
            .child(bar)
            .child(div("lines").children(lines.iter().map(|line| self.analysed_line(line, previewed))))
    }

    fn analysed_line(&self, Line { score, moves }: &Line, previewed: &[Move]) -> Element {
        let written = write_line(self.app.position().bounds(), moves.iter().copied().take(LISTED_MOVES));
        let step = |(index, name): (usize, &str)| {
            let start = &moves[..=index];
            button("step", Action::Advise(AdviceAction::Preview(start.to_vec())))
                .set_if("aria-label", name.parse().ok().map(|notation| self.spoken(notation)))
                .set("aria-pressed", if start == previewed { "true" } else { "false" })
                .text(name)
        };
        let standing = self.app.standing(*score);
        self.named_group("line", standing.clone())
            .child(span("standing").text(self.words.say(&standing.into())))
            .children(written.split(' ').enumerate().map(step))
    }
}
