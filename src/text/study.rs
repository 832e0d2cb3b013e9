//! The words of the editor, the study, archives and publishing. Colours are those that the players see.

use strum::{IntoStaticStr, VariantNames};

use super::bundle::{Bundle, message};
use crate::record::Notation;
use crate::rules::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case", prefix = "study-")]
pub enum StudyLabel {
    // The editor.
    SetUp,
    WhoWon,
    CopyYourTable,
    EditorBoard,
    TapToLay,
    HowToTurn,
    NobodyHasWon,
    Missing,
    AboutMissing,
    AddForced(usize),
    Apart,
    AboutApart,
    Mismatch,
    AboutMismatch,
    ThirdTrack,
    AboutThirdTrack,
    TooLarge,
    AboutSize(i32),
    Impossible,
    EndsEarly,
    OtherMover,
    Turned,
    Remove,
    Clear,
    PlayOn,
    // The study.
    Engine,
    Explorer,
    Notes,
    Depth(u32),
    Mover(Colour),
    LinesHidden,
    NoMovesLeft,
    PlayLine,
    LostHere(Colour),
    LostAtMove(Colour, usize),
    MoveLoses,
    WinOf(Colour),
    HowToWin(Colour),
    HowToHaveWon(Colour),
    BetterWas(Notation),
    SaveFindings,
    FindingsSaved,
    GoodMove,
    NotThisOne,
    SameMove,
    NoEndInVariation,
    NoEndHere,
    // The explorer and archives.
    Openings,
    AboutOpenings,
    Move,
    Book,
    Results,
    /// White's wins, the draws and Black's wins.
    Tally([u32; 3]),
    NothingKnown,
    OtherVariants(u32),
    GamesFrom,
    MyGames,
    OpenArchive,
    KeepArchive,
    SearchArchive,
    RemoveArchive,
    SureToRemove,
    KeepIt,
    Indexing,
    ArchiveKept,
    ArchiveNotStored,
    ArchiveRemoved,
    ArchiveUnreadable,
    WorkerFailed,
    Search,
    SearchPrompt,
    AnyResult,
    AnyVariant,
    WithThatMove,
    ShowAll,
    // Publishing.
    PublishWithNotes,
    Publish,
    AboutStudyLink,
    TooLong(usize),
    SaveFile,
    OnAnotherSite,
    CopySnippet,
    CopyFrame,
    SnippetCopied,
    Gif,
    MakingGif,
    Coordinates,
    MoveNumbers,
}

impl StudyLabel {
    pub(super) fn format(self, bundle: &Bundle) -> String {
        let name = |colour: Colour| player(bundle, colour);
        match self {
            StudyLabel::AddForced(tiles) => message!(bundle, "study-add-forced", tiles),
            StudyLabel::AboutSize(size) => message!(bundle, "study-about-size", size),
            StudyLabel::Mover(colour) => message!(bundle, "study-mover", colour),
            StudyLabel::OtherVariants(games) => message!(bundle, "study-other-variants", games),
            StudyLabel::Depth(depth) => message!(bundle, "study-depth", depth),
            StudyLabel::LostHere(colour) => message!(bundle, "study-lost-here", player = name(colour)),
            StudyLabel::LostAtMove(colour, number) => {
                message!(bundle, "study-lost-at-move", player = name(colour), number)
            }
            StudyLabel::WinOf(colour) => message!(bundle, "study-win-of", colour),
            StudyLabel::HowToWin(colour) => message!(bundle, "study-how-to-win", player = name(colour)),
            StudyLabel::HowToHaveWon(colour) => {
                message!(bundle, "study-how-to-have-won", player = name(colour))
            }
            StudyLabel::BetterWas(better) => message!(bundle, "study-better-was", better),
            StudyLabel::Tally([white, draws, black]) => message!(bundle, "study-tally", white, draws, black),
            StudyLabel::TooLong(most) => message!(bundle, "study-too-long", most),
            plain => bundle.plain(plain.into()),
        }
    }
}

/// The name of a colour's player, as it starts a sentence.
pub(super) fn player(bundle: &Bundle, colour: Colour) -> String {
    message!(bundle, "player", colour)
}
