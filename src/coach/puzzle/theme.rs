//! What a puzzle is about. The rules find it in the solution.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::coach::patterns::{Term, Threat, ThreatKind};
use crate::rules::{Axis, Board, Move, Reason, attacks};

/// The fewest forced tiles that make a chain.
const CHAIN: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    /// The solution ends in a loop.
    Loop,
    /// It ends in a line.
    Line,
    /// Its first move forces at least three tiles.
    Chain,
    /// One of its moves makes two attacks at once.
    TwoAttacks,
    /// It is an L threat, an edge threat or a cave attack.
    L,
    EdgeThreat,
    Cave,
    /// Its first move neither wins nor attacks.
    Quiet,
    /// Its first move fixes two edges of the frame, or lies against a fixed one.
    Edge,
    /// It asks for the one move that does not lose. Such a puzzle has no other theme.
    Defence,
}

impl Theme {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn named(name: &str) -> Option<Theme> {
        Theme::VARIANTS.iter().copied().find(|theme| theme.name() == name)
    }

    /// The theme that trains a threat, if one does.
    pub fn of_threat(kind: ThreatKind) -> Option<Theme> {
        match kind {
            ThreatKind::Attack | ThreatKind::Stages => None,
            ThreatKind::L => Some(Theme::L),
            ThreatKind::Cave => Some(Theme::Cave),
            ThreatKind::Edge => Some(Theme::EdgeThreat),
            ThreatKind::Line => Some(Theme::Line),
        }
    }

    /// The players' word for it, if it is a threat's.
    pub fn term(self) -> Option<Term> {
        match self {
            Theme::L => Some(Term::L),
            Theme::EdgeThreat => Some(Term::Edge),
            Theme::Cave => Some(Term::Cave),
            _ => None,
        }
    }

    /// The themes of a line of best play that ends in the mover's win.
    pub fn of_win(board: &Board, line: &[Move]) -> Vec<Theme> {
        let (solver, mut board) = (board.to_move(), board.clone());
        let stages = (line.len() as u32).div_ceil(2);
        let threat = if stages <= Threat::QUICK_STAGES { Threat::find(&board, solver, stages) } else { None };
        let named =
            threat.and_then(|threat| Theme::of_threat(threat.kind)).filter(|theme| theme.term().is_some());
        let mut found = Vec::from_iter(named);
        for (index, &chosen) in line.iter().enumerate() {
            board.play(chosen).expect("the line is legal");
            let made = if index % 2 == 0 { attacks(&board, solver).len() } else { 0 };
            found.extend((made >= 2).then_some(Theme::TwoAttacks));
            if index == 0 {
                found.extend((board.last_turn().len() > CHAIN).then_some(Theme::Chain));
                found.extend((made == 0 && line.len() > 1).then_some(Theme::Quiet));
                found.extend(is_at_fixed_edge(&board, chosen).then_some(Theme::Edge));
            }
        }
        found.extend(
            board.win().map(|win| if win.reason() == Reason::Line { Theme::Line } else { Theme::Loop }),
        );
        Theme::VARIANTS.iter().copied().filter(|theme| found.contains(theme)).collect()
    }
}

fn is_at_fixed_edge(board: &Board, laid: Move) -> bool {
    let touches = |axis: Axis| axis.sides().into_iter().any(|side| board.bounds().gap(laid.cell, side) == 0);
    Axis::ALL.into_iter().any(|axis| board.is_full(axis) && touches(axis))
}
