//! The box for the comment on a move.

use super::element::{Element, element};
use super::ui::Ui;
use crate::play::action::Action;
use crate::play::open_game::{GameTree, TextLimit};
use crate::record::{Game, NodeId};
use crate::text::{Label, Sentence};

pub fn comment_box(ui: &Ui, game: &Game, node: NodeId, change: fn(String) -> Action) -> Element {
    let limit = TextLimit::COMMENT;
    let legend = match (game.played(node), game.notation(node)) {
        (number @ 1.., Some(played)) => Sentence::CommentOn(number, played),
        _ => Label::CommentOnGame.into(),
    };
    let text = element("textarea").set("rows", "3").user_value(game.comment(node), limit);
    let note = if !limit.allows(game.comment(node)) {
        Some(Label::CommentTooLong.into())
    } else {
        (!TextLimit(limit.0 / 2).allows(game.comment(node))).then_some(Sentence::CommentLimit(limit.0))
    };
    ui.field(legend, text.on_input(change)).child(note.map(|note| ui.label("note", note)))
}
