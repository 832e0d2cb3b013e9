//! The words of hints, the guard, review and analysis. Colours are those that the players see.

use strum::{IntoStaticStr, VariantNames};

use super::bundle::{Bundle, message};
use super::coaching::{Coaching, because};
use super::study::player;
use super::variable::track;
use crate::coach::{MoveReason, Slip};
use crate::record::{CellName, Notation};
use crate::rules::{Colour, Reason};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case", prefix = "advice-")]
pub enum AdviceLabel {
    Attacks,
    MarkAttacks,
    AttacksFor,
    ThisMove,
    LookAtRing,
    NoAttackYet,
    Nobody,
    Both,
    Hint,
    Looking,
    ShowTheMove,
    PlayIt,
    Guard,
    ThatMoveLoses,
    ChooseAnother,
    PlayAnyway,
    Coach,
    Review,
    Reviewing,
    Graph,
    FromMove,
    TurningPoints,
    ShowWhy,
    BetterMove,
    TryAgain,
    WhatCouldFollow,
    BetterWay,
    Return,

    OnlyAPreview,
    Level,
    DrawWithBestPlay,
    Draw,
    AnotherMoveDrew,
    WhereItTurned,
    Searching,
    ShowMe,
    FullReview,
    FindAnyBetter,
    YourTileAllowed,
    LongWin,
    YouCompleted,
    AboutCompleting,
    YouSlipped,
    AboutSlipping,
    SlidAway,
    AboutSliding,
    NoOneMistake,
    AboutNoMistake,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    /// With the names of the cells.
    Attack(Colour, Vec<String>),
    Coaching(Coaching),
    LookAt(CellName),
    /// Without its name, the move is the one in preview.
    Because(Option<Notation>, MoveReason),
    /// An attack that the board marks.
    MarkedAttack(Colour),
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
    /// With the player who slipped.
    Slip(Slip, Colour),
    TurningPoints(usize),
    FindBetter(Notation),
    /// Moves, as they are written.
    Line(String),
    WinsIn(Colour, u32),
    WinsWithBestPlay(Colour),
    /// The same in few words.
    Wins(Colour),
    StandsBetter(Colour),
    /// The expected share of the points, in per cent.
    Share(Colour, u32),
}

impl Advice {
    pub(super) fn format(&self, bundle: &Bundle) -> String {
        match *self {
            Advice::Attack(colour, ref cells) => {
                let cells = cells.join(&message!(bundle, "and-separator"));
                message!(bundle, "advice-attack", colour, cells)
            }
            Advice::Coaching(coaching) => coaching.format(bundle),
            Advice::LookAt(cell) => message!(bundle, "advice-look-at", cell),
            Advice::Because(chosen, reason) => because(
                bundle,
                chosen.map_or_else(|| bundle.plain(AdviceLabel::ThisMove.into()), |it| it.to_string()),
                reason,
            ),
            Advice::MarkedAttack(colour) => message!(bundle, "advice-marked-attack", colour),
            Advice::WouldLose { winner, by, is_own_doing: true } => {
                message!(bundle, "advice-would-complete", colour = winner, track = track(by))
            }
            Advice::WouldLose { winner, by, is_own_doing: false } => {
                message!(bundle, "advice-would-allow", colour = winner, track = track(by))
            }
            Advice::Played { number, mover, played } => {
                message!(bundle, "advice-played", number, colour = mover, played)
            }
            Advice::Slip(Slip::LostAtOnce, _) => message!(bundle, "slip-lost-at-once"),
            Advice::Slip(Slip::AllowedWin(Some(moves)), mover) => {
                message!(bundle, "slip-allowed-win", player = player(bundle, !mover), moves)
            }
            Advice::Slip(Slip::AllowedWin(None), mover) => {
                message!(bundle, "slip-allowed-long-win", colour = !mover)
            }
            Advice::Slip(Slip::MissedWin(Some(moves)), mover) => {
                message!(bundle, "slip-missed-win", player = player(bundle, mover), moves)
            }
            Advice::Slip(Slip::MissedWin(None), mover) => {
                message!(bundle, "slip-missed-long-win", player = player(bundle, mover))
            }
            Advice::Slip(Slip::Mistake, mover) => message!(bundle, "slip-mistake", colour = !mover),
            Advice::TurningPoints(found) => message!(bundle, "advice-turning-points-found", found),
            Advice::FindBetter(played) => message!(bundle, "advice-find-better", played),
            Advice::Line(ref moves) => moves.clone(),
            Advice::WinsIn(colour, moves) => message!(bundle, "advice-wins-in", colour, moves),
            Advice::WinsWithBestPlay(colour) => message!(bundle, "advice-wins-with-best-play", colour),
            Advice::Wins(colour) => message!(bundle, "advice-wins", colour),
            Advice::StandsBetter(colour) => message!(bundle, "advice-stands-better", colour),
            Advice::Share(colour, share) => message!(bundle, "advice-share", colour, share),
        }
    }
}
