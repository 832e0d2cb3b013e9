//! What the app's effects leave behind in a browser.

use std::collections::BTreeMap;
use std::rc::Rc;

use libtrax::coach::ExerciseKind;
use libtrax::engine::Engine;
use libtrax::engine::ugi::{Message, Port, Session};
use libtrax::live::Token;
use libtrax::play::effect::{
    Asset, HistoryEntry, HistoryStep, Note, Swap, SwapFailure, WorkerEvent, WorkerId,
};
use libtrax::play::event::{Event, LiveEvent, ShareEvent, StorageEvent};
use libtrax::play::{Action, Effect};
use libtrax::record::import::{Request, read_batches};
use libtrax::text::{Catalogue, Language};

use super::archive_worker::{ArchiveWorker, Database};

/// Nothing is ever sent to it.
pub const PUSH_SERVICE: &str = "http://127.0.0.1:9";
pub const LANGUAGES: [(&str, &str, &str); 2] = [
    ("en", "English", include_str!("../../../www/languages/en.ftl")),
    ("cs", "Čeština", include_str!("../../../www/languages/cs.ftl")),
];

pub fn language_file(language: Language) -> Option<String> {
    LANGUAGES.iter().find(|(tag, ..)| *tag == language.tag()).map(|(.., source)| (*source).to_owned())
}

pub fn catalogues() -> [Catalogue; 2] {
    LANGUAGES.map(|(tag, _, source)| {
        crate::text::read_catalogue(Language::from_tag(tag).unwrap(), source).unwrap()
    })
}

pub fn storage_event(event: StorageEvent) -> Action {
    Action::Event(Event::Storage(event))
}

pub fn live_event(event: LiveEvent) -> Action {
    Action::Event(Event::Live(event))
}

pub fn new_token() -> Token {
    Token::of([fastrand::u64(..), fastrand::u64(..)])
}

/// With the keys of the example in RFC 8291.
pub fn subscription(service: &str) -> serde_json::Value {
    let p256dh = "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4";
    let endpoint = format!("{service}/{}", fastrand::u64(..));
    serde_json::json!({ "endpoint": endpoint, "keys": { "p256dh": p256dh, "auth": "BTBZMqHH6r4Tts7J_aSIgg" } })
}

/// What the reader's worker would post.
pub fn read_in_worker(id: WorkerId, request: &Request) -> Vec<Action> {
    let post = |message| Action::Event(Event::Reader(id, WorkerEvent::Said(message)));
    read_batches(request.clone()).map(|batch| post(batch.to_message())).collect()
}

#[derive(Default)]
pub struct Browser {
    pub worker: Option<WorkerId>,
    pub workers_started: usize,
    /// The commands that the running worker has been sent. A `stop` leaves only the options.
    pub told: Vec<String>,
    /// What has been asked of the engines beside the first.
    pub of_further_workers: Vec<Effect>,
    pub timer: Option<f64>,
    pub storage: BTreeMap<String, String>,
    /// The storage refuses any key that it does not hold already.
    pub is_full: bool,
    /// The most bytes that the storage holds.
    pub quota: Option<usize>,
    pub tab: Option<String>,
    pub history: History,
    /// The notes last asked for.
    pub notes: Vec<Note>,
    /// What has been asked for, and not yet answered.
    pub fetching: Vec<ExerciseKind>,
    /// Workers that read files, a `stop`, and requests for a language, are left unanswered.
    pub is_slow: bool,
    /// The reader's worker, while it runs.
    pub reader: Option<(WorkerId, Rc<Request>)>,
    pub archive_worker: Option<ArchiveWorker>,
    pub archives: Database,
    pub warns_on_leaving: bool,
    pub badge: usize,
    pub is_awake: bool,
    pub grants_persistence: bool,
    /// The player closes the share sheet.
    pub cancels_sharing: bool,
    /// The element that was last given the focus.
    pub focus: &'static str,
    /// The last link offered.
    pub sent: String,
    /// The name and text of the last file saved.
    pub saved: (String, String),
    /// What is on its way to the server.
    pub network: Vec<Effect>,
}

#[derive(Clone)]
pub struct History {
    pub entries: Vec<HistoryEntry>,
    pub index: usize,
}

impl Default for History {
    fn default() -> History {
        History { entries: vec![HistoryEntry::default()], index: 0 }
    }
}

impl History {
    pub fn current(&self) -> &HistoryEntry {
        &self.entries[self.index]
    }

    pub fn push(&mut self, entry: HistoryEntry) {
        self.index += 1;
        self.entries.splice(self.index.., [entry]);
    }

    pub fn go(&mut self, steps: isize) -> Action {
        self.index = self.index.checked_add_signed(steps).expect("the page is not left");
        Action::Event(Event::History(self.current().clone()))
    }

    fn take(&mut self, step: &HistoryStep) -> Option<Action> {
        match step {
            HistoryStep::Replace(entry) => self.entries[self.index] = entry.clone(),
            HistoryStep::Push(entry) => self.push(entry.clone()),
            HistoryStep::BackTo(depth) => {
                return Some(self.go(*depth as isize - self.current().depth? as isize));
            }
        }
        None
    }
}

