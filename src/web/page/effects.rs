//! Carries out the app's effects, and reports their results as actions.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::workers::{self, Job};
use super::{environment, files, focus, history, live, push, storage};
use crate::play::effect::{self, Asset, Effect, WorkerId};
use crate::play::event::{Event, LiveEvent, ShareEvent, StorageEvent};
use crate::play::input::media_type;
use crate::play::{Action, ids};
use crate::record::import::to_message;
use crate::web::platform::globals::{meta, window};
use crate::web::platform::lifecycle::UnloadGuard;
use crate::web::platform::listener::{Listener, listen};
use crate::web::platform::share::{self, ShareOutcome};
use crate::web::platform::socket::Socket;
use crate::web::platform::speaker::{Note, Speaker};
use crate::web::platform::timer::Timer;
use crate::web::platform::wake_lock::WakeLock;
use crate::web::platform::worker_port::WorkerPort;
use crate::web::platform::{self, fetch};

/// Milliseconds after which a request is aborted. The app stops waiting sooner, but takes a file that comes late.
const FETCH_TIMEOUT: u32 = 60_000;

pub struct Effects {
    dispatch: fn(Action),
    /// By slot.
    engines: Vec<Option<WorkerPort>>,
    reader: Option<Job>,
    animator: Option<Job>,
    archive_worker: Option<WorkerPort>,
    qr_worker: Option<WorkerPort>,
    socket: Option<Socket>,
    wake_lock: Option<WakeLock>,
    unload_guard: Option<UnloadGuard>,
    timer: Timer,
    speaker: Rc<RefCell<Speaker>>,
    next_sound: Option<Timeout>,
    _unlockers: [Listener; 3],
}

impl Effects {
    pub fn new(dispatch: fn(Action)) -> Effects {
        let timer = Timer::new(move || dispatch(Action::Event(Event::Timer)));
        let speaker = Rc::new(RefCell::new(Speaker::default()));
        let unlock_on = |name| {
            let speaker = speaker.clone();
            listen(&window(), name, move |_: &web_sys::Event| speaker.borrow().unlock())
        };
        Effects {
            dispatch,
            _unlockers: ["pointerup", "click", "keydown"].map(unlock_on),
            engines: Vec::new(),
            reader: None,
            animator: None,
            archive_worker: None,
            qr_worker: None,
            socket: None,
            wake_lock: None,
            unload_guard: None,
            timer,
            speaker,
            next_sound: None,
        }
    }

