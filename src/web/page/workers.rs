//! Starts the workers, and writes their messages.

use std::cell::OnceCell;
use std::rc::Rc;

use js_sys::{Array, Object, Reflect, Uint8Array};
use wasm_bindgen::JsValue;

use crate::play::Action;
use crate::play::effect::{WorkerEvent, WorkerId};
use crate::play::event::{Event, ShareEvent};
use crate::record::import::{File, Request};
use crate::web::platform::files::download;
use crate::web::platform::worker_port::{WorkerPort, WorkerReport};

/// A worker with one request. It runs for as long as this is held.
pub type Job = Rc<OnceCell<WorkerPort>>;

pub fn start_engine(id: WorkerId, dispatch: fn(Action)) -> Option<WorkerPort> {
    WorkerPort::open("trax-worker", move |report| dispatch(Action::Event(Event::Engine(id, event(report)))))
}

pub fn start_archive_worker(id: WorkerId, dispatch: fn(Action)) -> Option<WorkerPort> {
    WorkerPort::open("trax-reader", move |report| {
        dispatch(Action::Event(Event::ArchiveWorker(id, event(report))))
    })
}

pub fn start_reader(id: WorkerId, request: &Request, dispatch: fn(Action)) -> Job {
    let report = move |report| dispatch(Action::Event(Event::Reader(id, event(report))));
    start_job("trax-reader", message("", Some(request)), Rc::new(report))
}

/// Saves the file that the worker makes under this name.
pub fn start_animator(name: String, request: &str, dispatch: fn(Action)) -> Job {
    let report = move |report| {
        let is_saved = matches!(report, WorkerReport::File(file) if download(&name, &file).is_ok());
        dispatch(Action::Event(Event::Share(ShareEvent::GifFinished(is_saved))));
    };
    start_job("trax-animator", message(request, None), Rc::new(report))
}

/// The request is posted once the worker says that it is ready: an earlier message would be dropped.
fn start_job(meta_name: &str, request: JsValue, report: Rc<dyn Fn(WorkerReport)>) -> Job {
    let job = Job::default();
    let own_port = Rc::downgrade(&job);
    let opened = WorkerPort::open(meta_name, move |reported| match reported {
        WorkerReport::Message(text) if text == "ready" => {
            own_port.upgrade().iter().filter_map(|port| port.get()).for_each(|port| port.post(&request))
        }
        reported => report(reported),
    });
    _ = opened.map(|opened| job.set(opened));
    job
}

fn event(report: WorkerReport) -> WorkerEvent {
    if let WorkerReport::Message(text) = report { WorkerEvent::Said(text) } else { WorkerEvent::Failed }
}

/// As `worker_scope.rs` reads it.
pub fn message(text: &str, request: Option<&Request>) -> JsValue {
    let file = |file: &File| {
        object(&[("name", file.name.as_str().into()), ("bytes", Uint8Array::from(&file.bytes[..]).into())])
    };
    let files: Array = request.iter().flat_map(|request| &request.files).map(file).collect();
    let variant =
        request.and_then(|request| request.variant).map_or(JsValue::NULL, |variant| variant.name().into());
    object(&[("text", text.into()), ("files", files.into()), ("variant", variant)])
}

fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        Reflect::set(&object, &(*name).into(), value).expect("an object takes a property");
    }
    object.into()
}
