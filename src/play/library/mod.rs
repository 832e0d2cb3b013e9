//! Every game that the browser keeps, each under its own key. A game that cannot be stored stays here for the
//! visit.

mod saved;
mod syncing;

use std::cmp::Reverse;
use std::fmt;

use fastrand::Rng;
pub use saved::{SavedGame, read_own, read_tab, write_tab};

use super::storage::Swap;

const KEY_PREFIX: &str = "trax.game.";

/// Names a game in the storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameKey(u64);

impl GameKey {
    pub fn parse(key: &str) -> Option<GameKey> {
        let number = u64::from_str_radix(key.strip_prefix(KEY_PREFIX)?, 16).ok()?;
        Some(GameKey(number)).filter(|parsed| parsed.to_string() == key)
    }
}

impl fmt::Display for GameKey {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{KEY_PREFIX}{:016x}", self.0)
    }
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub key: GameKey,
    pub game: SavedGame,
    /// What this tab last read or wrote under the key.
    stored: Option<String>,
    /// The storage lacks the game as it is here.
    pub is_unsaved: bool,
}

pub struct Library {
    /// The most recently used comes first.
    entries: Vec<Entry>,
    /// Keys that hold something damaged or newer. They are never written.
    set_aside: Vec<GameKey>,
    removals: Vec<Swap>,
    has_changes: bool,
    is_failing: bool,
    random: Rng,
}

impl Library {
    pub fn new(stored: Vec<(GameKey, String)>, seed: u64) -> Library {
        let (mut entries, mut set_aside) = (Vec::new(), Vec::new());
        for (key, text) in stored {
            match SavedGame::read(&text) {
                Some(game) => entries.push(Entry { key, game, stored: Some(text), is_unsaved: false }),
                None => set_aside.push(key),
            }
        }
        entries.sort_unstable_by_key(|entry| Reverse(entry.game.used));
        let random = Rng::with_seed(seed);
        Library { entries, set_aside, removals: Vec::new(), has_changes: false, is_failing: false, random }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn get(&self, key: GameKey) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.key == key)
    }

    pub fn set_aside(&self) -> &[GameKey] {
        &self.set_aside
    }

    /// The last attempt to store left some game unsaved.
    pub fn is_failing(&self) -> bool {
        self.is_failing
    }

    pub fn random_number(&mut self) -> u64 {
        self.random.u64(..)
    }

    pub fn new_key(&mut self) -> GameKey {
        loop {
            let key = GameKey(self.random_number());
            if self.get(key).is_none() && !self.set_aside.contains(&key) {
                return key;
            }
        }
    }

    /// Saves a game as the most recently used, even if the clock has been put back.
    pub fn put_first(&mut self, key: GameKey, mut game: SavedGame) {
        game.used = self.entries.first().map_or(0, |first| first.game.used.saturating_add(1)).max(game.used);
        self.put(key, game);
    }

    pub fn put(&mut self, key: GameKey, mut game: SavedGame) {
        let stored = self.take(key).and_then(|old| {
            game.added = old.game.added;
            old.stored
        });
        self.insert(Entry { key, game, stored, is_unsaved: true });
        self.has_changes = true;
    }

    pub fn remove(&mut self, key: GameKey) -> Option<SavedGame> {
        let entry = self.take(key)?;
        self.removals.push(Swap { key: key.to_string(), old: entry.stored, new: None });
        self.has_changes = true;
        Some(entry.game)
    }

    fn take(&mut self, key: GameKey) -> Option<Entry> {
        Some(self.entries.remove(self.entries.iter().position(|entry| entry.key == key)?))
    }

    fn insert(&mut self, entry: Entry) {
        let index = self.entries.partition_point(|other| other.game.used > entry.game.used);
        self.entries.insert(index, entry);
    }
}
