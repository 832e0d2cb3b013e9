//! The host of one search. It reports progress, and handles the commands that cannot wait for the search to end.

use std::collections::VecDeque;

use super::command::{Command, Request};
use super::port::Port;
use super::query;
use crate::engine::{Host, Report, Score};
use crate::record::write_line;
use crate::rules::Board;

/// A `quit` within so many milliseconds of `go` is part of a script, whose author wants the full answer.
const SCRIPT_GAP: f64 = 100.0;

/// The `cp` of a win whose length is not known.
const SOLVED_WIN: i32 = 5000;

pub(super) struct SearchHost<'a> {
    port: &'a mut dyn Port,
    waiting: &'a mut VecDeque<Request>,
    /// So many of the waiting requests have been left for after the search.
    deferred: usize,
    /// Whether one of those is a `go`.
    has_deferred_go: bool,
    board: &'a Board,
    is_infinite: bool,
    asked: f64,
    is_stopped: bool,
    /// An endless search has been cut short for a `query`. Its move still waits for `stop`.
    is_interrupted: bool,
    pause_at: Option<f64>,
    is_paused: bool,
    reported_nodes: Option<u64>,
}

/// Why a search has returned.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SearchEnd {
    Finished,
    /// It was told to stop.
    Stopped,
    /// It goes on once input has had a chance to arrive.
    Paused,
}

impl<'a> SearchHost<'a> {
    pub fn new(
        port: &'a mut dyn Port,
        waiting: &'a mut VecDeque<Request>,
        board: &'a Board,
        is_infinite: bool,
        asked: f64,
        pause_at: Option<f64>,
    ) -> SearchHost<'a> {
        SearchHost {
            port,
            waiting,
            deferred: 0,
            has_deferred_go: false,
            board,
            is_infinite,
            asked,
            is_stopped: false,
            is_interrupted: false,
            pause_at,
            is_paused: false,
            reported_nodes: None,
        }
    }

    /// Reports the totals, unless the last depth already has.
    pub fn finish(mut self, report: Option<&Report>) -> SearchEnd {
        if self.is_paused {
            return SearchEnd::Paused;
        }
        if let Some(report) = report.filter(|report| self.reported_nodes != Some(report.nodes)) {
            self.report(report);
        }
        if self.is_stopped { SearchEnd::Stopped } else { SearchEnd::Finished }
    }

    /// Answers or defers the first request not yet seen. Returns whether to go on to the next request.
    fn on_next_request(&mut self) -> bool {
        let Some(request) = self.waiting.get_mut(self.deferred) else { return false };
        match request.command {
            // After deferred commands, `readyok` must wait until they have run. It is sent at once if that
            // would mean waiting for an endless search or for another `go`.
            Ok(Command::IsReady) if self.deferred == 0 || self.is_infinite || self.has_deferred_go => {
                self.waiting.remove(self.deferred);
                self.port.send("readyok");
            }
            Ok(Command::Query(asked)) if self.is_infinite && self.deferred == 0 => {
                self.waiting.pop_front();
                query::respond(asked, Some(self.board), self.port);
            }
            // Its answer may depend on the deferred commands, and those cannot run during a search.
            Ok(Command::Query(_)) if self.is_infinite => self.is_interrupted = true,
            // It stays in the queue, and so also ends the searches that are deferred.
            Ok(Command::Stop) => self.is_stopped = true,
            Ok(Command::Quit) if request.arrived > self.asked + SCRIPT_GAP => {
                // The deferred searches must not take it for part of a script either.
                request.arrived = f64::INFINITY;
                self.is_stopped = true;
            }
            Ok(Command::Quit | Command::Go(_)) if self.is_infinite => self.is_stopped = true,
            Ok(Command::Quit) => return false,
            _ => {
                self.has_deferred_go |= matches!(request.command, Ok(Command::Go(_)));
                self.deferred += 1;
            }
        }
        true
    }
}

impl Host for SearchHost<'_> {
    fn now(&self) -> f64 {
        self.port.now()
    }

    fn should_stop(&mut self) -> bool {
        while let Some(message) = self.port.poll() {
            self.waiting.extend(Request::read_all(&message));
        }
        while !self.is_stopped && !self.is_interrupted && self.on_next_request() {}
        let is_over = self.is_stopped || self.is_interrupted || self.port.is_closed();
        self.is_paused = !is_over && self.pause_at.is_some_and(|time| self.port.now() >= time);
        is_over || self.is_paused
    }

    fn report(&mut self, report: &Report) {
        let Report { depth, nodes, milliseconds, .. } = *report;
        let (time, speed) = (milliseconds as u64, (nodes as f64 * 1000.0 / milliseconds.max(1.0)) as u64);
        for (rank, line) in (1..).zip(&report.lines) {
            let score = match line.score {
                Score::Estimate(estimate) => format!("cp {estimate}"),
                Score::Solved(value) => format!("cp {}", value.sign() * SOLVED_WIN),
                proven => format!("mate {}", proven.mate().unwrap_or_default()),
            };
            let moves = write_line(self.board.bounds(), line.moves.iter().copied());
            self.port.send(&format!(
                "info depth {depth} multipv {rank} score {score} nodes {nodes} time {time} nps {speed} pv {moves}"
            ));
            if let Score::Solved(value) = line.score {
                self.port.send(&format!("info string solved {}", value.name()));
            }
        }
        self.reported_nodes = Some(nodes);
    }
}
