//! A tournament on the club's screen: where it stands, and what the player can do next.

use serde_json::json;

use super::action::ClubAction;
use super::action::Show;
use super::calls::{Call, tournament_path};
use super::page::Seen;
use super::question::Question;
use super::reports::Latest;
use super::{pairings, standings};
use crate::club::Pairing;
use crate::club::{Format, Presence, Settings, Stage, TournamentView};
use crate::play::action::Action;
use crate::play::request::Request;
use crate::play::widgets::clock::timer_face;
use crate::play::widgets::element::{Element, div, element};
use crate::play::widgets::ui::Ui;
use crate::rules::Variant;
use crate::text::TrainingLabel;
use crate::text::{ClubLabel, ClubSentence, LiveLabel, LiveSentence, Sentence};

pub fn format_name(format: Format) -> ClubLabel {
    match format {
        Format::Swiss => ClubLabel::Swiss,
        Format::RoundRobin => ClubLabel::RoundRobin,
        Format::Arena => ClubLabel::Arena,
    }
}

pub fn describe(settings: &Settings, ui: &Ui) -> String {
    let parts: [Option<Sentence>; 4] = [
        Some(format_name(settings.format).into()),
        (settings.variant != Variant::default()).then_some(Sentence::VariantName(settings.variant)),
        settings.clock.map(|clock| LiveSentence::TimeControl(clock).into()),
        settings.at_tables.then_some(ClubLabel::AtTables.into()),
    ];
    Vec::from_iter(parts.into_iter().flatten().map(|part| ui.say(part))).join(" · ")
}

/// Its name, its terms, and its round or the time that it has left.
pub fn heading(latest: &Latest, ui: &Ui) -> Element {
    let view = &latest.view;
    let stage: Option<Sentence> = match (view.stage, view.settings.rounds) {
        (Stage::Waiting, _) => Some(ClubLabel::WaitsForPlayers.into()),
        (Stage::Over, _) => Some(ClubLabel::IsOver.into()),
        (Stage::Playing, Some(last)) => Some(ClubSentence::Round(view.round, last).into()),
        _ => None,
    };
    let facts =
        Vec::from_iter(stage.map(|stage| ui.say(stage)).into_iter().chain([describe(&view.settings, ui)]));
    element("header")
        .child(element("h3").set("dir", "auto").text(&view.settings.name))
        .child(latest.seconds_left(ui.now).map(|seconds| timer_face(ui, seconds, true)))
        .child(element("p").class("note").set("aria-live", "polite").text(facts.join(" · ")))
}

pub fn section(latest: &Latest, seen: &Seen, ui: &Ui) -> Element {
    let view = &latest.view;
    let is_own = |pairing: &&Pairing| {
        seen.membership.member.as_ref().is_some_and(|own| pairing.colour_of(own).is_some())
    };
    let shown =
        view.pairings.iter().filter(|pairing| seen.is_host() || (view.settings.at_tables && is_own(pairing)));
    let shown = Vec::from_iter(shown.filter(|_| view.stage == Stage::Playing));
    element("section")
        .class("tournament")
        .child(heading(latest, ui))
        .child(standings::podium(view, ui))
        .child(own_place(view, seen, ui))
        .child(div("row").children(own_steps(view, seen, ui)).children(if seen.is_host() {
            host_steps(view, ui)
        } else {
            Vec::new()
        }))
        .child((!shown.is_empty()).then(|| pairings::list(view, &shown, seen.is_host(), ui)))
        .child(standings::explained_table(view, seen.membership.member.as_ref(), ui))
        .child(ui.button("link", ClubLabel::AllResults, Action::message(Show::Results(view.id.clone()))))
}

