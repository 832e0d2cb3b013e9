//! Why a move is played: what it makes, stops or uses up.

use super::patterns::{
    Corner, Term, Threat, ThreatKind, ThreatSearch, attacking_tracks, corners, long_tracks,
};
use super::prover::Prover;
use crate::engine::{Engine, Limits, Report, Score, Untimed, Value};
use crate::rules::{Axis, Board, Colour, Move, Outcome, Reason, Track, attacks};

/// The engine's search for a hint. Being counted in nodes, it gives the same on every device.
pub const HINT_NODES: u64 = 200_000;

/// That search, where no worker makes it. `None` once the game is over.
pub fn search_hint(board: &Board, engine: &mut Engine) -> Option<Report> {
    engine.new_game();
    engine.think(board, Limits::nodes(HINT_NODES).analysing(1), &mut Untimed)
}

/// Where several are true, the first of these is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveReason {
    /// It completes the mover's loop or line.
    Wins(Reason),
    /// It starts a threat of so many stages.
    Starts(ThreatKind, u32),
    /// It wins, as is proven, within so many of the mover's own moves, this one included.
    WinsIn(u32),
    /// It wins, as the solver has proven, in a number of moves that is not known.
    WinsWithBestPlay,
    /// Every move is proven to lose, and this one does so late.
    AllLose,
    /// It stops the opponent's attack, and makes one.
    CounterAttacks,
    /// It stops that colour's loop or line.
    Stops(Colour, Reason),
    /// The opponent had this threat, and now has none.
    StopsThreat(ThreatKind),
    /// It attacks, and so uses up a corner or a pair, if it names one.
    Attacks(Option<Term>),
    /// Left alone, the mover would have this threat.
    Threatens(ThreatKind),
    /// No move turns that corner or pair of the opponent's into an attack any more.
    Spoils(Term),
    /// It gives the mover a corner or a pair.
    Makes(Term),
    /// A track of the mover's has grown to span so many columns or rows.
    Stretches(u32),
    /// It fixes two edges of the frame.
    FixesFrame,
    /// The position is proven to be a draw, and this move keeps that.
    KeepsDraw,
    /// The rules find nothing to say.
    Quiet,
}

/// A reason, and the tracks that it speaks of. They may run through the move's own tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub reason: MoveReason,
    pub tracks: Vec<Track>,
}

impl MoveReason {
    /// The players' word that it uses.
    pub fn term(self) -> Option<Term> {
        match self {
            MoveReason::Starts(kind, _) | MoveReason::StopsThreat(kind) | MoveReason::Threatens(kind) => {
                Some(kind.term())
            }
            MoveReason::CounterAttacks => Some(Term::CounterAttack),
            MoveReason::Stops(..) | MoveReason::Attacks(None) => Some(Term::Attack),
            MoveReason::Attacks(Some(term)) | MoveReason::Spoils(term) | MoveReason::Makes(term) => {
                Some(term)
            }
            MoveReason::FixesFrame => Some(Term::Frame),
            _ => None,
        }
    }

    /// Its word in JSON.
    pub fn name(self) -> String {
        let (verb, term) = match self {
            MoveReason::Wins(_) => ("win", None),
            MoveReason::Starts(kind, _) => (kind.term().name(), None),
            MoveReason::WinsIn(_) | MoveReason::WinsWithBestPlay => ("forced-win", None),
            MoveReason::AllLose => ("lost", None),
            MoveReason::CounterAttacks => ("counter-attack", None),
            MoveReason::Stops(..) | MoveReason::StopsThreat(_) => ("stops", self.term()),
            MoveReason::Attacks(None) => ("makes", self.term()),
            MoveReason::Attacks(used) => ("uses", used),
            MoveReason::Threatens(_) | MoveReason::Makes(_) => ("makes", self.term()),
            MoveReason::Spoils(term) => ("spoils", Some(term)),
            MoveReason::Stretches(_) => ("stretches-track", None),
            MoveReason::FixesFrame => ("fixes-frame", None),
            MoveReason::KeepsDraw => ("draw", None),
            MoveReason::Quiet => ("engine", None),
        };
        term.map_or_else(|| verb.to_owned(), |term| format!("{verb}-{}", term.name()))
    }

    fn about(self, tracks: Vec<Track>) -> Option<Explanation> {
        Some(Explanation { reason: self, tracks })
    }
}

/// Explains a legal move, given the engine's score for it if there is one.
pub fn explain_move(before: &Board, chosen: Move, score: Option<Score>) -> Explanation {
    let mut after = before.clone();
    after.play(chosen).expect("the move is legal");
    let turn = Turn { before, after, chosen, mover: before.to_move() };
    let is_drawn = score == Some(Score::Solved(Value::Draw));
    let otherwise = if is_drawn { MoveReason::KeepsDraw } else { MoveReason::Quiet };
    turn.result(score)
        .or_else(|| turn.purpose())
        .unwrap_or(Explanation { reason: otherwise, tracks: Vec::new() })
}

