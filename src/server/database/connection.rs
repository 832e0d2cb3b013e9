//! Opening the file, and its transactions.

use std::cell::Cell;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use rusqlite::types::FromSql;
use rusqlite::{Connection, OptionalExtension, Params, Row};
use rusqlite_migration::Migrations;
use sha2::{Digest, Sha256};

use super::backups;
use super::check::{MIGRATIONS, SCHEMA_VERSION, check, open_existing};
use super::files::{OpenedFile, beside, close_to_others, create_private};
use crate::live::RoomId;

pub struct Database {
    connection: Connection,
    file: Option<OpenedFile>,
    secret: Vec<u8>,
    /// This server's number among those that have opened the file.
    start: i64,
    time_at_start: u64,
    /// A write has failed since the last commit. SQLite may then have dropped the earlier ones too.
    has_failed: Cell<bool>,
}

impl Database {
    /// Makes the file if there is none. One that is refused is left as it is.
    pub fn open(path: &Path) -> Result<Database> {
        create_private(path)?;
        let connection = Connection::open(path)?;
        let version = check(&connection)?;
        ["", "-wal", "-shm"].into_iter().for_each(|ending| close_to_others(&beside(path, ending)));
        if (1..SCHEMA_VERSION).contains(&version) {
            backups::keep_before_upgrade(path, version)
                .context("it cannot be backed up before its upgrade")?;
        }
        Ok(Database { file: Some(OpenedFile::at(path)?), ..Database::start(connection)? })
    }

    /// For a simulation.
    pub fn in_memory() -> Result<Database> {
        Database::start(Connection::open_in_memory()?)
    }

    /// For questions, beside a server that may be running.
    pub fn to_read(path: &Path) -> Result<Database> {
        let connection = open_existing(path)?;
        let version = check(&connection)?;
        ensure!(version > 0, "it is empty");
        ensure!(version == SCHEMA_VERSION, "it needs an upgrade, which trax serve makes as it starts");
        Ok(Database {
            connection,
            file: None,
            secret: Vec::new(),
            start: 0,
            time_at_start: 0,
            has_failed: Cell::new(false),
        })
    }

    fn start(mut connection: Connection) -> Result<Database> {
        connection.set_prepared_statement_cache_capacity(64);
        connection.pragma_update(None, "journal_mode", "wal")?;
        // A commit survives a power cut, and not only a crash.
        connection.pragma_update(None, "synchronous", "full")?;
        // A name that has been forgotten must not linger in a free page.
        connection.pragma_update(None, "secure_delete", "on")?;
        Migrations::from_slice(MIGRATIONS).to_latest(&mut connection)?;
        let transaction = connection.transaction()?;
        let (secret, start, time): (_, _, i64) = transaction.query_row(
            "UPDATE server SET starts = starts + 1 RETURNING secret, starts, time",
            [],
            |row| row.try_into(),
        )?;
        transaction.commit()?;
        Ok(Database {
            connection,
            file: None,
            secret,
            start,
            time_at_start: time as u64,
            has_failed: Cell::new(false),
        })
    }

    /// The server's clock goes on from here.
    pub fn time_at_start(&self) -> u64 {
        self.time_at_start
    }

    /// The same bytes always give the same id, so a request that is repeated finds the game that it made.
    pub fn id_for(&self, bytes: &[u8]) -> RoomId {
        RoomId::parse(&hex::encode(&self.secret_for(bytes)[..10])).expect("hexadecimal digits are an id")
    }

    /// Bytes that only this database can work out from `purpose`.
    pub fn secret_for(&self, purpose: &[u8]) -> [u8; 32] {
        Sha256::new().chain_update(&self.secret).chain_update(purpose).finalize().into()
    }

    pub fn has_changes(&self) -> bool {
        !self.connection.is_autocommit() || self.has_failed.get()
    }

    /// Stores the time and all changes since the last commit, or nothing.
    pub fn commit(&self, now: u64) -> Result<()> {
        let result = self.try_commit(now);
        if result.is_err() {
            self.roll_back();
        }
        result
    }

    /// What has been deleted stays in SQLite's log until that is emptied. If a reader is in the way, it is left.
    pub fn empty_log(&self) {
        _ = self.connection.execute_batch(
            "PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = 5000",
        );
    }

    pub fn roll_back(&self) {
        self.has_failed.set(false);
        // This fails if SQLite has rolled back by itself.
        _ = self.connection.execute_batch("ROLLBACK");
    }

    fn try_commit(&self, now: u64) -> Result<()> {
        ensure!(!self.has_failed.get(), "a write has failed");
        ensure!(
            self.file.as_ref().is_none_or(OpenedFile::is_in_place),
            "its file has been deleted or replaced"
        );
        if self.connection.is_autocommit() {
            // SQLite skips a write that changes nothing, and its success would not show that the disk has room.
            self.write("UPDATE server SET time = time + 1", [])?;
        }
        // The lock keeps a second server out, but not on a file system without locks.
        let is_ours =
            self.write("UPDATE server SET time = ? WHERE starts = ?", [now as i64, self.start])? == 1;
        ensure!(is_ours, "another server has opened the same file");
        Ok(self.connection.execute_batch("COMMIT")?)
    }

    /// Returns the number of rows that it has changed.
    pub(super) fn write(&self, statement: &str, parameters: impl Params) -> Result<usize> {
        let write = || {
            if self.connection.is_autocommit() {
                self.connection.execute_batch("BEGIN")?;
            }
            self.connection.prepare_cached(statement)?.execute(parameters)
        };
        Ok(write().inspect_err(|_| self.has_failed.set(true))?)
    }

    pub(super) fn rows<T>(&self, query: &str, parameters: impl Params) -> Result<Vec<T>>
    where
        T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>,
    {
        let mut select = self.connection.prepare_cached(query)?;
        Ok(select.query_map(parameters, |row| T::try_from(row))?.collect::<Result<_, _>>()?)
    }

    pub(super) fn value<T: FromSql>(&self, query: &str, parameters: impl Params) -> Result<Option<T>> {
        Ok(self.connection.prepare_cached(query)?.query_row(parameters, |row| row.get(0)).optional()?)
    }

    pub(super) fn ids<T: TryFrom<String>>(&self, query: &str, parameters: impl Params) -> Result<Vec<T>> {
        Ok(self
            .rows(query, parameters)?
            .into_iter()
            .filter_map(|(id,): (String,)| id.try_into().ok())
            .collect())
    }
}
