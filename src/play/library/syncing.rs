//! Keeps the library and the storage alike, though writes fail and other tabs write too.

use super::{Entry, GameKey, Library, SavedGame};
use crate::play::storage::{Swap, SwapFailure};

impl Library {
    /// After any change: the removals, which make room, and then every game that is not saved yet. Each counts
    /// as done unless [`Library::hear_failure`] is told otherwise.
    pub fn take_swaps(&mut self) -> Option<Vec<Swap>> {
        if !std::mem::take(&mut self.has_changes) {
            return None;
        }
        let mut swaps = std::mem::take(&mut self.removals);
        for entry in self.entries.iter_mut().filter(|entry| entry.is_unsaved) {
            let new = Some(entry.game.write());
            let old = std::mem::replace(&mut entry.stored, new.clone());
            swaps.push(Swap { key: entry.key.to_string(), old, new });
            entry.is_unsaved = false;
        }
        Some(swaps)
    }

    pub fn hear_failure(&mut self, key: GameKey, SwapFailure { swap, .. }: &SwapFailure) {
        if let Some(entry) = self.entries.iter_mut().find(|entry| entry.key == key) {
            entry.stored.clone_from(&swap.old);
            entry.is_unsaved = true;
        }
    }

    /// Every failure of the last swaps has been heard.
    pub fn settle(&mut self) {
        self.is_failing = !self.has_changes && self.entries.iter().any(|entry| entry.is_unsaved);
    }

    /// Another tab has left `found` under `key`. If both have changed the game, this tab's goes to a new key,
    /// which is returned.
    pub fn hear_change(&mut self, key: GameKey, found: Option<String>) -> Option<GameKey> {
        if self.get(key).is_some_and(|entry| entry.stored == found) {
            return None;
        }
        let theirs = found.as_deref().and_then(SavedGame::read);
        let mut fork = None;
        if let Some(ours) = self.take(key).filter(|entry| entry.is_unsaved) {
            let base = ours.stored.as_deref().and_then(SavedGame::read);
            let is_unchanged = |game: &SavedGame| base.as_ref().is_some_and(|base| base.text == game.text);
            let adds_nothing = |theirs: &SavedGame| is_unchanged(theirs) || theirs.text == ours.game.text;
            if found.is_none() || theirs.as_ref().is_some_and(adds_nothing) {
                self.insert(Entry { stored: found, ..ours });
                self.has_changes = true;
                return None;
            }
            if !is_unchanged(&ours.game) {
                let key = *fork.insert(self.new_key());
                self.put(key, ours.game);
            }
        }
        self.set_aside.retain(|&aside| aside != key);
        match theirs {
            Some(game) => self.insert(Entry { key, game, stored: found, is_unsaved: false }),
            None => self.set_aside.extend(found.map(|_| key)),
        }
        fork
    }
}
