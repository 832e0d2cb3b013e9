//! Changes to a game's tree, its result and its names.

use crate::play::feedback::{InputError, Notice};
use crate::play::navigation::Host;
use crate::play::open_game::{GameTree, OpenGame, Step};
use crate::play::request::Edit;
use crate::record::{GameError, NodeId};
use crate::text::Label;

pub fn edit_game(edit: &Edit, host: &mut Host) {
    let Some((game, _)) = host.game().filter(|(game, _)| edit.is_allowed_in(&game.read())) else { return };
    let before = game.read().clone();
    let done = apply(edit, &mut game.write());
    match done {
        Ok(None) => return,
        Ok(Some(done)) => host.notify(Notice::of_edit(done, &game, before)),
        Err(error) => host.report(InputError::of_limit(error)),
    }
    host.close_dialogs();
}

/// Returns what a notice says of it, which can then undo it.
fn apply(edit: &Edit, open: &mut OpenGame) -> Result<Option<Label>, GameError> {
    Ok(Some(match *edit {
        Edit::Promote(node) => {
            open.edit(|game| game.promote(node))?;
            open.step(Step::Visit(node));
            Label::Promoted
        }
        Edit::Delete(node) => {
            delete(open, node);
            Label::MovesDeleted
        }
        Edit::End(node, ending) => {
            open.set_ending(node, ending);
            if ending.is_some() { Label::GameEnded } else { Label::GameReopened }
        }
        Edit::TakeBack => {
            open.play_on(open.before_exchanged_move().unwrap_or_default())?;
            Label::MoveTakenBack
        }
        Edit::OfferDraw => {
            open.offer_draw();
            Label::OfferIsReady
        }
        Edit::Name(colour, ref name) => {
            open.edit(|game| game.names[game.shown(colour) as usize].clone_from(name));
            return Ok(None);
        }
    }))
}

/// No variation takes the place of a deleted move of the main line: it was only tried.
fn delete(open: &mut OpenGame, first: NodeId) {
    open.edit(|game| {
        let parent = game.parent(first).unwrap_or_default();
        let was_played = game.variation_start(first).is_none();
        game.delete(first);
        if was_played {
            game.stop_line(parent);
        }
    });
    // The computer's move would end the chance to undo.
    open.set_paused(true);
}
