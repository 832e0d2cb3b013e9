//! Opening files and pasted text, and adding their games to the library.

use std::rc::Rc;

use super::{App, Complaint, Notice};
use crate::play::import::{File, Import, Source};
use crate::play::library::{GameKey, SavedGame, read_own};
use crate::play::session::Session;
use crate::play::words::{Label, Sentence};
use crate::play::{Dialog, Effect, OpenAction};
use crate::record::{Cause, Game, NodeId, Notation, find_link, write_game};
use crate::rules::Rules;

/// The games that are added to the library between two frames.
const ADDED_AT_ONCE: usize = 100;
/// The bytes that are given back when adding fills the storage, so that play can still be saved.
const SPARE_ROOM: usize = 100_000;

#[derive(Default)]
pub struct Opening {
    /// Only while its list is open.
    pub import: Option<Import>,
    adding: Option<Adding>,
}

struct Adding {
    /// The place in the import.
    next: usize,
    /// The library's games that no game of the import has matched yet. A game that is there twice comes twice.
    unmatched: Vec<Rc<str>>,
    keys: Vec<GameKey>,
    known: usize,
}

impl Opening {
    /// How far reading or adding has come, in hundredths, if either is under way.
    pub fn progress(&self) -> Option<u32> {
        let import = self.import.as_ref()?;
        let added = |adding: &Adding| (100 * adding.next / import.items.len().max(1)) as u32;
        self.adding.as_ref().map(added).or(import.progress())
    }
}

impl App {
    pub(super) fn open(&mut self, action: OpenAction) {
        match action {
            OpenAction::PickFile => self.effects.push(Effect::PickFile),
            OpenAction::Files(files) => self.read(Import::new(Source::File, files, Rules::default())),
            OpenAction::TooLarge => self.refuse(Sentence::Cause(Cause::TooLarge)),
            OpenAction::Unavailable => self.refuse(Label::FileUnavailable.into()),
            OpenAction::Paste(text) => self.paste(text),
            OpenAction::Link(fragment) => self.arrive(&fragment),
            OpenAction::Choose(text) => self.choose(&text),
            OpenAction::AddAll => {
                let entries = self.keeping.library.entries();
                let unmatched = entries.iter().map(|entry| entry.game.text.clone()).collect();
                self.opening.adding = Some(Adding { next: 0, unmatched, keys: Vec::new(), known: 0 });
            }
        }
    }

    pub(super) fn read_text(&mut self, text: String) {
        let source = if text.split_whitespace().all(|word| word.parse::<Notation>().is_ok()) {
            Source::Moves
        } else if find_link(&text).is_some() && !text.trim_start().starts_with("# ") {
            // A saved game may quote a link in a comment.
            Source::Link
        } else {
            Source::Text
        };
        let rules = if source == Source::Moves { self.session.game().rules() } else { Rules::default() };
        self.read(Import::new(source, vec![File { name: String::new(), bytes: text.into_bytes() }], rules));
    }

    fn read(&mut self, mut import: Import) {
        import.read_slice();
        self.set_dialog(None);
        match &import.items[..] {
            [] => {}
            [Ok(found)] => self.open_game(import.source, &found.text),
            [Err(fault)] => self.complaint = Some(Complaint::Unreadable(import.source, fault.clone())),
            _ => {
                self.set_dialog(Some(Dialog::Import));
                self.opening.import = Some(import);
                self.typed.clear();
            }
        }
    }

    fn refuse(&mut self, reason: Sentence) {
        self.set_dialog(None);
        self.complaint = Some(Complaint::Other(Label::CannotOpenFile, reason));
    }

    fn choose(&mut self, text: &str) {
        let is_link = self.opening.import.as_ref().is_some_and(|import| import.source == Source::Link);
        self.return_to_board();
        self.open_game(if is_link { Source::Link } else { Source::File }, text);
    }

    fn open_game(&mut self, source: Source, text: &str) {
        let Some(mut game) = read_own(text) else { return self.refuse(Sentence::Cause(Cause::Malformed)) };
        let mut players = self.usual.players.between_people();
        match source {
            Source::Link => return self.open_link(game),
            Source::Moves => (game.starter, players) = (self.session.game().starter, self.session.players()),
            Source::File | Source::Text => {}
        }
        let (key, end) = (self.key_of(&game), game.end_of_line(NodeId::START));
        if source == Source::Moves || !key.is_some_and(|key| self.resume(key)) {
            self.take_in_hand(key, Session::at(game, end, players));
        }
    }

    /// Where the library has this very game.
    pub(super) fn key_of(&self, game: &Game) -> Option<GameKey> {
        let text = write_game(game);
        Some(self.keeping.library.entries().iter().find(|entry| *entry.game.text == text)?.key)
    }

    /// Does the next slice of any reading or adding.
    pub(super) fn go_on_opening(&mut self) {
        let Opening { import: Some(import), adding } = &mut self.opening else { return };
        let Some(adding) = adding else { return import.read_slice() };
        let library = &mut self.keeping.library;
        if adding.next == import.items.len() || (library.is_failing() && !adding.keys.is_empty()) {
            return self.set_dialog(Some(Dialog::Games { renaming: None }));
        }
        for item in import.items.iter().skip(adding.next).take(ADDED_AT_ONCE) {
            adding.next += 1;
            let Ok(found) = item else { continue };
            if let Some(index) = adding.unmatched.iter().position(|text| *text == found.text) {
                adding.unmatched.swap_remove(index);
                adding.known += 1;
            } else {
                let key = library.new_key();
                library.put_first(key, SavedGame::new(found.text.clone(), found.id, self.calendar));
                adding.keys.push(key);
            }
        }
    }

    /// Drops the import, and reports on any games that it added. Those that found no room are still in their file.
    pub(super) fn stop_opening(&mut self) {
        let Some(Adding { mut keys, known, .. }) = std::mem::take(&mut self.opening).adding else { return };
        let (library, tried) = (&mut self.keeping.library, keys.len());
        let unsaved = library.entries().iter().filter(|entry| entry.is_unsaved && keys.contains(&entry.key));
        for key in unsaved.map(|entry| entry.key).collect::<Vec<_>>() {
            library.remove(key);
            keys.retain(|&added| added != key);
        }
        let mut freed = 0;
        while keys.len() < tried
            && freed < SPARE_ROOM
            && let Some(key) = keys.pop()
        {
            freed += library.remove(key).map_or(0, |game| game.write().len());
        }
        // The game in hand stays the one that a new tab opens.
        self.session.needs_saving = true;
        self.notify(Notice::Added { is_full: keys.len() < tried, keys, known });
    }
}
