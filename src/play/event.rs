//! What has happened in the browser, and was not asked for by the player just now.

use super::api::{ApiAnswer, ApiCall};
use super::effect::{Asset, HistoryEntry, SocketEvent, SwapFailure, WorkerEvent, WorkerId};
use super::environment::PushSupport;
use super::settings::Preferences;
use crate::live::Token;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Preferences(Preferences),
    /// The browser's history is at this entry.
    History(HistoryEntry),
    Engine(WorkerId, WorkerEvent),
    Reader(WorkerId, WorkerEvent),
    ArchiveWorker(WorkerId, WorkerEvent),
    /// With the file's text, or `None` if it could not be fetched.
    Fetched(Asset, Option<String>),
    Storage(StorageEvent),
    Live(LiveEvent),
    Share(ShareEvent),
    Timer,
    /// The page runs again after being frozen, as when Back has restored it.
    Resumed,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LiveEvent {
    Socket(SocketEvent),
    Answered(ApiCall, ApiAnswer),
    /// The browser's subscription as JSON, or why there is none.
    Subscribed(Result<String, PushSupport>),
    /// Whether the page is in sight.
    Sight(bool),
    /// A new one, from the browser's secure random numbers.
    Token(Token),
    /// A link, and its code as `www/qr.js` writes it.
    QrCode(String, String),
    /// The page is in sight again, or the device has found a network.
    Woke,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StorageEvent {
    /// Another tab has left this text under this key, or none.
    Changed { key: String, text: Option<String> },
    /// The storage holds just these entries: it was cleared, or the page may have missed changes.
    Reloaded(Vec<(String, String)>),
    /// These writes of an `Effect::Store` have succeeded.
    Stored(Vec<(String, String)>),
    /// Every swap of an `Effect::Swap` has been made, except these.
    Swapped(Vec<SwapFailure>),
    /// Whether the browser has promised to keep the site's data.
    Persistence(bool),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ShareEvent {
    /// The share sheet has taken this link, or the player has copied it by hand.
    Sent(String),
    /// This text is on the clipboard.
    Copied(String),
    /// Neither a share sheet nor the clipboard took this text.
    Failed(String),
    /// With whether it could be made.
    GifFinished(bool),
}

impl Event {
    /// Whether it is the doing of the server, the computer, a clock or another tab, which the player cannot foresee.
    pub fn is_unforeseen(&self) -> bool {
        matches!(
            self,
            Event::Engine(..)
                | Event::Timer
                | Event::Live(LiveEvent::Socket(..) | LiveEvent::Answered(ApiCall::Lobby, _))
                | Event::Storage(StorageEvent::Changed { .. })
        )
    }
}
