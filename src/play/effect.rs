//! What the app asks of the browser.

use std::rc::Rc;

use super::api::ApiRequest;
use crate::board::scene::{PictureOptions, Scene};
use crate::coach::ExerciseKind;
use crate::live::SocketCommand;
use crate::record::import;
use crate::text::Language;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Gives the focus to the element with this id.
    Focus(&'static str),
    /// Gives the focus to the board without showing its cursor, which would look like a hint.
    ReturnFocus,
    /// Gives the focus to the field with this id, and selects its text.
    Select(&'static str),
    /// Starts an engine's worker, in place of any that runs in its slot.
    StartEngine(WorkerId),
    StopEngine(WorkerId),
    /// Sends the engine UGI commands, one a line.
    TellEngine(WorkerId, String),
    /// Starts a worker that reads these files, in place of any that runs.
    StartReader(WorkerId, Rc<import::Request>),
    StopReader,
    /// Starts the archive worker, in place of any that runs.
    StartArchiveWorker(WorkerId),
    /// Sends it a message, with the files for an archive.
    TellArchiveWorker(String, Option<Rc<import::Request>>),
    /// Sends `Event::Timer` at this time or never, in place of any earlier timer.
    SetTimer(Option<f64>),
    /// Stores each text under its key, in order, until one fails. The answer is `StorageEvent::Stored`.
    Store(Vec<(String, String)>),
    /// Removes this key from the storage.
    Remove(String),
    /// Tries each swap. The answer is `StorageEvent::Swapped`.
    Swap(Vec<Swap>),
    /// Stores this text for `Environment::tab`.
    StoreInTab(String),
    /// Asks the browser never to delete the site's data unasked. The answer is `StorageEvent::Persistence`.
    RequestPersistence,
    /// Whether the browser should ask before it leaves or reloads the page.
    WarnOnLeaving(bool),
    History(HistoryStep),
    /// Plays these in place of any that are still to come. The first call opens the sound device, even with none.
    Sound(Vec<Note>),
    /// Offers a link, or a text that ends in one, to the share sheet or else the clipboard. Unless that is cancelled, a `ShareEvent` answers.
    SendLink(String),
    /// Puts a text on the clipboard. A `ShareEvent` answers.
    Copy(String),
    /// The answer is `Event::Fetched`.
    Fetch(Asset),
    /// For the one socket to the server. It reports by `LiveEvent::Socket`.
    Socket(SocketCommand),
    /// The answer is `LiveEvent::Answered`.
    Ask(ApiRequest),
    /// Subscribes to the server with this public key, and asks for permission if that is needed. The answer is
    /// `LiveEvent::Subscribed`.
    Subscribe(String),
    Unsubscribe,
    /// The number on the installed app's icon.
    SetBadge(usize),
    /// Whether the screen is kept from going to sleep.
    KeepAwake(bool),
    /// The answer is `LiveEvent::Token`.
    MakeToken,
    /// The answer is `LiveEvent::QrCode`.
    MakeQrCode(String),
    PickFile,
    SaveText {
        name: String,
        text: String,
    },
    SavePng {
        name: String,
        scene: Scene,
    },
    /// Animates a game's `.trx` text up to the position at this place in `Game::nodes`. The answer is
    /// `ShareEvent::GifFinished`.
    SaveGif {
        name: String,
        text: String,
        place: usize,
        options: PictureOptions,
    },
    /// Offers a picture and a text to the share sheet. Where that takes no picture, it is saved and the text copied.
    SendPicture {
        name: String,
        scene: Scene,
        text: String,
    },
}

impl Effect {
    pub fn is_answered_at_once(&self) -> bool {
        matches!(self, Effect::Store(_) | Effect::Swap(_))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketEvent {
    Opened,
    Message(String),
    Closed,
}

/// Tells a worker from those that run beside it, each in a slot of its own, and from those that it has replaced.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WorkerId {
    slot: usize,
    starts: u32,
}

impl WorkerId {
    pub(super) fn in_slot(slot: usize) -> WorkerId {
        WorkerId { slot, starts: 0 }
    }

    pub fn slot(self) -> usize {
        self.slot
    }

    pub(super) fn next(self) -> WorkerId {
        WorkerId { starts: self.starts + 1, ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WorkerEvent {
    Said(String),
    /// It could not be loaded, or has panicked.
    Failed,
}

/// A write that is made only if the key still holds `old`, so that no other tab's is lost. `None` is no text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Swap {
    pub key: String,
    pub old: Option<String>,
    pub new: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SwapFailure {
    pub swap: Swap,
    /// What the key holds. If that is the swap's `old`, the storage is full or blocked.
    pub found: Option<String>,
}

/// An entry of the browser's history.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HistoryEntry {
    /// How many screens lay over the first one in it. `None` in one that the page has not written, such as a new link's.
    pub depth: Option<usize>,
    /// With its `#`, or empty.
    pub fragment: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HistoryStep {
    Replace(HistoryEntry),
    Push(HistoryEntry),
    /// Goes back to the entry of this depth. The answer is `Event::History`.
    BackTo(usize),
}

/// A tone that starts at once and dies away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// Seconds from now.
    pub delay: f64,
    /// Seconds.
    pub length: f64,
    /// Hertz at its start and at its end. A quick fall sounds like wood, a steady pitch like a bell.
    pub pitch: [f32; 2],
    /// A share of the loudest that the device can play.
    pub volume: f32,
}

/// A file that is fetched when it is first needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asset {
    Exercises(ExerciseKind),
    Language(Language),
}
