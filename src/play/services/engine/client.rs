//! The client of one worker. It has one request open at a time, stops a search that is no longer wanted, and starts
//! the worker again when it fails.

use super::request::{Answer, EngineRequest, OpenRequest};
use crate::engine::Line;
use crate::play::effect::{Effect, WorkerEvent, WorkerId};

/// Milliseconds that the worker may take to load, over a slow connection.
const LONGEST_LOAD: f64 = 45_000.0;
/// Milliseconds by which a search may overrun before the worker counts as stuck.
const LONGEST_OVERRUN: f64 = 5_000.0;
/// Milliseconds between a failure and the next start.
const RESTART_DELAY: f64 = 1_000.0;
/// How often the worker is started again for one request.
const MOST_RESTARTS: u32 = 2;

/// Why an open request is not being worked on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delay {
    Loading,
    /// The worker has failed, and gets another chance.
    Restarting,
    /// It has failed too often: only [`Engines::retry`](super::Engines::retry) or a new request starts it.
    GivenUp,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum State {
    #[default]
    Unstarted,
    Loading {
        deadline: f64,
    },
    Idle,
    Searching {
        deadline: f64,
    },
    /// The answer to a search that is no longer wanted has yet to come. The worker keeps what it has learned.
    Stopping {
        deadline: f64,
    },
    Down {
        until: f64,
    },
}

#[derive(Default)]
pub(super) struct EngineClient {
    worker: WorkerId,
    state: State,
    /// The options that this worker has been given.
    options: Vec<String>,
    open: Option<OpenRequest>,
    effects: Vec<Effect>,
}

impl EngineClient {
    pub fn new(slot: usize) -> EngineClient {
        EngineClient { worker: WorkerId::in_slot(slot), ..EngineClient::default() }
    }

    pub fn request(&self) -> Option<&EngineRequest> {
        self.open.as_ref().map(|open| &open.request)
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.state, State::Down { .. })
    }

    /// Ends the worker, which frees its memory.
    pub fn shut_down(&mut self) {
        self.open = None;
        if std::mem::take(&mut self.state) != State::Unstarted {
            self.effects.push(Effect::StopEngine(self.worker));
        }
    }

    /// Loads the worker before it is needed.
    pub fn prepare(&mut self, now: f64) {
        if self.state == State::Unstarted {
            self.start(now);
        }
    }

    /// Works on this request or on none, in place of any other that is open.
    pub fn work_on(&mut self, request: Option<EngineRequest>, now: f64) {
        if request.as_ref() == self.request() {
            return;
        }
        self.open = request.map(OpenRequest::new);
        match self.state {
            State::Searching { .. } => {
                self.effects.push(Effect::TellEngine(self.worker, "stop".to_owned()));
                self.state = State::Stopping { deadline: now + LONGEST_OVERRUN };
            }
            State::Unstarted | State::Down { .. } if self.open.is_some() => self.start(now),
            _ => self.send(now),
        }
    }

    /// The page was frozen. The worker's messages may have been lost meanwhile, which is no failure of its own.
    pub fn resume(&mut self, now: f64) {
        if matches!(self.state, State::Loading { .. } | State::Searching { .. } | State::Stopping { .. }) {
            self.start(now);
        }
    }

    /// Starts afresh after giving up.
    pub fn retry(&mut self, now: f64) {
        if let Some(open) = self.open.as_mut().filter(|open| open.failures > MOST_RESTARTS) {
            open.failures = 0;
            self.start(now);
        }
    }

    pub fn on_event(&mut self, worker: WorkerId, event: WorkerEvent, now: f64) -> Option<Answer> {
        match (self.state, event) {
            _ if worker != self.worker => {}
            (State::Unstarted | State::Down { .. }, _) => {}
            (_, WorkerEvent::Failed) => self.fail(now),
            (State::Loading { .. }, WorkerEvent::Said(line)) if line == "ready" => self.on_idle(now),
            (State::Stopping { .. }, WorkerEvent::Said(line)) if line.starts_with("bestmove") => {
                self.on_idle(now)
            }
            (State::Searching { .. }, WorkerEvent::Said(line)) => return self.read(&line, now),
            (State::Loading { .. } | State::Idle | State::Stopping { .. }, WorkerEvent::Said(_)) => {}
        }
        None
    }

    /// When [`EngineClient::tick`] has something to do.
    pub fn due(&self) -> Option<f64> {
        match self.state {
            State::Loading { deadline } | State::Searching { deadline } | State::Stopping { deadline } => {
                Some(deadline)
            }
            State::Down { until } if self.delay() == Some(Delay::Restarting) => Some(until),
            _ => None,
        }
    }

    pub fn tick(&mut self, now: f64) {
        match self.state {
            _ if self.due().is_none_or(|due| now < due) => {}
            State::Down { .. } | State::Stopping { .. } => self.start(now),
            _ => self.fail(now),
        }
    }

    /// What the engine has said so far of each line of the open request, and at which depth.
    pub fn lines(&self) -> Option<(&EngineRequest, u32, &[Line])> {
        self.open.as_ref().map(|open| (&open.request, open.depth, &open.lines[..]))
    }

    pub fn delay(&self) -> Option<Delay> {
        match self.open.as_ref()?.failures {
            0 => matches!(self.state, State::Loading { .. }).then_some(Delay::Loading),
            1..=MOST_RESTARTS => Some(Delay::Restarting),
            _ => Some(Delay::GivenUp),
        }
    }

    /// What the browser must do for the calls so far.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    fn start(&mut self, now: f64) {
        self.worker = self.worker.next();
        self.state = State::Loading { deadline: now + LONGEST_LOAD };
        self.options.clear();
        self.effects.push(Effect::StartEngine(self.worker));
    }

    fn fail(&mut self, now: f64) {
        self.state = State::Down { until: now + RESTART_DELAY };
        self.effects.push(Effect::StopEngine(self.worker));
        if let Some(open) = &mut self.open {
            open.failures += 1;
            open.lines.clear();
        }
    }

    fn on_idle(&mut self, now: f64) {
        self.state = State::Idle;
        self.send(now);
    }

    fn send(&mut self, now: f64) {
        let (State::Idle, Some(OpenRequest { request, .. })) = (self.state, &self.open) else { return };
        let options = request.options();
        let commands: String =
            options.iter().filter(|option| !self.options.contains(option)).map(String::as_str).collect();
        self.options = options;
        self.effects.push(Effect::TellEngine(self.worker, commands + &request.search()));
        self.state = State::Searching { deadline: now + f64::from(request.milliseconds) + LONGEST_OVERRUN };
    }

    fn read(&mut self, line: &str, now: f64) -> Option<Answer> {
        let open = self.open.as_mut()?;
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["info", ref words @ ..] => open.read_info(words)?,
            ["bestmove", ref words @ ..] => match open.legal_start(words).first() {
                Some(&best) => {
                    self.state = State::Idle;
                    return self.open.take().map(|open| Answer {
                        request: open.request,
                        depth: open.depth,
                        best,
                        lines: open.lines,
                    });
                }
                None => self.fail(now),
            },
            _ => {}
        }
        None
    }
}
