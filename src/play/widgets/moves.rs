//! The list of moves, with its variations, and the buttons that step through it.

use super::element::{Element, div, span};
use super::icons::Icon;
use super::ui::{Ui, button};
use crate::play::action::Action;
use crate::play::open_game::{Cursor, GameTree, Listed, OpenGame, Step, in_list_order};
use crate::play::request::{Edit, Request};
use crate::record::{Game, NodeId, Notation};
use crate::rules::Colour;
use crate::text::Label;

/// A longer game lists so many moves round the one shown, and up to twice as many again.
const PAGE: usize = 300;
/// Deeper variations are indented no further.
const DEEPEST_INDENT: usize = 6;

pub fn move_tree(ui: &Ui, game: &Game, cursor: &Cursor, marks: &[(NodeId, &'static str)]) -> Element {
    let (all, current) = (in_list_order(game), cursor.node(game));
    let shown = all.iter().position(|listed| listed.node == current).unwrap_or_default();
    let first = (shown / PAGE).saturating_sub(1) * PAGE;
    // One stop for Tab, however long the game: the arrow keys do the rest.
    let entry = |listed: &Listed| {
        let mark = marks.iter().find(|(node, _)| *node == listed.node);
        listed_move(ui, game, listed.node, current)
            .set_if("data-mark", mark.map(|&(_, mark)| mark))
            .set("tabindex", if listed.node == all[shown].node { "0" } else { "-1" })
    };
    let runs = all[first..all.len().min(first + 3 * PAGE)]
        .chunk_by(|one, next| one.depth > 0 && one.depth == next.depth && !next.starts_variation)
        .map(|run| match run[0].depth {
            0 => entry(&run[0]),
            depth => ui
                .named_group("variation", Label::Variation)
                .set("style", format!("--depth:{}", depth.min(DEEPEST_INDENT)))
                .children(run.iter().map(entry)),
        });
    ui.named_group("moves", Label::Moves).flag(Element::LIST, true).children(runs)
}

fn listed_move(ui: &Ui, game: &Game, node: NodeId, current: NodeId) -> Element {
    let notation = game.notation(node).expect("a move leads to every node that is listed");
    move_button(ui, game.number(node), notation, node == current, Action::Step(Step::Visit(node)))
        .flag("data-commented", !game.comment(node).is_empty())
}

fn move_button(ui: &Ui, ply: usize, notation: Notation, is_current: bool, action: Action) -> Element {
    let (number, mover) = (move_number(ui, ply), ui.appearance.shown(!Colour::to_move_after(ply)));
    button("move", action)
        .set("aria-label", move_name(ui, number, notation, mover))
        .flag("aria-current", is_current)
        .flag("data-second", number.is_multiple_of(2))
        .child(span("number").text(format!("{number} ")))
        .text(notation.to_string())
}

/// The number shown for the move that ends at this ply. A set-up's moves do not count.
pub fn move_number(ui: &Ui, ply: usize) -> usize {
    ply.saturating_sub(ui.board.setup_moves)
}

/// It starts with what the button shows, so that it can be asked for by voice.
pub fn move_name(ui: &Ui, number: usize, played: Notation, mover: Colour) -> String {
    format!("{number} {}, {}", ui.spoken(played), ui.words.label(Label::Player(mover)))
}

pub fn stepper(ui: &Ui, cursor: &Cursor) -> Element {
    let playback = if ui.is_playing_back {
        ui.icon_button(Icon::Pause, Label::StopPlayback, Action::StopPlayback)
    } else {
        ui.icon_button(Icon::Play, Label::PlayBack, Action::StartPlayback)
    };
    div("stepper")
        .children([Step::First, Step::Previous].map(|step| step_button(ui, step, cursor)))
        .child(playback)
        .children([Step::Next, Step::Last].map(|step| step_button(ui, step, cursor)))
}

/// For the four steps that have an icon.
pub fn step_button(ui: &Ui, step: Step, cursor: &Cursor) -> Element {
    let (is_at_start, is_at_end) = (cursor.is_at_start(), cursor.next_move().is_none());
    let (icon, label, is_unavailable) = match step {
        Step::First => (Icon::First, Label::ToStart, is_at_start),
        Step::Previous => (Icon::Previous, Label::PreviousMove, is_at_start),
        Step::Next => (Icon::Next, Label::NextMove, is_at_end),
        _ => (Icon::Last, Label::ToEnd, is_at_end),
    };
    ui.icon_button(icon, label, Action::Step(step)).unavailable(is_unavailable)
}

/// What can be done with the variation that holds the cursor, if one does.
pub fn variation_tools(ui: &Ui, open: &OpenGame, cursor: &Cursor) -> Vec<Element> {
    let node = cursor.node(open.game());
    let Some(first) = open.game().variation_start(node) else { return Vec::new() };
    let tools = [(Label::Promote, Edit::Promote(node)), (Label::DeleteVariation, Edit::Delete(first))];
    let allowed = tools.into_iter().filter(|(_, edit)| edit.is_allowed_in(open));
    allowed.map(|(label, edit)| ui.button("pill", label, Request::Edit(edit))).collect()
}
