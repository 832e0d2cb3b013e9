//! The words of hints, the guard, review and analysis. Colours are those that the players see.

use super::{Label, Sentence};
use crate::coach::{Motive, Slip};
use crate::record::{CellName, Notation};
use crate::rules::{Colour, Reason};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AdviceLabel {
    Attacks,
    AttacksFor,
    NoAttackYet,
    Nobody,
    Both,
    Hint,
    Looking,
    ShowTheMove,
    PlayIt,
    Guard,
    Off,
    On,
    ThatMoveLoses,
    ChooseAnother,
    PlayAnyway,
    Coach,
    Review,
    Reviewing,
    Cancel,
    Graph,
    FromMove,
    TurningPoints,
    ShowWhy,
    BetterMove,
    TryAgain,
    WhatCouldFollow,
    BetterWay,
    Return,
    Analysis,
    PickToPreview,
    OnlyAPreview,
    Level,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    /// With the names of the cells.
    Attack(Colour, Vec<String>),
    LookAt(CellName),
    Because(Notation, Motive),
    WouldLose {
        winner: Colour,
        by: Reason,
        is_own_doing: bool,
    },
    Played {
        number: usize,
        mover: Colour,
        played: Notation,
    },
    /// With the opponent of the player who slipped.
    Slip(Slip, Colour),
    TurningPoints(usize),
    FindBetter(Notation),
    /// Moves, as they are written.
    Line(String),
    WinsIn(Colour, u32),
    StandsBetter(Colour),
    /// The expected share of the points, in per cent.
    Share(Colour, u32),
}

impl From<AdviceLabel> for Label {
    fn from(label: AdviceLabel) -> Label {
        Label::Advice(label)
    }
}

impl From<AdviceLabel> for Sentence {
    fn from(label: AdviceLabel) -> Sentence {
        Sentence::Label(label.into())
    }
}

impl From<Advice> for Sentence {
    fn from(advice: Advice) -> Sentence {
        Sentence::Advice(advice)
    }
}
