use std::collections::VecDeque;
use std::ops::ControlFlow;

use super::command::{self, Command, Request};
use super::go::Go;
use super::options::{self, Setting};
use super::port::{Message, Port};
use super::query;
use super::refusal::Refusal;
use super::search_host::{SearchEnd, SearchHost};
use crate::engine::search::Progress;
use crate::engine::{Engine, Limits};
use crate::record::{Notation, play_moves};
use crate::rules::{Board, Rules};

/// A file that the engine plays better with, and can do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resource {
    Book(Rules),
    FramelessNetwork,
}

/// A `go` that has not been answered.
struct OpenSearch {
    limits: Limits,
    is_infinite: bool,
    asked: f64,
    progress: Progress,
}

/// An engine with its position and options, and the commands that it has yet to obey.
pub struct Session {
    engine: Engine,
    rules: Rules,
    /// `None` after a refused position: a runner would mistake a move in the previous position for a move in
    /// the refused one.
    board: Option<Board>,
    lines: usize,
    is_analysing: bool,
    waiting: VecDeque<Request>,
    paused: Option<OpenSearch>,
    /// What the last search would have used, and did not have.
    missing: Vec<Resource>,
    /// The answer to a `go infinite` that has nothing left to search, kept until `stop`.
    held: Option<Notation>,
    /// A `go` that waited behind another search counts its time from the end of that one.
    last_search_ended: f64,
}

impl Session {
    /// A session on the empty 8×8 board.
    pub fn new(engine: Engine) -> Session {
        Session {
            engine,
            rules: Rules::default(),
            board: Some(Board::new(Rules::default())),
            lines: 1,
            is_analysing: false,
            waiting: VecDeque::new(),
            paused: None,
            missing: Vec::new(),
            held: None,
            last_search_ended: f64::NEG_INFINITY,
        }
    }

    /// Obeys a message, and any that arrive during its searches. Breaks on `quit`, or once the output has closed.
    pub fn receive(&mut self, message: &Message, port: &mut dyn Port) -> ControlFlow<()> {
        self.waiting.extend(Request::read_all(message));
        self.resume(port)
    }

    /// Whether a search has paused for the port's input, and waits for [`Session::resume`].
    pub fn is_paused(&self) -> bool {
        self.paused.is_some()
    }

    /// What has been missed since the last call.
    pub fn take_missing(&mut self) -> Vec<Resource> {
        std::mem::take(&mut self.missing)
    }

    /// For adding what was missing.
    pub fn engine(&mut self) -> &mut Engine {
        &mut self.engine
    }

