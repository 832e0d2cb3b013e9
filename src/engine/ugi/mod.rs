//! UGI, the Universal Game Interface, as `docs/ugi.md` describes it. A [`Port`] does all input and output, so
//! the command line and the web worker share everything else.

mod command;
mod go;
mod listener;
mod options;
mod refusal;

use std::collections::VecDeque;
use std::ops::ControlFlow;

use self::command::{Command, Question};
use self::go::Go;
use self::listener::Listener;
use self::options::Setting;
use self::refusal::Refusal;
use super::Engine;
use crate::record::{Notation, play_moves};
use crate::rules::{Board, Colour, Rules};

/// What a session needs from the program that runs it.
pub trait Port {
    /// Milliseconds since any fixed moment.
    fn now(&self) -> f64;

    /// Sends one line, which has no line break.
    fn send(&mut self, line: &str);

    /// Input that has arrived during a search, if any. It must not wait.
    fn poll(&mut self) -> Option<Message>;
}

/// One or more lines of input.
#[derive(Clone, Debug)]
pub struct Message {
    /// The lines.
    pub text: String,
    /// When they arrived, by the port's clock. The time for a move counts from here.
    pub arrived: f64,
}

impl Message {
    /// The end of the input is like a `quit` that has been waiting all along.
    pub fn end_of_input() -> Message {
        Message { text: "quit".to_owned(), arrived: f64::NEG_INFINITY }
    }

    fn requests(&self) -> impl Iterator<Item = Request> {
        let lines = self.text.lines().filter(|line| !line.trim().is_empty());
        lines.map(|line| Request { command: line.parse(), arrived: self.arrived })
    }
}

/// A line that has been read, and waits for its turn.
struct Request {
    command: Result<Command, Refusal>,
    arrived: f64,
}

/// An engine, and all that it has been told.
pub struct Session {
    engine: Engine,
    rules: Rules,
    /// `None` after a refused position: a move for the one before would pass for an answer to it.
    board: Option<Board>,
    lines: usize,
    is_analysing: bool,
    waiting: VecDeque<Request>,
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
            held: None,
            last_search_ended: f64::NEG_INFINITY,
        }
    }

    /// Obeys a message, and any that arrive during its searches. Breaks on `quit`.
    pub fn receive(&mut self, message: &Message, port: &mut dyn Port) -> ControlFlow<()> {
        self.waiting.extend(message.requests());
        while let Some(Request { command, arrived }) = self.waiting.pop_front() {
            let is_last = matches!(command, Ok(Command::Quit));
            if let Err(refusal) = command.and_then(|command| self.obey(command, arrived, port)) {
                port.send(&refusal.to_line());
            }
            if is_last {
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }

    fn obey(&mut self, command: Command, arrived: f64, port: &mut dyn Port) -> Result<(), Refusal> {
        match command {
            Command::Ugi => introduce(port),
            Command::IsReady => port.send("readyok"),
            Command::SetOption(setting) => self.set(setting),
            Command::NewGame => self.start_game(),
            Command::Position(moves) => self.set_position(moves)?,
            Command::Go(go) => {
                self.release(port);
                if let Err(refusal) = go.and_then(|go| self.search(&go, arrived, port)) {
                    port.send(&refusal.to_line());
                    // Whoever asked is waiting for this word.
                    port.send("bestmove none");
                }
            }
            Command::Query(question) => port.send(&format!("response {}", self.answer(question)?)),
            Command::Stop | Command::Quit => self.release(port),
        }
        Ok(())
    }

    fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Variant(variant) => self.set_rules(Rules { variant, ..self.rules }),
            Setting::NoMoves(no_moves) => self.set_rules(Rules { no_moves, ..self.rules }),
            Setting::Level(level) => self.engine.set_level(level),
            Setting::Seed(seed) => self.engine.set_seed(seed),
            Setting::Hash(megabytes) => self.engine.set_hash(megabytes),
            Setting::Lines(lines) => self.lines = lines,
            Setting::Analyse(is_analysing) => self.is_analysing = is_analysing,
        }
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
        play_moves(&mut board, &moves.ok_or(Refusal::Usage(command::POSITION))?).map_err(Refusal::Move)?;
        self.board = Some(board);
        Ok(())
    }

    fn answer(&self, question: Question) -> Result<&'static str, Refusal> {
        let board = self.board.as_ref().ok_or(Refusal::NoPosition)?;
        let truth = |is_true| if is_true { "true" } else { "false" };
        Ok(match question {
            Question::FirstPlayersTurn => truth(board.to_move() == Colour::White),
            Question::GameOver => truth(board.outcome().is_some()),
            Question::Result => match board.outcome().map(|outcome| outcome.winner()) {
                Some(Some(Colour::White)) => "p1win",
                Some(Some(Colour::Black)) => "p2win",
                Some(None) => "draw",
                None => "none",
            },
        })
    }

    fn search(&mut self, go: &Go, arrived: f64, port: &mut dyn Port) -> Result<(), Refusal> {
        let board = self.board.as_ref().ok_or(Refusal::NoPosition)?;
        let waited = port.now() - arrived.max(self.last_search_ended);
        let mut limits = go.limits(board.to_move(), waited);
        if self.is_analysing || self.lines > 1 {
            limits = limits.analysing(self.lines);
        }
        let mut listener = Listener::new(port, &mut self.waiting, board.bounds(), go.is_infinite, arrived);
        let report = self.engine.think(board, limits, &mut listener);
        let was_stopped = listener.finish(report.as_ref());
        self.last_search_ended = port.now();
        self.held = Some(Notation::of(report.ok_or(Refusal::GameOver)?.best_move(), board));
        if was_stopped || !go.is_infinite {
            self.release(port);
        }
        Ok(())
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
