//! The SQLite file.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use rusqlite::{Connection, OptionalExtension, params};
use rusqlite_migration::{M, Migrations};
use sha2::{Digest, Sha256};

use crate::live::{Phase, Room, RoomId, TokenHash, read_state, write_state};
use crate::record::Boards;

const MIGRATIONS: &[M] =
    &[M::up(concat!("PRAGMA application_id = 0x54726178;", include_str!("schema-1.sql")))];
pub const SCHEMA_VERSION: u32 = MIGRATIONS.len() as u32;
/// "Trax" in ASCII.
const APPLICATION_ID: u32 = 0x5472_6178;

pub struct Database {
    connection: Connection,
    secret: Vec<u8>,
    /// This server's number among those that have opened the file.
    start: i64,
    time_at_start: u64,
}

impl Database {
    /// Makes the file if there is none. One that is refused is left as it is.
    pub fn open(path: &Path) -> Result<Database> {
        let mut connection = Connection::open(path)?;
        check(&connection)?;
        connection.pragma_update(None, "journal_mode", "wal")?;
        // A commit survives a power cut, and not only a crash.
        connection.pragma_update(None, "synchronous", "full")?;
        Migrations::from_slice(MIGRATIONS).to_latest(&mut connection)?;
        let transaction = connection.transaction()?;
        let (secret, start, time): (_, _, i64) = transaction.query_row(
            "UPDATE server SET starts = starts + 1 RETURNING secret, starts, time",
            [],
            |row| row.try_into(),
        )?;
        transaction.commit()?;
        Ok(Database { connection, secret, start, time_at_start: time as u64 })
    }

    /// The server's clock goes on from here.
    pub fn time_at_start(&self) -> u64 {
        self.time_at_start
    }

    /// The same bytes always give the same id, so a request that is repeated finds the game that it made.
    pub fn id_for(&self, bytes: &[u8]) -> RoomId {
        let digest = Sha256::new().chain_update(&self.secret).chain_update(bytes).finalize();
        RoomId::parse(&hex::encode(&digest[..10])).expect("hexadecimal digits are an id")
    }

    pub fn load(&self, id: &RoomId, boards: &mut Boards) -> Result<Option<Room>> {
        let mut select =
            self.connection.prepare_cached("SELECT state, saved, white, black FROM games WHERE id = ?")?;
        type Row = (String, i64, Option<[u8; 32]>, Option<[u8; 32]>);
        let Some((text, saved, white, black)) =
            select.query_row([id.as_str()], |row| Row::try_from(row)).optional()?
        else {
            return Ok(None);
        };
        let state = serde_json::from_str(&text)
            .ok()
            .and_then(|json| Some(read_state(&json, saved as u64, boards)?.0));
        let state = state.context("the game's row is damaged")?;
        Ok(Some(Room::restore(state, [white.map(TokenHash), black.map(TokenHash)])))
    }

    /// The day on which a game was made, in UTC.
    pub fn day(&self, id: &RoomId) -> Result<String> {
        Ok(self
            .connection
            .query_row("SELECT day FROM games WHERE id = ?", [id.as_str()], |row| row.get(0))?)
    }

    pub fn timed_games(&self) -> Result<Vec<RoomId>> {
        self.ids("SELECT id FROM games WHERE is_timed", [])
    }

    pub fn games_waiting_since_before(&self, time: u64) -> Result<Vec<RoomId>> {
        self.ids("SELECT id FROM games WHERE is_waiting AND saved < ?", [time as i64])
    }

    fn ids(&self, query: &str, parameters: impl rusqlite::Params) -> Result<Vec<RoomId>> {
        let mut select = self.connection.prepare(query)?;
        let ids = select.query_map(parameters, |row| row.get(0))?.collect::<Result<Vec<String>, _>>()?;
        Ok(ids.iter().filter_map(|id| RoomId::parse(id)).collect())
    }

    /// Stores the time and each room, or nothing. An id without a room is deleted.
    pub fn commit<'a>(
        &mut self,
        changes: impl Iterator<Item = (&'a RoomId, Option<&'a Room>)>,
        now: u64,
    ) -> Result<()> {
        let transaction = self.connection.transaction()?;
        let set_time = "UPDATE server SET time = ? WHERE starts = ?";
        let is_ours = transaction.prepare_cached(set_time)?.execute([now as i64, self.start])? == 1;
        ensure!(is_ours, "another server has opened the same file");
        for (id, room) in changes {
            match room {
                Some(room) => save(&transaction, room, now)?,
                None => _ = transaction.execute("DELETE FROM games WHERE id = ?", [id.as_str()])?,
            }
        }
        Ok(transaction.commit()?)
    }
}

fn save(connection: &Connection, room: &Room, now: u64) -> Result<()> {
    let mut upsert = connection.prepare_cached(
        "INSERT INTO games (id, state, saved, white, black, is_timed, is_waiting, day)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, date('now'))
         ON CONFLICT (id) DO UPDATE SET state = ?2, saved = ?3, white = ?4, black = ?5, is_timed = ?6, is_waiting = ?7",
    )?;
    let (state, [white, black]) = (room.state(), room.tokens().map(|token| token.map(|hash| hash.0)));
    let (is_timed, is_waiting) = (room.deadline().is_some(), state.phase() == Phase::Waiting);
    upsert.execute(params![
        state.id.as_str(),
        write_state(state, None, now),
        now as i64,
        white,
        black,
        is_timed,
        is_waiting
    ])?;
    Ok(())
}

fn check(connection: &Connection) -> Result<()> {
    let number = |name| connection.pragma_query_value(None, name, |row| row.get::<_, u32>(0));
    let (version, application) = (number("user_version")?, number("application_id")?);
    if application != APPLICATION_ID && number("schema_version")? != 0 {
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
    Ok(())
}
