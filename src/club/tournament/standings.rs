//! The table: points, and then Sonneborn–Berger.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::state::{Presence, Tournament};
use crate::live::PlayerId;
use crate::rules::Colour;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    pub id: PlayerId,
    pub name: String,
    pub points: f64,
    /// The points of the opponents beaten, and half of those drawn with.
    pub tie_break: f64,
    /// Those who are level in both share it.
    pub rank: usize,
    pub presence: Presence,
}

impl Tournament {
    /// The best first.
    pub fn standings(&self) -> Vec<Standing> {
        let (places, histories) = (self.places(), self.histories());
        let mut quarters = vec![0; self.entrants.len()];
        for (pairing, colour) in
            self.pairings.iter().flat_map(|pairing| Colour::ALL.map(|colour| (pairing, colour)))
        {
            if let Some((own, other)) = pairing.player(colour).zip(pairing.player(!colour)) {
                quarters[places[own]] +=
                    pairing.result.half_points(colour) * histories[places[other]].half_points;
            }
        }
        let score = |place: usize| Reverse((histories[place].half_points, quarters[place]));
        let mut order = Vec::from_iter(0..self.entrants.len());
        order.sort_by_key(|&place| score(place));
        let standing = |&place: &usize| Standing {
            id: self.entrants[place].id.clone(),
            name: self.entrants[place].name.clone(),
            points: f64::from(histories[place].half_points) / 2.0,
            tie_break: f64::from(quarters[place]) / 4.0,
            rank: 1 + order.partition_point(|&other| score(other) < score(place)),
            presence: self.entrants[place].presence,
        };
        order.iter().map(standing).collect()
    }
}
