//! The host of one search: it tells of its progress, and hears the commands that cannot wait for its end.

use std::collections::VecDeque;

use super::command::Command;
use super::{Port, Request};
use crate::engine::{Host, Report, Score};
use crate::record::write_line;
use crate::rules::Bounds;

/// A `quit` within so many milliseconds of `go` is part of a script, whose author wants the full answer.
const SCRIPT_GAP: f64 = 100.0;

pub(super) struct Listener<'a> {
    port: &'a mut dyn Port,
    waiting: &'a mut VecDeque<Request>,
    /// So many of the waiting requests have been left for after the search.
    deferred: usize,
    bounds: Bounds,
    is_infinite: bool,
    asked: f64,
    is_stopped: bool,
    told_nodes: Option<u64>,
}

impl<'a> Listener<'a> {
    pub fn new(
        port: &'a mut dyn Port,
        waiting: &'a mut VecDeque<Request>,
        bounds: Bounds,
        is_infinite: bool,
        asked: f64,
    ) -> Listener<'a> {
        Listener {
            port,
            waiting,
            deferred: 0,
            bounds,
            is_infinite,
            asked,
            is_stopped: false,
            told_nodes: None,
        }
    }

    /// Tells the totals, unless the last depth has. Returns whether the search was told to stop.
    pub fn finish(mut self, report: Option<&Report>) -> bool {
        if let Some(report) = report.filter(|report| self.told_nodes != Some(report.nodes)) {
            self.report(report);
        }
        self.is_stopped
    }

    /// Deals with the first request not yet seen. Returns whether to go on to the next.
    fn hear_next(&mut self) -> bool {
        let Some(request) = self.waiting.get(self.deferred) else { return false };
        match request.command {
            // Behind other commands it also asks whether those are done, but an endless search would never say.
            Ok(Command::IsReady) if self.deferred == 0 || self.is_infinite => {
                self.waiting.remove(self.deferred);
                self.port.send("readyok");
                return true;
            }
            Ok(Command::Stop) => self.is_stopped = true,
            Ok(Command::Quit) => {
                self.is_stopped = self.is_infinite || request.arrived > self.asked + SCRIPT_GAP
            }
            // Whatever follows is meant for the next search.
            Ok(Command::Go(_)) => self.is_stopped = self.is_infinite,
            _ => {
                self.deferred += 1;
                return true;
            }
        }
        false
    }
}

impl Host for Listener<'_> {
    fn now(&self) -> f64 {
        self.port.now()
    }

    fn should_stop(&mut self) -> bool {
        while let Some(message) = self.port.poll() {
            self.waiting.extend(message.requests());
        }
        while self.hear_next() {}
        self.is_stopped
    }

    fn report(&mut self, report: &Report) {
        let Report { depth, nodes, milliseconds, .. } = *report;
        let (time, speed) = (milliseconds as u64, (nodes as f64 * 1000.0 / milliseconds.max(1.0)) as u64);
        for (rank, line) in (1..).zip(&report.lines) {
            let score = match line.score {
                Score::Estimate(estimate) => format!("cp {estimate}"),
                proven => format!("mate {}", proven.mate().unwrap_or_default()),
            };
            let moves = write_line(self.bounds, line.moves.iter().copied());
            self.port.send(&format!(
                "info depth {depth} multipv {rank} score {score} nodes {nodes} time {time} nps {speed} pv {moves}"
            ));
        }
        self.told_nodes = Some(nodes);
    }
}
