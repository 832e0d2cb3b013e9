//! The page's end of the line to the engine, which runs in a worker and speaks UGI.
//!
//! One request is open at a time. The client starts the worker, replaces it to stop a search, and starts it
//! again when it fails. It knows nothing of what an answer is for.

use super::Effect;
use crate::engine::{Level, Line, Score};
use crate::record::{play_text, write_moves};
use crate::rules::{Board, Move};

/// Milliseconds that the worker may take to load, over a slow connection.
const LONGEST_LOAD: f64 = 45_000.0;
/// Milliseconds by which a search may overrun before the worker counts as stuck.
const LONGEST_OVERRUN: f64 = 5_000.0;
/// Milliseconds between a failure and the next start.
const RESTART_DELAY: f64 = 1_000.0;
/// How often the worker is started again for one request.
const MOST_RESTARTS: u32 = 2;

/// Tells a worker from those that it has replaced.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WorkerId(u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WorkerEvent {
    Said(String),
    /// It could not be loaded, or has panicked.
    Failed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RequestId(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Choose a move. The seed also tells one game from the next.
    Play { level: Level, seed: u32 },
    /// Judge the best few moves, at full strength.
    Analyse { lines: usize },
}

#[derive(Clone)]
pub struct Request {
    /// A game that is not over.
    pub board: Board,
    pub task: Task,
    pub milliseconds: u32,
}

/// Every move in an answer is legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub id: RequestId,
    pub best: Move,
    /// The last that the engine said of each line, best first.
    pub lines: Vec<Line>,
}

/// Why an open request is not being worked on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delay {
    Loading,
    /// The worker has failed, and gets another chance.
    Restarting,
    /// It has failed too often: only [`EngineClient::retry`] or a new request starts it.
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
    Down {
        until: f64,
    },
}

struct Open {
    id: RequestId,
    request: Request,
    lines: Vec<Line>,
    failures: u32,
}

#[derive(Default)]
pub struct EngineClient {
    worker: WorkerId,
    state: State,
    /// The options that this worker has been given. Setting one again could empty its hash table.
    options: Vec<String>,
    open: Option<Open>,
    last_request: RequestId,
    effects: Vec<Effect>,
}

impl EngineClient {
    /// Loads the worker before it is needed.
    pub fn prepare(&mut self, now: f64) {
        if self.state == State::Unstarted {
            self.start(now);
        }
    }

    /// Opens a request, in place of any that is open.
    pub fn ask(&mut self, request: Request, now: f64) -> RequestId {
        self.cancel(now);
        self.last_request.0 += 1;
        self.open = Some(Open { id: self.last_request, request, lines: Vec::new(), failures: 0 });
        match self.state {
            State::Unstarted | State::Down { .. } => self.start(now),
            _ => self.send(now),
        }
        self.last_request
    }

