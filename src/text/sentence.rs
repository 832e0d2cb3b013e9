use super::advice::{Advice, AdviceLabel};
use super::bundle::{Bundle, message};
use super::club::{ClubLabel, ClubSentence};
use super::coaching::Coaching;
use super::day::Day;
use super::fault::{self, excerpt};
use super::label::Label;
use super::live::{LiveLabel, LiveSentence};
use super::narration::Narration;
use super::study::StudyLabel;
use super::training::TrainingLabel;
use crate::engine::Level;
use crate::record::{Cause, Notation, ReadError, ReadWarning};
use crate::rules::{Axis, Bounds, Colour, IllegalMove, Outcome, Variant};

/// Words with something filled in. Colours are those that the players see.
#[derive(Clone, Debug, PartialEq)]
pub enum Sentence {
    Label(Label),
    Advice(Advice),
    Narration(Narration),
    Club(ClubSentence),
    Live(LiveSentence),
    LayFirstTile(Colour),
    ToMove(Colour),
    Thinking(Colour),
    Level(Level),
    NamedLevel(Level),
    TryLevel(Level),
    IBeat(Level),
    LevelsBeaten(usize),
    /// How many tiles the last move has forced.
    Forced(usize),
    /// A move, and the number of tiles that it forced.
    Played(Notation, usize),
    WouldForce(Notation, usize),
    FrameFixed(Axis),
    /// With the bounds by which to name a cell.
    Refusal(IllegalMove, Bounds),
    CannotPlay {
        number: Option<usize>,
        text: String,
    },
    Result(Outcome),
    GameLength {
        moves: usize,
        tiles: usize,
    },
    /// This colour laid the tile that completed the other's track.
    CompletedForOpponent(Colour),
    AcrossLines(i32),
    VariantName(Variant),
    VariantNote(Variant),
    RoomLeft {
        columns: usize,
        rows: usize,
    },
    /// A move, after its number.
    CommentOn(usize, Notation),
    CommentLimit(usize),
    Day(Day),
    Moves(usize),
    GamesFound(usize),
    GamesUnreadable(usize),
    GamesAdded(usize),
    GamesUpdated(usize),
    GamesKnown(usize),
    GamesDeleted(usize),
    /// Where a file is at fault, and what is written there.
    Place {
        line: Option<usize>,
        number: Option<usize>,
        text: String,
    },
    Cause(Cause),
    Warning(ReadWarning),
}

impl Sentence {
    /// Whether a screen reader is told the same more fully, by an announcement or by the board's name.
    pub fn is_for_the_eye(&self) -> bool {
        matches!(
            self,
            Sentence::Played(..)
                | Sentence::WouldForce(..)
                | Sentence::Advice(Advice::Attack(..))
                | Sentence::Label(Label::HowToUseKeys | Label::HowToPoint)
        )
    }

    /// If it names a move or a cell that the board marks: what is left to say without that, which may be nothing.
    pub fn without_notation(&self) -> Option<Option<Sentence>> {
        Some(match *self {
            Sentence::Played(_, forced) => (forced > 0).then_some(Sentence::Forced(forced)),
            Sentence::Advice(Advice::Attack(colour, _)) => Some(Advice::MarkedAttack(colour).into()),
            Sentence::Advice(Advice::FindBetter(_)) => Some(AdviceLabel::FindAnyBetter.into()),
            Sentence::Advice(Advice::LookAt(_)) => Some(AdviceLabel::LookAtRing.into()),
            Sentence::Advice(Advice::Because(_, reason)) => Some(Advice::Because(None, reason).into()),
            _ => return None,
        })
    }

    pub fn place(error: &ReadError) -> Sentence {
        Sentence::Place { line: error.line, number: error.number, text: error.text.clone() }
    }

