//! `localStorage`, which may be full or blocked.

use web_sys::StorageEvent;

use super::shell::dispatch;
use super::{events, window};
use crate::play::Action;
use crate::play::storage::{KEY_PREFIX, Storage};

fn local() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

pub fn read() -> Storage {
    let Some(local) = local() else { return Storage::default() };
    let entry = |index| {
        let key = local.key(index).ok()?.filter(|key| key.starts_with(KEY_PREFIX))?;
        local.get_item(&key).ok()?.map(|text| (key, text))
    };
    Storage::new((0..local.length().unwrap_or(0)).filter_map(entry).collect())
}

/// Writes in order until a write fails, and reports each that succeeds.
pub fn write(entries: Vec<(String, String)>) {
    let Some(local) = local() else { return };
    for (key, text) in entries {
        if local.set_item(&key, &text).is_err() {
            return;
        }
        dispatch(Action::Stored { key, text: Some(text) });
    }
}

/// Reports what other tabs write.
pub fn listen() {
    events::on(&window(), "storage", |event: StorageEvent| {
        if let Some(key) = event.key().filter(|key| key.starts_with(KEY_PREFIX)) {
            dispatch(Action::Stored { key, text: event.new_value() });
        }
    });
}
