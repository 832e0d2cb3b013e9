//! A forced win by a run of attacks, and its name.

use super::cave::is_in_cave;
use super::term::Term;
use super::threat_search::ThreatSearch;
use super::tracks::{attacking_tracks, origins};
use crate::rules::{Board, Colour, Move, Reason, Track, attacks};

/// Where several are true, a threat is the first of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThreatKind {
    /// One move wins.
    Attack,
    /// One move makes two attacks, and no move stops both.
    L,
    /// One move makes one attack, into a cave, and no move stops it.
    Cave,
    /// One move attacks, and every defence leaves an L.
    Edge,
    /// Against the longest defence it ends in a line.
    Line,
    Stages,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threat {
    pub colour: Colour,
    /// The attacker's own moves, the winning one included.
    pub stages: u32,
    pub kind: ThreatKind,
    /// Every move that starts it. Never empty.
    pub moves: Vec<Move>,
    /// Those that attack in the course of it, as they lie now.
    pub tracks: Vec<Track>,
}

impl ThreatKind {
    pub fn term(self) -> Term {
        match self {
            ThreatKind::Attack => Term::Attack,
            ThreatKind::L => Term::L,
            ThreatKind::Cave => Term::Cave,
            ThreatKind::Edge => Term::Edge,
            ThreatKind::Line => Term::Line,
            ThreatKind::Stages => Term::Stages,
        }
    }
}

impl Threat {
    /// The longest that the coach looks for. Each stage costs about ten times the one before.
    pub const MOST_STAGES: u32 = 4;
    /// The longest that it looks for where most searches find nothing, and the player waits.
    pub const QUICK_STAGES: u32 = 3;

    /// The fastest threat of `colour` if it were that colour's turn.
    pub fn find(board: &Board, colour: Colour, most_stages: u32) -> Option<Threat> {
        let mut search = ThreatSearch::new(board, colour);
        let stages = search.stages(most_stages)?;
        let moves = search.first_moves(stages);
        let (kind, tracks) = describe(&mut search, colour, moves[0], stages);
        Some(Threat { colour, stages, kind, moves, tracks: origins(board, &tracks) })
    }

    /// The mover's fastest threat, if `first` starts it, with the name and tracks that it then has.
    pub fn started_by(board: &Board, first: Move, most_stages: u32) -> Option<Threat> {
        let colour = board.to_move();
        let mut search = ThreatSearch::new(board, colour);
        let stages = search.stages(most_stages)?;
        search.first_moves(stages).contains(&first).then_some(())?;
        let (kind, tracks) = describe(&mut search, colour, first, stages);
        Some(Threat { colour, stages, kind, moves: vec![first], tracks: origins(board, &tracks) })
    }
}

/// The kind of the threat that `first` starts, and all of its attacking tracks.
fn describe(search: &mut ThreatSearch, colour: Colour, first: Move, stages: u32) -> (ThreatKind, Vec<Track>) {
    if stages == 1 {
        return (ThreatKind::Attack, attacking_tracks(&search.board, colour));
    }
    let described = search.after(first, |search| {
        let made = attacks(&search.board, colour);
        let sequels = sequels(search, colour, stages - 1);
        let longest = sequels.iter().max_by_key(|sequel| sequel.stages);
        let kind = match (stages, &made[..]) {
            (2, [_, _, ..]) => ThreatKind::L,
            (2, [only]) if only.moves.iter().any(|it| is_in_cave(&search.board, it.cell)) => ThreatKind::Cave,
            (2, [only]) if only.by == Reason::Line => ThreatKind::Line,
            (2, _) => ThreatKind::Stages,
            (3, _) if sequels.iter().all(|it| matches!(it.kind, ThreatKind::L | ThreatKind::Attack)) => {
                ThreatKind::Edge
            }
            _ if longest.is_some_and(|sequel| sequel.kind == ThreatKind::Line) => ThreatKind::Line,
            _ => ThreatKind::Stages,
        };
        let later = longest.map(|sequel| sequel.tracks.clone()).unwrap_or_default();
        (kind, made.into_iter().flat_map(|attack| attack.tracks).chain(later).collect())
    });
    described.expect("a threat's move is legal")
}

/// What is left of a threat after each defence.
fn sequels(search: &mut ThreatSearch, colour: Colour, stages: u32) -> Vec<Threat> {
    let defences = search.defences().unwrap_or_default();
    defences
        .into_iter()
        .filter_map(|reply| search.after(reply, |it| Threat::find(&it.board, colour, stages))?)
        .collect()
}
