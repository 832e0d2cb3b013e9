//! A tournament: who plays whom, and how they stand.

mod arena;
mod matching;
mod round_robin;
mod rounds;
mod settings;
mod standings;
mod state;
mod swiss;

pub use rounds::MOST_ENTRANTS;
pub use settings::{Format, Settings, propose};
pub use standings::Standing;
pub use state::{Entrant, GameResult, Pairing, Presence, Stage, Tournament, TournamentSummary};
