//! The two players' rows: the opponent above the board, and the player below it.

use crate::live::{Connection, State};
use crate::play::open_game::TextLimit;
use crate::play::services::live::LiveGame;
use crate::play::widgets::clock::{player_clock, tally, unknown_clock};
use crate::play::widgets::element::{Element, div, span};
use crate::play::widgets::live::live_name;
use crate::play::widgets::players::room_left;
use crate::play::widgets::ui::Ui;
use crate::rules::Colour;
use crate::text::{Label, LiveLabel, LiveSentence, Sentence};

pub fn players(game: &LiveGame, state: &State, ui: &Ui) -> Element {
    let below = game.client.you().unwrap_or(Colour::White);
    div("seats").child(row(game, state, !below, ui).child(room_left(ui))).child(row(game, state, below, ui))
}

fn row(game: &LiveGame, state: &State, colour: Colour, ui: &Ui) -> Element {
    let (client, phrase) = (&game.client, game.phrase.filter(|&(by, ..)| by == colour));
    let (is_you, is_connected) = (client.you() == Some(colour), client.connection() == Connection::Connected);
    let is_away = if is_you {
        client.connection() == Connection::Lost
    } else {
        is_connected && state.player(colour).is_some_and(|it| !it.is_online)
    };
    let note: Option<Sentence> = match phrase {
        Some((_, phrase, _)) => Some(LiveSentence::Phrase(phrase).into()),
        None if is_away => Some(LiveLabel::Disconnected.into()),
        None if is_you => Some(Label::You.into()),
        // Without a connection, nothing is known of theirs.
        None => is_connected.then_some(LiveLabel::Connected.into()),
    };
    let note = note
        .map(|note| ui.label("note", note).flag("data-phrase", phrase.is_some()).flag("data-away", is_away));
    let is_on_turn = state.to_move().is_some() && Colour::to_move_after(client.moves().len()) == colour;
    ui.named_group("seat", Label::Player(colour))
        .flag("data-active", is_on_turn)
        .child(span("disc").set("data-colour", colour.name()).child(tally(ui, state.score, colour)))
        .child(
            span("who")
                .child(span("name").user_text(&live_name(ui, state, colour), TextLimit::NAME))
                .text(" ")
                .child(note),
        )
        .child(state.clock.map(|clock| {
            if client.has_heard() { player_clock(ui, clock, colour) } else { unknown_clock(ui) }
        }))
}
