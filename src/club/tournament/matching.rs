//! What the Swiss and the arena share: the cost of a pair, the cheapest way to pair, and colours.

use mwmatching::{Matching, SENTINEL};

use super::state::History;
use crate::rules::Colour;

/// More than all differences in score can add up to. The library's weights have 31 bits, and it doubles them.
pub const COLOUR_CLASH: i32 = 100_000_000;
const MOST_COST: i32 = 2 * COLOUR_CLASH;

/// Two places in a list, and what it costs to pair them.
pub type Candidate = (usize, usize, i32);

/// Squared, so that two small gaps are better than one large one.
pub fn score_cost(one: u32, other: u32) -> i32 {
    8 * one.abs_diff(other).min(200).pow(2) as i32
}

pub fn cost(one: &History, other: &History) -> i32 {
    // One of the two will get the colour that both have had more of.
    let colour_cost = match one.whites.abs().min(other.whites.abs()) {
        _ if one.whites.signum() != other.whites.signum() => 0,
        2.. => COLOUR_CLASH,
        1 => 3,
        _ => 0,
    };
    score_cost(one.half_points, other.half_points) + colour_cost
}

/// As many pairs as there can be, at the least cost.
pub fn cheapest(candidates: &[Candidate]) -> Vec<Candidate> {
    if candidates.is_empty() {
        return Vec::new();
    }
    let edges = candidates.iter().map(|&(one, other, cost)| (one, other, MOST_COST - cost)).collect();
    let partners = Matching::new(edges).max_cardinality().solve();
    candidates
        .iter()
        .copied()
        .filter(|&(one, other, _)| partners[one] != SENTINEL && partners[one] == other)
        .collect()
}

/// White and Black: White is whoever has had it less, or else did not have it last.
pub fn with_colours(pair: [usize; 2], histories: &[History]) -> [usize; 2] {
    let claim = |place: usize| (histories[place].whites, histories[place].last_colour == Some(Colour::White));
    if claim(pair[0]) <= claim(pair[1]) { pair } else { [pair[1], pair[0]] }
}
