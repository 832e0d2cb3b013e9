use strum::{IntoStaticStr, VariantNames};

use super::advice::AdviceLabel;
use super::bundle::{Bundle, message};
use super::club::ClubLabel;
use super::live::LiveLabel;
use super::study::StudyLabel;
use super::training::TrainingLabel;
use crate::rules::{Colour, NoMoves, Shape};

/// Fixed words. A variant's name in kebab case is its message's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Label {
    // Buttons and parts of the page.
    New,
    Undo,
    Redo,
    Undone,
    Redone,
    Rules,
    Settings,
    Home,
    Play,
    /// Between a headline and what follows it.
    FullStop,
    Close,
    Back,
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
    TaglineLoop,
    TaglineLine,
    TapToPlayComputer,
    TapToStart,
    TwoPlayers,
    ContinueGame,
    AboutFriends,
    PickEither,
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
    OnlyTrying,
    FrameIsFixed,
    // The end of a game.
    YouWin,
    YouLose,
    ItIsADraw,
    WhereItWentWrong,
    ShareResult,
    SharePicture,
    ResultCopied,
    NotOnLadder,
    Advice(AdviceLabel),
    // Who plays.
    You,
    Person,
    AddName,
    Friend,
    FriendByLinks,
    ByLinks,
    SwapColours,
    Computer,
    PlayAFriend,
    PlayTheComputer,
    PlayerOf(Colour),
    WhoPlays(Colour),
    PersonOrLevel,
    ForNextGame,
    ThinkingTime,
    Ponder,
    Done,
    // The computer.
    ComputerStarts,
    YouPlay(Colour),
    ComputerPlaysItself,
    YourTurn(Colour),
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
    CommentTooLong,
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
    AboutFiles,
    ExportAll,
    AboutExporting,
    NoGamesYet,
    PasteAGame,
    AboutPasting,
    OpenPasted,
    Unfinished,
    Rename,
    Delete,
    Bin,
    AboutBin,
    AboutBinWay,
    EmptyTheBin,
    SureToEmptyBin,
    DeleteForGood,
    KeepThem,
    Restore,
    CannotSave,
    MakeRoom,
    Download,
    GameSetAside,
    KeptAsCopy,
    CopyKept,
    DeletedElsewhere,
    NotPersistent,
    ProgressAdded,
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
    SendTheResult,
    TakeBackMyMove,
    MoveTakenBack,
    OfferADraw,
    OfferIsReady,
    SendTheOffer,
    SendTheChange,
    SendAgain,
    FriendOffersDraw,
    WaitingForLink,
    LinkCopied,
    CopyItYourself,
    LinkDiverges,
    LinkTakesBack,
    LinkIsEarlier,
    SaveAs,
    Export,
    GameFile,
    PngPicture,
    SvgPicture,
    // Opening.
    ChooseAGame,
    Reading,
    AddAll,
    NoRoomForMore,
    OpenAsUnlimited,
    ReadAs,
    ReadAsUnlimited,
    CannotOpenFile,
    CannotOpenLink,
    CannotOpenText,
    FileUnavailable,
    ReaderFailed,
    Training(TrainingLabel),
    Club(ClubLabel),
    Live(LiveLabel),
    Study(StudyLabel),
    // Settings.
    Language,
    LanguageFailed,
    Theme,
    Automatic,
    Light,
    Dark,
    Sound,
    WhilePlaying,
    MoveBox,
    Unofficial,
    // How to play.
    HowToPlay,
    MoreRules,
    SpecialRules,
    LastToMoveLoses,
    HelpTitle(Topic),
    HelpText(Topic),
}

/// A section of "How to play".
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    Laying,
    Forced,
    Loop,
    Line,
    Frame,
    ThirdTrack,
    Ending,
    Gaps,
    Controls,
    Listening,
}

impl Label {
    pub(super) fn format(self, bundle: &Bundle) -> String {
        match self {
            Label::ShapeName(shape) => message!(bundle, "shape-name", shape),
            Label::Player(colour) => message!(bundle, "player", colour),
            Label::PlayerOf(colour) => message!(bundle, "player-of", colour),
            Label::WhoPlays(colour) => message!(bundle, "who-plays", colour),
            Label::YouPlay(colour) => message!(bundle, "you-play", colour),
            Label::YourTurn(colour) => message!(bundle, "your-turn", colour),
            Label::NoMovesRule(rule) => message!(bundle, "no-moves-rule", rule = rule.name()),
            Label::NameOf(colour) => message!(bundle, "name-of", colour),
            Label::Resigns(colour) => message!(bundle, "resigns", colour),
            Label::Advice(label) => bundle.plain(label.into()),
            Label::Club(label) => bundle.plain(label.into()),
            Label::Live(label) => bundle.plain(label.into()),
            Label::Training(label) => label.format(bundle),
            Label::Study(label) => label.format(bundle),
            Label::HelpTitle(topic) | Label::HelpText(topic) => {
                bundle.plain(&format!("{}-{}", <&str>::from(self), <&str>::from(topic)))
            }
            plain => bundle.plain(plain.into()),
        }
    }
}

impl From<AdviceLabel> for Label {
    fn from(label: AdviceLabel) -> Label {
        Label::Advice(label)
    }
}

impl From<TrainingLabel> for Label {
    fn from(label: TrainingLabel) -> Label {
        Label::Training(label)
    }
}

impl From<StudyLabel> for Label {
    fn from(label: StudyLabel) -> Label {
        Label::Study(label)
    }
}

impl From<ClubLabel> for Label {
    fn from(label: ClubLabel) -> Label {
        Label::Club(label)
    }
}

impl From<LiveLabel> for Label {
    fn from(label: LiveLabel) -> Label {
        Label::Live(label)
    }
}
