//! The words of games with a friend: invitations, live games, clocks and the score.

use std::cmp::Ordering;

use strum::{IntoStaticStr, VariantNames};

use super::bundle::{Bundle, message};
use crate::live::{OfferKind, Phrase, RefusalCode, Score, TimeControl};
use crate::rules::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case", prefix = "live-")]
pub enum LiveLabel {
    // Choosing how to play.
    AtThisScreen,
    TakeTurns,
    FarAway,
    Anyone,
    OrByLinks,
    HowLinksWork,
    Invite,
    AboutInviting,
    AboutLinks,
    FindOpponent,
    AboutFinding,
    TimeForEach,
    NoClock,
    OtherClock,
    Minutes,
    Increment,
    YourName,
    MoreChoices,
    YourColour,
    AnyColour,
    Handicap,
    NobodySees,
    OnlyMe,
    OnlyFriend,
    // Before the game.
    Live,
    NobodyWaits,
    WaitForOpponent,
    WaitingForFriend,
    WaitingForOpponent,
    SendInvitation,
    CopyInvitation,
    QrCode,
    Chime,
    OnlyThisMachine,
    CallOff,
    Join,
    FriendInvites,
    Connecting,
    NoConnection,
    Reconnecting,
    MoveWillBeSent,
    NoGame,
    NoServer,
    // The game.
    Connected,
    Disconnected,
    Watching,
    YourTurn,
    Leave,
    Say,
    Phrases,
    TakeBack,
    Draw,
    Rematch,
    Accept,
    Decline,
    Declined,
    TakenBack,
    ReallyResign,
    KeepPlaying,
    MoveRefused,
    TenSeconds,
    HasSeatAlready,
    SeatNotSaved,
    GoToGame,
    StartClock,
    NextGame,
    GiveTime,
    TimeGiven,
    YouGaveTime,
    PutAway,
    AboutPuttingAway,
    IsPutAway,
    QueueMove,
    MoveIsQueued,
    QueuedMoveDropped,
    ClockUnknown,
    // Games over days, and challenges.
    When,
    Now,
    OverDays,
    TimeForMove,
    NoLimit,
    WaitsInGames,
    FromPosition,
    InviteFromHere,
    SomeoneElse,
    Hide,
    IsHidden,
    Challenge,
    WaitingForAnswer,
    // The player's card.
    PlayerCard,
    CardIsFor,
    AboutCard,
    KeepCard,
    LostDevice,
    AboutNewCard,
    MakeNewCard,
    KeepThisCard,
    KeyReplaced,
    ScanNewCard,
    ForgetMe,
    AboutForgetting,
    Forgotten,
    UseThisCard,
    UseCard,
    OwnGamesStay,
    CardIsOld,
    CardIsYours,
    // Notifications.
    Notify,
    NotifyIsOn,
    NotifyDenied,
    NotifyNeedsHomeScreen,
    NotifyInsecure,
    NotifyFailed,
    NotifyUnsupported,
}

/// What has happened in a game that the player is not looking at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum News {
    Challenge,
    RoundBegins,
    Joined,
    Moved,
    TimeIsShort,
    Won,
    Lost,
    Drawn,
}

