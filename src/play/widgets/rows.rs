//! A long list of games, and the row that shows one.

use super::element::{Element, div, element, span};
use super::ui::{Ui, button};
use crate::engine::Level;
use crate::play::action::Action;
use crate::play::open_game::{GameTree, Seat, TextLimit};
use crate::play::services::library::SavedGame;
use crate::play::services::listing::{Listing, Scrolled, Summary};
use crate::record::Game;
use crate::record::import::read_own;
use crate::rules::{Colour, Variant};
use crate::text::{Day, Label, Sentence};

/// A row with nothing to open still takes the focus, so that the keyboard can go through it.
pub fn unopenable() -> Element {
    element("article").class("game").set("tabindex", "0")
}

pub fn game_list(listing: &Listing, count: usize, row: &dyn Fn(usize) -> Element) -> Element {
    let window = listing.window(count);
    let row = |index: usize| {
        row(index).set("aria-posinset", (index + 1).to_string()).set("aria-setsize", count.to_string())
    };
    let rows = element("ul")
        .set("style", format!("--height:{};--offset:{}", window.height, window.offset))
        .set(Element::FIRST_CHILD, window.rows.start.to_string())
        .children(window.rows.map(row));
    div("games").on_scroll(|top| Action::message(Scrolled(top))).child(rows)
}

/// `added` is shown if the game has no date.
pub fn game_row(ui: &Ui, summary: &Summary, seats: [Seat; 2], added: &str, open: Option<Action>) -> Element {
    let game = &summary.game;
    let has_players = seats != [Seat::Person; 2] || game.names.iter().any(|name| !name.is_empty());
    let players = || span("note pairing").set("dir", "auto").text(pairing(ui, game, seats));
    let words = span("words")
        .child(span("title").set("dir", "auto").text(game_title(ui, game, seats)))
        .child((!game.title.is_empty() && has_players).then(players))
        .child(ui.label("result", result_of(game)))
        .child(span("note").text(facts(ui, game, added)));
    let row = open.map_or_else(unopenable, |open| button("game", open));
    row.child(span("picture").child(summary.picture.clone())).child(words)
}

/// All that a saved game's row says, for the search.
pub fn row_words(ui: &Ui, saved: &SavedGame) -> String {
    let Some(game) = read_own(&saved.text) else { return String::new() };
    [pairing(ui, &game, saved.players()), ui.say(result_of(&game)), facts(ui, &game, &saved.added)].join("\n")
}

fn result_of(game: &Game) -> Sentence {
    game.outcome()
        .map_or(Label::Unfinished.into(), |outcome| Sentence::Result(outcome.shown_with(game.starter)))
}

fn facts(ui: &Ui, game: &Game, added: &str) -> String {
    let (date, variant) = (if game.date.is_empty() { added } else { &game.date }, game.rules().variant);
    let mut facts = vec![
        Day::parse(date).map_or_else(|| TextLimit::NAME.shorten(date), |day| ui.say(Sentence::Day(day))),
        ui.say(Sentence::Moves(game.played(game.end()))),
    ];
    facts.extend((variant != Variant::EightByEight).then(|| ui.say(Sentence::VariantName(variant))));
    facts.retain(|fact| !fact.is_empty());
    facts.join(" · ")
}

pub fn game_title(ui: &Ui, game: &Game, seats: [Seat; 2]) -> String {
    if game.title.is_empty() { pairing(ui, game, seats) } else { TextLimit::NAME.shorten(&game.title) }
}

pub fn computer_name(ui: &Ui, level: Level) -> String {
    format!("{} ({})", ui.words.label(Label::Computer), level.number())
}

fn pairing(ui: &Ui, game: &Game, seats: [Seat; 2]) -> String {
    let name = |colour: Colour| match (&game.names[game.shown(colour) as usize], seats[colour as usize]) {
        (name, _) if !name.is_empty() => TextLimit::NAME.shorten(name),
        (_, Seat::Computer(level)) => computer_name(ui, level),
        (_, Seat::ByLinks) => ui.words.label(Label::Friend),
        _ if seats[!colour as usize] != Seat::Person => ui.words.label(Label::You),
        _ => ui.words.label(Label::Player(colour)),
    };
    format!("{} – {}", name(Colour::White), name(Colour::Black))
}

pub fn damaged_row(ui: &Ui) -> Element {
    unopenable().child(ui.label("words", Label::GameSetAside))
}
