//! The client of the archive worker, which keeps the archives, explores and searches them, and packs study links.
//! It has one job open at a time.

use std::rc::Rc;

use super::library::{Library, LibraryEntry, SavedGame};
use crate::archive::{
    ArchiveSummary, Collection, Command, Filter, FoundGame, Job, LibraryGame, Query, QueryResult, Reply,
};
use crate::play::effect::{Effect, WorkerEvent, WorkerId};
use crate::play::open_game::GameKey;
use crate::record::import::{self, from_message, to_message};
use crate::record::without_variations;
use crate::text::Language;

type RowWords<'a> = &'a dyn Fn(&SavedGame) -> String;

#[derive(Default)]
enum State {
    #[default]
    Unstarted,
    Loading,
    Idle,
    /// With the query, if it is not a command.
    Busy(Option<Box<Query>>),
    /// It is started again when the player next asks for something.
    Failed,
}

/// What has come of adding or removing an archive.
pub enum ArchiveChange {
    Kept,
    /// It lasts only for this visit.
    NotStored,
    Removed,
    Failed,
}

#[derive(Default)]
pub struct Archives {
    pub list: Vec<ArchiveSummary>,
    /// Its collection is also the one that the explorer counts.
    pub filter: Filter,
    /// While an archive is being made: how far that has come, in hundredths.
    pub progress: Option<u32>,
    /// The archive that is being removed.
    removing: Option<u64>,
    /// The texts of the games that were found last, as the list of games takes them.
    found_texts: Vec<Rc<str>>,
    answered: Option<(Query, QueryResult)>,
    /// The library as the worker has it.
    library: Vec<(GameKey, Rc<str>)>,
    /// The language of the words that came with it.
    language: Language,
    commands: Vec<(Command, Option<Rc<import::Request>>)>,
    worker: WorkerId,
    state: State,
    effects: Vec<Effect>,
}

impl Archives {
    pub fn has_failed(&self) -> bool {
        matches!(self.state, State::Failed)
    }

    pub fn retry(&mut self) {
        if self.has_failed() {
            self.state = State::Unstarted;
        }
    }

    pub fn add(&mut self, files: Rc<import::Request>) {
        self.progress = Some(0);
        self.commands.push((Command::AddArchive, Some(files)));
    }

    pub fn remove(&mut self, id: u64) {
        self.filter = Filter::default();
        self.removing = Some(id);
        self.commands.push((Command::RemoveArchive(id), None));
    }

    /// The last answer, which may be to an earlier query than the one that is now wanted.
    pub fn last_answer(&self) -> Option<&QueryResult> {
        Some(&self.answered.as_ref()?.1)
    }

    pub fn answer_to(&self, query: &Query) -> Option<&QueryResult> {
        Some(&self.answered.as_ref().filter(|(asked, _)| asked == query)?.1)
    }

    pub fn found_count(&self) -> Option<usize> {
        if let QueryResult::Games { total, .. } = self.last_answer()? { Some(*total as usize) } else { None }
    }

    /// The game at this place among those found, if the worker has sent that part of them.
    pub fn found(&self, place: usize) -> Option<(&FoundGame, &Rc<str>)> {
        let QueryResult::Games { first, games, .. } = self.last_answer()? else { return None };
        let index = place.checked_sub(*first as usize)?;
        games.get(index).zip(self.found_texts.get(index))
    }

    /// Where a game that was found in the library is saved.
    pub fn key_of(&self, found: &FoundGame) -> Option<GameKey> {
        match &self.answered {
            Some((Query::Games { filter: Filter { collection: Collection::Library, .. }, .. }, _)) => {
                Some(self.library.get(found.place as usize)?.0)
            }
            _ => None,
        }
    }

