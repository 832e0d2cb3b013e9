//! Opening files and pasted text, and adding their games to the library.

mod list;
mod opening;
mod paste;
mod text;

use serde_json::Value;

use self::list::{ImportList, keep_as_archive};
use self::opening::Opener;
use self::paste::PasteDialog;
use self::text::{link_to, open_plain_text, show_error, unreadable};
use crate::play::effect::Effect;
use crate::play::event::Event;
use crate::play::feedback::{Notice, Undo};
use crate::play::message::Message;
use crate::play::navigation::{Feature, Host, Screen, restored};
use crate::play::request::{FileArrival, Request, Source};
use crate::play::services::archives::Archives;
use crate::play::services::choices::Choices;
use crate::play::services::import::{Import, Importer};
use crate::play::services::library::{Added, Adding, Library};
use crate::play::services::open_games::OpenGames;
use crate::play::services::progress::{Progress, merge_progress, take_progress};
use crate::play::shared::Shared;
use crate::record::import::{File, read_own};
use crate::record::{Cause, number_after, study_link};
use crate::rules::Variant;
use crate::text::{Label, Sentence};

/// A file with so many games is kept as an archive without being asked for.
const FEWEST_IN_ARCHIVE: usize = 1_000;

struct ImportFeature {
    opener: Opener,
    progress: Shared<Progress>,
    importer: Shared<Importer>,
    archives: Shared<Archives>,
    /// It stays until it has been opened, so that a mistake in it can be corrected.
    pasted: Shared<String>,
    /// What the file chooser was last opened for.
    purpose: Source,
    /// While the file's games are listed. The list holds it too, and fills it when they are all to be added.
    listed: Option<Shared<Option<Adding>>>,
    /// The file has brought progress, which is said again with what becomes of its games.
    has_progress: bool,
}

pub fn feature(
    choices: &Shared<Choices>,
    progress: &Shared<Progress>,
    library: &Shared<Library>,
    games: &OpenGames,
    importer: &Shared<Importer>,
    archives: &Shared<Archives>,
) -> Box<dyn Feature> {
    Box::new(ImportFeature {
        opener: Opener { choices: choices.clone(), library: library.clone(), games: games.clone() },
        progress: progress.clone(),
        importer: importer.clone(),
        archives: archives.clone(),
        pasted: Shared::default(),
        purpose: Source::File,
        listed: None,
        has_progress: false,
    })
}

impl Feature for ImportFeature {
    fn on_request(&mut self, request: &Request, host: &mut Host) {
        match request {
            Request::PickFile(purpose) => {
                self.purpose = *purpose;
                host.emit(Effect::PickFile);
            }
            Request::Files(arrival, Ok(files)) => {
                let source = if *arrival == FileArrival::Chosen { self.purpose } else { Source::File };
                self.read(source, files.clone(), host);
            }
            Request::Files(_, Err(reason)) => {
                host.close_dialogs();
                host.refuse(Label::CannotOpenFile, reason.clone());
            }
            Request::PasteBox => host.open(Box::new(PasteDialog(self.pasted.clone()))),
            Request::ReadText(source, text) => {
                self.pasted.write().clone_from(text);
                if let Some(source) = open_plain_text(&self.opener, *source, text, host) {
                    self.read(
                        source,
                        vec![File { name: String::new(), bytes: text.as_bytes().to_vec() }],
                        host,
                    );
                }
            }
            Request::OpenRecord(text) => {
                let source = self.importer.read().import().map_or(Source::File, |import| import.source);
                self.open(source, text, Vec::new(), host);
                host.focus_board();
            }
            // The text has been opened.
            Request::Play(_) => self.pasted.write().clear(),
            _ => {}
        }
    }

    fn restore(&mut self, name: &str, state: &Value, _: &mut Host) -> Option<Box<dyn Screen>> {
        if name != PasteDialog::NAME {
            return None;
        }
        *self.pasted.write() = restored(state)?;
        Some(Box::new(PasteDialog(self.pasted.clone())))
    }

    fn open_link(&mut self, text: &str, host: &mut Host) -> bool {
        let Some(fragment) = study_link::find(text) else { return false };
        let file = File { name: String::new(), bytes: fragment.into() };
        self.read(Source::Study(number_after(text, study_link::AT)), vec![file], host);
        true
    }

    fn update(&mut self, message: &Message, host: &mut Host) {
        if let Some(added) = message.get::<Added>() {
            added.undo(&mut self.opener.library.write(), host.calendar());
        }
    }

    fn on_event(&mut self, event: &Event, host: &mut Host) {
        match event {
            Event::Reader(worker, event) => {
                self.importer.write().on_event(*worker, event.clone(), host.now())
            }
            Event::Resumed => self.importer.write().resume(host.now()),
            Event::Timer => self.add_next_games(host),
            _ => {}
        }
    }

    /// Acts on what has been read so far.
    fn tick(&mut self, host: &mut Host) {
        self.importer.write().tick(host.now());
        if self.listed.as_ref().is_some_and(|listed| !listed.has_other_holders()) {
            self.end_list(host);
        }
        self.keep_archive();
        if self.listed.is_none() {
            self.list_or_finish(host);
        }
        host.show_reading(self.listed.is_none() && self.importer.read().due().is_some());
    }

