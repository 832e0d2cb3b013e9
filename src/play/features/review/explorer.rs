//! The moves of the position shown, with the book's value and the games that have played them.

use super::state::ReviewScreen;
use crate::archive::{ExploredMove, Filter, QueryResult};
use crate::play::action::Action;
use crate::play::request::Request;
use crate::play::widgets::archives::{archive_fault, collection_chooser};
use crate::play::widgets::element::{Element, div, element, span};
use crate::play::widgets::judgement::standing_of;
use crate::play::widgets::ui::{Ui, button};
use crate::record::Notation;
use crate::rules::{Colour, Variant};
use crate::text::{Label, Sentence, StudyLabel};

pub fn explorer(screen: &ReviewScreen, ui: &Ui) -> Element {
    let archives = screen.archives.read();
    let (found, note, others) = match archives.answer_to(&screen.explorer_query()) {
        Some(QueryResult::Moves(moves, others)) if moves.is_empty() => {
            (None, Some(StudyLabel::NothingKnown), &others[..])
        }
        Some(QueryResult::Moves(moves, others)) => (Some(table(screen, moves, ui)), None, &others[..]),
        answer => (None, archive_fault(&archives, answer), &[][..]),
    };
    div("explorer")
        .child(found)
        .child(note.map(|note| ui.note(note)))
        .child((!others.is_empty()).then(|| other_variants(others, ui)))
        .child(collection_chooser(ui, &archives))
}

/// The games that are not counted, and a way to the explorer of each of their variants.
fn other_variants(others: &[(u8, u32)], ui: &Ui) -> Element {
    let offer = |&(variant, games): &(u8, u32)| {
        let variant = *Variant::ALL.get(usize::from(variant))?;
        let name = format!("{} ({games})", ui.say(Sentence::VariantName(variant)));
        Some(button("link", Request::Explore(Some(variant))).text(name))
    };
    let games = others.iter().map(|&(_, games)| games).sum();
    div("other-variants").child(ui.note(StudyLabel::OtherVariants(games))).children(others.iter().map(offer))
}

fn table(screen: &ReviewScreen, moves: &[ExploredMove], ui: &Ui) -> Element {
    let headings =
        [StudyLabel::Move.into(), StudyLabel::Book.into(), Label::Games, StudyLabel::Results.into()];
    let head = element("tr").children(headings.map(|label| element("th").text(ui.say(label))));
    let rows = moves.iter().filter_map(|explored| row(screen, explored, ui));
    element("table").child(element("thead").child(head)).child(element("tbody").children(rows))
}

fn row(screen: &ReviewScreen, explored: &ExploredMove, ui: &Ui) -> Option<Element> {
    let board = &screen.analysis.board;
    let notation: Notation = explored.notation.parse().ok()?;
    let play = button("step", Action::Lay(vec![notation.resolve(board).ok()?]))
        .set("aria-label", ui.spoken(notation))
        .text(&explored.notation);
    let book = explored.book.map(|book| ui.label("standing", standing_of(ui, board.to_move(), book.0)));
    let (collection, variant) = (screen.archives.read().filter.collection, Some(board.rules().variant as u8));
    let search = Action::from(Request::Search(Filter {
        collection,
        variant,
        played: Some(explored.keys),
        ..Filter::default()
    }));
    let mut results = explored.results;
    if ui.appearance.shown(board.to_move()) == Colour::Black {
        results.reverse();
    }
    let count = button("link", search.clone()).text(explored.games.to_string());
    let [count, bar] = [count, bar(results, search, ui)].map(|part| (explored.games > 0).then_some(part));
    Some(element("tr").children([Some(play), book, count, bar].map(|part| element("td").child(part))))
}

/// White's wins, the draws and Black's wins.
fn bar(results: [u32; 3], search: Action, ui: &Ui) -> Element {
    let words = ui.say(StudyLabel::Tally(results));
    let part = |games: u32| element("span").set("style", format!("flex-grow:{games}"));
    button("results", search).set("aria-label", words.clone()).set("title", words).child(
        if results == [0; 3] { span("note").text("–") } else { span("parts").children(results.map(part)) },
    )
}
