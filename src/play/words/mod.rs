//! Everything that the page says. A language is a folder here and a line in [`Language::ALL`]. It matches every
//! message, so none can be missed.

mod advice;
mod czech;
mod english;
mod narration;
mod training;

use std::fmt;

pub use self::advice::{Advice, AdviceLabel};
pub use self::narration::{Courses, Narration};
pub use self::training::TrainingLabel;
use super::Day;
use crate::engine::Level;
use crate::record::{Cause, Notation, ReadError};
use crate::rules::{Axis, Bounds, Colour, IllegalMove, NoMoves, Outcome, Shape, Variant};

#[derive(Clone, Copy)]
pub struct Language(&'static Translation);

/// What a language's folder provides.
struct Translation {
    /// As in `<html lang>` and `?lang=`.
    tag: &'static str,
    /// The language's own name for itself.
    name: &'static str,
    label: fn(Label) -> &'static str,
    say: fn(&Sentence) -> String,
}

impl Language {
    /// The first is the default.
    pub const ALL: &[Language] = &[Language(&english::TRANSLATION), Language(&czech::TRANSLATION)];

    /// The language of a tag such as `cs-CZ`.
    pub fn from_tag(tag: &str) -> Option<Language> {
        let primary = tag.split(['-', '_']).next()?;
        Language::ALL.iter().copied().find(|language| language.tag().eq_ignore_ascii_case(primary))
    }

    pub fn tag(self) -> &'static str {
        self.0.tag
    }

    pub fn name(self) -> &'static str {
        self.0.name
    }

    pub fn label(self, label: Label) -> &'static str {
        (self.0.label)(label)
    }

    pub fn say(self, sentence: &Sentence) -> String {
        (self.0.say)(sentence)
    }

    pub fn say_all(self, sentences: &[Sentence]) -> String {
        sentences.iter().map(|sentence| self.say(sentence)).collect::<Vec<_>>().join(" ")
    }
}

impl Default for Language {
    fn default() -> Language {
        Language::ALL[0]
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Language) -> bool {
        self.tag() == other.tag()
    }
}

impl Eq for Language {}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.tag())
    }
}

/// Fixed words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    // Buttons and parts of the page.
    New,
    Undo,
    Redo,
    Rules,
    Menu,
    Close,
    Fit,
    PlayAgain,
    Board,
    Announcements,
    Moves,
    TypeAMove,
    /// The name of the sign that stands for it.
    ShapeName(Shape),
    Player(Colour),
    OnTurn,
    Winner,
    // The first screen.
    EitherIsFine,
    TwoWaysToWin,
    ALoop,
    InYourColour,
    ALine,
    // The status.
    HowToStart,
    HowToPoint,
    HowToUseKeys,
    HowToWriteAMove,
    PickATile,
    HoldToTry,
    NotAllowed,
    BothComplete,
    Advice(AdviceLabel),
    // Who plays.
    You,
    Person,
    Computer,
    PlayAFriend,
    PlayTheComputer,
    PlayerOf(Colour),
    WhoPlays(Colour),
    PersonOrLevel,
    ThinkingTime,
    Done,
    // The computer.
    ComputerStarts,
    YouPlay(Colour),
    ComputerPlaysItself,
    YourTurn(Colour),
    YouWon,
    ComputerWon,
    ComputersTurn,
    EnterItAfterwards,
    LetItMoveFirst,
    Pause,
    Paused,
    PlayOn,
    ComputerLoading,
    ComputerStopped,
    Restarting,
    ComputerFailed,
    GameIsKept,
    TryAgain,
    // A new game.
    NewGame,
    Variant,
    WhoStarts,
    WhenNoMoves,
    NoMovesRule(NoMoves),
    Start,
    // Studying.
    More,
    ThisGame,
    Variation,
    ToStart,
    PreviousMove,
    NextMove,
    ToEnd,
    PlayBack,
    StopPlayback,
    Promote,
    DeleteVariation,
    DeleteFromHere,
    Promoted,
    MovesDeleted,
    CommentOnGame,
    Title,
    NameOf(Colour),
    Result,
    Resign,
    Resigns(Colour),
    AgreeADraw,
    Reopen,
    GameEnded,
    GameReopened,
    Revert,
    Dismiss,
    // The library.
    Games,
    OpenAFile,
    ExportAll,
    NoGamesYet,
    PasteAGame,
    OpenPasted,
    Unfinished,
    Rename,
    Delete,
    CannotSave,
    Download,
    GameSetAside,
    KeptAsCopy,
    // Sharing.
    Share,
    Link,
    AboutLinks,
    LinkHolds,
    WholeGame,
    UpToHere,
    SendLink,
    CopyLink,
    SendYourMove,
    LinkCopied,
    CopyItYourself,
    LinkDiverges,
    LinkIsEarlier,
    SaveAs,
    GameFile,
    PngPicture,
    SvgPicture,
    // Opening.
    ChooseAGame,
    AddAll,
    NoRoomForMore,
    OpenAsUnlimited,
    CannotOpenFile,
    CannotOpenLink,
    CannotOpenText,
    FileUnavailable,
    Training(TrainingLabel),
    // Settings.
    Language,
    Theme,
    Automatic,
    Light,
    Dark,
    Sound,
    SoundOn,
    SoundOff,
    MoveBox,
    Shown,
    Hidden,
    Unofficial,
    // How to play.
    HowToPlay,
    SpecialRules,
    LastToMoveLoses,
    HelpTitle(Topic),
    HelpText(Topic),
}

/// A section of "How to play".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Laying,
    Forced,
    Loop,
    Line,
    Frame,
    ThirdTrack,
    Ending,
    Controls,
    Listening,
}

/// Words with something filled in. Colours are those that the players see.
#[derive(Clone, Debug, PartialEq)]
pub enum Sentence {
    Label(Label),
    Advice(Advice),
    Narration(Narration),
    LayFirstTile(Colour),
    ToMove(Colour),
    Thinking(Colour),
    Level(Level),
    NamedLevel(Level),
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
    Day(Day),
    Moves(usize),
    GamesFound(usize),
    GamesUnreadable(usize),
    GamesAdded(usize),
    GamesKnown(usize),
    GamesDeleted(usize),
    GamesSetAside(usize),
    /// Where a file is at fault, and what is written there.
    Place {
        line: Option<usize>,
        number: Option<usize>,
        text: String,
    },
    Cause(Cause),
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

    pub fn place(error: &ReadError) -> Sentence {
        Sentence::Place { line: error.line, number: error.number, text: error.text.clone() }
    }
}

/// Those parts of a place that are known, as in "Line 3, move 5, “B1+”:".
fn place(parts: [Option<String>; 3]) -> String {
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    if parts.is_empty() { String::new() } else { parts.join(", ") + ":" }
}

impl From<Label> for Sentence {
    fn from(label: Label) -> Sentence {
        Sentence::Label(label)
    }
}

/// A name for each level, from the gentlest.
type LevelNames = [&'static str; Level::TOP.number() as usize];

fn named_level(level: Level, names: &LevelNames) -> String {
    format!("{} · {}", level.number(), names[usize::from(level.number() - Level::FIRST.number())])
}

/// Enough of a mistyped text to know it by.
fn excerpt(text: &str) -> String {
    const LONGEST: usize = 16;
    let ellipsis = text.chars().nth(LONGEST).map(|_| '…');
    text.chars().take(LONGEST).chain(ellipsis).collect()
}
