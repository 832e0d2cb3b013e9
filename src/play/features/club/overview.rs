//! A club's own screen: its tournament, its games and its members.

use serde::{Deserialize, Serialize};

use super::big_screen::{BigScreen, Source};
use super::manage::Manage;
use super::members::{self, MemberPage};
use super::new_tournament::NewTournament;
use super::page::{Page, Seen, Services, text};
use super::question::Question;
use super::reports::Reports;
use super::results::Results;
use super::{ClubAction, club_link, task, tournament};
use crate::club::{ClubGame, Stage};
use crate::live::{ClubCode, PlayerId, TournamentId};
use crate::play::action::Action;
use crate::play::message::Message;
use crate::play::navigation::{Host, Layer};
use crate::play::request::Request;
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::element::{Element, div, element, span};
use crate::play::widgets::icons::Icon;
use crate::play::widgets::link::qr_picture;
use crate::play::widgets::ui::Ui;
use crate::text::{ClubLabel, LiveLabel, TrainingLabel};

#[derive(Serialize, Deserialize)]
pub struct Overview;

/// Opens another of the club's screens.
#[derive(Debug, PartialEq)]
pub enum Show {
    NewTournament,
    Manage,
    BigScreen,
    Member(PlayerId),
    Results(TournamentId),
}

impl Page for Overview {
    const NAME: &str = "club";
    const LAYER: Layer = Layer::List;

    fn dialog(&self, seen: &Seen, ui: &Ui) -> Dialog {
        let current = seen.reports.current(seen.club);
        let is_idle = current.iter().all(|latest| latest.view.stage == Stage::Over);
        let main = div("club-main")
            .child(members::applicants(seen, ui))
            .child(seen.is_host().then(|| host_tools(is_idle, ui)))
            .child(task::progress(seen, ui))
            .child((current.is_empty() && !seen.is_host()).then(|| ui.note(ClubLabel::NoTournament)))
            .children(current.iter().map(|latest| tournament::section(latest, seen, ui)))
            .child(
                (!seen.is_host()).then(|| ui.button("pill", TrainingLabel::Puzzles, Request::Puzzles(None))),
            )
            .child(games(seen, ui));
        let sign_out = Question {
            title: ClubLabel::SignOut,
            words: ClubLabel::AboutSigningOut,
            action: ClubAction::SignOut,
        };
        let side = div("club-side")
            .child(seen.is_host().then(|| invitation(seen, ui)))
            .child(members::list(seen, ui))
            .child(past_tournaments(seen, ui))
            .child((!seen.is_host()).then(|| ui.button("link", ClubLabel::SignOut, sign_out)));
        Dialog::new(Overview::NAME, text(&seen.club.name), div("body").child(main).child(side))
    }

    fn update(&mut self, message: &Message, code: &ClubCode, services: &Services, host: &mut Host) {
        let Some(show) = message.get() else { return };
        let screen = match show {
            Show::NewTournament => services.screen(code, NewTournament::new(&host.ui())),
            Show::Manage => services.screen(code, Manage::default()),
            Show::BigScreen => Box::new(BigScreen::new(Source::Own(code.clone()), services.clone())),
            Show::Member(id) => services.screen(code, MemberPage::new(id.clone())),
            Show::Results(id) => services.screen(code, Results::new(id.clone())),
        };
        host.open(screen);
    }

    fn tick(&mut self, code: &ClubCode, services: &Services, host: &mut Host) {
        if services.with_club(code, |seen| seen.is_host()) == Some(true) {
            services.live.write().wanted_code = Some(club_link(&host.ui().browser.address, code));
        }
    }

    fn due(&self, reports: &Reports, now: f64) -> Option<f64> {
        let has_timer =
            reports.tournaments.values().any(|latest| latest.seconds_left(now).is_some_and(|left| left > 0));
        has_timer.then(|| next_second(now))
    }
}

pub fn next_second(now: f64) -> f64 {
    ((now / 1000.0).floor() + 1.0) * 1000.0
}

fn host_tools(is_idle: bool, ui: &Ui) -> Element {
    div("row")
        .child(ui.button(
            if is_idle { "pill primary" } else { "pill" },
            ClubLabel::NewTournament,
            Action::message(Show::NewTournament),
        ))
        .child(ui.button("pill", ClubLabel::BigScreen, Action::message(Show::BigScreen)))
        .child(ui.button("pill", ClubLabel::Manage, Action::message(Show::Manage)))
}

/// The code, in letters and to scan, and the address to type.
pub fn invitation(seen: &Seen, ui: &Ui) -> Element {
    let address = &ui.browser.address;
    let is_local = ["//localhost", "//127.", "//[::1]"].iter().any(|host| address.contains(host));
    let typed = address.split_once("://").map_or(&address[..], |(_, rest)| rest).trim_end_matches('/');
    let words = div("words")
        .child(ui.label("note", ClubLabel::ScanToJoin))
        .child(span("code").text(seen.club.code.spaced()))
        .child(span("address").text(typed))
        .child(is_local.then(|| ui.label("note", LiveLabel::OnlyThisMachine)));
    div("club-code")
        .child(qr_picture(ui, seen.live.code_of(&club_link(address, &seen.club.code))))
        .child(words)
}

fn games(seen: &Seen, ui: &Ui) -> Option<Element> {
    let row = |ClubGame { id, names }: &ClubGame| {
        ui.way(Icon::Play, names.join(" – "), String::new(), Request::LiveGame(id.clone()))
    };
    (!seen.club.games.is_empty()).then(|| {
        ui.group(ClubLabel::BeingPlayed).child(div("ways").children(seen.club.games.iter().map(row)))
    })
}

fn past_tournaments(seen: &Seen, ui: &Ui) -> Option<Element> {
    let past = seen.club.tournaments.iter().rev().skip(1).filter(|summary| summary.stage == Stage::Over);
    let rows = Vec::from_iter(past.map(|summary| {
        element("li").child(ui.way(
            Icon::Podium,
            summary.name.clone(),
            String::new(),
            Action::message(Show::Results(summary.id.clone())),
        ))
    }));
    (!rows.is_empty())
        .then(|| ui.folded(ClubLabel::PastTournaments).child(element("ul").class("ways").children(rows)))
}
