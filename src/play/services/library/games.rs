//! The saved games and the bin together.

use fastrand::Rng;

use super::saved::SavedGame;
use super::store::GameStore;
use crate::play::calendar::Calendar;
use crate::play::effect::{Effect, Swap, SwapFailure};
use crate::play::open_game::{BIN_PREFIX, GAME_PREFIX, GameKey};
use crate::record::GameId;

/// A game stays in the bin for so many days.
const DAYS_IN_BIN: u64 = 30;

pub struct Library {
    games: GameStore,
    bin: GameStore,
    /// The games that this tab and another have both changed, each with the key that this tab's version now has.
    forks: Vec<(GameKey, GameKey)>,
    /// The last attempt to store left some game unsaved.
    is_failing: bool,
    /// Whether the browser keeps the site's data until the player deletes it; `None` until it has answered.
    pub is_persistent: Option<bool>,
    has_asked_for_persistence: bool,
    random: Rng,
}

impl Library {
    pub fn new(storage: &[(String, String)], seed: u64) -> Library {
        Library {
            games: GameStore::new(GAME_PREFIX, storage),
            bin: GameStore::new(BIN_PREFIX, storage),
            forks: Vec::new(),
            is_failing: false,
            is_persistent: None,
            has_asked_for_persistence: false,
            random: Rng::with_seed(seed),
        }
    }

    /// Whether a key in the storage belongs to the library.
    pub fn owns(key: &str) -> bool {
        key.starts_with(GAME_PREFIX) || key.starts_with(BIN_PREFIX)
    }

    pub fn games(&self) -> &GameStore {
        &self.games
    }

    pub fn bin(&self) -> &GameStore {
        &self.bin
    }

    /// In the library or in the bin.
    pub fn anywhere(&self, key: GameKey) -> Option<&SavedGame> {
        self.games.get(key).or(self.bin.get(key))
    }

    pub fn is_failing(&self) -> bool {
        self.is_failing
    }

    /// Where the game is saved whose id `is_wanted`. One that is in the bin is put back.
    pub fn fetch_by_id(&mut self, is_wanted: impl Fn(GameId) -> bool) -> Option<GameKey> {
        let find = |store: &GameStore| Some(store.entries().iter().find(|entry| is_wanted(entry.id()))?.key);
        find(&self.games).or_else(|| self.restore(find(&self.bin)?))
    }

    /// Firefox puts the question to the player, so it is asked once, and only if there is a game to keep.
    pub fn ask_for_persistence(&mut self) -> Option<Effect> {
        let is_time = !self.games.entries().is_empty() && !self.has_asked_for_persistence;
        self.has_asked_for_persistence |= is_time;
        is_time.then_some(Effect::RequestPersistence)
    }

    pub fn random_number(&mut self) -> u32 {
        self.random.u32(..)
    }

    pub fn new_key(&mut self) -> GameKey {
        loop {
            let key = GameKey(self.random.u64(..));
            if self.games.get(key).is_none() && self.bin.get(key).is_none() {
                return key;
            }
        }
    }

    /// Saves a game as the most recently used.
    pub fn save(&mut self, key: GameKey, mut game: SavedGame) {
        game.used = self.games.latest_time(game.used);
        let write = self.random_number();
        self.games.update(key, game, write);
    }

    /// Saves a new version of a game, and leaves it where it is in the list.
    pub fn update(&mut self, key: GameKey, mut game: SavedGame) {
        game.used = self.games.get(key).map_or(game.used, |old| old.used);
        let write = self.random_number();
        self.games.update(key, game, write);
    }

    pub fn add(&mut self, mut game: SavedGame) -> GameKey {
        let key = self.new_key();
        game.used = self.games.latest_time(game.used);
        self.games.put(key, game);
        key
    }

    /// Saves a game under a key of the caller's, unless one is there already.
    pub fn add_at(&mut self, key: GameKey, mut game: SavedGame) {
        if self.games.get(key).is_none() {
            game.used = self.games.latest_time(game.used);
            self.games.put(key, game);
        }
    }

    /// Removes a game without putting it in the bin.
    pub fn remove(&mut self, key: GameKey) -> Option<SavedGame> {
        self.games.remove(key)
    }
}

