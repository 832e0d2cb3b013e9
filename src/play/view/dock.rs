//! The status, and under it whatever the moment needs: the goal, cards, the moves or the result.

use super::View;
use super::help::{LINE, LOOP};
use crate::play::element::{Element, div, element, span};
use crate::play::scene::Details;
use crate::play::status::Tone;
use crate::play::words::{Label, Sentence};
use crate::play::{Action, Player};

/// The two ways to win stay on show until the game has this many moves.
const MOVES_WITH_GOALS: usize = 3;

impl View<'_> {
    pub(super) fn dock(&self) -> Element {
        let session = &self.app.session;
        let cards = self.cards();
        let next_step = self.next_step();
        let has_goals = session.line().len() < MOVES_WITH_GOALS && next_step.is_none();
        div("dock")
            .flag("data-cards", cards.is_some())
            .child(self.status())
            .child(cards)
            .child(next_step.map(|button| div("row").child(button)))
            .child(has_goals.then(|| self.goals()))
            .child((!session.line().is_empty()).then(|| self.moves()))
    }

    /// The button that the moment calls for, if any.
    fn next_step(&self) -> Option<Element> {
        let session = &self.app.session;
        if self.app.table.outcome().is_some() {
            Some(self.button("pill primary", Label::PlayAgain, Action::Start(session.setup)))
        } else if self.app.is_waiting_to_be_asked() {
            let label = if session.is_paused { Label::PlayOn } else { Label::TryAgain };
            Some(self.button("pill primary", label, Action::PlayOn))
        } else {
            let is_watching = !session.setup.players.include(Player::Person);
            is_watching.then(|| self.button("pill", Label::Pause, Action::Pause))
        }
    }

    fn status(&self) -> Element {
        let status = self.app.status();
        let details: Vec<String> = status.details.iter().map(|detail| self.words.say(detail)).collect();
        let tone = match status.tone {
            Tone::Plain => "plain",
            Tone::Refusal => "refusal",
            Tone::Result => "result",
        };
        // The full stop parts headline and details wherever they run on in one line, or are read aloud.
        let stop = span("stop").text(if details.is_empty() { "" } else { ". " });
        element("p")
            .class("status")
            .set("role", "status")
            .set("data-tone", tone)
            .child(element("strong").text(self.words.say(&status.headline)).child(stop))
            .child(span("details").text(details.join(" ")))
    }

    fn goals(&self) -> Element {
        let goal = |example, title, note: Sentence| {
            let picture = div("picture").child(self.example(example, Details::NONE));
            div("goal")
                .child(picture)
                .child(self.label("title", title))
                .child(span("note").text(self.words.say(&note)))
        };
        let line = self.app.session.setup.rules.variant.shortest_line();
        let goals = div("row")
            .child(goal(&LOOP, Label::ALoop, Label::InYourColour.into()))
            .child(line.map(|length| goal(&LINE, Label::ALine, Sentence::AcrossLines(length))));
        div("goals")
            .child(line.map(|_| element("h2").text(self.words.label(Label::TwoWaysToWin))))
            .child(goals)
    }
}
