//! The exact search, which the solver and the top level share. `docs/contributing/solver.md` has the method.

mod budget;
mod goal;
mod key;
mod search;
mod table;

pub(super) use budget::Budget;
pub use budget::Stopped;
pub(super) use search::Proof;
pub(super) use table::ProofTable;
