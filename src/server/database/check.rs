//! The schema, and whether a file is a sound database of it.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use rusqlite::{Connection, OpenFlags};
use rusqlite_migration::M;

pub(super) const MIGRATIONS: &[M] = &[
    M::up(concat!("PRAGMA application_id = 0x54726178;", include_str!("schema-1.sql"))),
    M::up(include_str!("schema-2.sql")),
    M::up(include_str!("schema-3.sql")),
];
pub const SCHEMA_VERSION: u32 = MIGRATIONS.len() as u32;
/// "Trax" in ASCII.
const APPLICATION_ID: u32 = 0x5472_6178;

/// It makes no file that is missing. It is opened for writing where it can be, so that closing it tidies up.
pub(super) fn open_existing(path: &Path) -> Result<Connection> {
    path.metadata()?;
    Ok(Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?)
}

pub(super) fn number(connection: &Connection, name: &str) -> Result<u32> {
    Ok(connection.pragma_query_value(None, name, |row| row.get(0))?)
}

pub(super) fn is_trax(connection: &Connection) -> bool {
    number(connection, "application_id").is_ok_and(|id| id == APPLICATION_ID)
}

/// Gives the version of its schema, which is 0 for an empty file.
pub(super) fn check(connection: &Connection) -> Result<u32> {
    let version = number(connection, "user_version")?;
    if !is_trax(connection) && number(connection, "schema_version")? != 0 {
        bail!("it belongs to another program");
    }
    if version > SCHEMA_VERSION {
        bail!(
            "a newer Trax has written it: its schema is version {version}, and this one knows {SCHEMA_VERSION}"
        );
    }
    let verdict: String =
        connection.pragma_query_value(None, "quick_check", |row| row.get(0)).context("it is damaged")?;
    ensure!(verdict == "ok", "it is damaged: {verdict}");
    Ok(version)
}
