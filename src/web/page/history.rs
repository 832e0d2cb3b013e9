//! Keeps the browser's history in step with the app.

use wasm_bindgen::JsValue;

use crate::play::Action;
use crate::play::effect::{HistoryEntry, HistoryStep};
use crate::play::event::Event;
use crate::web::platform::{address, history};

/// The action that tells the app which entry is current.
pub fn arrival() -> Action {
    Action::Event(Event::History(HistoryEntry { depth: history::depth(), fragment: address::fragment() }))
}

pub fn take(step: HistoryStep, dispatch: fn(Action)) -> Result<(), JsValue> {
    match step {
        HistoryStep::Replace(entry) => history::replace(entry.depth, &entry.fragment),
        HistoryStep::Push(entry) => history::push(entry.depth, &entry.fragment),
        // Counting from the real entry never leaves the page, even if the browser has refused a push.
        HistoryStep::BackTo(wanted) => match history::depth().filter(|&depth| depth > wanted) {
            Some(depth) => history::go_back(depth - wanted),
            None => {
                dispatch(arrival());
                Ok(())
            }
        },
    }
}
