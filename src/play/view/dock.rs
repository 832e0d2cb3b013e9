//! The status, and under it whatever the moment needs: the goal, cards, the moves or the result.

use super::View;
use super::help::{LINE, LOOP};
use crate::play::Action;
use crate::play::element::{Element, div, element, span};
use crate::play::scene::Details;
use crate::play::status::Tone;
use crate::play::words::{Label, Sentence};

/// The two ways to win stay on show until the game has this many moves.
const MOVES_WITH_GOALS: usize = 3;

impl View<'_> {
    pub(super) fn dock(&self) -> Element {
        let session = &self.app.session;
        let cards = self.cards();
        let is_over = self.app.table.outcome().is_some();
        let again = is_over.then(|| {
            div("row").child(self.button("pill primary", Label::PlayAgain, Action::Start(session.setup)))
        });
        div("dock")
            .flag("data-cards", cards.is_some())
            .child(self.status())
            .child(cards)
            .child(again)
            .child((session.line().len() < MOVES_WITH_GOALS).then(|| self.goals()))
            .child((!session.line().is_empty()).then(|| self.moves()))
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