    /// Drops the open request. It will never be answered.
    pub fn cancel(&mut self, now: f64) {
        self.open = None;
        if matches!(self.state, State::Searching { .. }) {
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

    pub fn hear(&mut self, worker: WorkerId, event: WorkerEvent, now: f64) -> Option<Answer> {
        match (self.state, event) {
            _ if worker != self.worker => {}
            (State::Unstarted | State::Down { .. }, _) => {}
            (_, WorkerEvent::Failed) => self.fail(now),
            (State::Loading { .. }, WorkerEvent::Said(line)) if line == "ready" => {
                self.state = State::Idle;
                self.send(now);
            }
            (State::Searching { .. }, WorkerEvent::Said(line)) => return self.read(&line, now),
            (State::Loading { .. } | State::Idle, WorkerEvent::Said(_)) => {}
        }
        None
    }

    /// When [`EngineClient::wake`] has something to do.
    pub fn alarm(&self) -> Option<f64> {
        match self.state {
            State::Loading { deadline } | State::Searching { deadline } => Some(deadline),
            State::Down { until } if self.delay() == Some(Delay::Restarting) => Some(until),
            _ => None,
        }
    }

    pub fn wake(&mut self, now: f64) {
        match self.state {
            _ if self.alarm().is_none_or(|alarm| now < alarm) => {}
            State::Down { .. } => self.start(now),
            _ => self.fail(now),
        }
    }

    /// What the engine has said of each line, while this request is open.
    pub fn lines_so_far(&self, id: RequestId) -> Option<&[Line]> {
        self.open.as_ref().filter(|open| open.id == id).map(|open| &open.lines[..])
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
        self.worker.0 += 1;
        self.state = State::Loading { deadline: now + LONGEST_LOAD };
        self.options.clear();
        self.effects.push(Effect::StartWorker(self.worker));
    }

    fn fail(&mut self, now: f64) {
        self.state = State::Down { until: now + RESTART_DELAY };
        self.effects.push(Effect::StopWorker);
        if let Some(open) = &mut self.open {
            open.failures += 1;
            open.lines.clear();
        }
    }

    fn send(&mut self, now: f64) {
        let (State::Idle, Some(Open { request, .. })) = (self.state, &self.open) else { return };
        let options = request.options();
        let mut commands: String =
            options.iter().filter(|option| !self.options.contains(option)).map(String::as_str).collect();
        if !commands.is_empty() {
            commands.push_str("uginewgame\n");
        }
        self.options = options;
        self.effects.push(Effect::TellWorker(commands + &request.search()));
        self.state = State::Searching { deadline: now + f64::from(request.milliseconds) + LONGEST_OVERRUN };
    }

    fn read(&mut self, line: &str, now: f64) -> Option<Answer> {
        let open = self.open.as_mut()?;
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["info", "string", ..] => {}
            ["info", ref words @ ..] => open.note(words)?,
            ["bestmove", ref words @ ..] => match legal_start(&open.request.board, words).first() {
                Some(&best) => {
                    self.state = State::Idle;
                    return self.open.take().map(|Open { id, lines, .. }| Answer { id, best, lines });
                }
                None => self.fail(now),
            },
            _ => {}
        }
        None
    }
}

impl Request {
    fn options(&self) -> Vec<String> {
        let rules = self.board.rules();
        let (level, seed, lines, is_analysis) = match self.task {
            Task::Play { level, seed } => (level, seed, 1, false),
            Task::Analyse { lines } => (Level::TOP, 0, lines, true),
        };
        let options: [(&str, &dyn std::fmt::Display); 6] = [
            ("Variant", &rules.variant),
            ("NoMoves", &rules.no_moves),
            ("Level", &level.number()),
            ("Seed", &seed),
            ("MultiPV", &lines),
            ("Analyse", &is_analysis),
        ];
        options.iter().map(|(name, value)| format!("setoption name {name} value {value}\n")).collect()
    }

    fn search(&self) -> String {
        let moves = write_moves(self.board.moves());
        let keyword = if moves.is_empty() { "" } else { " moves " };
        format!("position startpos{keyword}{moves}\ngo movetime {}", self.milliseconds)
    }
}

impl Open {
    /// Keeps the line that an `info` gives, if it gives one.
    fn note(&mut self, words: &[&str]) -> Option<()> {
        let after = |name: &str| Some(&words[words.iter().position(|&word| word == name)? + 1..]);
        let number = |name: &str| after(name)?.first()?.parse::<i32>().ok();
        // UGI counts the mover's own moves, and either player's tile can end the game.
        let score = match number("mate") {
            Some(moves @ 1..) => Score::Win { plies: moves.unsigned_abs().saturating_mul(2) },
            Some(moves) => Score::Loss { plies: moves.unsigned_abs().saturating_mul(2) },
            None => Score::Estimate(number("cp")?),
        };
        let moves = Some(legal_start(&self.request.board, after("pv")?)).filter(|moves| !moves.is_empty())?;
        let rank = usize::try_from(number("multipv").unwrap_or(1)).ok()?.checked_sub(1)?;
        // Each depth lists its lines from the best, and they replace those of the depth before.
        self.lines.truncate(rank);
        self.lines.push(Line { score, moves });
        Some(())
    }
}

/// The written moves, as far as they can be played.
fn legal_start(board: &Board, words: &[&str]) -> Vec<Move> {
    let mut board = board.clone();
    words.iter().map_while(|word| play_text(&mut board, word).ok()).collect()
}
