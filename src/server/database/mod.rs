//! The SQLite file. Changes gather in one transaction, which [`Database::commit`] ends.

mod clubs;
mod documents;
mod file;
mod games;
mod players;

pub use documents::Documents;
pub use file::{Database, SCHEMA_VERSION};
pub use games::{Standing, standings};
pub use players::KeyUse;
