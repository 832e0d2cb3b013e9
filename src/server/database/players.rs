//! The rows of players: their keys, opponents and subscriptions.

use anyhow::{Context, Result};
use rusqlite::params;

use super::connection::Database;
use crate::live::RoomId;
use crate::live::{Opponent, PlayerId, Score, TokenHash};
use crate::server::push::Subscription;
use crate::server::time::wall_time;

const MOST_OPPONENTS: u32 = 100;
/// Apple never says that a subscription has ended, so a player's oldest ones give way.
const MOST_SUBSCRIPTIONS: u32 = 8;

pub enum KeyUse {
    Unknown,
    Of(PlayerId),
    /// With the key that has replaced it.
    Retired(TokenHash),
}

impl Database {
    pub fn use_of_key(&self, key: TokenHash) -> Result<KeyUse> {
        if let Some(player) = self.ids("SELECT id FROM players WHERE key = ?", [key.0])?.pop() {
            return Ok(KeyUse::Of(player));
        }
        let successor = self.value("SELECT successor FROM retired_keys WHERE key = ?", [key.0])?;
        Ok(successor.map_or(KeyUse::Unknown, |successor| KeyUse::Retired(TokenHash(successor))))
    }

    pub fn add_player(&self, key: TokenHash) -> Result<PlayerId> {
        self.write("INSERT INTO players (id, key) VALUES (lower(hex(randomblob(8))), ?)", [key.0])?;
        self.ids("SELECT id FROM players WHERE key = ?", [key.0])?.pop().context("the new player is missing")
    }

    pub fn replace_key(&self, old: TokenHash, new: TokenHash) -> Result<()> {
        self.write("UPDATE players SET key = ?2 WHERE key = ?1", [old.0, new.0])?;
        self.write("INSERT INTO retired_keys VALUES (?, ?)", [old.0, new.0]).map(drop)
    }

    pub fn name_of(&self, player: &PlayerId) -> Result<String> {
        Ok(self.value("SELECT name FROM players WHERE id = ?", [player.as_str()])?.unwrap_or_default())
    }

    pub fn set_name(&self, player: &PlayerId, name: &str) -> Result<()> {
        self.write("UPDATE players SET name = ? WHERE id = ?", [name, player.as_str()]).map(drop)
    }

    /// Also in the lists of their opponents, whom it returns. `None` if there is no such player.
    pub fn rename_player(&self, player: &PlayerId, name: &str) -> Result<Option<Vec<PlayerId>>> {
        let is_known = self.write("UPDATE players SET name = ? WHERE id = ?", [name, player.as_str()])? > 0;
        self.write("UPDATE opponents SET name = ? WHERE other = ?", [name, player.as_str()])?;
        is_known
            .then(|| self.ids("SELECT other FROM opponents WHERE player = ?", [player.as_str()]))
            .transpose()
    }

    /// Returns those whose opponent the player was.
    pub fn delete_player(&self, player: &PlayerId) -> Result<Vec<PlayerId>> {
        let others = self.ids("SELECT other FROM opponents WHERE player = ?", [player.as_str()])?;
        self.write("DELETE FROM opponents WHERE other = ?1 AND player IN (SELECT other FROM opponents WHERE player = ?1)", [player.as_str()])?;
        self.write("DELETE FROM opponents WHERE player = ?", [player.as_str()])?;
        self.write("INSERT INTO retired_keys SELECT key, key FROM players WHERE id = ?", [player.as_str()])?;
        self.write("DELETE FROM players WHERE id = ?", [player.as_str()])?;
        self.unsubscribe(player, None)?;
        Ok(others)
    }

