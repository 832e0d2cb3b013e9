//! What can be done in the list of games.

use std::rc::Rc;

use super::{App, Notice};
use crate::play::library::{Entry, GameKey, SavedGame, read_own};
use crate::play::session::Session;
use crate::play::view::RENAME_ID;
use crate::play::{Dialog, Effect, GamesAction};
use crate::record::write_game;

impl App {
    pub(super) fn use_games(&mut self, action: GamesAction) {
        match action {
            GamesAction::Scroll(top) => self.listing.top = top,
            GamesAction::Resume(key) => {
                if self.resume(key) {
                    self.return_to_board();
                }
            }
            GamesAction::StartRenaming(key) => {
                self.dialog = Some(Dialog::Games { renaming: Some(key) });
                self.effects.push(Effect::Select(RENAME_ID));
            }
            GamesAction::Rename(title) => self.rename(title),
            GamesAction::StopRenaming => self.dialog = Some(Dialog::Games { renaming: None }),
            GamesAction::Delete(key) => self.delete_game(key),
            GamesAction::ExportAll => self.export(|_| true),
            GamesAction::ExportUnsaved => self.export(|entry| entry.is_unsaved),
        }
    }

    /// The list is not reordered, so the row stays under the player's fingers.
    fn rename(&mut self, title: String) {
        let Some(Dialog::Games { renaming: Some(key) }) = self.dialog else { return };
        let Some(saved) = self.keeping.library.get(key).map(|entry| entry.game.clone()) else { return };
        let Some(mut game) = read_own(&saved.text) else { return };
        if key == self.keeping.hand {
            self.session.edit().title.clone_from(&title);
            self.session.needs_saving = false;
        }
        game.title = title;
        self.keeping.library.put(key, SavedGame { text: write_game(&game).into(), ..saved });
    }

    fn delete_game(&mut self, key: GameKey) {
        let mut deleted =
            if let Some(Notice::Deleted(games)) = self.take_notice() { games } else { Vec::new() };
        let is_in_hand = key == self.keeping.hand;
        deleted.extend(self.discard(key).map(|game| (key, game, is_in_hand)));
        self.notify(Notice::Deleted(deleted));
    }

    pub(super) fn discard(&mut self, key: GameKey) -> Option<SavedGame> {
        if key == self.keeping.hand {
            self.take_in_hand(None, Session::new(self.usual));
            // A first move by the computer would end the chance to undo.
            self.session.is_paused = true;
        }
        self.keeping.library.remove(key)
    }

    pub(super) fn restore_last(&mut self, mut deleted: Vec<(GameKey, SavedGame, bool)>) {
        let Some((key, game, was_in_hand)) = deleted.pop() else { return };
        let library = &mut self.keeping.library;
        // Another tab may have saved its own state of the game since.
        let key = if library.get(key).is_some() { library.new_key() } else { key };
        library.put(key, game);
        if was_in_hand {
            self.resume(key);
        }
        if !deleted.is_empty() {
            self.notify(Notice::Deleted(deleted));
        }
    }

    /// The oldest comes first, so that adding them all gives the same order.
    fn export(&mut self, is_wanted: fn(&Entry) -> bool) {
        let entries = self.keeping.library.entries().iter().rev().filter(|entry| is_wanted(entry));
        let text = entries.map(|entry| &*entry.game.text).collect::<Vec<_>>().join("\n");
        self.effects.push(Effect::SaveText { name: format!("trax-games-{}.trx", self.calendar.today), text });
    }

    pub(super) fn prepare_listing(&mut self) {
        let entries = self.keeping.library.entries();
        let texts: Vec<Rc<str>> = match (self.dialog, &self.opening.import) {
            (Some(Dialog::Games { .. }), _) => {
                let in_sight = &entries[self.listing.window(entries.len()).rows];
                in_sight.iter().map(|entry| entry.game.text.clone()).collect()
            }
            (Some(Dialog::Import), Some(import)) => {
                let in_sight = &import.items[self.listing.window(import.items.len()).rows];
                in_sight.iter().flatten().map(|found| found.text.clone()).collect()
            }
            _ => Vec::new(),
        };
        self.listing.prepare(texts);
    }
}
