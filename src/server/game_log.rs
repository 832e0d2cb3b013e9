//! The log's lines for games.

use super::store::Change;
use crate::live::Phase;

/// Enough to find a game in the list of `trax admin games`, and too few to watch it.
const SHOWN_DIGITS: usize = 6;

/// Notes a game that has started or ended.
pub fn note(Change { before, after }: Change) {
    let (old, new) = (before.map(|room| room.state()), after.map(|entry| entry.room.state()));
    let Some(state) = new.or(old) else { return };
    let id: String = state.id.as_str().chars().take(SHOWN_DIGITS).collect();
    match (old.map(|old| old.phase()), new.map(|new| new.phase()), state.outcome) {
        (None | Some(Phase::Waiting), Some(Phase::Playing), _) => {
            tracing::info!("game {id} has started: {}", state.options.rules.variant)
        }
        (Some(Phase::Playing), Some(Phase::Over), Some(outcome)) => {
            let result = outcome.winner().map_or("draw", |winner| winner.name());
            tracing::info!(
                "game {id} has ended: {result}, by {}, after {} moves",
                outcome.reason().name(),
                state.moves.len()
            )
        }
        (Some(Phase::Playing), None, _) => tracing::info!("game {id} has ended without a result"),
        _ => {}
    }
}
