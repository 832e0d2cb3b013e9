//! The page's end of the engine's worker.

use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use super::document;
use super::shell::dispatch;
use crate::play::Action;
use crate::play::engine_client::{WorkerEvent, WorkerId};

/// A running worker. Dropping this ends it.
pub struct Port {
    worker: Worker,
    _listener: Closure<dyn Fn(Event)>,
}

impl Port {
    /// Starts the worker that the page names, or reports that it has failed.
    pub fn open(id: WorkerId) -> Option<Port> {
        let Some(worker) = address().and_then(|address| Worker::new(&address).ok()) else {
            dispatch(Action::Worker(id, WorkerEvent::Failed));
            return None;
        };
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            // An error that is left alone goes on to the window, as if the page itself had failed.
            event.prevent_default();
            let said = event.dyn_ref::<MessageEvent>().and_then(|message| message.data().as_string());
            dispatch(Action::Worker(id, said.map_or(WorkerEvent::Failed, WorkerEvent::Said)));
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Some(Port { worker, _listener: listener })
    }

    pub fn tell(&self, commands: &str) {
        self.worker.post_message(&commands.into()).expect("text can be posted");
    }
}

impl Drop for Port {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

fn address() -> Option<String> {
    document().query_selector("meta[name=trax-worker]").ok()??.get_attribute("content")
}
