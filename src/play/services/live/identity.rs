//! The player's key, as this browser keeps it. `docs/contributing/formats.md` describes that.

use serde::{Deserialize, Serialize};

use crate::live::{RoomId, Token};
use crate::play::services::storage::{Format, Storage, fields_of, known_fields};

/// Several times as many finished games as the server lists.
const MOST_FINISHED: usize = 100;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Identity {
    pub key: Option<Token>,
    /// It is stored before the server is asked to take it, so that an answer that is lost shuts nobody out.
    pub next_key: Option<Token>,
    /// The latest games that have been put in the library, so that one which is deleted there does not come back.
    pub finished: Vec<RoomId>,
    pub wants_notifications: bool,
}

impl Identity {
    pub const FORMAT: Format = Format { key: "trax.player", version: 1 };

    pub(super) fn read(storage: &Storage) -> Identity {
        known_fields(&storage.read(Identity::FORMAT))
    }

    pub(super) fn write(&self, before: &Identity, storage: &mut Storage) {
        storage.change(Identity::FORMAT, &fields_of(before), fields_of(self));
    }

    pub fn note_finished(&mut self, id: &RoomId) {
        if !self.finished.contains(id) {
            self.finished.insert(0, id.clone());
            self.finished.truncate(MOST_FINISHED);
        }
    }
}
