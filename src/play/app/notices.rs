//! What the page has to tell beside the state of the game.

use std::rc::Rc;

use super::App;
use crate::play::import::{Fault, Source};
use crate::play::library::{GameKey, SavedGame};
use crate::play::session::Session;
use crate::play::words::{Label, Sentence};
use crate::record::MoveError;

/// Why something that the player gave was not taken. The status says it.
pub enum Complaint {
    Move(MoveError),
    ComputersTurn,
    Unreadable(Source, Rc<Fault>),
    /// A headline, and the reason.
    Other(Label, Sentence),
}

/// What has just been done, with what it takes to undo it. It goes when the game changes.
pub enum Notice {
    Plain(Label),
    /// With the game as it was.
    Edited(Label, Box<Session>),
    /// Each with its key, and whether it was in hand. The last is restored first.
    Deleted(Vec<(GameKey, SavedGame, bool)>),
    Added {
        keys: Vec<GameKey>,
        known: usize,
        is_full: bool,
    },
}

impl App {
    pub(in crate::play) fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref().filter(|(_, revision)| *revision == self.session.revision()).map(|(it, _)| it)
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        self.notice = Some((notice, self.session.revision()));
    }

    pub(super) fn take_notice(&mut self) -> Option<Notice> {
        self.notice()?;
        self.notice.take().map(|(notice, _)| notice)
    }

    pub(super) fn revert(&mut self) {
        match self.take_notice() {
            Some(Notice::Edited(_, before)) => {
                self.session = *before;
                self.session.needs_saving = true;
                self.show();
            }
            Some(Notice::Deleted(games)) => self.restore_last(games),
            Some(Notice::Added { keys, .. }) => keys.into_iter().for_each(|key| _ = self.discard(key)),
            Some(Notice::Plain(_)) | None => {}
        }
    }
}
