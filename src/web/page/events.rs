//! Turns the document's events into actions.

use std::cell::Cell;

use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Element, Event, KeyboardEvent};

use super::{environment, files, focus, history, live, storage};
use crate::play::event::{self, LiveEvent, StorageEvent};
use crate::play::input::{Focus, KeyPress, files_outrank_text};
use crate::play::request::FileArrival;
use crate::play::widgets::element::Trigger;
use crate::play::{Action, ids};
use crate::web::platform::globals::document;
use crate::web::platform::listener::{Listener, key_of, listen, target};
use crate::web::platform::{self, media};

const TRIGGERS: [(&str, Trigger); 9] = [
    ("click", Trigger::Click),
    ("pointerdown", Trigger::Press),
    ("pointerup", Trigger::Release),
    ("pointercancel", Trigger::CancelPress),
    ("input", Trigger::Input),
    ("submit", Trigger::Submit),
    ("cancel", Trigger::Dismiss),
    ("scroll", Trigger::Scroll),
    ("copy", Trigger::Copy),
];

thread_local! {
    static HAS_PRESSED_BACKDROP: Cell<bool> = const { Cell::new(false) };
}

/// How to ask the app what an event means, and where to send the action.
#[derive(Clone, Copy)]
pub struct Handlers {
    pub dispatch: fn(Action),
    pub view_action: fn(&Element, Trigger) -> Option<Action>,
    pub key_action: fn(&KeyPress) -> Option<Action>,
    /// Takes the text, and whether it was pasted into a field.
    pub paste_action: fn(String, bool) -> Option<Action>,
}

impl Handlers {
    pub fn listen(self) -> Vec<Listener> {
        let (dispatch, document) = (self.dispatch, document());
        let mut listeners = vec![
            listen(&document, "keydown", move |event| self.on_key(event)),
            listen(&document, "dragover", Event::prevent_default),
            listen(&document, "drop", move |event: &DragEvent| self.on_data(event, event.data_transfer())),
            listen(&document, "paste", move |event: &ClipboardEvent| {
                self.on_data(event, event.clipboard_data())
            }),
            platform::files::on_chosen(ids::FILE, move |chosen| {
                files::read(FileArrival::Chosen, chosen, dispatch)
            }),
            platform::history::on_change(move || dispatch(history::arrival())),
            storage::listen(dispatch),
        ];
        listeners
            .extend(TRIGGERS.map(|(name, trigger)| {
                listen(&document, name, move |event| self.on_trigger(event, trigger))
            }));
        listeners.extend([media::DARK, media::REDUCED_MOTION, media::FORCED_COLOURS, media::ROOMY].map(
            |query| {
                media::on_change(query, move || {
                    dispatch(Action::Event(event::Event::Preferences(environment::preferences())))
                })
            },
        ));
        listeners.push(listen(&document, "visibilitychange", move |_: &Event| dispatch(live::sight())));
        listeners.extend(focus::listen_to_document());
        listeners.extend(platform::lifecycle::on_resume(move || {
            dispatch(storage::action(StorageEvent::Reloaded(storage::read())));
            dispatch(Action::Event(event::Event::Resumed));
        }));
        listeners.extend(platform::lifecycle::on_wake(move || dispatch(live::action(LiveEvent::Woke))));
        listeners
    }

    fn on_trigger(self, event: &Event, trigger: Trigger) {
        let Some(target) = target(event) else { return };
        // A dialog's contents fill it, so an event on the dialog itself is on its backdrop.
        let is_dialog = target.local_name() == "dialog";
        if trigger == Trigger::Press {
            HAS_PRESSED_BACKDROP.set(is_dialog);
        }
        // A drag that selects text inside and ends outside is a click on the dialog too.
        let is_on_backdrop = trigger == Trigger::Click && is_dialog && HAS_PRESSED_BACKDROP.get();
        let trigger = if is_on_backdrop { Trigger::Dismiss } else { trigger };
        if let Some(action) = (self.view_action)(&target, trigger) {
            // A pressed card leaves the focus on the board: handing it back would cost two layouts.
            if matches!(trigger, Trigger::Submit | Trigger::Press) {
                event.prevent_default();
            }
            (self.dispatch)(action);
        }
    }

    fn on_key(self, event: &KeyboardEvent) {
        let Some(key) = key_of(event) else { return };
        let command = (event.ctrl_key() && !event.alt_key()) || event.meta_key();
        let press = KeyPress {
            key,
            code: event.code(),
            command,
            alt: event.alt_key(),
            shift: event.shift_key(),
            focus: focus::kind_of(event),
        };
        if let Some(action) = (self.key_action)(&press) {
            event.prevent_default();
            (self.dispatch)(action);
        }
    }

    /// Takes what is dropped or pasted.
    fn on_data(self, event: &Event, data: Option<DataTransfer>) {
        let Some(data) = data else { return };
        let text = data.get_data("text/plain").unwrap_or_default();
        let dropped = platform::files::list(data.files());
        if dropped.first().is_some_and(|file| files_outrank_text(&file.type_(), &text)) {
            event.prevent_default();
            files::read(FileArrival::Dropped, dropped, self.dispatch);
        } else if let Some(action) = (self.paste_action)(text, focus::kind_of(event) == Focus::Field) {
            event.prevent_default();
            (self.dispatch)(action);
        }
    }
}