    pub(super) fn format(&self, bundle: &Bundle) -> String {
        match *self {
            Sentence::Label(label) => label.format(bundle),
            Sentence::Advice(ref advice) => advice.format(bundle),
            Sentence::Narration(ref narration) => narration.format(bundle),
            Sentence::Club(ref sentence) => sentence.format(bundle),
            Sentence::Live(ref sentence) => sentence.format(bundle),
            Sentence::LayFirstTile(colour) => message!(bundle, "lay-first-tile", colour),
            Sentence::ToMove(colour) => message!(bundle, "to-move", colour),
            Sentence::Thinking(colour) => message!(bundle, "thinking", colour),
            Sentence::Level(level) => message!(bundle, "level", level),
            Sentence::NamedLevel(level) => message!(bundle, "named-level", level),
            Sentence::TryLevel(level) => message!(bundle, "try-level", level),
            Sentence::IBeat(level) => message!(bundle, "i-beat", level),
            Sentence::LevelsBeaten(beaten) => message!(bundle, "levels-beaten", beaten),
            Sentence::Forced(forced) => message!(bundle, "forced", forced),
            Sentence::Played(played, forced) => message!(bundle, "played", played, forced),
            Sentence::WouldForce(aimed, forced) => message!(bundle, "would-force", aimed, forced),
            Sentence::FrameFixed(axis) => message!(bundle, "frame-fixed", axis),
            Sentence::Refusal(refusal, bounds) => fault::refusal(bundle, refusal, bounds),
            Sentence::CannotPlay { number: None, ref text } => {
                message!(bundle, "not-a-move", text = excerpt(text))
            }
            Sentence::CannotPlay { number: Some(number), ref text } => {
                message!(bundle, "cannot-play", number, text = excerpt(text))
            }
            Sentence::Result(Outcome::Win(colour, reason)) => message!(bundle, "result-win", colour, reason),
            Sentence::Result(Outcome::Draw(reason)) => message!(bundle, "result-draw", reason),
            Sentence::GameLength { moves, tiles } => message!(bundle, "game-length", moves, tiles),
            Sentence::CompletedForOpponent(colour) => message!(bundle, "completed-for-opponent", colour),
            Sentence::AcrossLines(length) => message!(bundle, "across-lines", length),
            Sentence::VariantName(variant) => variant_name(bundle, variant),
            Sentence::VariantNote(variant) => variant_note(bundle, variant),
            Sentence::RoomLeft { columns, rows } => message!(bundle, "room-left", columns, rows),
            Sentence::CommentOn(number, played) => message!(bundle, "comment-on", number, played),
            Sentence::CommentLimit(limit) => message!(bundle, "comment-limit", limit),
            Sentence::Day(Day { year, month, day }) => message!(bundle, "day", year, month, day),
            Sentence::Moves(moves) => message!(bundle, "move-count", moves),
            Sentence::GamesFound(games) => message!(bundle, "games-found", games),
            Sentence::GamesUnreadable(games) => message!(bundle, "games-unreadable", games),
            Sentence::GamesAdded(games) => message!(bundle, "games-added", games),
            Sentence::GamesUpdated(games) => message!(bundle, "games-updated", games),
            Sentence::Warning(ReadWarning { line, ref written, ref meant }) => {
                message!(bundle, "misspelt", line, written = excerpt(written), meant = *meant)
            }
            Sentence::GamesKnown(games) => message!(bundle, "games-known", games),
            Sentence::GamesDeleted(games) => message!(bundle, "games-deleted", games),
            Sentence::Place { line, number, ref text } => fault::place(bundle, line, number, text),
            Sentence::Cause(cause) => fault::cause(bundle, cause),
        }
    }
}

fn variant_name(bundle: &Bundle, variant: Variant) -> String {
    match (variant.frame(), variant.shortest_line()) {
        (Some(size), Some(_)) => message!(bundle, "variant-name-framed", size),
        (Some(size), None) => message!(bundle, "variant-name-framed-loops", size),
        (None, Some(_)) => message!(bundle, "variant-name-unlimited"),
        (None, None) => message!(bundle, "variant-name-loops"),
    }
}

fn variant_note(bundle: &Bundle, variant: Variant) -> String {
    match (variant.frame(), variant.shortest_line()) {
        _ if variant == Variant::EightByEight => message!(bundle, "variant-note-boxed"),
        (Some(size), Some(length)) => message!(bundle, "variant-note-framed", size, length),
        (Some(size), None) => message!(bundle, "variant-note-framed-loops", size),
        (None, Some(length)) => message!(bundle, "variant-note-unlimited", length),
        (None, None) => message!(bundle, "variant-note-loops"),
    }
}

impl From<Label> for Sentence {
    fn from(label: Label) -> Sentence {
        Sentence::Label(label)
    }
}

impl From<TrainingLabel> for Sentence {
    fn from(label: TrainingLabel) -> Sentence {
        Sentence::Label(label.into())
    }
}

impl From<StudyLabel> for Sentence {
    fn from(label: StudyLabel) -> Sentence {
        Sentence::Label(label.into())
    }
}

impl From<AdviceLabel> for Sentence {
    fn from(label: AdviceLabel) -> Sentence {
        Sentence::Label(label.into())
    }
}

impl From<Coaching> for Sentence {
    fn from(coaching: Coaching) -> Sentence {
        Advice::Coaching(coaching).into()
    }
}

impl From<Advice> for Sentence {
    fn from(advice: Advice) -> Sentence {
        Sentence::Advice(advice)
    }
}

impl From<Narration> for Sentence {
    fn from(narration: Narration) -> Sentence {
        Sentence::Narration(narration)
    }
}

impl From<ClubLabel> for Sentence {
    fn from(label: ClubLabel) -> Sentence {
        Sentence::Label(label.into())
    }
}

impl From<ClubSentence> for Sentence {
    fn from(sentence: ClubSentence) -> Sentence {
        Sentence::Club(sentence)
    }
}

impl From<LiveLabel> for Sentence {
    fn from(label: LiveLabel) -> Sentence {
        Sentence::Label(label.into())
    }
}

impl From<LiveSentence> for Sentence {
    fn from(sentence: LiveSentence) -> Sentence {
        Sentence::Live(sentence)
    }
}