struct Turn<'a> {
    before: &'a Board,
    after: Board,
    chosen: Move,
    mover: Colour,
}

impl Turn<'_> {
    fn result(&self, score: Option<Score>) -> Option<Explanation> {
        if let Some(Outcome::Win(winner, by)) = self.after.win()
            && winner == self.mover
        {
            return MoveReason::Wins(by).about(Vec::from_iter(self.after.winning_track()));
        }
        let stages = match score {
            Some(Score::Win { .. } | Score::Solved(Value::Win)) => Threat::MOST_STAGES,
            _ => Threat::QUICK_STAGES,
        };
        if let Some(threat) = Threat::started_by(self.before, self.chosen, stages) {
            return MoveReason::Starts(threat.kind, threat.stages).about(threat.tracks);
        }
        let reason = match score {
            _ if Prover::new(self.before).wins_with(self.chosen, 3) => MoveReason::WinsIn(2),
            Some(Score::Win { plies }) => MoveReason::WinsIn(plies.div_ceil(2)),
            Some(Score::Solved(Value::Win)) => MoveReason::WinsWithBestPlay,
            Some(Score::Loss { .. } | Score::Solved(Value::Loss)) => MoveReason::AllLose,
            Some(Score::Solved(Value::Draw) | Score::Estimate(_)) | None => return None,
        };
        reason.about(Vec::new())
    }

    /// A move that ends the game or loses at once has none.
    fn purpose(&self) -> Option<Explanation> {
        if self.after.outcome().is_some() || !attacks(&self.after, !self.mover).is_empty() {
            return None;
        }
        let steps = [Turn::defence, Turn::attack, Turn::threat, Turn::corner, Turn::long_track, Turn::frame];
        steps.into_iter().find_map(|step| step(self))
    }

    fn defence(&self) -> Option<Explanation> {
        if let Some(stopped) = attacks(self.before, !self.mover).first() {
            let (theirs, own) =
                (attacking_tracks(self.before, !self.mover), attacking_tracks(&self.after, self.mover));
            let reason = if own.is_empty() {
                MoveReason::Stops(!self.mover, stopped.by)
            } else {
                MoveReason::CounterAttacks
            };
            return reason.about([theirs, own].concat());
        }
        let threat = Threat::find(self.before, !self.mover, Threat::QUICK_STAGES)?;
        // An attack only puts a threat off, unless it is gone even with the attack unanswered.
        let is_stopped = attacks(&self.after, self.mover).is_empty()
            && ThreatSearch::new(&self.after, !self.mover).stages(Threat::QUICK_STAGES).is_none();
        MoveReason::StopsThreat(threat.kind).about(threat.tracks).filter(|_| is_stopped)
    }

    fn attack(&self) -> Option<Explanation> {
        let tracks = Some(attacking_tracks(&self.after, self.mover)).filter(|tracks| !tracks.is_empty())?;
        let used =
            corners(self.before, self.mover).into_iter().find(|corner| corner.moves.contains(&self.chosen));
        MoveReason::Attacks(used.as_ref().map(Corner::term)).about(tracks)
    }

    fn threat(&self) -> Option<Explanation> {
        let threat = Threat::find(&self.after, self.mover, Threat::QUICK_STAGES)?;
        MoveReason::Threatens(threat.kind).about(threat.tracks)
    }

    fn corner(&self) -> Option<Explanation> {
        let [theirs, left] = [self.before, &self.after].map(|board| corners(board, !self.mover));
        let is_gone = |old: &Corner| !left.iter().any(|new| old.is_within(&new.tracks));
        if let Some(spoilt) = theirs.into_iter().find(is_gone) {
            return MoveReason::Spoils(spoilt.term()).about(spoilt.tracks);
        }
        let [had, has] = [self.before, &self.after].map(|board| corners(board, self.mover));
        let made = has.into_iter().find(|new| !had.iter().any(|old| old.is_within(&new.tracks)))?;
        MoveReason::Makes(made.term()).about(made.tracks)
    }

    fn long_track(&self) -> Option<Explanation> {
        let had = long_tracks(self.before, self.mover);
        let mut own = long_tracks(&self.after, self.mover).into_iter();
        let touches = |track: &Track| track.pieces.iter().any(|piece| self.before.tile(piece.cell).is_none());
        let grown = own.find(|new| {
            touches(&new.track) && had.iter().all(|old| !new.continues(old) || old.span < new.span)
        })?;
        MoveReason::Stretches(grown.span).about(vec![grown.track])
    }

    fn frame(&self) -> Option<Explanation> {
        let is_fixed = |axis| self.after.is_full(axis) && !self.before.is_full(axis);
        MoveReason::FixesFrame.about(Vec::new()).filter(|_| Axis::ALL.into_iter().any(is_fixed))
    }
}
