//! Reads and writes the app's keys.

use crate::play::Action;
use crate::play::effect::{Swap, SwapFailure};
use crate::play::event::{Event, StorageEvent};
use crate::play::services::storage::{KEY_PREFIX, TAB_KEY};
use crate::web::platform::listener::Listener;
use crate::web::platform::storage::{self, Storage, StorageChange};

pub fn action(event: StorageEvent) -> Action {
    Action::Event(Event::Storage(event))
}

pub fn read() -> Vec<(String, String)> {
    Storage::Local.entries(KEY_PREFIX)
}

/// Writes in order until a write fails, and returns those that succeeded.
pub fn write(entries: Vec<(String, String)>) -> Vec<(String, String)> {
    entries.into_iter().take_while(|(key, text)| Storage::Local.set(key, text).is_ok()).collect()
}

/// A storage that is blocked holds nothing to remove.
pub fn remove(key: &str) {
    _ = Storage::Local.remove(key);
}

/// Tries every swap, and returns those that fail.
pub fn swap(swaps: Vec<Swap>) -> Vec<SwapFailure> {
    let attempt = |swap: Swap| {
        let found = Storage::Local.get(&swap.key).unwrap_or_else(|_| swap.old.clone());
        let write = || match &swap.new {
            Some(text) => Storage::Local.set(&swap.key, text),
            None => Storage::Local.remove(&swap.key),
        };
        (found != swap.old || write().is_err()).then_some(SwapFailure { swap, found })
    };
    swaps.into_iter().filter_map(attempt).collect()
}

pub fn read_tab() -> Option<String> {
    Storage::Session.get(TAB_KEY).ok()?
}

/// If this fails, a reload opens the game that was used last.
pub fn write_tab(text: &str) {
    _ = Storage::Session.set(TAB_KEY, text);
}

/// Reports what other tabs write.
pub fn listen(dispatch: fn(Action)) -> Listener {
    storage::on_change(KEY_PREFIX, move |change| {
        dispatch(action(match change {
            StorageChange::Key { key, text } => StorageEvent::Changed { key, text },
            StorageChange::Cleared => StorageEvent::Reloaded(read()),
        }))
    })
}
