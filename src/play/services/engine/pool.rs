//! The workers. The first serves every request, and the others run only while there are several at once.

use super::client::{Delay, EngineClient};
use super::request::{Answer, EngineRequest};
use crate::engine::Line;
use crate::play::effect::{Effect, WorkerEvent, WorkerId};

/// Each takes about 40 MB.
const MOST_WORKERS: usize = 4;

pub struct Engines {
    clients: Vec<EngineClient>,
    /// How many of them may be used. Once a further one has failed, as for lack of memory, that is one.
    usable: usize,
}

impl Engines {
    pub fn new(cores: usize) -> Engines {
        let usable = cores.clamp(1, MOST_WORKERS);
        Engines { clients: (0..usable).map(EngineClient::new).collect(), usable }
    }

    /// How many requests can be worked on at once.
    pub fn capacity(&self) -> usize {
        self.usable
    }

    /// Loads the first worker before it is needed.
    pub fn prepare(&mut self, now: f64) {
        self.clients[0].prepare(now);
    }

    /// Works on these requests, in place of any others. One that a worker already has stays with it.
    pub fn work_on(&mut self, requests: &[EngineRequest], now: f64) {
        let is_wanted = |client: &EngineClient| client.request().is_some_and(|it| requests.contains(it));
        let is_shared = requests.len() > 1 || self.clients[1..].iter().any(is_wanted);
        let (used, spare) = self.clients.split_at_mut(if is_shared { self.usable } else { 1 });
        spare.iter_mut().for_each(EngineClient::shut_down);
        let is_new = |request: &&EngineRequest| used.iter().all(|client| client.request() != Some(request));
        let mut new = Vec::from_iter(requests.iter().filter(is_new)).into_iter();
        for client in used.iter_mut().filter(|client| !is_wanted(client)) {
            client.work_on(new.next().cloned(), now);
        }
    }

    pub fn resume(&mut self, now: f64) {
        self.clients.iter_mut().for_each(|client| client.resume(now));
    }

    /// Starts afresh after giving up.
    pub fn retry(&mut self, now: f64) {
        self.clients[0].retry(now);
    }

    pub fn on_event(&mut self, worker: WorkerId, event: WorkerEvent, now: f64) -> Option<Answer> {
        self.clients.get_mut(worker.slot())?.on_event(worker, event, now)
    }

    pub fn due(&self) -> Option<f64> {
        self.clients.iter().filter_map(EngineClient::due).reduce(f64::min)
    }

    pub fn tick(&mut self, now: f64) {
        self.clients.iter_mut().for_each(|client| client.tick(now));
        if self.clients[1..].iter().any(EngineClient::has_failed) {
            self.usable = 1;
        }
    }

    /// What the engine has said so far of each open request: its depth, and its lines.
    pub fn lines(&self) -> impl Iterator<Item = (&EngineRequest, u32, &[Line])> {
        self.clients.iter().filter_map(EngineClient::lines)
    }

    pub fn delay(&self) -> Option<Delay> {
        self.clients[0].delay()
    }

    /// What the browser must do for the calls so far.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.clients.iter_mut().flat_map(EngineClient::take_effects).collect()
    }
}
