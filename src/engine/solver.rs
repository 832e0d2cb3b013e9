//! The exact solver: the result of a position under perfect play. `docs/contributing/solver.md` has the method.

use std::collections::TryReserveError;

use super::learned::Network;
use super::proof::{Budget, Proof, ProofTable};
use super::threads::with_helpers;
use super::{Engine, Host, Limits, Value};
use crate::rules::{Board, Move};

/// The exact search follows each line to the end of the game, so with more empty cells than this it can take long
/// to come upon a short win. The engine looks for one first, with so many nodes and megabytes.
const FEW_EMPTY_CELLS: usize = 28;
const ENGINE_NODES: u64 = 300_000;
const ENGINE_HASH: usize = 4;

/// What [`Solver::solve`] has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The result under perfect play, or `None` if it was not proven.
    pub value: Option<Value>,
    /// A move that keeps the value, though not always the fastest. `None` without a value, or if the game is over.
    pub best: Option<Move>,
    /// The positions that were looked at.
    pub nodes: u64,
}

/// Finds results under perfect play, and remembers them from one position to the next.
///
/// ```
/// use libtrax::engine::{Limits, Solver, Untimed, Value};
/// use libtrax::record::play_moves;
/// use libtrax::rules::{Board, Rules};
///
/// let mut board = Board::new(Rules::default());
/// play_moves(&mut board, "@0/ B1\\ A0+")?;
/// let solution = Solver::new(16)?.solve(&board, Limits::nodes(100_000), &mut Untimed);
/// assert_eq!(solution.value, Some(Value::Win));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    engine: Engine,
    table: ProofTable,
}

impl Solver {
    /// A solver whose table takes so many megabytes. A smaller table makes it slower, never wrong.
    pub fn new(megabytes: usize) -> Result<Solver, TryReserveError> {
        Ok(Solver {
            engine: Engine::with_network(Network::built_in(), ENGINE_HASH),
            table: ProofTable::new(megabytes.saturating_mul(1 << 20))?,
        })
    }

    /// Shares the work among so many threads. With more than one, the move and the nodes vary from run to run.
    pub fn set_threads(&mut self, threads: usize) {
        self.engine.set_threads(threads);
    }

    /// Searches until the result is proven, or the limit on time or nodes is reached, or the host stops it.
    ///
    /// A game without a frame need never end, so there only a short forced win or loss is found.
    pub fn solve(&mut self, board: &Board, limits: Limits, host: &mut dyn Host) -> Solution {
        if let Some(outcome) = board.outcome() {
            return Solution { value: Some(Value::of(outcome, board.to_move())), best: None, nodes: 0 };
        }
        let started = host.now();
        let empty = board.rules().variant.frame().map(|_| board.cells_left());
        let mut quick = Solution { value: None, best: None, nodes: 0 };
        if empty.is_none_or(|empty| empty > FEW_EMPTY_CELLS) {
            quick = self.find_short_win(board, limits, host);
        }
        if quick.value.is_some() || empty.is_none() {
            return quick;
        }
        let deadline = limits.milliseconds.map(|milliseconds| started + milliseconds);
        let budget = Budget { nodes: quick.nodes, most_nodes: limits.nodes, deadline, host };
        self.prove(board, budget)
    }

    fn prove<'a>(&'a self, board: &Board, budget: Budget<'a>) -> Solution {
        let mut helpers = vec![(); self.engine.threads() - 1];
        let help = |(): &mut (), host: &mut dyn Host| {
            let budget = Budget { nodes: 0, most_nodes: None, deadline: None, host };
            let mut proof = Proof::new(board, &self.table, true, budget);
            proof.solve().ok();
            proof.nodes()
        };
        let mut proof = Proof::new(board, &self.table, !helpers.is_empty(), budget);
        let (found, helper_nodes) = with_helpers(&mut helpers, help, || proof.solve().ok());
        let (value, best) = found.unzip();
        Solution { value, best, nodes: proof.nodes() + helper_nodes }
    }

    /// A win or a loss that the engine announces is a proof.
    fn find_short_win(&mut self, board: &Board, limits: Limits, host: &mut dyn Host) -> Solution {
        let nodes = limits.nodes.unwrap_or(u64::MAX).min(ENGINE_NODES);
        let limits = Limits { milliseconds: limits.milliseconds, ..Limits::nodes(nodes).analysing(1) };
        let report = self.engine.think(board, limits, host).expect("the game is not over");
        let value = report.best().score.proven();
        Solution { value, best: value.map(|_| report.best_move()), nodes: report.nodes }
    }
}
