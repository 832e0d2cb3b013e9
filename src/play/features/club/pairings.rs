//! Who plays whom. A host enters a result by tapping the winner.

use serde_json::json;

use super::action::ClubAction;
use super::calls::{Call, tournament_path};
use super::question::Question;
use crate::club::{GameResult, Pairing, TournamentView};
use crate::live::PlayerId;
use crate::play::action::Action;
use crate::play::widgets::element::{Element, element, span};
use crate::play::widgets::ui::{Ui, button};
use crate::text::{ClubLabel, ClubSentence};

pub fn list(view: &TournamentView, pairings: &[&Pairing], can_decide: bool, ui: &Ui) -> Element {
    element("div").child(can_decide.then(|| ui.note(ClubLabel::TapWinner))).child(
        element("ul")
            .class("pairings")
            .children(pairings.iter().map(|pairing| row(view, pairing, can_decide, ui))),
    )
}

fn row(view: &TournamentView, pairing: &Pairing, can_decide: bool, ui: &Ui) -> Element {
    let name = |id: &PlayerId| view.standing_of(id).map(|standing| standing.name.clone()).unwrap_or_default();
    let Some(black) = &pairing.black else {
        return element("li")
            .child(span("table"))
            .child(span("side").set("dir", "auto").text(name(&pairing.white)))
            .child(ui.label("note", ClubLabel::Bye));
    };
    let choice = |class, result, words: String| {
        let is_result = pairing.result == result;
        let choice = if can_decide {
            button(class, decide(view, pairing, result)).pressed(is_result)
        } else {
            span(class)
        };
        choice.flag("data-result", is_result).set("dir", "auto").text(words)
    };
    let named = |choice: Element, label: ClubLabel| {
        choice
            .set("title", ui.say(label))
            .child(can_decide.then(|| span("unseen").text(format!(" {}", ui.say(label)))))
    };
    element("li")
        .child(
            span("table")
                .set_if("title", pairing.table.map(|table| ui.say(ClubSentence::Table(table))))
                .text(pairing.table.map(|table| table.to_string()).unwrap_or_default()),
        )
        .child(choice("side", GameResult::White, name(&pairing.white)).set("data-colour", "white"))
        .child(named(
            choice(
                "between",
                GameResult::Draw,
                (if can_decide || pairing.result == GameResult::Draw { "½" } else { "–" }).to_owned(),
            ),
            ClubLabel::Draw,
        ))
        .child(choice("side", GameResult::Black, name(black)).set("data-colour", "black"))
        .child(
            (can_decide || pairing.result == GameResult::None)
                .then(|| named(choice("between", GameResult::None, "0–0".to_owned()), ClubLabel::NotPlayed)),
        )
}

/// A result can be corrected, but a game that it ends cannot go on.
fn decide(view: &TournamentView, pairing: &Pairing, result: GameResult) -> Action {
    let call = Call::post(
        tournament_path(&view.id, "/result"),
        json!({ "round": pairing.round, "white": pairing.white, "result": result }),
    );
    if pairing.is_ongoing() && pairing.game.is_some() {
        Question {
            title: ClubLabel::SetResult,
            words: ClubLabel::AboutResult,
            action: ClubAction::Send(call),
        }
        .into()
    } else {
        call.into()
    }
}
