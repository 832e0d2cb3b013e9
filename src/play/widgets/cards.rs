//! The cards from which a finger picks a tile.

use super::element::{Element, Trigger, span};
use super::status::about_refusal;
use super::ui::{Ui, button};
use crate::board::scene::{card_miniature, single_tile};
use crate::board::view::{Device, Input, tiles_for};
use crate::play::action::Action;
use crate::record::Notation;
use crate::rules::{Bounds, Move, Preview};
use crate::text::{Label, Sentence};

pub fn tile_cards(ui: &Ui) -> Option<Element> {
    let board = ui.board.board();
    let aim = ui.board.aim().filter(|aim| aim.device == Device::Touch && aim.tile.is_some())?;
    let moves = tiles_for(board, aim.cell).into_iter().map(|tile| Move { cell: aim.cell, tile });
    let offers: Vec<(Move, Preview)> = moves.map(|chosen| (chosen, board.preview(chosen))).collect();
    // Every card shows the same part of the board, so that they can be compared.
    let forced = offers.iter().flat_map(|(_, preview)| &preview.forced);
    let changed = forced.fold(Bounds::of(aim.cell), |bounds, forced| bounds.including(forced.cell));
    let around = changed.grown(1, 1).within(board.bounds().including(aim.cell));
    let card = |(chosen, preview): &(Move, Preview)| {
        card(ui, *chosen, preview, around).flag("data-aimed", aim.tile == Some(chosen.tile))
    };
    Some(ui.named_group("cards", Label::PickATile).children(offers.iter().map(card)))
}

fn card(ui: &Ui, chosen: Move, preview: &Preview, around: Bounds) -> Element {
    let board = ui.board.board();
    let notation = Notation::of(chosen, board);
    let (badge, meaning) = match (preview.refusal, preview.forced.len()) {
        (Some(refusal), _) => ("✕".to_owned(), about_refusal(ui, refusal, board.bounds())),
        (None, 0) => (String::new(), Sentence::WouldForce(notation, 0)),
        (None, forced) => (format!("+{forced}"), Sentence::WouldForce(notation, forced)),
    };
    button("card", Action::Board(Input::ChooseCard(chosen.tile)))
        .on(Trigger::Press, Action::Board(Input::PressCard(chosen.tile)))
        .on(Trigger::Release, Action::Board(Input::ReleaseCard))
        .on(Trigger::CancelPress, Action::Board(Input::CancelCard))
        .set(
            "aria-label",
            format!("{}: {}", ui.words.label(Label::ShapeName(notation.shape)), ui.words.say(&meaning)),
        )
        .set("data-move", notation.to_string())
        .flag("data-refused", preview.refusal.is_some())
        .child(span("picture").child(card_miniature(board, chosen, preview, around, ui.appearance)))
        .child(span("tile").child(single_tile(chosen.tile, ui.appearance)).text(badge))
}