    fn due(&self) -> Option<f64> {
        self.listed.as_ref()?.read().is_some().then_some(0.0)
    }
}

impl ImportFeature {
    /// An exported library starts with the player's progress, and may hold nothing else.
    fn read(&mut self, source: Source, mut files: Vec<File>, host: &mut Host) {
        if self.listed.is_some() {
            self.end_list(host);
            host.close_dialogs();
        }
        let found = Vec::from_iter(files.iter_mut().filter_map(|file| take_progress(&mut file.bytes)));
        self.has_progress = !found.is_empty();
        for other in found {
            merge_progress(&mut self.progress.write(), other);
            host.tell(Label::ProgressAdded);
        }
        if !self.has_progress || files.iter().any(|file| !file.bytes.trim_ascii().is_empty()) {
            self.importer.write().start(source, files, host.now());
        }
    }

    /// The archive worker reads the files for itself, so it need not wait for the reader.
    fn keep_archive(&self) {
        let is_archive = |import: &Import| {
            import.games() >= if import.source == Source::Archive { 1 } else { FEWEST_IN_ARCHIVE }
        };
        if self.importer.read().import().is_some_and(is_archive) {
            keep_as_archive(&self.importer, &self.archives);
        }
    }

    fn list_or_finish(&mut self, host: &mut Host) {
        let importer = self.importer.read();
        let Some(import) = importer.import() else { return };
        // An archive has a list only of the games that cannot be read.
        let has_list =
            import.items.len() > 1 && (import.source != Source::Archive || !import.faults.is_empty());
        let is_read = importer.due().is_none();
        drop(importer);
        if has_list {
            let adding = self.listed.insert(Shared::default()).clone();
            host.open(Box::new(ImportList::new(
                self.importer.clone(),
                self.archives.clone(),
                self.opener.library.clone(),
                adding,
            )));
            host.clear_move_box();
            self.tell(Vec::new(), None, host);
        } else if is_read {
            let import = self.importer.write().take();
            if let Some(import) = import.filter(|import| !import.is_archived) {
                self.finish(import, host);
            }
        }
    }

    /// There is no list to choose from: the import has one game, or one error.
    fn finish(&self, Import { source, items, assumed, .. }: Import, host: &mut Host) {
        match items.into_iter().next() {
            Some(Ok(found)) => {
                let mut remarks = Vec::from_iter(found.warnings.iter().cloned().map(Sentence::Warning));
                remarks.extend((assumed == Some(Variant::Unlimited)).then(|| Label::ReadAsUnlimited.into()));
                self.open(source, &found.text, remarks, host);
            }
            fault => {
                if source != Source::Paste {
                    host.close_dialogs();
                }
                let error = unreadable(
                    &host.ui(),
                    source,
                    fault.and_then(Result::err).as_deref(),
                    &self.pasted.read(),
                );
                show_error(source, error, host);
            }
        }
    }

    fn open(&self, source: Source, text: &str, mut remarks: Vec<Sentence>, host: &mut Host) {
        let Some(game) = read_own(text) else {
            return host.refuse(Label::CannotOpenFile, Sentence::Cause(Cause::Malformed));
        };
        if source == Source::Links {
            return host.follow_up(Request::OpenGameLink(link_to(game, &self.pasted.read())));
        }
        let updated = self.opener.open(game, source, host);
        remarks.extend(updated.is_some().then_some(Sentence::GamesUpdated(1)));
        self.tell(remarks, updated, host);
    }

    fn add_next_games(&mut self, host: &mut Host) {
        let Some(listed) = &self.listed else { return };
        let (mut adding, mut library) = (listed.write(), self.opener.library.write());
        match &mut *adding {
            Some(adding) if adding.is_done(&library) => host.follow_up(Request::Games),
            Some(adding) => adding.step(&mut library, host.calendar()),
            None => {}
        }
    }

    /// Stops any reading, and reports the games that have been added.
    fn end_list(&mut self, host: &mut Host) {
        self.importer.write().take();
        let Some(adding) = self.listed.take().and_then(|listed| listed.write().take()) else { return };
        let added = adding.finish(&mut self.opener.library.write());
        let mut sentences = vec![Sentence::GamesAdded(added.keys.len() + added.restored.len())];
        sentences.extend((!added.updated.is_empty()).then_some(Sentence::GamesUpdated(added.updated.len())));
        sentences.extend((added.known > 0).then_some(Sentence::GamesKnown(added.known)));
        sentences.extend(added.is_full.then_some(Label::NoRoomForMore.into()));
        let has_changes = added.keys.len() + added.restored.len() + added.updated.len() > 0;
        self.tell(sentences, has_changes.then_some(added), host);
        self.pasted.write().clear();
        // The game on the board stays the one that a new tab opens.
        if let Some((game, _)) = host.game() {
            game.write().mark_used();
        }
    }

    fn tell(&self, mut sentences: Vec<Sentence>, added: Option<Added>, host: &mut Host) {
        sentences.extend(self.has_progress.then_some(Label::ProgressAdded.into()));
        if !sentences.is_empty() {
            host.notify(Notice {
                undo: added.map(|added| Undo::Message(Message::new(added))),
                ..Notice::plain(sentences)
            });
        }
    }
}
