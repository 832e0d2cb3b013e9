//! The coach's sentences about patterns: why a move is played, what a step does, and where a game turned.

use super::bundle::{Bundle, message};
use super::study::player;
use super::variable::track;
use crate::coach::patterns::{Term, ThreatKind};
use crate::coach::{Deed, MoveReason};
use crate::rules::Colour;

/// Colours are those that the players see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coaching {
    /// What such a threat is.
    About(ThreatKind),
    /// Leads to its lesson.
    WhatIs(Term),
    Step(Colour, Deed),
    /// To the player who has lost. With no term, the win is too long to have a name.
    OpponentHad {
        is_computer: bool,
        term: Option<Term>,
    },
    YouHad(Option<Term>),
    /// With the loser, and the number of the move.
    SlidFrom(Colour, usize),
}

impl Coaching {
    pub(super) fn format(self, bundle: &Bundle) -> String {
        match self {
            Coaching::About(kind) => message!(bundle, "pattern-about", term = kind.term().name()),
            Coaching::WhatIs(term) => message!(bundle, "pattern-question", word = term.name()),
            Coaching::Step(colour, deed) => {
                message!(bundle, "line-step", player = player(bundle, colour), deed = <&str>::from(deed))
            }
            Coaching::OpponentHad { is_computer: true, term } => {
                message!(bundle, "turned-computer-had", pattern = object(bundle, term))
            }
            Coaching::OpponentHad { is_computer: false, term } => {
                message!(bundle, "turned-opponent-had", pattern = object(bundle, term))
            }
            Coaching::YouHad(term) => message!(bundle, "turned-you-had", pattern = object(bundle, term)),
            Coaching::SlidFrom(colour, number) => message!(bundle, "slid-from", colour, number),
        }
    }
}

/// As the object of a verb.
fn object(bundle: &Bundle, term: Option<Term>) -> String {
    message!(bundle, "pattern-object", object = term.map_or("win", Term::name))
}

/// `chosen` is the move's name, or the words that stand for it.
pub(super) fn because(bundle: &Bundle, chosen: String, reason: MoveReason) -> String {
    let pattern = object(bundle, reason.term());
    match reason {
        MoveReason::Wins(by) => message!(bundle, "reason-wins", chosen, track = track(by)),
        MoveReason::Starts(_, moves) | MoveReason::WinsIn(moves) => {
            message!(bundle, "reason-wins-in", chosen, moves)
        }
        MoveReason::WinsWithBestPlay => message!(bundle, "reason-wins-with-best-play", chosen),
        MoveReason::AllLose => message!(bundle, "reason-all-lose", chosen),
        MoveReason::CounterAttacks => message!(bundle, "reason-counter-attacks", chosen),
        MoveReason::Stops(colour, by) => message!(bundle, "reason-stops", chosen, colour, track = track(by)),
        MoveReason::StopsThreat(_) => message!(bundle, "reason-stops-threat", chosen, pattern),
        MoveReason::Attacks(None) => message!(bundle, "reason-attacks", chosen),
        MoveReason::Attacks(Some(_)) => message!(bundle, "reason-uses", chosen, pattern),
        MoveReason::Threatens(_) => message!(bundle, "reason-threatens", chosen, pattern),
        MoveReason::Spoils(_) => message!(bundle, "reason-spoils", chosen, pattern),
        MoveReason::Makes(_) => message!(bundle, "reason-makes", chosen, pattern),
        MoveReason::Stretches(tiles) => message!(bundle, "reason-stretches", chosen, tiles),
        MoveReason::FixesFrame => message!(bundle, "reason-fixes-frame", chosen),
        MoveReason::KeepsDraw => message!(bundle, "reason-keeps-draw", chosen),
        MoveReason::Quiet => message!(bundle, "reason-quiet", chosen),
    }
}
