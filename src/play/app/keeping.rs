//! Keeps the game in hand in the library. It is saved after every action that changes it, so no action needs to
//! remember to.

use super::{App, Notice};
use crate::play::library::{GameKey, Library, SavedGame, read_tab, write_tab};
use crate::play::session::Session;
use crate::play::storage::SwapFailure;
use crate::play::words::Label;
use crate::play::{Effect, Environment};

pub struct Keeping {
    pub library: Library,
    /// Where the game in hand is kept, once there is anything to keep.
    pub hand: GameKey,
    /// The key that the tab has been told to remember.
    remembered: Option<GameKey>,
}

impl Keeping {
    pub fn new(stored: Vec<(GameKey, String)>, seed: u64) -> Keeping {
        let mut library = Library::new(stored, seed);
        Keeping { hand: library.new_key(), library, remembered: None }
    }
}

impl App {
    /// Brings back this tab's game, or in a new tab the one that was used last.
    pub(super) fn restore(&mut self, environment: &Environment) {
        let library = &self.keeping.library;
        let latest = library.entries().first().map(|entry| entry.key);
        let wanted = environment.tab.as_deref().and_then(read_tab).or(latest);
        let is_damaged = match wanted {
            Some(key) if library.get(key).is_some() => !self.resume(key),
            Some(key) => library.set_aside().contains(&key),
            None => !library.set_aside().is_empty(),
        };
        if let Some(opponent) = environment.opponent().filter(|_| !self.session.goes_by_links()) {
            self.session.seat(self.session.setup().players_against(opponent));
        }
        self.session.needs_saving = false;
        if is_damaged {
            self.notify(Notice::Plain(Label::GameSetAside));
        }
    }

    /// Whether the game could be read.
    pub(super) fn resume(&mut self, key: GameKey) -> bool {
        let session = self.keeping.library.get(key).and_then(|entry| entry.game.resume(self.usual.players));
        session.map(|session| self.take_in_hand(Some(key), session)).is_some()
    }

    /// The game that was in hand is stored again, in case another tab has deleted it or cleared the storage.
    pub(super) fn take_in_hand(&mut self, key: Option<GameKey>, session: Session) {
        let Keeping { library, hand, .. } = &mut self.keeping;
        if !self.session.is_blank() {
            let kept = library.get(*hand).map(|entry| entry.game.clone());
            library.put(*hand, kept.unwrap_or_else(|| SavedGame::of(&self.session, self.calendar)));
        }
        self.keeping.hand = key.unwrap_or_else(|| self.keeping.library.new_key());
        self.end_exercise();
        self.session = session;
        self.opponent.new_game();
        self.adviser.analysis = None;
        self.notice = None;
        self.typed.clear();
        self.show();
    }

    pub(super) fn keep(&mut self) {
        let Keeping { library, hand, remembered } = &mut self.keeping;
        if std::mem::take(&mut self.session.needs_saving) {
            if !self.session.is_blank() || library.get(*hand).is_some() {
                library.put_first(*hand, SavedGame::of(&self.session, self.calendar));
            }
            if self.address.leave_link() {
                self.trail.clear_fragment();
            }
        }
        self.address.settle();
        self.effects.extend(library.take_swaps().map(Effect::Swap));
        if remembered.replace(*hand) != Some(*hand) {
            self.effects.push(Effect::RememberInTab(write_tab(*hand)));
        }
    }

    pub(super) fn hear_stored(&mut self, key: String, text: Option<String>) {
        match GameKey::parse(&key) {
            Some(key) => self.hear_other_tab(key, text),
            None => {
                self.storage.note(key.clone(), text);
                self.hear_progress(&key);
            }
        }
    }

    pub(super) fn hear_swapped(&mut self, failures: Vec<SwapFailure>) {
        for failure in failures {
            let Some(key) = GameKey::parse(&failure.swap.key) else { continue };
            self.keeping.library.hear_failure(key, &failure);
            if failure.found != failure.swap.old {
                self.hear_other_tab(key, failure.found);
            }
        }
        self.keeping.library.settle();
    }

    fn hear_other_tab(&mut self, key: GameKey, found: Option<String>) {
        let Keeping { library, hand, .. } = &mut self.keeping;
        let before = library.get(key).map(|entry| entry.game.text.clone());
        let fork = library.hear_change(key, found);
        if key != *hand {
            return;
        }
        if let Some(fork) = fork {
            *hand = fork;
            return self.notify(Notice::Plain(Label::KeptAsCopy));
        }
        match library.get(key).map(|entry| &entry.game) {
            Some(theirs) if Some(&theirs.text) == before.as_ref() => {}
            Some(theirs) => match theirs.resume(self.usual.players) {
                Some(session) => self.follow(session),
                None => self.keep_as_copy(),
            },
            None if library.set_aside().contains(&key) => self.keep_as_copy(),
            // It was deleted there. It stays on the board here, and is saved again when it changes or leaves.
            None => {}
        }
    }

    /// The other tab's computer makes the moves, so this one's waits.
    fn follow(&mut self, session: Session) {
        self.session = session;
        self.session.is_paused = true;
        self.session.needs_saving = false;
        self.notice = None;
        self.show();
    }

    fn keep_as_copy(&mut self) {
        self.keeping.hand = self.keeping.library.new_key();
        self.session.needs_saving = true;
    }
}
