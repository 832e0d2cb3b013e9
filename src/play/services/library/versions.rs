//! Saved games on their way into a file and back. The file carries each game's id, by which it finds its way home.

use std::rc::Rc;

use super::games::Library;
use super::matching::is_later_version;
use super::saved::SavedGame;
use crate::play::calendar::Calendar;
use crate::play::open_game::{GameKey, GameTree, Seats, Step, merge_versions};
use crate::record::import::read_own;
use crate::record::{Game, write_game};
use crate::rules::Colour;

/// The game as its file has it: with its id, the computer's level and the time of its last change.
pub fn exported(key: GameKey, saved: &SavedGame) -> Rc<str> {
    let Some(mut game) = read_own(&saved.text) else { return saved.text.clone() };
    game.id = game.id.or(Some(key.id()));
    game.changed = saved.changed;
    game.levels =
        Colour::ALL.map(|colour| Some(saved.players()[game.shown(colour) as usize].level()?.number()));
    write_game(&game).into()
}

/// What a file's version of a saved game has done to it.
pub enum TakenIn {
    NothingNew,
    /// With the game as it was.
    Updated(Box<SavedGame>),
    /// The saved game cannot be read, or cannot hold both. The file's must be saved beside it.
    Apart,
}

pub fn take_in(library: &mut Library, key: GameKey, other: &Game, calendar: Calendar) -> TakenIn {
    let Some(before) = library.games().get(key).cloned() else { return TakenIn::Apart };
    let Some(mut open) = before.resume(key, Seats::default()) else { return TakenIn::Apart };
    let basis = |game: &Game| (game.rules(), game.starter, game.setup_moves());
    let mut merged = open.game().clone();
    // With the same time, the file has been edited by hand. With none, only its contents can show that it is older.
    let is_later =
        other.changed.map_or_else(|| !is_later_version(&merged, other), |time| Some(time) >= before.changed);
    if basis(&merged) != basis(other) || merge_versions(&mut merged, other, is_later).is_err() {
        return TakenIn::Apart;
    }
    if merged == *open.game() {
        return TakenIn::NothingNew;
    }
    open.edit(|game| *game = merged);
    open.step(Step::Visit(open.game().end()));
    let mut saved = SavedGame::of(&open, None, 0, calendar);
    saved.changed = other.changed.max(before.changed);
    library.save(key, saved);
    TakenIn::Updated(Box::new(before))
}