fn own_place(view: &TournamentView, seen: &Seen, ui: &Ui) -> Option<Element> {
    let own = view.standing_of(seen.membership.member.as_ref()?).filter(|_| view.stage != Stage::Waiting)?;
    let has_bye = !view.settings.is_over_days()
        && view.pairings.iter().any(|pairing| pairing.white == own.id && pairing.black.is_none());
    let note: Option<Sentence> = match own.presence {
        _ if view.stage == Stage::Over => None,
        Presence::In if has_bye => Some(ClubLabel::Bye.into()),
        Presence::In => match view
            .pairings
            .iter()
            .find(|pairing| pairing.is_ongoing() && pairing.colour_of(&own.id).is_some())
        {
            Some(pairing) => pairing
                .table
                .filter(|_| view.settings.at_tables)
                .map(|table| ClubSentence::Table(table).into()),
            None => (!view.settings.at_tables).then_some(ClubLabel::WaitHere.into()),
        },
        Presence::Away | Presence::Left => Some(ClubLabel::SittingOut.into()),
    };
    let place = ClubSentence::YourPlace(own.rank, view.standings.len(), standings::written(own.points));
    let place = if view.standings[0].points > 0.0 { ui.say(place) } else { String::new() };
    Some(
        element("p")
            .class("own-place")
            .set("role", "status")
            .text(place)
            .text(" ")
            .child(note.map(|note| ui.label("note", note))),
    )
}

fn own_steps(view: &TournamentView, seen: &Seen, ui: &Ui) -> Vec<Element> {
    let Some(own) = seen.membership.member.as_ref().filter(|_| view.stage != Stage::Over) else {
        return Vec::new();
    };
    let call = |rest| Call::post(tournament_path(&view.id, rest), json!({}));
    let playing =
        view.pairings.iter().find(|pairing| pairing.is_ongoing() && pairing.colour_of(own).is_some());
    let takes_latecomers = view.stage == Stage::Waiting || view.settings.format != Format::RoundRobin;
    let step = match (
        playing.and_then(|pairing| pairing.game.clone()),
        view.standing_of(own).map(|standing| standing.presence),
    ) {
        (Some(game), _) => Some(ui.button("pill primary", LiveLabel::GoToGame, Request::LiveGame(game))),
        (_, Some(Presence::In)) => Some(ui.button("link", ClubLabel::SitOut, call("/leave"))),
        (_, Some(_)) => Some(ui.button("pill primary", ClubLabel::IAmBack, call("/join"))),
        (_, None) => (takes_latecomers && !seen.is_host())
            .then(|| ui.button("pill primary", ClubLabel::Enter, call("/join"))),
    };
    let is_free = playing.is_none() && !seen.is_host();
    is_free
        .then(|| ui.button("pill", TrainingLabel::Puzzles, Request::Puzzles(None)))
        .into_iter()
        .chain(step)
        .collect()
}

fn host_steps(view: &TournamentView, ui: &Ui) -> Vec<Element> {
    let next = Call::post(tournament_path(&view.id, "/next"), json!({ "round": view.round + 1 }));
    let enter_all = Call::post(tournament_path(&view.id, "/join"), json!({ "present": true }));
    let has_more_rounds = view.settings.rounds.is_some_and(|last| view.round < last);
    let end = ClubAction::Send(Call::post(tournament_path(&view.id, "/end"), json!({})));
    let end = ui.button(
        "link",
        ClubLabel::End,
        Question { title: ClubLabel::End, words: ClubLabel::AboutEnding, action: end },
    );
    match view.stage {
        Stage::Waiting => vec![
            ui.button("pill primary", ClubLabel::Start, next).unavailable(view.standings.len() < 2),
            ui.button("pill", ClubLabel::EnterAll, enter_all),
            end,
        ],
        Stage::Playing => [
            has_more_rounds.then(|| {
                ui.button("pill primary", ClubSentence::StartRound(view.round + 1), next)
                    .unavailable(view.undecided() > 0)
            }),
            (view.undecided() > 0).then(|| ui.label("note", ClubSentence::Undecided(view.undecided()))),
            Some(end),
        ]
        .into_iter()
        .flatten()
        .collect(),
        Stage::Over => Vec::new(),
    }
}
