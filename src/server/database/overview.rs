//! What the operator asks about the database as a whole.

use anyhow::Result;

use super::Database;
use crate::club::Club;
use crate::live::RoomId;

impl Database {
    /// Each with the words for it.
    pub fn counts(&self) -> Result<Vec<(&'static str, i64)>> {
        let tables = [
            ("Games that wait for a player", "games WHERE is_waiting"),
            ("Games under way", "games WHERE NOT is_waiting AND state ->> 'result' = 'ongoing'"),
            ("Games that are over", "games WHERE state ->> 'result' != 'ongoing'"),
            ("Players", "players"),
            ("Clubs", "clubs"),
        ];
        let count = |(words, table)| {
            Ok((words, self.value(&format!("SELECT count(*) FROM {table}"), [])?.unwrap_or(0)))
        };
        tables.into_iter().map(count).collect()
    }

    /// The newest first.
    pub fn latest_games(&self, most: u32) -> Result<Vec<RoomId>> {
        self.ids("SELECT id FROM games ORDER BY rowid DESC LIMIT ?", [most])
    }

    pub fn all_clubs(&self) -> Result<Vec<Club>> {
        let rows = self.rows::<(String,)>("SELECT document FROM clubs ORDER BY id", [])?;
        rows.iter().map(|(document,)| Ok(serde_json::from_str(document)?)).collect()
    }

    pub fn has_clubs(&self) -> Result<bool> {
        Ok(self.value::<i64>("SELECT 1 FROM clubs", [])?.is_some())
    }
}
