//! The games under one prefix in the storage, kept in step with it though writes fail and other tabs write too.
//! A game that cannot be stored stays here for the visit.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::saved::SavedGame;
use crate::play::effect::Swap;
use crate::play::open_game::GameKey;
use crate::record::GameId;

/// How many writes a game lists.
const LISTED_WRITES: usize = 5;

#[derive(Clone, Debug)]
pub struct LibraryEntry {
    pub key: GameKey,
    pub game: SavedGame,
    /// The storage lacks the game as it is here.
    pub is_unsaved: bool,
    /// What this tab last read or wrote under the key.
    stored: Option<String>,
    /// This tab's last write that changed the game's text, and the version that it was made from.
    last_change: Option<(u32, SavedGame)>,
}

impl LibraryEntry {
    pub fn id(&self) -> GameId {
        self.game.id.unwrap_or(self.key.id())
    }

    fn read(key: GameKey, stored: String) -> LibraryEntry {
        let game = SavedGame::read(&stored);
        LibraryEntry { key, game, is_unsaved: false, stored: Some(stored), last_change: None }
    }

    fn has_new_text(&self) -> bool {
        self.stored.as_deref().is_none_or(|stored| SavedGame::read(stored).text != self.game.text)
    }

    /// The version that this tab has changed, if `theirs` was not made from that change.
    ///
    /// Each tab compares a swap with its own copy of the storage, so two that write within milliseconds both
    /// succeed, and the later write replaces the earlier. Only the list of writes shows that.
    fn base_of_change_missing_from(&self, theirs: &SavedGame) -> Option<SavedGame> {
        let lost = self.last_change.as_ref().filter(|(write, base)| {
            let reaches_back = theirs.writes.len() < LISTED_WRITES
                || theirs.writes.iter().any(|write| base.writes.contains(write));
            !theirs.writes.is_empty() && !theirs.writes.contains(write) && reaches_back
        });
        let unsaved = || Some(SavedGame::read(self.stored.as_deref().unwrap_or_default()));
        lost.map(|(_, base)| base.clone()).or_else(|| if self.is_unsaved { unsaved() } else { None })
    }
}

pub struct GameStore {
    prefix: &'static str,
    /// The most recently used comes first.
    entries: Vec<LibraryEntry>,
    removals: Vec<Swap>,
    needs_writing: bool,
}

impl GameStore {
    pub(super) fn new(prefix: &'static str, storage: &[(String, String)]) -> GameStore {
        let read = |(key, text): &(String, String)| {
            Some(LibraryEntry::read(GameKey::read(key, prefix)?, text.clone()))
        };
        let mut entries: Vec<LibraryEntry> = storage.iter().filter_map(read).collect();
        entries.sort_by_key(|entry| Reverse(entry.game.used));
        GameStore { prefix, entries, removals: Vec::new(), needs_writing: false }
    }

    pub fn entries(&self) -> &[LibraryEntry] {
        &self.entries
    }

    pub fn get(&self, key: GameKey) -> Option<&SavedGame> {
        self.entries.iter().find(|entry| entry.key == key).map(|entry| &entry.game)
    }

    pub(super) fn key(&self, name: &str) -> Option<GameKey> {
        GameKey::read(name, self.prefix)
    }

    pub(super) fn has_unsaved(&self) -> bool {
        self.entries.iter().any(|entry| entry.is_unsaved)
    }

    /// A time that puts a game first, even if the clock has been put back.
    pub(super) fn latest_time(&self, now: u64) -> u64 {
        self.entries.first().map_or(0, |first| first.game.used.saturating_add(1)).max(now)
    }

    /// Stores a game as it is.
    pub(super) fn put(&mut self, key: GameKey, game: SavedGame) {
        let stored = self.take(key).and_then(|old| old.stored);
        self.insert(LibraryEntry { key, game, is_unsaved: true, stored, last_change: None });
        self.needs_writing = true;
    }

