//! What the server has said of the player's clubs. None of it is stored, since it holds children's names.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::club::{ClubView, Stage, TournamentView};
use crate::live::{ClubCode, Token, TournamentId};

#[derive(Default)]
pub struct Reports {
    pub clubs: HashMap<ClubCode, ClubView>,
    /// With only their latest pairings.
    pub tournaments: HashMap<TournamentId, Latest>,
    /// The last one that was asked for, with all its pairings.
    pub whole: Option<TournamentView>,
    /// What an open big screen shows. It says so in its tick.
    pub big_screen: Option<Source>,
}

pub struct Latest {
    pub view: TournamentView,
    pub received: f64,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Report {
    Club(ClubView),
    Tournament(TournamentView),
}

impl Reports {
    pub fn take_message(&mut self, text: &str, now: f64) {
        match serde_json::from_str(text) {
            Ok(Report::Club(club)) => _ = self.clubs.insert(club.code.clone(), club),
            Ok(Report::Tournament(view)) => {
                _ = self.tournaments.insert(view.id.clone(), Latest { view, received: now })
            }
            Err(_) => {}
        }
    }

    /// A club is left to the socket, whose reports come in order.
    pub fn take_answer(&mut self, json: &Value) {
        if let Ok(Report::Tournament(view)) = Report::deserialize(json) {
            self.whole = Some(view);
        }
    }

    /// The club's latest tournament, and any earlier ones that go on.
    pub fn current(&self, club: &ClubView) -> Vec<&Latest> {
        let shown = club
            .tournaments
            .iter()
            .rev()
            .enumerate()
            .filter(|(age, summary)| *age == 0 || summary.stage != Stage::Over);
        shown.filter_map(|(_, summary)| self.tournaments.get(&summary.id)).collect()
    }

    pub fn has_tournament_now(&self) -> bool {
        let mut views = self.clubs.values().flat_map(|club| self.current(club)).map(|latest| &latest.view);
        views.any(|view| view.stage == Stage::Playing && !view.settings.is_over_days())
    }
}

impl Latest {
    /// For which an arena still pairs.
    pub fn seconds_left(&self, now: f64) -> Option<u64> {
        let left = self.view.time_left.filter(|_| self.view.stage == Stage::Playing)?;
        Some(left.saturating_sub((now - self.received) as u64).div_ceil(1000))
    }
}

/// What a big screen shows.
#[derive(Clone, Serialize, Deserialize)]
pub enum Source {
    /// A club of the player's.
    Own(ClubCode),
    /// A key that only sees one club.
    Key(Token),
}

impl Source {
    pub fn into_key(self) -> Option<Token> {
        if let Source::Key(key) = self { Some(key) } else { None }
    }
}
