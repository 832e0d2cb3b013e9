//! The words of games with a friend: invitations, live games, clocks and the score.

use strum::{IntoStaticStr, VariantNames};

use super::bundle::{Bundle, message};
use crate::live::{OfferKind, Phrase, RefusalCode, TimeControl};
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
    OtherDevice,
    AboutOtherDevice,
    HasSeatAlready,
    SeatNotSaved,
    GoToGame,
    StartClock,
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
}

impl LiveSentence {
    pub(super) fn format(&self, bundle: &Bundle) -> String {
        match self {
            LiveSentence::Text(text) => text.clone(),
            LiveSentence::TimeControl(TimeControl { seconds, increment }) => {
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
