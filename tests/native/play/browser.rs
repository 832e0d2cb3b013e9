//! What the app's effects leave behind in a browser.

use std::collections::BTreeMap;

use libtrax::engine::Engine;
use libtrax::engine::ugi::{Message, Port, Session};
use libtrax::play::engine_client::WorkerId;
use libtrax::play::storage::{Swap, SwapFailure};
use libtrax::play::{Action, Effect, Entry, HistoryStep, Material, Note};

#[derive(Default)]
pub struct Browser {
    pub worker: Option<WorkerId>,
    pub workers_started: usize,
    /// The commands that the running worker has been sent.
    pub told: Vec<String>,
    pub alarm: Option<f64>,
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
    pub fetching: Vec<Material>,
    /// The last link sent.
    pub sent: String,
    /// The name and text of the last file saved.
    pub saved: (String, String),
}

#[derive(Clone)]
pub struct History {
    pub entries: Vec<Entry>,
    pub index: usize,
}

impl Default for History {
    fn default() -> History {
        History { entries: vec![Entry::default()], index: 0 }
    }
}

impl History {
    pub fn current(&self) -> &Entry {
        &self.entries[self.index]
    }

    pub fn push(&mut self, entry: Entry) {
        self.index += 1;
        self.entries.splice(self.index.., [entry]);
    }

    pub fn go(&mut self, steps: isize) -> Action {
        self.index = self.index.checked_add_signed(steps).expect("the page is not left");
        Action::Arrive(self.current().clone())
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
            Effect::Focus(_) | Effect::Select(_) | Effect::PickFile | Effect::SavePng { .. } => {}
            Effect::RememberInTab(text) => self.tab = Some(text.clone()),
            Effect::History(step) => return self.history.take(step).into_iter().collect(),
            Effect::Sound(notes) => self.notes = notes.clone(),
            Effect::Fetch(material) => self.fetching.push(*material),
            Effect::SendLink(link) => self.sent = link.clone(),
            Effect::SaveText { name, text } => self.saved = (name.clone(), text.clone()),
            Effect::Swap(swaps) => {
                return vec![Action::Swapped(swaps.iter().filter_map(|swap| self.swap(swap)).collect())];
            }
            Effect::StartWorker(id) => {
                self.worker = Some(*id);
                self.workers_started += 1;
                self.told.clear();
            }
            Effect::StopWorker => self.worker = None,
            Effect::TellWorker(commands) => self.told.extend(commands.lines().map(str::to_owned)),
            Effect::SetAlarm(time) => self.alarm = *time,
            Effect::Store(entries) => {
                return entries.iter().map_while(|(key, text)| self.store(key, text)).collect();
            }
        }
        Vec::new()
    }

    fn store(&mut self, key: &str, text: &str) -> Option<Action> {
        let others = || self.storage.iter().filter(|(other, _)| *other != key).map(|(_, text)| text.len());
        let fits = self.quota.is_none_or(|quota| others().sum::<usize>() + text.len() <= quota);
        (fits && (!self.is_full || self.storage.contains_key(key))).then(|| {
            self.storage.insert(key.to_owned(), text.to_owned());
            Action::Stored { key: key.to_owned(), text: Some(text.to_owned()) }
        })
    }

    fn swap(&mut self, swap: &Swap) -> Option<SwapFailure> {
        let found = self.storage.get(&swap.key).cloned();
        let is_done = found == swap.old
            && match &swap.new {
                Some(text) => self.store(&swap.key, text).is_some(),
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
        assert!(!output.0.iter().any(|line| line.starts_with("info string")), "{:?}", output.0);
        output.0
    }
}
