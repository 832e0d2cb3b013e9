//! What is looked up about clubs without reading them.

use anyhow::Result;

use super::connection::Database;
use crate::live::{ClubCode, PlayerId, RoomId, TournamentId};

impl Database {
    pub fn clubs_of(&self, player: &PlayerId) -> Result<Vec<ClubCode>> {
        self.ids("SELECT club FROM club_players WHERE player = ? ORDER BY rowid DESC", [player.as_str()])
    }

    /// It reads every club, so it is for rare requests.
    pub fn former_clubs_of(&self, player: &PlayerId) -> Result<Vec<ClubCode>> {
        self.ids(
            "SELECT id FROM clubs WHERE instr(document, ?1) AND instr(document ->> 'former', ?1)",
            [player.as_str()],
        )
    }

    pub fn set_in_club(&self, club: &ClubCode, player: &PlayerId, is_in: bool) -> Result<()> {
        let statement = if is_in {
            "INSERT OR IGNORE INTO club_players VALUES (?, ?)"
        } else {
            "DELETE FROM club_players WHERE club = ? AND player = ?"
        };
        self.write(statement, [club.as_str(), player.as_str()]).map(drop)
    }

    pub fn games_of_club(&self, club: &ClubCode) -> Result<Vec<RoomId>> {
        self.ids("SELECT id FROM games WHERE club = ?", [club.as_str()])
    }

    pub fn club_games_of(&self, club: &ClubCode, player: &PlayerId) -> Result<Vec<RoomId>> {
        self.ids(
            "SELECT game FROM seats JOIN games ON games.id = game WHERE club = ? AND player = ?",
            [club.as_str(), player.as_str()],
        )
    }

    pub fn running_arenas(&self) -> Result<Vec<TournamentId>> {
        self.ids("SELECT id FROM tournaments WHERE document ->> 'stage' = 'playing' AND document ->> 'ends' IS NOT NULL", [])
    }
}
