//! Guesses which saved game a file's game is, where one of them carries no id.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::games::Library;
use super::saved::SavedGame;
use super::store::LibraryEntry;
use crate::play::open_game::{GameKey, GameTree};
use crate::record::import::read_own;
use crate::record::{Game, GameId, NodeId, write_game};

/// Saved games, found by any position of their main line.
#[derive(Default)]
pub struct GameIndex {
    lines: HashMap<u64, Vec<GameKey>>,
}

impl GameIndex {
    pub fn insert(&mut self, key: GameKey, text: &str) {
        let Some(game) = read_own(text) else { return };
        // The players may have been named since.
        let has_names = game.names.iter().any(|name| !name.is_empty());
        for names in std::iter::once(&Default::default()).chain(has_names.then_some(&game.names)) {
            for node in std::iter::once(NodeId::START).chain(game.main_line()) {
                self.lines.entry(line_hash(&game, names, node)).or_default().push(key);
            }
        }
    }

    /// Those of which [`is_later_version`] may hold.
    pub fn candidates(&self, game: &Game) -> &[GameKey] {
        self.lines.get(&line_hash(game, &game.names, game.end())).map_or(&[], Vec::as_slice)
    }
}

fn line_hash(game: &Game, names: &[String; 2], node: NodeId) -> u64 {
    let mut hasher = DefaultHasher::new();
    (names, &game.date, game.moves(node)).hash(&mut hasher);
    hasher.finish()
}

/// A record without the lines that say which game it is, and not what is in it.
pub fn contents(text: &str) -> String {
    let is_kept =
        |line: &&str| !["# Id: ", "# Changed: ", "# Computer: "].iter().any(|start| line.starts_with(start));
    text.lines().filter(is_kept).collect::<Vec<_>>().join("\n")
}

/// Whether `game` goes on from `earlier`, and has all its moves, comments and endings. A title and names may be new.
pub fn is_later_version(game: &Game, earlier: &Game) -> bool {
    let holds = |node| {
        game.find(&earlier.moves(node)).is_some_and(|own| {
            let has_ending = earlier.ending(node).is_none() || game.ending(own) == earlier.ending(node);
            has_ending && game.comment(own).contains(earlier.comment(node))
        })
    };
    (game.rules(), game.starter, &game.date) == (earlier.rules(), earlier.starter, &earlier.date)
        && (game.title == earlier.title || earlier.title.is_empty())
        && (game.names == earlier.names || earlier.names.iter().all(String::is_empty))
        && game.moves(game.end()).starts_with(&earlier.moves(earlier.end()))
        && earlier.nodes().all(holds)
}

/// Two games with different ids are different games, however alike they are.
pub fn may_be_guessed(saved: &SavedGame, id: Option<GameId>) -> bool {
    saved.id.is_none() || id.is_none()
}

/// The saved game that is just the same, or that has been played on from it. Only its date tells a game from a
/// longer one that starts alike, so one with no date must be the same.
pub fn find_same_game(library: &Library, game: &Game) -> Option<GameKey> {
    let entries = || library.games().entries().iter().filter(|entry| may_be_guessed(&entry.game, game.id));
    let own = contents(&write_game(game));
    let is_dated = |entry: &&LibraryEntry| !game.date.is_empty() && entry.game.text.contains(&game.date);
    let is_later = |entry: &&LibraryEntry| {
        read_own(&entry.game.text).is_some_and(|saved| is_later_version(&saved, game))
    };
    let same = entries().find(|entry| contents(&entry.game.text) == own);
    Some(same.or_else(|| entries().filter(is_dated).find(is_later))?.key)
}
