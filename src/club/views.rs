//! A club and a tournament as their members get them.

use serde::{Deserialize, Serialize};

use super::members::{ClubGame, Task};
use super::tournament::{Pairing, Settings, Stage, Standing, Tournament, TournamentSummary};
use crate::live::{ClubCode, PlayerId, TournamentId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename = "club", rename_all = "camelCase")]
pub struct ClubView {
    pub code: ClubCode,
    pub name: String,
    pub members: Vec<MemberView>,
    pub tournaments: Vec<TournamentSummary>,
    pub games: Vec<ClubGame>,
    pub task: Option<Task>,
    pub open_until: u64,
    /// Only a host is told of them.
    pub applicants: Vec<ApplicantView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MemberView {
    pub id: PlayerId,
    pub name: String,
    pub host: bool,
    pub present: bool,
    pub bot: bool,
    /// Without one, they play only at real tables.
    pub device: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ApplicantView {
    pub id: PlayerId,
    pub name: String,
    /// They ask to be the member of that name, on another device.
    pub returning: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename = "tournament", rename_all = "camelCase")]
pub struct TournamentView {
    pub id: TournamentId,
    pub club: ClubCode,
    #[serde(flatten)]
    pub settings: Settings,
    pub stage: Stage,
    pub round: u32,
    /// In an arena that has started: the milliseconds for which it still pairs.
    pub time_left: Option<u64>,
    pub pairings: Vec<Pairing>,
    pub standings: Vec<Standing>,
}

impl TournamentView {
    pub fn of(tournament: &Tournament, now: u64) -> TournamentView {
        TournamentView::with(tournament, tournament.pairings.clone(), now)
    }

    /// With only the pairings that are undecided or of the latest round, since it goes to everyone at each result.
    pub fn latest(tournament: &Tournament, now: u64) -> TournamentView {
        let latest = tournament
            .pairings
            .iter()
            .filter(|pairing| pairing.is_ongoing() || pairing.round == tournament.round);
        TournamentView::with(tournament, latest.cloned().collect(), now)
    }

    fn with(tournament: &Tournament, pairings: Vec<Pairing>, now: u64) -> TournamentView {
        TournamentView {
            id: tournament.id.clone(),
            club: tournament.club.clone(),
            settings: tournament.settings.clone(),
            stage: tournament.stage,
            round: tournament.round,
            time_left: tournament.ends.map(|ends| ends.saturating_sub(now)),
            pairings,
            standings: tournament.standings(),
        }
    }

    pub fn standing_of(&self, member: &PlayerId) -> Option<&Standing> {
        self.standings.iter().find(|standing| standing.id == *member)
    }

    pub fn undecided(&self) -> usize {
        self.pairings.iter().filter(|pairing| pairing.is_ongoing()).count()
    }
}