    pub fn carry_out(&mut self, effect: Effect) {
        let dispatch = self.dispatch;
        let report = move |event| dispatch(storage::action(event));
        match effect {
            Effect::Focus(id) => _ = focus::give_to(id),
            Effect::ReturnFocus => focus::return_to_board(),
            Effect::Select(id) => {
                focus::give_to(id).iter().for_each(|field| field.unchecked_ref::<HtmlInputElement>().select())
            }
            Effect::StartEngine(id) => *self.engine(id) = workers::start_engine(id, dispatch),
            Effect::StopEngine(id) => *self.engine(id) = None,
            Effect::TellEngine(id, commands) => {
                self.engine(id).iter().for_each(|port| port.post(&commands.as_str().into()))
            }
            Effect::StartReader(id, request) => {
                self.reader = Some(workers::start_reader(id, &request, dispatch))
            }
            Effect::StopReader => self.reader = None,
            Effect::StartArchiveWorker(id) => {
                self.archive_worker = workers::start_archive_worker(id, dispatch)
            }
            Effect::TellArchiveWorker(text, files) => self
                .archive_worker
                .iter()
                .for_each(|port| port.post(&workers::message(&text, files.as_deref()))),
            Effect::SaveGif { name, text, place, options } => {
                let request = to_message(&(text, place, options.coordinates, options.numbers));
                self.animator = Some(workers::start_animator(name, &request, dispatch))
            }
            Effect::Copy(text) => share::copy(&text.clone(), report_sharing(text, dispatch)),
            Effect::SetTimer(time) => self.timer.set(time),
            Effect::Store(entries) => report(StorageEvent::Stored(storage::write(entries))),
            Effect::Remove(key) => storage::remove(&key),
            Effect::Swap(swaps) => report(StorageEvent::Swapped(storage::swap(swaps))),
            Effect::StoreInTab(text) => storage::write_tab(&text),
            Effect::RequestPersistence => platform::storage::request_persistence(move |is_granted| {
                report(StorageEvent::Persistence(is_granted))
            }),
            Effect::WarnOnLeaving(warns) => self.unload_guard = warns.then(UnloadGuard::hold),
            // A page in a sandbox may not change its address, and then Back closes nothing.
            Effect::History(step) => _ = history::take(step, dispatch),
            Effect::Sound(notes) => self.play(notes.into_iter().map(note).collect()),
            Effect::SendLink(link) => share::share_link(link.clone(), report_sharing(link, dispatch)),
            Effect::SendPicture { name, scene, text } => {
                files::share_png(name, &scene, text.clone(), report_sharing(text, dispatch))
                    .expect("a picture can be made")
            }
            Effect::Fetch(asset) => fetch_asset(asset, dispatch),
            Effect::Socket(command) => live::use_socket(&mut self.socket, command, dispatch),
            Effect::Ask(request) => live::ask(request, dispatch),
            Effect::Subscribe(key) => push::subscribe(key, dispatch),
            Effect::Unsubscribe => push::unsubscribe(),
            Effect::SetBadge(count) => push::set_badge(count),
            Effect::KeepAwake(is_awake) => self.wake_lock = is_awake.then(WakeLock::hold),
            Effect::MakeToken => live::new_token()
                .into_iter()
                .for_each(|token| dispatch(live::action(LiveEvent::Token(token)))),
            Effect::MakeQrCode(link) => self.qr_worker = live::make_qr_code(link, dispatch),
            Effect::PickFile => platform::files::choose(ids::FILE),
            Effect::SaveText { name, text } => {
                platform::files::download_text(&name, media_type(&name), &text).expect("a file can be made")
            }
            Effect::SavePng { name, scene } => files::save_png(name, &scene).expect("a picture can be made"),
        }
    }

    fn engine(&mut self, id: WorkerId) -> &mut Option<WorkerPort> {
        self.engines.resize_with(self.engines.len().max(id.slot() + 1), || None);
        &mut self.engines[id.slot()]
    }

    /// The notes wait for a task of their own, so that they do not hold up the frame that shows their move.
    fn play(&mut self, notes: Vec<Note>) {
        let speaker = self.speaker.clone();
        // Some devices have no sound, and the game goes on without it.
        self.next_sound = Some(Timeout::new(0, move || _ = speaker.borrow_mut().play(&notes)));
    }
}

fn note(effect::Note { delay, length, pitch, volume }: effect::Note) -> Note {
    Note { delay, length, pitch, volume }
}

fn report_sharing(link: String, dispatch: fn(Action)) -> impl FnOnce(ShareOutcome) {
    move |outcome| {
        let event = match outcome {
            ShareOutcome::Shared => ShareEvent::Sent(link),
            ShareOutcome::Copied => ShareEvent::Copied(link),
            ShareOutcome::Failed => ShareEvent::Failed(link),
            ShareOutcome::Cancelled => return,
        };
        dispatch(Action::Event(Event::Share(event)))
    }
}

fn fetch_asset(asset: Asset, dispatch: fn(Action)) {
    let report = move |text| dispatch(Action::Event(Event::Fetched(asset, text)));
    // Each release names its files by their content, so that a page can only meet its own.
    let address = match asset {
        Asset::Exercises(kind) => meta(kind.file()),
        Asset::Language(language) => environment::language_address(language),
    };
    match address {
        Some(address) => {
            let done = move |answer: Option<fetch::FetchedText>| {
                report(answer.filter(|it| it.is_ok).map(|it| it.text))
            };
            fetch::text(fetch::Request::get(address), FETCH_TIMEOUT, Box::new(done))
        }
        None => report(None),
    }
}