    /// Goes on with a paused search, and then with the commands that wait.
    pub fn resume(&mut self, port: &mut dyn Port) -> ControlFlow<()> {
        if let Some(search) = self.paused.take() {
            self.search(search, port);
        }
        while !self.is_paused()
            && let Some(Request { command, arrived }) = self.waiting.pop_front()
        {
            let is_last = matches!(command, Ok(Command::Quit));
            if let Err(refusal) = command.and_then(|command| self.obey(command, arrived, port)) {
                port.send(&refusal.to_line());
            }
            if is_last || port.is_closed() {
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }

    fn obey(&mut self, command: Command, arrived: f64, port: &mut dyn Port) -> Result<(), Refusal> {
        match command {
            Command::Ugi => introduce(port),
            Command::IsReady => port.send("readyok"),
            Command::SetOption(setting) => self.set(setting)?,
            Command::NewGame => self.start_game(),
            Command::Position(moves) => self.set_position(moves)?,
            Command::Go(go) => {
                self.release(port);
                if let Err(refusal) = go.and_then(|go| self.start_search(&go, arrived, port)) {
                    port.send(&refusal.to_line());
                    // A runner waits for `bestmove`, whatever went wrong.
                    port.send("bestmove none");
                }
            }
            Command::Query(asked) => query::respond(asked, self.board.as_ref(), port),
            Command::Stop | Command::Quit => self.release(port),
        }
        Ok(())
    }

    fn set(&mut self, setting: Setting) -> Result<(), Refusal> {
        match setting {
            Setting::Variant(variant) => self.set_rules(Rules { variant, ..self.rules }),
            Setting::NoMoves(no_moves) => self.set_rules(Rules { no_moves, ..self.rules }),
            Setting::Level(level) => self.engine.set_level(level),
            Setting::Seed(seed) => self.engine.set_seed(seed),
            Setting::Hash(megabytes) => {
                self.engine.try_set_hash(megabytes).map_err(|_| Refusal::NoMemory { megabytes })?
            }
            Setting::Lines(lines) => self.lines = lines,
            Setting::Analyse(is_analysing) => self.is_analysing = is_analysing,
            Setting::Threads(threads) => self.engine.set_threads(threads),
            Setting::Book(uses_book) => self.engine.set_uses_book(uses_book),
        }
        Ok(())
    }

    fn set_rules(&mut self, rules: Rules) {
        if std::mem::replace(&mut self.rules, rules) != rules {
            self.board = Some(Board::new(rules));
        }
    }

    fn start_game(&mut self) {
        self.engine.new_game();
        self.board = Some(Board::new(self.rules));
    }

    fn set_position(&mut self, moves: Option<String>) -> Result<(), Refusal> {
        self.board = None;
        let mut board = Board::new(self.rules);
        play_moves(&mut board, &moves.ok_or(Refusal::Usage(command::POSITION))?).map_err(Refusal::of_move)?;
        self.board = Some(board);
        Ok(())
    }

    fn start_search(&mut self, go: &Go, arrived: f64, port: &mut dyn Port) -> Result<(), Refusal> {
        let board = self.board.as_ref().ok_or(Refusal::NoPosition)?;
        let waited = port.now() - arrived.max(self.last_search_ended);
        let mut limits = go.limits(board.to_move(), waited);
        if self.is_analysing || self.lines > 1 {
            limits = limits.analysing(self.lines);
        }
        if board.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        let lacks_book = self.engine.wants_book(&limits) && self.engine.book(self.rules).is_none();
        let lacks_network =
            self.engine.wants_frameless_network(self.rules, &limits) && !self.engine.has_frameless_network();
        self.missing = Vec::from_iter(lacks_book.then_some(Resource::Book(self.rules)));
        self.missing.extend(lacks_network.then_some(Resource::FramelessNetwork));
        let progress = Progress::default();
        self.search(OpenSearch { limits, is_infinite: go.is_infinite, asked: arrived, progress }, port);
        Ok(())
    }

    fn search(&mut self, mut search: OpenSearch, port: &mut dyn Port) {
        let board = self.board.as_ref().expect("the position does not change during a search");
        // A pause changes the course of a search.
        let interval = if self.engine.is_repeatable(&search.limits) { None } else { port.pause_interval() };
        let pause_at = interval.map(|interval| port.now() + interval);
        let mut host =
            SearchHost::new(port, &mut self.waiting, board, search.is_infinite, search.asked, pause_at);
        let report = self.engine.think_on(board, search.limits, &mut host, &mut search.progress);
        let ending = host.finish(report.as_ref());
        if ending == SearchEnd::Paused {
            self.paused = Some(search);
            return;
        }
        self.last_search_ended = port.now();
        self.held = report.map(|report| Notation::of(report.best_move(), board));
        if ending == SearchEnd::Stopped || !search.is_infinite {
            self.release(port);
        }
    }

    fn release(&mut self, port: &mut dyn Port) {
        if let Some(best) = self.held.take() {
            port.send(&format!("bestmove {best}"));
        }
    }
}

fn introduce(port: &mut dyn Port) {
    port.send(concat!("id name Trax ", env!("CARGO_PKG_VERSION")));
    port.send("id author the Trax project");
    options::declarations().iter().for_each(|line| port.send(line));
    port.send("ugiok");
}
