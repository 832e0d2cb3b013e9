//! The rows of games, and whose they are.

use anyhow::{Context, Result};
use rusqlite::params;
use strum::IntoStaticStr;

use super::connection::Database;
use crate::live::{Phase, PlayerId, Room, RoomId, TokenHash, read_state, write_state};
use crate::record::Boards;
use crate::rules::Colour;

/// Where a game stands in a player's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Standing {
    Open,
    Over,
    Hidden,
}

/// The players in whose lists the room is.
pub fn standings(room: &Room) -> Vec<(&PlayerId, Standing)> {
    let state = room.state();
    let standing = |colour: Colour| match state.phase() {
        Phase::Over => Standing::Over,
        Phase::Waiting if state.next.is_some() => Standing::Hidden,
        _ if state.put_away[colour as usize] => Standing::Hidden,
        _ => Standing::Open,
    };
    let owners = Colour::ALL.into_iter().filter_map(|colour| Some((room.owner(colour)?, standing(colour))));
    owners.chain(room.notes().challenged.iter().map(|player| (player, Standing::Open))).collect()
}

impl Database {
    pub fn load(&self, id: &RoomId, boards: &mut Boards) -> Result<Option<Room>> {
        type Row = (String, String, i64, Option<[u8; 32]>, Option<[u8; 32]>);
        let query = "SELECT state, notes, saved, white, black FROM games WHERE id = ?";
        let Some((state, notes, saved, white, black)) = self.rows::<Row>(query, [id.as_str()])?.pop() else {
            return Ok(None);
        };
        let state = serde_json::from_str(&state)
            .ok()
            .and_then(|json| Some(read_state(&json, saved as u64, boards)?.0));
        let (state, notes) =
            state.zip(serde_json::from_str(&notes).ok()).context("the game's row is damaged")?;
        Ok(Some(Room::restore(state, [white.map(TokenHash), black.map(TokenHash)], notes)))
    }

    /// The day on which a game was made, in UTC.
    pub fn day(&self, id: &RoomId) -> Result<String> {
        Ok(self.value("SELECT day FROM games WHERE id = ?", [id.as_str()])?.unwrap_or_default())
    }

    pub fn games_due_by(&self, time: u64) -> Result<Vec<RoomId>> {
        self.ids("SELECT id FROM games WHERE due <= ?", [time as i64])
    }

    pub fn games_waiting_since_before(&self, time: u64) -> Result<Vec<RoomId>> {
        self.ids("SELECT id FROM games WHERE is_waiting AND saved < ?", [time as i64])
    }

    /// The latest first.
    pub fn games_of(&self, player: &PlayerId, standing: Standing, most: u32) -> Result<Vec<RoomId>> {
        let query = "SELECT game FROM seats WHERE player = ? AND standing = ? ORDER BY rowid DESC LIMIT ?";
        self.ids(query, params![player.as_str(), <&str>::from(standing), most])
    }

    /// The unanswered ones.
    pub fn challenges(&self, from: &PlayerId, to: &PlayerId) -> Result<Vec<RoomId>> {
        let query = "SELECT id FROM seats JOIN games ON id = game
            WHERE player = ?1 AND is_waiting AND notes ->> 'challenged' = ?2";
        self.ids(query, [from.as_str(), to.as_str()])
    }

    pub fn all_games_of(&self, player: &PlayerId) -> Result<Vec<RoomId>> {
        self.ids("SELECT game FROM seats WHERE player = ?", [player.as_str()])
    }

    pub fn save(&self, room: &Room, now: u64) -> Result<()> {
        let (state, [white, black]) = (room.state(), room.tokens().map(|token| token.map(|hash| hash.0)));
        self.write(
            "INSERT INTO games (id, state, saved, white, black, due, is_waiting, notes, club, day)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, date('now'))
             ON CONFLICT (id) DO UPDATE
             SET state = ?2, saved = ?3, white = ?4, black = ?5, due = ?6, is_waiting = ?7, notes = ?8",
            params![
                state.id.as_str(),
                write_state(state, None, now),
                now as i64,
                white,
                black,
                room.deadline().map(|due| due as i64),
                state.phase() == Phase::Waiting,
                serde_json::to_string(room.notes())?,
                state.club.as_ref().map(|club| club.code.as_str()),
            ],
        )?;
        Ok(())
    }

    pub fn delete_game(&self, id: &RoomId) -> Result<()> {
        self.write("DELETE FROM games WHERE id = ?", [id.as_str()]).map(drop)
    }

    pub fn set_standings(&self, id: &RoomId, standings: &[(&PlayerId, Standing)]) -> Result<()> {
        self.write("DELETE FROM seats WHERE game = ?", [id.as_str()])?;
        for &(player, standing) in standings {
            self.write(
                "INSERT OR REPLACE INTO seats VALUES (?, ?, ?)",
                [player.as_str(), id.as_str(), standing.into()],
            )?;
        }
        Ok(())
    }
}
