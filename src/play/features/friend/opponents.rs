//! Past opponents, each one tap from a new game.

use serde::Deserialize;

use crate::live::TimeControl;
use crate::live::{Opponent, PlayerId};
use crate::play::action::Action;
use crate::play::open_game::DaysPerMove;
use crate::play::open_game::{Guest, Invitation, TextLimit};
use crate::play::request::Request;
use crate::play::services::live::LiveGames;
use crate::play::widgets::element::{Element, element};
use crate::play::widgets::icons::Icon;
use crate::play::widgets::ui::Ui;
use crate::text::{Label, LiveLabel, LiveSentence};

#[derive(Debug, PartialEq)]
pub struct Hide(pub PlayerId);

/// Those of the latest game with them that the server lists, or else of the player's last invitation.
fn terms(live: &LiveGames, opponent: &Opponent, usual: Invitation) -> Invitation {
    let latest = || {
        let game = live.me.as_ref()?.games.iter().find(|game| game["id"] == opponent.game.as_str())?;
        let control = Option::<TimeControl>::deserialize(&game["timeControl"]).ok()?;
        let days = DaysPerMove(control.map_or(0, |control| control.seconds / TimeControl::DAY) as u8);
        let is_over_days = game["overDays"] == true;
        Some(Invitation {
            control: control.filter(|_| !is_over_days),
            days: is_over_days.then_some(days),
            ..usual
        })
    };
    latest().unwrap_or(usual)
}

pub fn opponent_list(ui: &Ui, live: &LiveGames, usual: Invitation) -> Option<Element> {
    let row = |opponent @ Opponent { id, name, score, .. }: &Opponent| {
        let name = if name.is_empty() { ui.say(Label::Friend) } else { TextLimit::NAME.shorten(name) };
        let challenge = Request::Invite(terms(live, opponent, usual), Guest::Challenged(id.clone()));
        let hide = ui.tool_for(Icon::Close, LiveLabel::Hide.into(), &name, Action::message(Hide(id.clone())));
        let way = ui.way(Icon::People, name, ui.say(LiveSentence::RunningScore(*score)), challenge);
        element("li").child(way.unavailable(live.is_creating())).child(hide)
    };
    let list = element("ul").class("opponents").children(live.opponents().iter().map(row));
    (!live.opponents().is_empty()).then(|| ui.group(Label::PlayAgain).child(list))
}
