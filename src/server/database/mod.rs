//! The SQLite file. Changes gather in one transaction, which [`Database::commit`] ends.

pub mod backups;
mod check;
mod clubs;
mod documents;
mod file;
pub mod files;
mod games;
mod overview;
mod players;

pub use check::SCHEMA_VERSION;
pub use documents::Documents;
pub use file::Database;
pub use games::{Standing, standings};
pub use players::KeyUse;