    pub fn opponents_of(&self, player: &PlayerId) -> Result<Vec<Opponent>> {
        let query = "SELECT other, name, own_half_points, other_half_points, game FROM opponents
            WHERE player = ? AND NOT is_hidden ORDER BY met DESC LIMIT ?";
        let opponent = |(id, name, own, other, game): (String, String, u32, u32, String)| {
            Some(Opponent {
                id: PlayerId::parse(&id)?,
                name,
                score: Score { half_points: [own, other] },
                game: RoomId::parse(&game)?,
            })
        };
        Ok(self
            .rows(query, params![player.as_str(), MOST_OPPONENTS])?
            .into_iter()
            .filter_map(opponent)
            .collect())
    }

    /// If they have met: the player's points against the other, and whether the player has hidden the other.
    pub fn record_against(&self, player: &PlayerId, other: &PlayerId) -> Result<Option<(Score, bool)>> {
        let query = "SELECT own_half_points, other_half_points, is_hidden FROM opponents WHERE player = ? AND other = ?";
        let row = self.rows(query, [player.as_str(), other.as_str()])?.pop();
        Ok(row.map(|(own, other, is_hidden)| (Score { half_points: [own, other] }, is_hidden)))
    }

    /// `gain` has the player's own points first. A new game shows an opponent who was hidden.
    pub fn meet(
        &self,
        player: &PlayerId,
        other: &PlayerId,
        name: &str,
        gain: Score,
        game: &RoomId,
    ) -> Result<()> {
        let [own, others] = gain.half_points;
        self.write(
            "INSERT INTO opponents (player, other, name, own_half_points, other_half_points, met, game)
            VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
             ON CONFLICT DO UPDATE SET name = iif(?3 = '', name, ?3), own_half_points = own_half_points + ?4,
               other_half_points = other_half_points + ?5, met = ?6, game = ?7, is_hidden = is_hidden AND ?4 + ?5 > 0",
            params![player.as_str(), other.as_str(), name, own, others, wall_time() as i64, game.as_str()],
        )
        .map(drop)
    }

    /// Tells whether they have met.
    pub fn hide_opponent(&self, player: &PlayerId, other: &PlayerId) -> Result<bool> {
        let statement = "UPDATE opponents SET is_hidden = 1 WHERE player = ? AND other = ?";
        Ok(self.write(statement, [player.as_str(), other.as_str()])? > 0)
    }

    /// A browser that changes its player takes its subscription along.
    pub fn subscribe(&self, player: &PlayerId, subscription: &Subscription) -> Result<()> {
        let row = [subscription.endpoint.as_str(), player.as_str(), &serde_json::to_string(subscription)?];
        self.write("INSERT OR REPLACE INTO subscriptions VALUES (?, ?, ?)", row)?;
        self.write(
            "DELETE FROM subscriptions WHERE rowid IN
               (SELECT rowid FROM subscriptions WHERE player = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
            params![player.as_str(), MOST_SUBSCRIPTIONS],
        )
        .map(drop)
    }

    /// With no endpoint, it ends them all.
    pub fn unsubscribe(&self, player: &PlayerId, endpoint: Option<&str>) -> Result<()> {
        let statement = "DELETE FROM subscriptions WHERE player = ?1 AND endpoint = ifnull(?2, endpoint)";
        self.write(statement, params![player.as_str(), endpoint]).map(drop)
    }

    pub fn drop_subscription(&self, endpoint: &str) -> Result<()> {
        self.write("DELETE FROM subscriptions WHERE endpoint = ?", [endpoint]).map(drop)
    }

    pub fn is_subscribed(&self, endpoint: &str) -> Result<bool> {
        Ok(self.value::<i64>("SELECT 1 FROM subscriptions WHERE endpoint = ?", [endpoint])?.is_some())
    }

    pub fn subscriptions_of(&self, player: &PlayerId) -> Result<Vec<Subscription>> {
        let rows = self.rows("SELECT subscription FROM subscriptions WHERE player = ?", [player.as_str()])?;
        Ok(rows.into_iter().filter_map(|(text,): (String,)| serde_json::from_str(&text).ok()).collect())
    }
}