    /// Stores a new version of a game. `write` is a random number.
    pub(super) fn update(&mut self, key: GameKey, mut game: SavedGame, write: u32) {
        let Some(mut entry) = self.take(key) else { return self.put(key, game) };
        game.added.clone_from(&entry.game.added);
        let earlier = &entry.game.writes;
        game.writes = [&earlier[earlier.len().saturating_sub(LISTED_WRITES - 1)..], &[write]].concat();
        let old = std::mem::replace(&mut entry.game, game);
        if old.text != entry.game.text && !entry.is_unsaved {
            entry.last_change = Some((write, old));
        }
        self.insert(LibraryEntry { is_unsaved: true, ..entry });
        self.needs_writing = true;
    }

    pub(super) fn remove(&mut self, key: GameKey) -> Option<SavedGame> {
        let entry = self.take(key)?;
        self.removals.push(Swap { key: key.write(self.prefix), old: entry.stored, new: None });
        self.needs_writing = true;
        Some(entry.game)
    }

    fn take(&mut self, key: GameKey) -> Option<LibraryEntry> {
        Some(self.entries.remove(self.entries.iter().position(|entry| entry.key == key)?))
    }

    fn insert(&mut self, entry: LibraryEntry) {
        let index = self.entries.partition_point(|other| other.game.used > entry.game.used);
        self.entries.insert(index, entry);
    }
}

/// Writing, and hearing of writes.
impl GameStore {
    pub(super) fn retry(&mut self) {
        self.needs_writing |= self.has_unsaved();
    }

    pub(super) fn needs_writing(&self) -> bool {
        self.needs_writing
    }

    pub(super) fn take_removals(&mut self) -> Vec<Swap> {
        std::mem::take(&mut self.removals)
    }

    /// A swap for every game that is not saved yet. Each counts as done until it is reported to have failed.
    pub(super) fn take_writes(&mut self) -> Vec<Swap> {
        self.needs_writing = false;
        let swap = |entry: &mut LibraryEntry| {
            let new = Some(entry.game.write());
            entry.is_unsaved = false;
            Swap {
                key: entry.key.write(self.prefix),
                old: std::mem::replace(&mut entry.stored, new.clone()),
                new,
            }
        };
        self.entries.iter_mut().filter(|entry| entry.is_unsaved).map(swap).collect()
    }

    pub(super) fn on_failure(&mut self, key: GameKey, swap: &Swap) {
        if let Some(entry) = self.entries.iter_mut().find(|entry| entry.key == key) {
            entry.stored.clone_from(&swap.old);
            entry.is_unsaved = true;
        }
    }

    pub(super) fn mark_missing(&mut self, key: GameKey) {
        if let Some(entry) = self.take(key) {
            self.put(key, entry.game);
        }
    }

    /// The keys whose text in `storage` is not what this tab knows, with that text.
    pub(super) fn differences(&self, storage: &[(String, String)]) -> Vec<(String, Option<String>)> {
        let mut unseen: HashMap<GameKey, &String> =
            self.entries.iter().filter_map(|entry| Some((entry.key, entry.stored.as_ref()?))).collect();
        let mut differences = Vec::new();
        for (name, text) in storage {
            if self.key(name).is_some_and(|key| unseen.remove(&key) != Some(text)) {
                differences.push((name.clone(), Some(text.clone())));
            }
        }
        differences.extend(unseen.into_keys().map(|key| (key.write(self.prefix), None)));
        differences
    }

    /// Another tab has left `found` under `key`. If both tabs have changed the game, this tab's version is
    /// returned, and is no longer in the store.
    pub(super) fn on_change(&mut self, key: GameKey, found: Option<String>) -> Option<SavedGame> {
        if self.entries.iter().any(|entry| entry.key == key && entry.stored == found) {
            return None;
        }
        let (ours, theirs) = (self.take(key), found.map(|text| LibraryEntry::read(key, text)));
        let Some(theirs) = theirs else {
            if let Some(ours) = ours.filter(|ours| ours.is_unsaved && ours.has_new_text()) {
                self.put(key, ours.game);
            }
            return None;
        };
        let change = ours.and_then(|ours| Some((ours.base_of_change_missing_from(&theirs.game)?, ours.game)));
        let their_text = theirs.game.text.clone();
        let is_readable = theirs.game.unreadable.is_none();
        self.insert(theirs);
        let (base, ours) = change.filter(|(base, ours)| ours.text != base.text && ours.text != their_text)?;
        if is_readable && their_text == base.text {
            self.put(key, ours);
            return None;
        }
        Some(ours)
    }
}