/// The bin.
impl Library {
    pub fn delete(&mut self, key: GameKey, calendar: Calendar) {
        if let Some(game) = self.games.remove(key) {
            self.put_in_bin(key, game, calendar);
        }
    }

    fn put_in_bin(&mut self, key: GameKey, mut game: SavedGame, calendar: Calendar) {
        game.used = self.bin.latest_time(calendar.milliseconds);
        self.bin.put(key, game);
    }

    /// Takes a game out of the bin, and returns its key.
    pub fn restore(&mut self, key: GameKey) -> Option<GameKey> {
        let game = self.bin.remove(key)?;
        // Another tab may have saved its own version since.
        let key = if self.games.get(key).is_some() { self.new_key() } else { key };
        self.games.put(key, game);
        Some(key)
    }

    pub fn empty_bin(&mut self) {
        while let Some(last) = self.bin.entries().last() {
            self.bin.remove(last.key);
        }
    }

    /// A damaged game has no time of deletion, and stays.
    pub fn expire_bin(&mut self, calendar: Calendar) {
        let oldest_kept = calendar.milliseconds.saturating_sub(DAYS_IN_BIN * Calendar::DAY);
        let expired = self.bin.entries().iter().filter(|entry| (1..oldest_kept).contains(&entry.game.used));
        for key in expired.map(|entry| entry.key).collect::<Vec<_>>() {
            self.bin.remove(key);
        }
    }
}

/// Keeping in step with the storage.
impl Library {
    pub fn retry(&mut self) {
        self.games.retry();
        self.bin.retry();
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        let mut effects = Vec::new();
        if self.games.needs_writing() || self.bin.needs_writing() {
            let removals = [self.games.take_removals(), self.bin.take_removals()].concat();
            let writes = [self.bin.take_writes(), self.games.take_writes()].concat();
            // A game that moves into the bin or out of it comes first, so that no other takes the room that it left.
            let has_moved = |write: &Swap| removals.iter().any(|removal| is_same_game(removal, write));
            let (moved, others): (Vec<Swap>, Vec<Swap>) = writes.into_iter().partition(has_moved);
            effects.push(Effect::Swap([removals, moved, others].concat()));
        }
        effects
    }

    pub fn take_forks(&mut self) -> Vec<(GameKey, GameKey)> {
        std::mem::take(&mut self.forks)
    }

    /// `open` names the games that this tab has open.
    pub fn on_swapped(&mut self, failures: Vec<SwapFailure>, open: &[GameKey], calendar: Calendar) {
        for SwapFailure { swap, found } in failures {
            for store in [&mut self.games, &mut self.bin] {
                if let Some(key) = store.key(&swap.key) {
                    store.on_failure(key, &swap);
                }
            }
            if found != swap.old {
                self.on_change(&swap.key, found, open, calendar);
            }
        }
        self.is_failing = !self.games.needs_writing() && self.games.has_unsaved();
    }

    /// Another tab has left `found` under the key with this name.
    pub fn on_change(&mut self, name: &str, found: Option<String>, open: &[GameKey], calendar: Calendar) {
        if let Some(key) = self.bin.key(name) {
            self.bin.on_change(key, found);
            return;
        }
        let Some(key) = self.games.key(name) else { return };
        let before = self.games.get(key).cloned();
        if let Some(ours) = self.games.on_change(key, found) {
            let fork = self.add(ours);
            self.forks.push((key, fork));
        } else if let Some(before) = before
            && open.contains(&key)
            && self.anywhere(key).is_none()
        {
            self.put_in_bin(key, before, calendar);
        }
    }

    /// The storage now holds just these entries. If it has been cleared, the open games are saved again.
    pub fn on_reloaded(&mut self, storage: &[(String, String)], open: &[GameKey], calendar: Calendar) {
        for (name, found) in [self.bin.differences(storage), self.games.differences(storage)].concat() {
            match self.games.key(&name) {
                Some(key) if open.contains(&key) && found.is_none() && self.bin.get(key).is_none() => {
                    self.games.mark_missing(key)
                }
                _ => self.on_change(&name, found, open, calendar),
            }
        }
    }
}

fn is_same_game(one: &Swap, other: &Swap) -> bool {
    one.key[GAME_PREFIX.len()..] == other.key[GAME_PREFIX.len()..]
}
