//! What an engine keeps between searches.

use std::collections::TryReserveError;

use super::ordering::{History, Ranked};
use crate::engine::learned::{Network, RowBuffer};
use crate::engine::outline_features::OutlineFeatures;
use crate::engine::proof::ProofTable;
use crate::engine::transposition::TranspositionTable;

/// What all threads use.
pub(in crate::engine) struct SharedMemory {
    pub(super) network: Network,
    /// The larger network, for games without a frame.
    pub(in crate::engine) frameless: Option<Network>,
    pub(super) table: TranspositionTable,
    pub(super) proofs: ProofTable,
}

impl SharedMemory {
    pub fn new(network: Network, megabytes: usize) -> SharedMemory {
        let mut shared = SharedMemory {
            network,
            frameless: None,
            table: TranspositionTable::smallest(),
            proofs: ProofTable::smallest(),
        };
        // Without the memory, the search still works with the smallest tables.
        shared.resize(megabytes).ok();
        shared
    }

    /// Empties both tables. They keep their sizes if there is no memory for the new ones.
    pub fn resize(&mut self, megabytes: usize) -> Result<(), TryReserveError> {
        // A proof takes half the room of a search's result, and few searches reach the solver.
        let eighth = megabytes.saturating_mul(1 << 20) / 8;
        self.proofs.clear();
        self.table.resize(7 * eighth)?;
        self.proofs.resize(eighth)
    }

    pub fn clear(&mut self) {
        self.table.clear();
        self.proofs.clear();
    }

    pub fn start_search(&mut self, most_nodes: u64) {
        self.table.start_search(most_nodes);
    }
}

/// What each thread has for itself.
#[derive(Default)]
pub(in crate::engine) struct ThreadMemory {
    pub(super) history: History,
    pub(super) features: OutlineFeatures,
    pub(super) rows: RowBuffer,
    /// The moves of every position on the path from the root, in one stack.
    pub(super) moves: Vec<Ranked>,
    /// Likewise, the keys of the positions that those moves have led to.
    pub(super) tried: Vec<u64>,
}

impl ThreadMemory {
    pub fn clear(&mut self) {
        self.history = History::default();
    }
}
