//! The engine's lines, each move a button.

use super::state::{ReviewAction, ReviewScreen};
use crate::engine::Line;
use crate::play::action::Action;
use crate::play::message::Message;
use crate::play::request::Preview;
use crate::play::status::Status;
use crate::play::widgets::element::{Element, div, span};
use crate::play::widgets::judgement::standing_of;
use crate::play::widgets::ui::{Ui, button};
use crate::record::{name_line, write_line};
use crate::rules::Move;
use crate::text::{Advice, AdviceLabel, StudyLabel};

/// How many moves of a line fit on a phone.
const LISTED_MOVES: usize = 5;

pub fn lines(screen: &ReviewScreen, ui: &Ui) -> Element {
    let analysis = &screen.analysis;
    if screen.is_asking() || analysis.board.outcome().is_some() {
        return ui.note(if screen.is_asking() { StudyLabel::LinesHidden } else { StudyLabel::NoMovesLeft });
    }
    div("lines")
        .flag("data-working", analysis.next_search.is_some())
        .child(ui.label("note depth", StudyLabel::Depth(analysis.depth)))
        .children(analysis.lines.iter().map(|it| line(screen, it, ui)))
}

fn line(screen: &ReviewScreen, Line { score, moves }: &Line, ui: &Ui) -> Element {
    let board = &screen.analysis.board;
    let step = |(index, notation)| {
        let is_previewed = index == 0 && screen.previewed() == Some(moves[0]);
        button("step", Action::message(ReviewAction::Pick(moves[..=index].to_vec())))
            .set("aria-label", ui.spoken(notation))
            .pressed(is_previewed)
            .text(format!("{notation}"))
    };
    let standing = standing_of(ui, board.to_move(), *score);
    ui.named_group("line", standing.clone())
        .child(span("standing").text(ui.say(standing)))
        .children(name_line(board.bounds(), moves.iter().copied().take(LISTED_MOVES)).enumerate().map(step))
}

/// The last of several moves, in the position after the others. A single move needs no other position.
pub fn line_preview(screen: &ReviewScreen, moves: &[Move]) -> Option<Preview> {
    let mut start = screen.position();
    let (&last, before) = moves.split_last().filter(|(_, before)| !before.is_empty())?;
    start.moves.extend(before);
    let written = Advice::Line(write_line(screen.analysis.board.bounds(), moves.iter().copied()));
    Some(Preview {
        aimed: Some(last),
        confirmation: Some((
            StudyLabel::PlayLine.into(),
            Message::new(ReviewAction::PlayLine(moves.to_vec())),
        )),
        ..Preview::new(start, Vec::new(), Status::plain(AdviceLabel::OnlyAPreview, vec![written.into()]))
    })
}