impl News {
    pub fn of_result(outcome: crate::rules::Outcome, you: Colour) -> News {
        match outcome.winner() {
            Some(winner) if winner == you => News::Won,
            Some(_) => News::Lost,
            None => News::Drawn,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum LiveSentence {
    /// Words that have been put together already.
    Text(String),
    TimeControl(TimeControl),
    YouAre(Colour),
    /// Whether you see attack marks, and whether your opponent does. One of them does.
    WithAttacks(bool, bool),
    Waiting(usize),
    Invites(String),
    HasJoined(String),
    YourTurnAgainst(String),
    ToMove(String),
    Offers(String, OfferKind),
    YouOffered(OfferKind),
    IsDisconnected(String),
    Phrase(Phrase),
    /// One of the names that the server makes up.
    GeneratedName(String),
    BotName(String),
    Refusal(RefusalCode),
    Score(String),
    TimeLeft(String),
    /// With the opponent's name.
    News(News, String),
    OpponentFound,
    /// In seconds. It is rounded to the largest unit that suits it.
    Duration(u64),
    Days(u32),
    /// So many seconds, for a move.
    Left(u64),
    /// This player made the last move so many seconds ago.
    Moved(String, u64),
    /// With the player's own points first.
    RunningScore(Score),
    UseCardOf(String),
}

fn duration(bundle: &Bundle, seconds: u64) -> String {
    let rounded = |unit: u64| ((seconds + unit / 2) / unit) as u32;
    match seconds {
        ..60 => message!(bundle, "live-in-seconds", seconds = rounded(1)),
        60..7_200 => message!(bundle, "live-in-minutes", minutes = rounded(60)),
        84_600..88_200 => message!(bundle, "live-in-days", days = 1_u32),
        7_200..172_800 => message!(bundle, "live-in-hours", hours = rounded(3_600)),
        _ => message!(bundle, "live-in-days", days = rounded(86_400)),
    }
}

fn moved(bundle: &Bundle, name: String, seconds: u64) -> String {
    match seconds {
        ..60 => message!(bundle, "live-moved-now", name),
        60..3_600 => message!(bundle, "live-moved-minutes", name, minutes = (seconds / 60) as u32),
        3_600..86_400 => message!(bundle, "live-moved-hours", name, hours = (seconds / 3_600) as u32),
        _ => message!(bundle, "live-moved-days", name, days = (seconds / 86_400) as u32),
    }
}

fn running_score(bundle: &Bundle, score: Score) -> String {
    let lead = match score.half_points[0].cmp(&score.half_points[1]) {
        Ordering::Greater => "you",
        Ordering::Equal => "nobody",
        Ordering::Less => "opponent",
    };
    message!(
        bundle,
        "live-running-score",
        lead,
        score = Colour::ALL.map(|colour| score.written(colour)).join("–")
    )
}

impl LiveSentence {
    pub(super) fn format(&self, bundle: &Bundle) -> String {
        match self {
            LiveSentence::Text(text) => text.clone(),
            LiveSentence::News(news, name) => {
                message!(bundle, "live-news", news = <&str>::from(news), name = *name)
            }
            LiveSentence::OpponentFound => message!(bundle, "live-opponent-found"),
            LiveSentence::Duration(seconds) => duration(bundle, *seconds),
            LiveSentence::Days(days) => message!(bundle, "live-in-days", days = *days),
            LiveSentence::Left(seconds) => message!(bundle, "live-left", time = duration(bundle, *seconds)),
            LiveSentence::Moved(name, seconds) => moved(bundle, name.clone(), *seconds),
            LiveSentence::RunningScore(score) => running_score(bundle, *score),
            LiveSentence::UseCardOf(name) => message!(bundle, "live-use-card-of", name = *name),
            LiveSentence::TimeControl(TimeControl { seconds, is_per_move: true, .. }) => {
                let time = match seconds % TimeControl::DAY {
                    0 => message!(bundle, "live-in-days", days = seconds / TimeControl::DAY),
                    _ => duration(bundle, u64::from(*seconds)),
                };
                message!(bundle, "live-per-move", time)
            }
            LiveSentence::TimeControl(TimeControl { seconds, increment, .. }) => {
                let time = match seconds % 60 {
                    0 => message!(bundle, "live-in-minutes", minutes = seconds / 60),
                    _ => message!(bundle, "live-in-seconds", seconds = *seconds),
                };
                match increment {
                    0 => time,
                    _ => format!("{time} + {}", message!(bundle, "live-in-seconds", seconds = *increment)),
                }
            }
            LiveSentence::YouAre(colour) => message!(bundle, "live-you-are", colour = *colour),
            LiveSentence::WithAttacks(true, true) => message!(bundle, "live-with-attacks", who = "both"),
            LiveSentence::WithAttacks(you, _) => {
                message!(bundle, "live-with-attacks", who = if *you { "you" } else { "opponent" })
            }
            LiveSentence::Waiting(people) => message!(bundle, "live-waiting", people = *people),
            LiveSentence::Invites(name) => message!(bundle, "live-invites", name = *name),
            LiveSentence::HasJoined(name) => message!(bundle, "live-has-joined", name = *name),
            LiveSentence::YourTurnAgainst(name) => message!(bundle, "live-your-turn-against", name = *name),
            LiveSentence::ToMove(name) => message!(bundle, "live-to-move", name = *name),
            LiveSentence::Offers(name, kind) => {
                message!(bundle, "live-offers", name = *name, kind = <&str>::from(kind))
            }
            LiveSentence::YouOffered(kind) => message!(bundle, "live-you-offered", kind = <&str>::from(kind)),
            LiveSentence::IsDisconnected(name) => message!(bundle, "live-is-disconnected", name = *name),
            LiveSentence::Phrase(phrase) => message!(bundle, "live-phrase", phrase = <&str>::from(phrase)),
            LiveSentence::BotName(name) => message!(bundle, "live-bot-name", name = *name),
            LiveSentence::GeneratedName(name) => message!(bundle, "live-generated-name", name = *name),
            LiveSentence::Refusal(code) => message!(bundle, "live-refusal", code = <&str>::from(code)),
            LiveSentence::Score(points) => message!(bundle, "live-score", points = *points),
            LiveSentence::TimeLeft(time) => message!(bundle, "live-time-left", time = *time),
        }
    }
}
