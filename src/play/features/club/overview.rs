//! A club's own screen: its tournament, its games and its members.

use super::action::{ClubAction, Show};
use super::link::{club_link, invitation};
use super::page::next_second;
use super::reports::Source;
use serde::{Deserialize, Serialize};

use super::big_screen::BigScreen;
use super::manage::Manage;
use super::members::{self, MemberPage};
use super::new_tournament::NewTournament;
use super::page::{Page, Seen, Services, text};
use super::question::Question;
use super::reports::Reports;
use super::results::Results;
use super::{task, tournament};
use crate::club::{ClubGame, Stage};
use crate::live::ClubCode;
use crate::play::action::Action;
use crate::play::message::Message;
use crate::play::navigation::{Host, Layer};
use crate::play::request::Request;
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::element::{Element, div, element};
use crate::play::widgets::icons::Icon;
use crate::play::widgets::ui::Ui;
use crate::text::{ClubLabel, TrainingLabel};

#[derive(Serialize, Deserialize)]
pub struct Overview;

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
                (!seen.is_host() && is_idle)
                    .then(|| ui.button("pill", TrainingLabel::Puzzles, Request::Puzzles(None))),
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
