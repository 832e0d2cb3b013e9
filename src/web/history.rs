//! The browser's history. An entry's state is its depth.

use wasm_bindgen::prelude::*;
use web_sys::Event;

use super::events::on;
use super::shell::dispatch;
use super::{links, window};
use crate::play::{Action, Entry, HistoryStep};

/// Reports the entry now, and whenever another comes: by Back, by Forward or by a new fragment.
pub fn listen() {
    report();
    on(&window(), "popstate", |_: Event| report());
}

fn report() {
    dispatch(Action::Arrive(Entry {
        depth: depth(),
        fragment: window().location().hash().unwrap_or_default(),
    }));
}

fn depth() -> Option<usize> {
    Some(window().history().ok()?.state().ok()?.as_f64()? as usize)
}

pub fn take(step: HistoryStep) -> Result<(), JsValue> {
    let history = window().history()?;
    let state = |entry: &Entry| entry.depth.map_or(JsValue::NULL, |depth| JsValue::from(depth as f64));
    let address = |entry: &Entry| links::address_before(&['#']) + &entry.fragment;
    match step {
        HistoryStep::Replace(entry) => {
            history.replace_state_with_url(&state(&entry), "", Some(&address(&entry)))
        }
        HistoryStep::Push(entry) => history.push_state_with_url(&state(&entry), "", Some(&address(&entry))),
        // Counting from the real entry never leaves the page, even if the browser has refused a push.
        HistoryStep::BackTo(wanted) => match depth().filter(|&depth| depth > wanted) {
            Some(depth) => history.go_with_delta(wanted as i32 - depth as i32),
            None => {
                report();
                Ok(())
            }
        },
    }
}
