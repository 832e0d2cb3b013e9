//! Archives, the explorer and the search of games, as a worker runs them. The storage is passed in.

mod explorer;
mod index;
mod message;
mod search;
mod service;

pub use index::Archive;
pub use message::{
    ArchiveSummary, BookScore, Collection, Command, ExploredMove, Filter, FoundGame, GameResult, Job,
    LibraryGame, Query, QueryResult, Reply, Vocabulary,
};
pub use service::{Backend, Service};
