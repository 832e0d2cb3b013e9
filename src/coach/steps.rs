//! What each move of a line does, in a word.

use strum::IntoStaticStr;

use super::patterns::attacking_tracks;
use crate::rules::{Board, Colour, Move, Reason, Track, attacks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Deed {
    CompletesLoop,
    CompletesLine,
    /// It completes the opponent's track, and loses.
    CompletesOther,
    /// It stops one attack of several.
    StopsOne,
    /// It leaves the opponent's attack as it was.
    LeavesAttack,
    /// It gives the opponent an attack.
    GivesAttack,
    CounterAttacks,
    TwoAttacks,
    Attacks,
    Stops,
    Quiet,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineStep {
    pub mover: Colour,
    pub deed: Deed,
    /// Those that attack after the move.
    pub tracks: Vec<Track>,
}

impl LineStep {
    /// Of a legal move.
    pub fn of(before: &Board, chosen: Move) -> LineStep {
        let (mover, mut after) = (before.to_move(), before.clone());
        after.play(chosen).expect("the move is legal");
        let [faced, left, made] = [(before, !mover), (&after, !mover), (&after, mover)]
            .map(|(board, colour)| attacks(board, colour).len());
        let deed = match after.win() {
            Some(win) if win.winner() != Some(mover) => Deed::CompletesOther,
            Some(win) if win.reason() == Reason::Line => Deed::CompletesLine,
            Some(_) => Deed::CompletesLoop,
            None if left > 0 && faced == 0 => Deed::GivesAttack,
            None if left > 0 && left < faced => Deed::StopsOne,
            None if left > 0 => Deed::LeavesAttack,
            None if made > 1 => Deed::TwoAttacks,
            None if made > 0 && faced > 0 => Deed::CounterAttacks,
            None if made > 0 => Deed::Attacks,
            None if faced > 0 => Deed::Stops,
            None => Deed::Quiet,
        };
        LineStep { mover, deed, tracks: attacking_tracks(&after, if left > 0 { !mover } else { mover }) }
    }
}
