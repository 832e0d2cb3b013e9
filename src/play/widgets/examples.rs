//! The pictures that explain the rules. They are real games, drawn as the board draws them.

use super::element::{Element, div, element};
use super::ui::Ui;
use crate::board::scene::{Appearance, Details, Figure, Scene};
use crate::record::{Notation, play_moves};
use crate::rules::{Board, Colour, Rules};
use crate::text::{Label, Sentence};

pub struct Example {
    moves: &'static str,
    /// A move shown in preview.
    aimed: Option<&'static str>,
    /// With which the example is White's.
    starter: Colour,
}

const fn example(moves: &'static str, aimed: Option<&'static str>) -> Example {
    Example { moves, aimed, starter: Colour::White }
}

pub const LAYING: Example = example("@0+ B1/ A2/", Some("C1+"));
pub const FORCED: Example = example("@0/ A0+ A0\\", Some("@2+"));
pub const LOOP: Example = example("@0/ A0\\ @1/", None);
pub const LINE: Example =
    Example { starter: Colour::Black, ..example("@0+ B1+ C1/ C0/ D1+ E1+ F1\\ F2\\ G2+ H2+", None) };
pub const FRAME: Example = example("@0+ B1/ C1+ D1\\ E1+ F1/ G1+ H1/ D2+", None);
pub const THIRD_TRACK: Example = example("@0+ A2/ A3/ B1/ C1+ D1/ D2+ D3/", Some("C3/"));

/// It is drawn as the player's own.
pub fn example_picture(ui: &Ui, example: &Example, details: Details) -> Scene {
    let mut board = Board::new(Rules::default());
    play_moves(&mut board, example.moves).expect("the examples are legal");
    let aimed = example.aimed.and_then(|text| text.parse::<Notation>().ok()?.resolve(&board).ok());
    Figure { board: &board, details, aimed }
        .scene(Appearance { starter: example.starter.shown_with(ui.you), ..ui.appearance }, 36.0)
}

pub fn ways_to_win(ui: &Ui) -> Element {
    let goal = |example, title: Label, note: Sentence| {
        let picture = div("picture").child(example_picture(ui, example, Details::NONE));
        div("goal").child(picture).child(ui.label("title", title)).child(ui.label("note", note))
    };
    let line = ui.board.board().rules().variant.shortest_line();
    let goals = div("row")
        .child(goal(&LOOP, Label::ALoop, Label::InYourColour.into()))
        .child(line.map(|length| goal(&LINE, Label::ALine, Sentence::AcrossLines(length))));
    div("goals").child(line.map(|_| element("h2").text(ui.say(Label::TwoWaysToWin)))).child(goals)
}
