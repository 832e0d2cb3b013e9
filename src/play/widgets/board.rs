//! The canvas, what it shows, and the buttons that lie over it.

use super::element::{Element, div, element};
use super::ui::Ui;
use crate::board::scene::{Scene, opening_scene};
use crate::board::view::Input;
use crate::play::action::Action;
use crate::play::ids;
use crate::play::services::announcer::Announcer;
use crate::record::write_moves;
use crate::text::{Label, Sentence, StudyLabel};

/// `captions` stand under the first two tiles, while the board is empty.
pub fn board_scene(ui: &Ui, captions: Option<[Sentence; 2]>, now: f64) -> Scene {
    let view = ui.board;
    if view.board().tile_count() > 0 || view.layout().is_some() {
        return view.scene(ui.appearance, now);
    }
    let captions = captions.map(|captions| captions.map(|sentence| ui.say(sentence)));
    let aimed = view.aim().and_then(|aim| aim.chosen()).or(view.marks.preview);
    opening_scene(view.viewport(), ui.appearance, aimed.map(|chosen| chosen.tile), captions)
}

pub fn board_area(ui: &Ui, cover: Option<Element>, announcer: &Announcer) -> Element {
    let view = ui.board;
    let canvas = element("canvas")
        .set("id", ids::BOARD)
        .set("tabindex", "0")
        .set("role", "application")
        .set(
            "aria-label",
            ui.words.label(if view.layout().is_some() {
                StudyLabel::EditorBoard.into()
            } else {
                Label::Board
            }),
        )
        .set("data-moves", write_moves(view.board().moves()))
        .flag("data-aiming", view.aim().is_some_and(|aim| aim.tile.is_some()));
    let fit = view.is_zoomed().then(|| ui.button("pill fit", Label::Fit, Action::Board(Input::Fit)));
    div("board").child(canvas).child(fit).child(cover).child(announcements(ui, announcer))
}

/// A screen reader reads each line as it is added, even one that repeats the last.
fn announcements(ui: &Ui, announcer: &Announcer) -> Element {
    div("unseen")
        .set("role", "log")
        .set("aria-live", "polite")
        .set("aria-label", ui.words.label(Label::Announcements))
        .set(Element::FIRST_CHILD, announcer.dropped.to_string())
        .children(announcer.lines.iter().map(|line| element("p").text(line)))
}
