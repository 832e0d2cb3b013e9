//! The SQLite file. Changes gather in one transaction, which [`Database::commit`] ends.

pub mod backups;
mod check;
mod clubs;
mod connection;
mod documents;
pub mod files;
mod games;
mod overview;
mod players;

pub use check::SCHEMA_VERSION;
pub use connection::Database;
pub use documents::Documents;
pub use games::{Standing, standings};
pub use players::KeyUse;
