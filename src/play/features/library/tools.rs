//! What can be done with saved games: renaming, deleting and exporting.

use std::rc::Rc;

use crate::play::calendar::Calendar;
use crate::play::effect::Effect;
use crate::play::feedback::{Notice, Undo};
use crate::play::message::Message;
use crate::play::navigation::Host;
use crate::play::open_game::GameKey;
use crate::play::services::library::{Library, LibraryEntry, exported};
use crate::play::services::live::LiveGames;
use crate::play::services::open_games::OpenGames;
use crate::play::services::progress::{Progress, progress_line};
use crate::play::shared::Shared;
use crate::text::Sentence;

#[derive(Clone)]
pub struct GameTools {
    pub progress: Shared<Progress>,
    pub library: Shared<Library>,
    pub games: OpenGames,
    pub live: Shared<LiveGames>,
}

/// The games that a notice offers to put back, the last one first.
#[derive(Debug, PartialEq)]
pub struct Deleted(Vec<GameKey>);

impl GameTools {
    /// The list is not reordered, so the row stays under the player's fingers.
    pub fn rename(&self, key: GameKey, title: &str, calendar: Calendar) {
        let renamed =
            self.library.read().games().get(key).and_then(|saved| saved.with_title(title, calendar));
        if let Some(renamed) = renamed {
            self.library.write().update(key, renamed);
        }
    }

    pub fn delete(&self, key: GameKey, host: &mut Host) {
        let earlier = match host.notice().and_then(|notice| notice.undo.as_ref()) {
            Some(Undo::Message(message)) => message.get().map(|Deleted(keys)| keys.clone()),
            _ => None,
        };
        self.library.write().delete(key, host.calendar());
        offer_to_restore([earlier.unwrap_or_default(), vec![key]].concat(), host);
    }

    pub fn restore_last(&self, Deleted(keys): &Deleted, host: &mut Host) {
        if let Some((&last, earlier)) = keys.split_last() {
            self.library.write().restore(last);
            offer_to_restore(earlier.to_vec(), host);
        }
    }

    /// The oldest comes first, so that adding them all gives the same order.
    pub fn export(&self, is_wanted: fn(&LibraryEntry) -> bool, host: &mut Host) {
        let (library, progress) = (self.library.read(), self.progress.read());
        let entries = library
            .games()
            .entries()
            .iter()
            .rev()
            .filter(|entry| is_wanted(entry) && !entry.game.text.is_empty());
        let first_line = (!progress.is_empty()).then(|| Rc::from(progress_line(&progress)));
        let texts = Vec::from_iter(
            first_line.into_iter().chain(entries.map(|entry| exported(entry.key, &entry.game))),
        );
        host.emit(Effect::SaveText {
            name: format!("trax-games-{}.trx", host.calendar().today),
            text: texts.join("\n"),
        });
    }
}

fn offer_to_restore(keys: Vec<GameKey>, host: &mut Host) {
    if !keys.is_empty() {
        let sentences = vec![Sentence::GamesDeleted(keys.len())];
        host.notify(Notice {
            sentences,
            undo: Some(Undo::Message(Message::new(Deleted(keys)))),
            outlasts_dialog: true,
        });
    }
}
