//! Answers the page's requests, and keeps the archives in the storage.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use super::explorer::explore;
use super::index::Archive;
use super::message::{ArchiveSummary, Collection, Command, Job, LibraryGame, Query, QueryResult, Reply};
use super::search::search;
use crate::engine::book::Book;
use crate::record::import::{self, read_own};
use crate::record::{Boards, Game, Reader, play_moves, study_link};
use crate::rules::{NoMoves, Rules, Variant};

const SUMMARY_VERSION: u32 = 1;

/// What the service needs of the browser. `None` is a failure.
#[allow(async_fn_in_trait, reason = "a worker has one thread, so its futures need not be Send")]
pub trait Backend {
    async fn summaries(&self) -> Option<Vec<String>>;
    async fn load(&self, id: &str) -> Option<Vec<u8>>;
    /// Stores both or neither.
    async fn save(&self, id: &str, summary: &str, contents: &[u8]) -> Option<()>;
    async fn remove(&self, id: &str) -> Option<()>;
    async fn book(&self, rules: Rules) -> Option<Book>;
    fn reply(&self, reply: Reply);
}

/// It is stored apart from the games, so that the archives can be listed without loading them.
#[derive(Serialize, Deserialize)]
struct StoredSummary {
    version: u32,
    id: String,
    name: String,
    games: u32,
}

pub struct Service<B> {
    backend: B,
    library: Archive,
    /// Only one stored archive is in memory at a time.
    loaded: Option<(u64, Archive)>,
    /// Those that the storage has refused.
    unstored: Vec<(ArchiveSummary, Archive)>,
    books: Vec<Book>,
    boards: Boards,
}

impl<B: Backend> Service<B> {
    pub fn new(backend: B) -> Service<B> {
        let (library, loaded, unstored, books, boards) = Default::default();
        Service { backend, library, loaded, unstored, books, boards }
    }

    /// `files` are for [`Command::AddArchive`].
    pub async fn handle(&mut self, job: Job, files: &import::Request) {
        let reply = match job {
            Job::Do(command) => Reply::Archives(self.carry_out(command, files).await),
            Job::Ask(query) => Reply::Answer(self.answer(query).await.unwrap_or(QueryResult::Unreadable)),
        };
        self.backend.reply(reply);
    }

    async fn carry_out(&mut self, command: Command, files: &import::Request) -> Vec<ArchiveSummary> {
        let mut added = None;
        match command {
            Command::SetLibrary(games) => {
                // A damaged game keeps its place, since the page knows the others by theirs.
                let read =
                    |game: &LibraryGame| read_own(&game.text).unwrap_or_else(|| Game::new(Rules::default()));
                self.library = Archive::of(games.iter().map(read));
                self.library.add_words(games.iter().map(|game| game.words.as_str()));
            }
            Command::ListArchives => {}
            Command::AddArchive => added = Some(self.add(files).await),
            Command::RemoveArchive(id) => {
                self.forget(id);
                self.backend.remove(&key_of(id)).await;
            }
        }
        let stored = self.backend.summaries().await.unwrap_or_default();
        let mut all = Vec::from_iter(stored.iter().filter_map(|text| read_summary(text)));
        all.retain(|stored| self.unstored.iter().all(|(summary, _)| summary.id != stored.id));
        all.extend(self.unstored.iter().map(|(summary, _)| summary.clone()));
        all.iter_mut().for_each(|summary| summary.is_new = Some(summary.id) == added);
        all.sort_by(|one, other| one.name.cmp(&other.name));
        all
    }

