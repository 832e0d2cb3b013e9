//! What is kept of a tournament. The database holds it as JSON.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::settings::Settings;
use crate::live::{ClubCode, PlayerId, RoomId, TournamentId};
use crate::rules::{Colour, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Waiting,
    Playing,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameResult {
    White,
    Black,
    Draw,
    Ongoing,
    /// It scores for nobody.
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Presence {
    In,
    /// They have forfeited a game, and sit out until they join again.
    Away,
    Left,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    /// A member's.
    pub id: PlayerId,
    pub name: String,
    pub presence: Presence,
    /// When their last game ended.
    pub free_since: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    pub round: u32,
    pub white: PlayerId,
    /// `None` for a bye.
    pub black: Option<PlayerId>,
    pub game: Option<RoomId>,
    pub result: GameResult,
    pub forfeit: bool,
    /// From 1. A bye has none.
    pub table: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    pub id: TournamentId,
    pub club: ClubCode,
    pub settings: Settings,
    pub stage: Stage,
    /// The latest that has been started. In an arena, a pairing's round is one more than either player's last.
    pub round: u32,
    /// When an arena stops pairing.
    pub ends: Option<u64>,
    /// A round robin's schedule depends on their order.
    pub entrants: Vec<Entrant>,
    pub pairings: Vec<Pairing>,
}

/// As a club lists it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TournamentSummary {
    pub id: TournamentId,
    pub name: String,
    pub stage: Stage,
}

/// What pairing needs to know of an entrant's games.
#[derive(Clone, Default)]
pub(super) struct History {
    pub half_points: u32,
    /// Their places among the entrants, the latest last.
    pub opponents: Vec<usize>,
    /// The games as White, less those as Black.
    pub whites: i32,
    pub last_colour: Option<Colour>,
    pub last_round: u32,
    pub has_had_bye: bool,
    pub is_playing: bool,
}

impl GameResult {
    pub fn of(outcome: Outcome) -> GameResult {
        match outcome.winner() {
            Some(Colour::White) => GameResult::White,
            Some(Colour::Black) => GameResult::Black,
            None => GameResult::Draw,
        }
    }

    pub fn half_points(self, colour: Colour) -> u32 {
        match (self, colour) {
            (GameResult::White, Colour::White) | (GameResult::Black, Colour::Black) => 2,
            (GameResult::Draw, _) => 1,
            _ => 0,
        }
    }
}

impl Pairing {
    pub fn is_ongoing(&self) -> bool {
        self.result == GameResult::Ongoing
    }

    pub fn player(&self, colour: Colour) -> Option<&PlayerId> {
        if colour == Colour::White { Some(&self.white) } else { self.black.as_ref() }
    }

    pub fn colour_of(&self, member: &PlayerId) -> Option<Colour> {
        Colour::ALL.into_iter().find(|&colour| self.player(colour) == Some(member))
    }
}

impl Tournament {
    pub fn new(id: TournamentId, club: ClubCode, settings: Settings) -> Tournament {
        Tournament {
            id,
            club,
            settings,
            stage: Stage::Waiting,
            round: 0,
            ends: None,
            entrants: Vec::new(),
            pairings: Vec::new(),
        }
    }

    pub fn entrant_mut(&mut self, member: &PlayerId) -> Option<&mut Entrant> {
        self.entrants.iter_mut().find(|entrant| entrant.id == *member)
    }

    pub(super) fn places(&self) -> HashMap<&PlayerId, usize> {
        self.entrants.iter().map(|entrant| &entrant.id).zip(0..).collect()
    }

    /// The places of those who are to be paired.
    pub(super) fn active(&self) -> Vec<usize> {
        (0..self.entrants.len()).filter(|&place| self.entrants[place].presence == Presence::In).collect()
    }

    /// In the order of the entrants.
    pub(super) fn histories(&self) -> Vec<History> {
        let (places, mut histories) = (self.places(), vec![History::default(); self.entrants.len()]);
        for (pairing, colour) in
            self.pairings.iter().flat_map(|pairing| Colour::ALL.map(|colour| (pairing, colour)))
        {
            let Some(own) = pairing.player(colour) else { continue };
            let history = &mut histories[places[own]];
            history.half_points += pairing.result.half_points(colour);
            history.last_round = pairing.round;
            history.is_playing |= pairing.is_ongoing();
            let Some(opponent) = pairing.player(!colour) else {
                history.has_had_bye = true;
                continue;
            };
            history.opponents.push(places[opponent]);
            history.whites += if colour == Colour::White { 1 } else { -1 };
            history.last_colour = Some(colour);
        }
        histories
    }
}
