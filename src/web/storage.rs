//! `localStorage` and `sessionStorage`, which may be full or blocked.

use web_sys::StorageEvent;

use super::shell::dispatch;
use super::{events, window};
use crate::play::Action;
use crate::play::storage::{KEY_PREFIX, Storage, Swap, SwapFailure, TAB_KEY};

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

/// Tries every swap, and reports those that fail.
pub fn swap(swaps: Vec<Swap>) {
    let local = local();
    let attempt = |swap: Swap| {
        let Some(local) = &local else { return Some(SwapFailure { found: swap.old.clone(), swap }) };
        let found = local.get_item(&swap.key).unwrap_or_else(|_| swap.old.clone());
        let write = || match &swap.new {
            Some(text) => local.set_item(&swap.key, text),
            None => local.remove_item(&swap.key),
        };
        (found != swap.old || write().is_err()).then_some(SwapFailure { swap, found })
    };
    dispatch(Action::Swapped(swaps.into_iter().filter_map(attempt).collect()));
}

pub fn read_tab() -> Option<String> {
    window().session_storage().ok()??.get_item(TAB_KEY).ok()?
}

/// If this fails, a reload opens the game that was used last.
pub fn write_tab(text: &str) {
    if let Ok(Some(session)) = window().session_storage() {
        _ = session.set_item(TAB_KEY, text);
    }
}

/// Reports what other tabs write.
pub fn listen() {
    events::on(&window(), "storage", |event: StorageEvent| {
        if let Some(key) = event.key().filter(|key| key.starts_with(KEY_PREFIX)) {
            // The event's own value may be older than what this tab has written since.
            let text = local().and_then(|local| local.get_item(&key).ok()?);
            dispatch(Action::Stored { key, text });
        }
    });
}
