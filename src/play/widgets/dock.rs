//! The status, and under it whatever the moment needs: the ways to win, cards, the moves or the next step.

use super::cards::tile_cards;
use super::element::{Element, div, element};
use super::examples::ways_to_win;
use super::moves::{move_tree, stepper, variation_tools};
use super::panel::{Panel, ReviewPanel};
use super::ui::Ui;
use crate::play::open_game::{Cursor, GameTree, OpenGame, TextLimit};
use crate::record::NodeId;

/// Where the moves are listed, the two ways to win stay in sight until the game has this many.
const MOVES_WITH_GOALS: usize = 3;

pub fn side_panel(ui: &Ui, panel: Panel, strips: [Element; 2], has_news: bool, move_box: Element) -> Element {
    let Panel {
        banner, verdict, status, has_cards, mut advice, steps, footer, listed, buttons, review, ..
    } = panel;
    let (graph, marks, tabs, pane) = match review {
        Some(ReviewPanel { graph, marks, tabs, pane }) => (graph, marks, Some(tabs), pane),
        None => Default::default(),
    };
    let cards = if has_cards { tile_cards(ui) } else { None };
    let has_room = steps.is_empty() && advice.is_none() && tabs.is_none() && !has_news;
    let record = listed.map(|(game, cursor)| game_record(ui, &game.read(), &cursor, &marks, has_room));
    // Scripts and screen readers get the result at once. The eye gets it once its tiles have landed.
    let dock = div("dock")
        .flag("data-cards", cards.is_some())
        .flag("data-landing", ui.is_result_landing)
        .child(graph)
        .child(verdict)
        .child(status)
        .child(cards)
        .children(strips)
        .child(if tabs.is_some() { None } else { advice.take() })
        .child((!steps.is_empty()).then(|| div("row").children(steps)))
        .child(advice)
        .children(record.unwrap_or_default())
        .child(tabs)
        .child(pane)
        .child(footer);
    div("panel").child(banner).child(dock).child(move_box).child(buttons)
}

/// The moves, the comment and their buttons; in their place or in a new game, the ways to win.
fn game_record(
    ui: &Ui,
    open: &OpenGame,
    cursor: &Cursor,
    marks: &[(NodeId, &'static str)],
    has_room: bool,
) -> [Option<Element>; 5] {
    let game = open.game();
    let has_moves = game.nodes().nth(cursor.first() + 1).is_some();
    let comment = Some(game.comment(cursor.node(game))).filter(|comment| !comment.is_empty());
    // Someone's notes make it a study, and a variation would be hard to leave without the list.
    let is_study = || {
        game.nodes().skip(1).any(|node| !game.comment(node).is_empty())
            || game.variation_start(cursor.node(game)).is_some()
    };
    let is_listed = has_moves && (ui.shows_notation || is_study());
    let is_new = !is_listed || game.nodes().nth(MOVES_WITH_GOALS).is_none();
    let article = |comment| {
        element("article").class("comment").set("tabindex", "0").user_text(comment, TextLimit::COMMENT)
    };
    // A small screen has these only in the game's dialog.
    let tools = variation_tools(ui, open, cursor);
    [
        (is_new && has_room && comment.is_none() && game.outcome().is_none()).then(|| ways_to_win(ui)),
        is_listed.then(|| move_tree(ui, game, cursor, marks)),
        comment.map(article),
        (!tools.is_empty()).then(|| div("row variation-tools").children(tools)),
        is_listed.then(|| stepper(ui, cursor)),
    ]
}
