//! The state of one search, and its limits on time and nodes. The other files add its steps.

use super::memory::{SharedMemory, ThreadMemory};
use crate::engine::learned::Network;
use crate::engine::level::Style;
use crate::engine::{Host, Limits};
use crate::rules::{Board, Colour};

/// The clock is read once in so many nodes: about four times a millisecond.
const NODES_PER_CLOCK_CHECK: u64 = 128;

pub(in crate::engine) struct Search<'a> {
    pub(super) board: Board,
    pub(super) shared: &'a SharedMemory,
    pub(super) network: &'a Network,
    pub(super) memory: &'a mut ThreadMemory,
    pub(super) style: Style,
    pub(super) limits: Limits,
    pub(super) host: &'a mut dyn Host,
    pub(super) started: f64,
    /// The side that the engine plays, for which contempt counts.
    pub(super) player: Colour,
    pub(super) nodes: u64,
    /// The key of the position whose outline features were read last.
    pub(super) outline_key: Option<u64>,
    /// The first depth is always finished, so that there is a sound move to play.
    pub(super) may_stop: bool,
    pub(super) is_stopped: bool,
}

impl<'a> Search<'a> {
    pub fn new(
        board: &Board,
        shared: &'a SharedMemory,
        memory: &'a mut ThreadMemory,
        style: Style,
        limits: Limits,
        host: &'a mut dyn Host,
    ) -> Search<'a> {
        Search {
            board: board.clone(),
            shared,
            network: shared.frameless.as_ref().filter(|_| style.is_frameless).unwrap_or(&shared.network),
            memory,
            style,
            limits,
            host,
            started: 0.0,
            player: board.to_move(),
            nodes: 0,
            outline_key: None,
            may_stop: false,
            is_stopped: false,
        }
    }

    pub(super) fn elapsed(&self) -> f64 {
        self.host.now() - self.started
    }

    #[inline(always)]
    pub(super) fn count_node(&mut self) {
        self.nodes += 1;
        self.check_nodes();
        if self.nodes.is_multiple_of(NODES_PER_CLOCK_CHECK) {
            self.check_clock();
        }
    }

    pub(super) fn check_limits(&mut self) {
        self.check_nodes();
        self.check_clock();
    }

    #[inline(always)]
    fn check_nodes(&mut self) {
        if self.may_stop && self.limits.nodes.is_some_and(|limit| self.nodes >= limit) {
            self.is_stopped = true;
        }
    }

    /// On the host's clock. A little time is reserved for unwinding the search and sending the answer.
    pub(super) fn deadline(&self) -> Option<f64> {
        self.limits.milliseconds.map(|limit| self.started + limit - (0.1 * limit).min(1.0))
    }

    #[cold]
    pub(super) fn check_clock(&mut self) {
        let is_late = self.deadline().is_some_and(|deadline| self.host.now() >= deadline);
        if self.may_stop && (is_late || self.host.should_stop()) {
            self.is_stopped = true;
        }
    }
}
