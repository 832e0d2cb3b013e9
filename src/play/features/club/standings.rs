//! The table, the crosstable and the podium.

use crate::club::{GameResult, Presence, Stage, Standing, TournamentView};
use crate::live::PlayerId;
use crate::play::widgets::element::{Element, div, element, span};
use crate::play::widgets::ui::Ui;
use crate::rules::Colour;
use crate::text::ClubLabel;

/// With quarters as fractions, which read the same in every language.
pub fn written(points: f64) -> String {
    let fraction = ["", "¼", "½", "¾"][(points.fract() * 4.0) as usize];
    if points < 1.0 && !fraction.is_empty() {
        fraction.to_owned()
    } else {
        format!("{}{fraction}", points as u32)
    }
}

fn header(words: String) -> Element {
    element("th").set("scope", "col").text(words)
}

fn table_with(
    view: &TournamentView,
    own: Option<&PlayerId>,
    ui: &Ui,
    headers: Vec<String>,
    cells: impl Fn(&Standing) -> Vec<String>,
) -> Element {
    let row = |standing: &Standing| {
        element("tr")
            .flag("data-own", Some(&standing.id) == own)
            .flag("data-out", standing.presence != Presence::In && view.stage != Stage::Over)
            .child(element("td").text(standing.rank.to_string()))
            .child(element("th").set("scope", "row").set("dir", "auto").text(&standing.name))
            .child(element("td").class("points").text(written(standing.points)))
            .children(cells(standing).into_iter().map(|cell| element("td").text(cell)))
    };
    let first = [ClubLabel::Place, ClubLabel::Name, ClubLabel::Points].map(|label| ui.say(label));
    element("table")
        .class("standings")
        .set("aria-label", ui.say(ClubLabel::Standings))
        .child(element("thead").child(element("tr").children(first.into_iter().chain(headers).map(header))))
        .child(element("tbody").children(view.standings.iter().map(row)))
}

pub fn table(view: &TournamentView, own: Option<&PlayerId>, ui: &Ui) -> Option<Element> {
    (!view.standings.is_empty()).then(|| table_with(view, own, ui, Vec::new(), |_| Vec::new()))
}

/// At the end, those who have the same points and different places see why.
pub fn explained_table(view: &TournamentView, own: Option<&PlayerId>, ui: &Ui) -> Option<Element> {
    let is_parted = |pair: &[Standing]| pair[0].points == pair[1].points && pair[0].rank != pair[1].rank;
    if view.stage != Stage::Over || !view.standings.windows(2).any(is_parted) {
        return table(view, own, ui);
    }
    Some(table_with(view, own, ui, vec![ui.say(ClubLabel::TieBreak)], |it| vec![written(it.tie_break)]))
}

/// For each round, each game's points and the opponent's name.
pub fn crosstable(view: &TournamentView, own: Option<&PlayerId>, ui: &Ui) -> Element {
    let cells = |standing: &Standing| {
        let mut rounds = vec![Vec::new(); view.round as usize];
        for (pairing, colour) in
            view.pairings.iter().filter_map(|pairing| Some((pairing, pairing.colour_of(&standing.id)?)))
        {
            let opponent = pairing.player(!colour).and_then(|id| view.standing_of(id));
            let game = [
                points(pairing.result, colour),
                opponent.map_or_else(|| ui.say(ClubLabel::Bye), |it| it.name.clone()),
            ];
            rounds
                .get_mut(pairing.round as usize - 1)
                .into_iter()
                .for_each(|round| round.push(game.join(" ")));
        }
        [written(standing.tie_break)]
            .into_iter()
            .chain(rounds.into_iter().map(|games| games.join(", ")))
            .collect()
    };
    let headers =
        [ui.say(ClubLabel::TieBreak)].into_iter().chain((1..=view.round).map(|round| round.to_string()));
    // It scrolls sideways, so the keyboard must be able to reach it.
    div("crosstable")
        .set("role", "region")
        .set("aria-label", ui.say(ClubLabel::AllResults))
        .set("tabindex", "0")
        .child(table_with(view, own, ui, headers.collect(), cells))
}

fn points(result: GameResult, colour: Colour) -> String {
    if result == GameResult::Ongoing {
        "…".to_owned()
    } else {
        written(f64::from(result.half_points(colour)) / 2.0)
    }
}

/// Those who share a place stand on one step.
pub fn podium(view: &TournamentView, ui: &Ui) -> Option<Element> {
    let step = |rank: usize| {
        let on_it = view.standings.iter().filter(|standing| standing.rank == rank && standing.points > 0.0);
        let names =
            Vec::from_iter(on_it.map(|standing| span("name").set("dir", "auto").text(&standing.name)));
        (!names.is_empty()).then(|| {
            div("step")
                .set("data-rank", rank.to_string())
                .child(span("rank").text(rank.to_string()))
                .children(names)
        })
    };
    (view.stage == Stage::Over && step(1).is_some())
        .then(|| ui.named_group("podium", ClubLabel::Standings).children([1, 2, 3].map(step)))
}