    /// Sends the next command, or else the query if its answer is not here.
    /// `row_words` gives what a saved game's row shows besides its record, for the search.
    pub fn work_on(
        &mut self,
        query: Option<Query>,
        library: &Library,
        language: Language,
        row_words: RowWords,
    ) {
        match self.state {
            State::Unstarted if query.is_some() || !self.commands.is_empty() => self.start(),
            State::Idle if !self.commands.is_empty() => {
                let (command, files) = self.commands.remove(0);
                self.send(Job::Do(command), files);
            }
            State::Idle => match query {
                Some(query) if self.is_library_stale(&query, library, language) => {
                    self.language = language;
                    self.send_library(library, row_words)
                }
                Some(query) if self.answer_to(&query).is_none() => self.send(Job::Ask(query), None),
                _ => {}
            },
            _ => {}
        }
    }

    fn start(&mut self) {
        self.worker = self.worker.next();
        self.state = State::Loading;
        self.library.clear();
        self.commands.push((Command::ListArchives, None));
        self.effects.push(Effect::StartArchiveWorker(self.worker));
    }

    fn is_library_stale(&self, query: &Query, library: &Library, language: Language) -> bool {
        let part: fn(&str) -> &str = match query {
            // Each move that is tried adds a variation, which the explorer does not count.
            Query::Moves { collection: Collection::Library, .. } => without_variations,
            Query::Games { filter, .. } if filter.collection == Collection::Library => |text| text,
            _ => return false,
        };
        let entries = library.games().entries();
        let is_same = |(entry, (key, text)): (&LibraryEntry, &(GameKey, Rc<str>))| {
            entry.key == *key && (entry.game.text == *text || part(&entry.game.text) == part(text))
        };
        self.language != language
            || entries.len() != self.library.len()
            || !entries.iter().zip(&self.library).all(is_same)
    }

    fn send_library(&mut self, library: &Library, row_words: RowWords) {
        self.library =
            library.games().entries().iter().map(|entry| (entry.key, entry.game.text.clone())).collect();
        let game = |entry: &LibraryEntry| LibraryGame {
            text: entry.game.text.to_string(),
            words: row_words(&entry.game),
        };
        let games = library.games().entries().iter().map(game).collect();
        self.send(Job::Do(Command::SetLibrary(games)), None);
    }

    fn send(&mut self, job: Job, files: Option<Rc<import::Request>>) {
        self.effects.push(Effect::TellArchiveWorker(to_message(&job), files));
        self.state = State::Busy(match job {
            Job::Ask(query) => Some(Box::new(query)),
            Job::Do(_) => {
                self.answered = None;
                None
            }
        });
    }

    pub fn on_event(&mut self, worker: WorkerId, event: WorkerEvent) -> Option<ArchiveChange> {
        let reply = match event {
            _ if worker != self.worker => return None,
            WorkerEvent::Said(_) if matches!(self.state, State::Loading) => {
                self.state = State::Idle;
                return None;
            }
            WorkerEvent::Said(message) => from_message(&message),
            WorkerEvent::Failed => None,
        };
        match (reply, std::mem::replace(&mut self.state, State::Idle)) {
            (Some(Reply::Progress(progress)), busy) => (self.progress, self.state) = (Some(progress), busy),
            (Some(Reply::Archives(list)), _) => return self.on_list(list),
            (Some(Reply::Answer(answer)), State::Busy(Some(query))) => {
                if let QueryResult::Games { games, .. } = &answer {
                    self.found_texts = games.iter().map(|game| game.text.as_str().into()).collect();
                }
                self.answered = Some((*query, answer));
            }
            _ => {
                self.state = State::Failed;
                self.commands.clear();
                let was_changing = self.progress.take().is_some() | self.removing.take().is_some();
                return was_changing.then_some(ArchiveChange::Failed);
            }
        }
        None
    }

    fn on_list(&mut self, list: Vec<ArchiveSummary>) -> Option<ArchiveChange> {
        self.list = list;
        if self.commands.is_empty()
            && let Some(id) = self.removing.take()
        {
            let is_left = self.list.iter().any(|archive| archive.id == id);
            return Some(if is_left { ArchiveChange::Failed } else { ArchiveChange::Removed });
        }
        let added = self.list.iter().find(|archive| archive.is_new)?;
        self.progress = None;
        self.filter = Filter { collection: Collection::Archive(added.id), ..Filter::default() };
        Some(if added.is_stored { ArchiveChange::Kept } else { ArchiveChange::NotStored })
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}