    /// The same files give the same id, so opening them again makes no second archive.
    async fn add(&mut self, request: &import::Request) -> u64 {
        let mut hasher = FnvHasher::default();
        request.files.iter().for_each(|file| hasher.write(&file.bytes));
        let id = hasher.finish();
        self.forget(id);
        let archive = self.index(request);
        let name = Vec::from_iter(request.files.iter().map(|file| file.name.as_str())).join(", ");
        let games = archive.game_count() as u32;
        let summary = StoredSummary { version: SUMMARY_VERSION, id: key_of(id), name: name.clone(), games };
        let summary = serde_json::to_string(&summary).expect("a summary is plain data");
        match self.backend.save(&key_of(id), &summary, &archive.to_bytes()).await {
            Some(()) => self.loaded = Some((id, archive)),
            None => self
                .unstored
                .push((ArchiveSummary { id, name, games, is_stored: false, is_new: false }, archive)),
        }
        id
    }

    fn forget(&mut self, id: u64) {
        self.loaded.take_if(|(loaded, _)| *loaded == id);
        self.unstored.retain(|(summary, _)| summary.id != id);
    }

    /// The page has already reported the games that cannot be read.
    fn index(&self, import::Request { files, variant }: &import::Request) -> Archive {
        let games = files.iter().enumerate().flat_map(|(done, file)| {
            let mut reader = match *variant {
                Some(variant) => Reader::new(&file.bytes, variant.into()),
                None => Reader::with_auto_variant(&file.bytes, NoMoves::default()),
            };
            let mut told = 0;
            std::iter::from_fn(move || {
                let progress = (100.0 * (done as f32 + reader.progress()) / files.len() as f32) as u32;
                if std::mem::replace(&mut told, progress) != progress {
                    self.backend.reply(Reply::Progress(progress));
                }
                reader.next()
            })
        });
        Archive::of(games.flatten())
    }

    async fn answer(&mut self, query: Query) -> Option<QueryResult> {
        match query {
            Query::Moves { collection, variant, last_loses, moves } => {
                let no_moves = if last_loses { NoMoves::LastLoses } else { NoMoves::Draw };
                let rules = Rules { variant: *Variant::ALL.get(usize::from(variant))?, no_moves };
                self.load(collection).await;
                self.load_book(rules).await;
                let mut boards = std::mem::take(&mut self.boards);
                let board = boards.empty(rules);
                play_moves(board, &moves).ok()?;
                let answer = explore(board, self.archive(collection)?, self.book(rules));
                self.boards = boards;
                Some(answer)
            }
            Query::Games { filter, first, vocabulary } => {
                self.load(filter.collection).await;
                Some(search(self.archive(filter.collection)?, &filter, first, &vocabulary))
            }
            Query::Link(text) => Some(QueryResult::Link(study_link::pack(&text))),
        }
    }

    fn archive(&self, collection: Collection) -> Option<&Archive> {
        let Collection::Archive(wanted) = collection else { return Some(&self.library) };
        let loaded = self.loaded.iter().map(|(id, archive)| (*id, archive));
        let unstored = self.unstored.iter().map(|(summary, archive)| (summary.id, archive));
        Some(loaded.chain(unstored).find(|&(id, _)| id == wanted)?.1)
    }

    async fn load(&mut self, collection: Collection) {
        if let (Collection::Archive(id), None) = (collection, self.archive(collection)) {
            let bytes = self.backend.load(&key_of(id)).await;
            self.loaded = bytes.and_then(|bytes| Some((id, Archive::from_bytes(&bytes)?)));
        }
    }

    fn book(&self, rules: Rules) -> Option<&Book> {
        self.books.iter().find(|book| book.rules() == rules)
    }

    /// Without it, as when offline, the explorer still has the games, and the next query tries again.
    async fn load_book(&mut self, rules: Rules) {
        if self.book(rules).is_none() {
            self.books.extend(self.backend.book(rules).await);
        }
    }
}

fn key_of(id: u64) -> String {
    format!("{id:016x}")
}

/// One of a newer version is listed too, so that it can be removed.
fn read_summary(text: &str) -> Option<ArchiveSummary> {
    let StoredSummary { id, name, games, .. } = serde_json::from_str(text).ok()?;
    Some(ArchiveSummary {
        id: u64::from_str_radix(&id, 16).ok()?,
        name,
        games,
        is_stored: true,
        is_new: false,
    })
}
