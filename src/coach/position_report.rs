//! What the coach says of a position, as the plain data of `trax explain` and the JavaScript API.

use serde::Serialize;

use super::move_reason::explain_move;
use super::patterns::{Threat, corners};
use crate::engine::Line;
use crate::record::Notation;
use crate::rules::{Board, Colour, Move};

#[derive(Serialize)]
pub struct PositionReport {
    pub threats: Vec<ThreatReport>,
    pub corners: Vec<CornerReport>,
    /// Both are `None` once the game is over.
    pub best: Option<String>,
    pub reason: Option<String>,
}

#[derive(Serialize)]
pub struct ThreatReport {
    pub colour: Colour,
    pub stages: u32,
    pub kind: &'static str,
    pub moves: Vec<String>,
}

#[derive(Serialize)]
pub struct CornerReport {
    pub colour: Colour,
    pub kind: &'static str,
    pub moves: Vec<String>,
}

impl PositionReport {
    /// `hint` is the engine's line after a search of [`HINT_NODES`](super::HINT_NODES).
    pub fn of(board: &Board, hint: Option<&Line>) -> PositionReport {
        let name = |chosen: &Move| Notation::of(*chosen, board).to_string();
        let threat = |colour| {
            let Threat { stages, kind, moves, .. } = Threat::find(board, colour, Threat::MOST_STAGES)?;
            Some(ThreatReport {
                colour,
                stages,
                kind: kind.term().name(),
                moves: moves.iter().map(name).collect(),
            })
        };
        let corners_of = |colour| {
            corners(board, colour).into_iter().map(move |corner| CornerReport {
                colour,
                kind: corner.term().name(),
                moves: corner.moves.iter().map(name).collect(),
            })
        };
        PositionReport {
            threats: Colour::ALL.into_iter().filter_map(threat).collect(),
            corners: Colour::ALL.into_iter().flat_map(corners_of).collect(),
            best: hint.map(|line| name(&line.moves[0])),
            reason: hint.map(|line| explain_move(board, line.moves[0], Some(line.score)).reason.name()),
        }
    }
}
