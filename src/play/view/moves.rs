//! The list of moves, with its variations, and the buttons that step through it.

use super::View;
use super::controls::button;
use super::icons::Icon;
use crate::play::element::{Element, div, span};
use crate::play::move_order::{Listed, in_list_order};
use crate::play::words::Label;
use crate::play::{Action, StudyAction};
use crate::record::Notation;
use crate::rules::Colour;

/// A longer game lists so many moves round the one shown, and up to twice as many again.
const PAGE: usize = 300;
/// Deeper variations are indented no further.
const DEEPEST_INDENT: usize = 6;

impl View<'_> {
    pub(super) fn moves(&self) -> Element {
        let session = &self.app.session;
        let all = in_list_order(session.game());
        let shown = all.iter().position(|listed| listed.node == session.node()).unwrap_or_default();
        let first = (shown / PAGE).saturating_sub(1) * PAGE;
        // One stop for Tab, however long the game: the arrow keys do the rest.
        let entry = |listed: &Listed| {
            self.listed_move(listed).set("tabindex", if listed.node == all[shown].node { "0" } else { "-1" })
        };
        let runs = all[first..all.len().min(first + 3 * PAGE)]
            .chunk_by(|one, next| one.depth > 0 && one.depth == next.depth && !next.starts_variation)
            .map(|run| match run[0].depth {
                0 => entry(&run[0]),
                depth => self
                    .named_group("variation", Label::Variation)
                    .set("style", format!("--depth:{}", depth.min(DEEPEST_INDENT)))
                    .children(run.iter().map(entry)),
            });
        self.named_group("moves", Label::Moves).flag(Element::LIST, true).children(runs)
    }

    fn listed_move(&self, &Listed { node, .. }: &Listed) -> Element {
        let session = &self.app.session;
        let (game, number) = (session.game(), session.game().number(node));
        let mover = self.look.shown(!Colour::to_move_after(number));
        button("move", Action::Study(StudyAction::Visit(node)))
            .set_if("aria-label", game.notation(node).map(|played| self.move_name(number, played, mover)))
            .flag("aria-current", node == session.node())
            .flag("data-second", number.is_multiple_of(2))
            .flag("data-commented", !game.comment(node).is_empty())
            .child(span("number").text(format!("{number} ")))
            .text(game.notation(node).map(|notation| notation.to_string()).unwrap_or_default())
    }

    /// It starts with what the button shows, so that it can be asked for by voice.
    pub(super) fn move_name(&self, number: usize, played: Notation, mover: Colour) -> String {
        format!("{number} {}, {}", self.spoken(played), self.words.label(Label::Player(mover)))
    }

    pub(super) fn stepper(&self) -> Element {
        let (place, length) = (self.app.session.place(), self.app.session.length());
        let step =
            |icon, label, to: usize| self.icon_button(icon, label, Action::GoTo(to)).unavailable(to == place);
        let (icon, label, playback) = match self.app.playback {
            Some(_) => (Icon::Pause, Label::StopPlayback, StudyAction::StopPlayback),
            None => (Icon::Play, Label::PlayBack, StudyAction::PlayBack),
        };
        div("stepper")
            .child(step(Icon::First, Label::ToStart, 0))
            .child(step(Icon::Previous, Label::PreviousMove, place.saturating_sub(1)))
            .child(self.icon_button(icon, label, Action::Study(playback)))
            .child(step(Icon::Next, Label::NextMove, length.min(place + 1)))
            .child(step(Icon::Last, Label::ToEnd, length))
    }
}
