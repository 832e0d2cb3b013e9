//! The engine in a web worker. It posts "ready", then takes UGI as strings and posts each line of its answers.

use std::cell::RefCell;
use std::ops::ControlFlow;

use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::worker_scope::{fetch_book, fetch_bytes};
use crate::engine::Engine;
use crate::engine::learned::Network;
use crate::engine::ugi::{Message, Port, Resource, Session};

/// The milliseconds for which a search runs before it lets the worker read its messages.
const PAUSE_INTERVAL: f64 = 100.0;

// Named one by one, because `scripts/engine-wasm` has to supply the same under Node.
#[wasm_bindgen]
extern "C" {
    type MessageEvent;
    #[wasm_bindgen(method, getter)]
    fn data(event: &MessageEvent) -> JsValue;
    #[wasm_bindgen(method, getter, js_name = timeStamp)]
    fn time_stamp(event: &MessageEvent) -> f64;

    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
    #[wasm_bindgen(js_name = addEventListener)]
    fn add_event_listener(kind: &str, listener: &JsValue);
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(line: &str);
    fn close();
    /// No browser has this: there, a busy worker gets no messages, so its searches pause for them.
    #[wasm_bindgen(js_name = takeMessage)]
    fn take_message() -> Option<MessageEvent>;
}

struct WorkerPort {
    can_poll: bool,
}

impl Port for WorkerPort {
    fn now(&self) -> f64 {
        now()
    }

    fn send(&mut self, line: &str) {
        post_message(line);
    }

    fn poll(&mut self) -> Option<Message> {
        self.can_poll.then(take_message)?.map(|event| read(&event))
    }

    fn pause_interval(&self) -> Option<f64> {
        (!self.can_poll).then_some(PAUSE_INTERVAL)
    }
}

struct Worker {
    session: Session,
    port: WorkerPort,
    /// Goes on with a paused search.
    timer: Option<Timeout>,
    /// Those on their way, or here. The engine searches without one that has not come, and then asks for it again.
    asked_for: Vec<Resource>,
}

thread_local! {
    static WORKER: RefCell<Worker> = RefCell::new(Worker {
        session: Session::new(Engine::new()),
        port: WorkerPort { can_poll: js_sys::Reflect::has(&js_sys::global(), &"takeMessage".into()) == Ok(true) },
        timer: None,
        asked_for: Vec::new(),
    });
}

/// Starts to listen. A panic leaves the listener as an exception, which raises the worker's `error` event.
pub fn start() {
    console_error_panic_hook::set_once();
    // The tables are made now, so that the first search's time does not pay for them.
    WORKER.with(|_| ());
    let listener = Closure::<dyn Fn(MessageEvent)>::new(|event| {
        run(|session, port| session.receive(&read(&event), port));
    });
    add_event_listener("message", &listener.into_js_value());
    post_message("ready");
}

fn run(step: impl FnOnce(&mut Session, &mut dyn Port) -> ControlFlow<()>) {
    WORKER.with_borrow_mut(|worker| {
        if step(&mut worker.session, &mut worker.port).is_break() {
            return close();
        }
        worker.timer = worker.session.is_paused().then(|| Timeout::new(0, || run(Session::resume)));
        for resource in worker.session.take_missing() {
            if !worker.asked_for.contains(&resource) {
                worker.asked_for.push(resource);
                spawn_local(load(resource));
            }
        }
    });
}

async fn load(resource: Resource) {
    let added = match resource {
        Resource::Book(rules) => {
            fetch_book(rules).await.map(|book| with_engine(|engine| engine.add_book(book)))
        }
        Resource::FramelessNetwork => {
            let network =
                fetch_bytes("network-frameless").await.and_then(|bytes| Network::from_bytes(&bytes).ok());
            network.map(|network| with_engine(|engine| engine.set_frameless_network(network)))
        }
    };
    if added.is_none() {
        WORKER.with_borrow_mut(|worker| worker.asked_for.retain(|&asked| asked != resource));
    }
}

fn with_engine(change: impl FnOnce(&mut Engine)) {
    WORKER.with_borrow_mut(|worker| change(worker.session.engine()));
}

fn read(event: &MessageEvent) -> Message {
    // Anything but a string is refused as an unknown command.
    let text = event.data().as_string().unwrap_or_else(|| "(not-a-string)".to_owned());
    Message { text, arrived: event.time_stamp() }
}
