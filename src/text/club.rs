//! The words of clubs and tournaments.

use strum::{IntoStaticStr, VariantNames};

use super::bundle::{Bundle, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case", prefix = "club-")]
pub enum ClubLabel {
    // Getting in.
    Clubs,
    AboutClubs,
    YourClub,
    Code,
    OwnName,
    Join,
    StartClub,
    ClubName,
    ThatIsMe,
    WaitingForHost,
    NotLetIn,
    NeedsName,
    BackToClub,
    ScanToJoin,
    // Members.
    Members,
    Host,
    Here,
    NotHere,
    NoDevice,
    Challenge,
    BeingPlayed,
    Admit,
    TurnAway,
    AsksToJoin,
    OtherDevice,
    AboutOtherDevice,
    Name,
    Rename,
    IsHost,
    Remove,
    AboutRemoving,
    PairWith,
    SignOut,
    AboutSigningOut,
    NoTournament,
    ThisIsYou,
    NoLongerIn,
    // Tournaments.
    TournamentName,
    PastTournaments,
    NewTournament,
    MinutesAvailable,
    Format,
    Swiss,
    RoundRobin,
    Arena,
    Rounds,
    Automatic,
    AtTables,
    BothColours,
    Start,
    WaitsForPlayers,
    Enter,
    EnterAll,
    IsEntered,
    SitOut,
    SittingOut,
    IAmBack,
    Bye,
    Standings,
    Place,
    Points,
    TieBreak,
    Draw,
    NotPlayed,
    TapWinner,
    AboutResult,
    SetResult,
    DecidedByHost,
    IsOver,
    WaitHere,
    AllResults,
    End,
    AboutEnding,
    SaveGames,
    SaveTable,
    // The host's tools.
    Manage,
    BigScreen,
    ScreenElsewhere,
    Added,
    AboutBigScreen,
    WhoMayJoin,
    ForThreeHours,
    Always,
    AskMe,
    AddByName,
    Add,
    SendEveryone,
    TodaysPuzzle,
    PuzzleLink,
    Send,
    NoPuzzleLink,
    OpenTask,
    HasFinished,
    Delete,
    AboutDeleting,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ClubSentence {
    /// With the number of rounds.
    Round(u32, u32),
    StartRound(u32),
    Undecided(usize),
    /// With the number of players, and the points as they are written.
    YourPlace(usize, usize, String),
    Present(usize),
    Table(u32),
    Wins(String),
    /// With the number of members.
    Finished(usize, usize),
}

impl ClubSentence {
    pub(super) fn format(&self, bundle: &Bundle) -> String {
        match self {
            ClubSentence::Round(number, last) => {
                message!(bundle, "club-round", number = *number, last = *last)
            }
            ClubSentence::StartRound(number) => message!(bundle, "club-start-round", number = *number),
            ClubSentence::Undecided(number) => message!(bundle, "club-undecided", number = *number),
            ClubSentence::YourPlace(number, last, points) => {
                message!(bundle, "club-your-place", number = *number, last = *last, points = *points)
            }
            ClubSentence::Present(number) => message!(bundle, "club-present", number = *number),
            ClubSentence::Wins(name) => message!(bundle, "club-wins", name = *name),
            ClubSentence::Table(number) => message!(bundle, "club-table", number = *number),
            ClubSentence::Finished(number, last) => {
                message!(bundle, "club-finished", number = *number, last = *last)
            }
        }
    }
}
