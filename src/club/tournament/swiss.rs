//! A Swiss round: like scores meet, and nobody meets twice.

use std::cmp::Reverse;

use super::matching::{COLOUR_CLASH, Candidate, cheapest, cost, score_cost, with_colours};
use super::state::History;

/// Each player is first tried only with so many of those next below them. That is far quicker, and nearly always enough.
const NEIGHBOURS: usize = 24;

/// White and Black of each game, the best first, and who has a bye. `None` if not everyone can be paired.
pub fn pair(mut players: Vec<usize>, histories: &[History]) -> Option<(Vec<[usize; 2]>, Option<usize>)> {
    players.sort_by_key(|&place| Reverse(histories[place].half_points));
    let solve = |reach| {
        Some(cheapest(&candidates(&players, histories, reach)))
            .filter(|pairs| pairs.len() == players.len().div_ceil(2))
    };
    let near = solve(NEIGHBOURS).filter(|pairs| pairs.iter().all(|&(.., cost)| cost < COLOUR_CLASH));
    let pairs = near.or_else(|| solve(usize::MAX))?;
    let bye = pairs.iter().find(|&&(_, other, _)| other == players.len()).map(|&(one, ..)| players[one]);
    let games = pairs
        .iter()
        .filter_map(|&(one, other, _)| Some(with_colours([players[one], *players.get(other)?], histories)));
    Some((games.collect(), bye))
}

/// By places in `players`. With an odd number, the place after the last stands for the bye.
fn candidates(players: &[usize], histories: &[History], reach: usize) -> Vec<Candidate> {
    let history = |index: usize| &histories[players[index]];
    let mut candidates = Vec::new();
    for one in 0..players.len() {
        let unmet =
            (one + 1..players.len()).filter(|&other| !history(one).opponents.contains(&players[other]));
        candidates.extend(unmet.take(reach).map(|other| (one, other, cost(history(one), history(other)))));
    }
    if players.len() % 2 == 1 {
        let lowest = history(players.len() - 1).half_points;
        let without_bye = (0..players.len()).rev().filter(|&one| !history(one).has_had_bye).take(reach);
        candidates.extend(
            without_bye
                .map(|one| (one, players.len(), 16 * score_cost(history(one).half_points + 2, lowest))),
        );
    }
    candidates
}