impl Browser {
    /// Returns the actions by which a browser would reply.
    pub fn carry_out(&mut self, effect: &Effect) -> Vec<Action> {
        match effect {
            Effect::PickFile | Effect::SavePng { .. } => {}
            Effect::Focus(id) | Effect::Select(id) => self.focus = id,
            Effect::ReturnFocus => self.focus = libtrax::play::ids::BOARD,
            Effect::StoreInTab(text) => self.tab = Some(text.clone()),
            Effect::History(step) => return self.history.take(step).into_iter().collect(),
            Effect::Sound(notes) => self.notes = notes.clone(),
            Effect::Fetch(Asset::Exercises(kind)) => self.fetching.push(*kind),
            Effect::Fetch(_) if self.is_slow => {}
            Effect::Fetch(asset @ Asset::Language(language)) => {
                return vec![Action::Event(Event::Fetched(*asset, language_file(*language)))];
            }
            Effect::SendPicture { text, .. } => self.sent = text.clone(),
            Effect::SendLink(link) => {
                self.sent = link.clone();
                return Vec::from_iter(
                    (!self.cancels_sharing)
                        .then(|| Action::Event(Event::Share(ShareEvent::Sent(link.clone())))),
                );
            }
            Effect::SaveText { name, text } => self.saved = (name.clone(), text.clone()),
            Effect::Swap(swaps) => {
                return vec![storage_event(StorageEvent::Swapped(
                    swaps.iter().filter_map(|it| self.swap(it)).collect(),
                ))];
            }
            Effect::Store(entries) => {
                let written =
                    entries.iter().take_while(|(key, text)| self.store(key, text)).cloned().collect();
                return vec![storage_event(StorageEvent::Stored(written))];
            }
            Effect::RequestPersistence => {
                return vec![storage_event(StorageEvent::Persistence(self.grants_persistence))];
            }
            Effect::WarnOnLeaving(warns) => self.warns_on_leaving = *warns,
            Effect::StartEngine(id) | Effect::StopEngine(id) | Effect::TellEngine(id, _) if id.slot() > 0 => {
                self.of_further_workers.push(effect.clone())
            }
            Effect::StartEngine(id) => {
                self.worker = Some(*id);
                self.workers_started += 1;
                self.told.clear();
            }
            Effect::StopEngine(_) => self.worker = None,
            Effect::TellEngine(id, commands) if commands == "stop" && !self.is_slow => {
                self.told.retain(|command| command.starts_with("setoption"));
                return vec![Action::Event(Event::Engine(
                    *id,
                    WorkerEvent::Said("bestmove none".to_owned()),
                ))];
            }
            Effect::TellEngine(_, commands) => self.told.extend(commands.lines().map(str::to_owned)),
            Effect::StartReader(id, request) => {
                self.reader = Some((*id, request.clone()));
                return if self.is_slow { Vec::new() } else { read_in_worker(*id, request) };
            }
            Effect::StopReader => self.reader = None,
            Effect::StartArchiveWorker(id) => {
                return self
                    .archive_worker
                    .insert(ArchiveWorker::new(*id, self.archives.clone()))
                    .take_replies();
            }
            Effect::TellArchiveWorker(message, files) => {
                let worker = self.archive_worker.as_mut().expect("the worker runs");
                worker.receive(message, files.as_deref());
                return worker.take_replies();
            }
            Effect::SaveGif { name, text, .. } => self.saved = (name.clone(), text.clone()),
            Effect::Copy(text) => {
                self.sent = text.clone();
                return vec![Action::Event(Event::Share(ShareEvent::Copied(text.clone())))];
            }
            Effect::SetTimer(time) => self.timer = *time,
            Effect::Remove(key) => _ = self.storage.remove(key),
            Effect::Socket(..) | Effect::Ask(..) => self.network.push(effect.clone()),
            Effect::Subscribe(_) => {
                return vec![live_event(LiveEvent::Subscribed(Ok(subscription(PUSH_SERVICE).to_string())))];
            }
            Effect::Unsubscribe => {}
            Effect::SetBadge(count) => self.badge = *count,
            Effect::KeepAwake(is_awake) => self.is_awake = *is_awake,
            Effect::MakeToken => return vec![live_event(LiveEvent::Token(new_token()))],
            Effect::MakeQrCode(link) => {
                return vec![live_event(LiveEvent::QrCode(link.clone(), "1 M0 0".into()))];
            }
        }
        Vec::new()
    }

    fn store(&mut self, key: &str, text: &str) -> bool {
        let others = || self.storage.iter().filter(|(other, _)| *other != key).map(|(_, text)| text.len());
        let fits = self.quota.is_none_or(|quota| others().sum::<usize>() + text.len() <= quota)
            && (!self.is_full || self.storage.contains_key(key));
        if fits {
            self.storage.insert(key.to_owned(), text.to_owned());
        }
        fits
    }

    fn swap(&mut self, swap: &Swap) -> Option<SwapFailure> {
        let found = self.storage.get(&swap.key).cloned();
        let is_done = found == swap.old
            && match &swap.new {
                Some(text) => self.store(&swap.key, text),
                None => self.storage.remove(&swap.key) == found,
            };
        (!is_done).then(|| SwapFailure { swap: swap.clone(), found })
    }

    /// What follows these words in the last command that starts with them.
    pub fn last_told(&self, start: &str) -> Option<&str> {
        self.told.iter().rev().find_map(|command| command.strip_prefix(start)).map(str::trim)
    }
}

/// The real engine, with a clock that stands still.
pub struct RealEngine(Session);

struct Output(Vec<String>);

impl Port for Output {
    fn now(&self) -> f64 {
        0.0
    }

    fn send(&mut self, line: &str) {
        self.0.push(line.to_owned());
    }

    fn poll(&mut self) -> Option<Message> {
        None
    }
}

impl RealEngine {
    pub fn new() -> RealEngine {
        RealEngine(Session::new(Engine::new()))
    }

    pub fn reply(&mut self, commands: &[String]) -> Vec<String> {
        let mut output = Output(Vec::new());
        _ = self.0.receive(&Message { text: commands.join("\n"), arrived: 0.0 }, &mut output);
        assert!(!output.0.iter().any(|line| line.starts_with("info string error")), "{:?}", output.0);
        output.0
    }
}
