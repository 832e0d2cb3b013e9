//! Adds the games of a file to the library in short steps, so that the page never freezes.
//!
//! Each saved game is matched at most once, so a game that a file has twice is kept twice.

use std::collections::{HashMap, HashSet};

use super::games::Library;
use super::matching::{GameIndex, contents, is_later_version, may_be_guessed};
use super::saved::SavedGame;
use super::store::LibraryEntry;
use super::versions::{TakenIn, take_in};
use crate::play::calendar::Calendar;
use crate::play::open_game::GameKey;
use crate::record::Game;
use crate::record::import::{Found, read_own};

/// The games that are handled in one step.
const STEP: usize = 100;
/// The bytes that are given back when adding fills the storage, so that play can still be saved.
const SPARE_ROOM: usize = 100_000;

/// What adding has come to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Added {
    pub keys: Vec<GameKey>,
    /// The games that were in the bin, and have been put back.
    pub restored: Vec<GameKey>,
    /// The games that the file had a newer version of, as they were.
    pub updated: Vec<(GameKey, SavedGame)>,
    /// How many games were in the library already.
    pub known: usize,
    pub is_full: bool,
}

pub struct Adding {
    /// The file's games that are still to be handled, the next one last, each with the saved game of its id.
    waiting: Vec<(Found, Option<GameKey>)>,
    /// The saved games that nothing in the file has been matched with yet.
    unmatched: HashSet<GameKey>,
    /// Those of them that are not in the index yet.
    unindexed: Vec<GameKey>,
    index: GameIndex,
    total: usize,
    added: Added,
}

impl Adding {
    pub fn new(games: Vec<Found>, library: &Library) -> Adding {
        let entries = || library.games().entries().iter().chain(library.bin().entries());
        let mut unmatched: HashSet<GameKey> = entries().map(|entry| entry.key).collect();
        let (mut by_id, mut by_contents) = (HashMap::<_, Vec<_>>::new(), HashMap::<_, Vec<_>>::new());
        for entry in entries() {
            by_id.entry(entry.id()).or_default().push(entry);
            by_contents.entry(contents(&entry.game.text)).or_default().push(entry);
        }
        let mut take = |entries: Option<&Vec<&LibraryEntry>>, fits: &dyn Fn(&LibraryEntry) -> bool| {
            Some(entries?.iter().find(|entry| fits(entry) && unmatched.remove(&entry.key))?.key)
        };
        // Exact copies are paired first, so that none of them is taken for another version of another game.
        let mut waiting = Vec::from_iter(games.into_iter().map(|found| {
            let fits =
                |entry: &LibraryEntry| Some(entry.id()) == found.id || may_be_guessed(&entry.game, found.id);
            let key = take(by_contents.get(&contents(&found.text)), &fits);
            (found, key)
        }));
        for (found, key) in waiting.iter_mut().filter(|(_, key)| key.is_none()) {
            *key = take(found.id.and_then(|id| by_id.get(&id)), &|_| true);
        }
        waiting.reverse();
        let unindexed =
            Vec::from_iter(entries().map(|entry| entry.key).filter(|key| unmatched.contains(key)));
        let total = waiting.len() + unindexed.len();
        Adding { waiting, unmatched, unindexed, index: GameIndex::default(), total, added: Added::default() }
    }

    /// In hundredths.
    pub fn progress(&self) -> u32 {
        (100 - 100 * (self.waiting.len() + self.unindexed.len()) / self.total.max(1)) as u32
    }

    pub fn is_done(&self, library: &Library) -> bool {
        self.waiting.is_empty() || (library.is_failing() && !self.added.keys.is_empty())
    }

    pub fn step(&mut self, library: &mut Library, calendar: Calendar) {
        for _ in 0..STEP {
            if let Some(key) = self.unindexed.pop() {
                self.index.insert(key, library.anywhere(key).map_or("", |saved| &saved.text));
            } else if let Some((found, key)) = self.waiting.pop()
                && let Some(game) = read_own(&found.text)
            {
                let key = key.or_else(|| self.guess(&game, library));
                self.add(game, key, library, calendar);
            }
        }
    }

    fn guess(&mut self, game: &Game, library: &Library) -> Option<GameKey> {
        let is_match = |key: &&GameKey| {
            let saved = library.anywhere(**key).filter(|saved| may_be_guessed(saved, game.id));
            self.unmatched.contains(key)
                && saved
                    .and_then(|saved| read_own(&saved.text))
                    .is_some_and(|saved| is_later_version(&saved, game))
        };
        let key = *self.index.candidates(game).iter().find(is_match)?;
        self.unmatched.take(&key)
    }

    fn add(&mut self, game: Game, key: Option<GameKey>, library: &mut Library, calendar: Calendar) {
        let restored =
            key.filter(|&key| library.games().get(key).is_none()).and_then(|key| library.restore(key));
        self.added.restored.extend(restored);
        match restored.or(key).map(|key| (key, take_in(library, key, &game, calendar))) {
            Some((_, TakenIn::NothingNew)) => self.added.known += usize::from(restored.is_none()),
            Some((key, TakenIn::Updated(before))) => self.added.updated.push((key, *before)),
            Some((_, TakenIn::Apart)) | None => {
                self.added.keys.push(library.add(SavedGame::new(game, calendar)))
            }
        }
    }

    /// Removes the games that found no room. They are still in their file.
    pub fn finish(self, library: &mut Library) -> Added {
        let mut added = self.added;
        let is_left_out = |entry: &&LibraryEntry| entry.is_unsaved && added.keys.contains(&entry.key);
        let unsaved =
            Vec::from_iter(library.games().entries().iter().filter(is_left_out).map(|entry| entry.key));
        added.keys.retain(|key| !unsaved.contains(key));
        added.is_full = !unsaved.is_empty();
        for key in unsaved {
            library.remove(key);
        }
        let mut freed = 0;
        while added.is_full
            && freed < SPARE_ROOM
            && let Some(key) = added.keys.pop()
        {
            freed += library.remove(key).map_or(0, |game| game.write().len());
        }
        added
    }
}

impl Added {
    pub fn undo(&self, library: &mut Library, calendar: Calendar) {
        for &key in &self.keys {
            library.remove(key);
        }
        for (key, before) in &self.updated {
            library.update(*key, before.clone());
        }
        for &key in &self.restored {
            library.delete(key, calendar);
        }
    }
}
