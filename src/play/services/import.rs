//! Files and pasted text that are being read, and the games found in them.
//!
//! The page itself reads a short text in our own format, a link or a plain list of moves. Everything else goes to
//! a worker, which holds the reader of other programs' dialects.

use std::rc::Rc;

use crate::play::effect::{Effect, WorkerEvent, WorkerId};
use crate::play::request::Source;
use crate::record::import::{Batch, Fault, File, Found, Request, read_simple};
use crate::record::{Notation, write_game};
use crate::rules::{Board, Rules, Variant};

/// The most bytes that the page reads itself. More would make it miss frames.
const MOST_BYTES_IN_PAGE: usize = 50_000;
/// Milliseconds for which the worker may be silent, loading over a slow connection included.
const LONGEST_SILENCE: f64 = 45_000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    /// With how much has been read, in hundredths.
    Running {
        progress: u32,
        deadline: f64,
    },
    Done,
    /// The worker could not be loaded, or has stopped.
    Failed,
}

pub struct Import {
    pub source: Source,
    pub reading: Reading,
    pub items: Vec<Result<Found, Rc<Fault>>>,
    /// Those of the items that cannot be read.
    pub faults: Vec<Rc<Fault>>,
    /// The variant given to the games that name none, if there are any.
    pub assumed: Option<Variant>,
    /// Its games have been handed on, to be kept as an archive.
    pub is_archived: bool,
    request: Rc<Request>,
}

impl Import {
    pub fn games(&self) -> usize {
        self.items.len() - self.faults.len()
    }

    fn add(&mut self, batch: Batch, now: f64) {
        self.faults.extend(batch.items.iter().filter_map(|item| item.as_ref().err()).cloned());
        self.items.extend(batch.items);
        self.assumed = batch.assumed.or(self.assumed);
        let running = |progress| Reading::Running { progress, deadline: now + LONGEST_SILENCE };
        self.reading = batch.progress.map_or(Reading::Done, running);
    }
}

#[derive(Default)]
pub struct Importer {
    import: Option<Import>,
    worker: WorkerId,
    effects: Vec<Effect>,
}

impl Importer {
    pub fn import(&self) -> Option<&Import> {
        self.import.as_ref()
    }

    pub fn start(&mut self, source: Source, files: Vec<File>, now: f64) {
        self.read(source, Request { files, variant: None }, now);
    }

    /// Reads the same files again, with this variant for the games that name none.
    pub fn read_as(&mut self, variant: Variant, now: f64) {
        if let Some(Import { source, request, .. }) = self.take() {
            self.read(source, Request { variant: Some(variant), ..Rc::unwrap_or_clone(request) }, now);
        }
    }

    fn read(&mut self, source: Source, request: Request, now: f64) {
        self.take();
        let request = Rc::new(request);
        let reading = Reading::Running { progress: 0, deadline: now + LONGEST_SILENCE };
        let mut import = Import {
            source,
            reading,
            items: Vec::new(),
            faults: Vec::new(),
            assumed: request.variant,
            is_archived: false,
            request: request.clone(),
        };
        match read_in_page(&request) {
            Some(batch) => import.add(batch, now),
            None => {
                self.worker = self.worker.next();
                self.effects.push(Effect::StartReader(self.worker, request));
            }
        }
        self.import = Some(import);
    }

    /// The files for an archive, unless they have been taken already.
    pub fn take_files(&mut self) -> Option<Rc<Request>> {
        let import = self.import.as_mut()?;
        (!std::mem::replace(&mut import.is_archived, true)).then(|| import.request.clone())
    }

    /// Ends the import, and stops any reading.
    pub fn take(&mut self) -> Option<Import> {
        self.effects.extend(self.due().map(|_| Effect::StopReader));
        self.import.take()
    }

    pub fn on_event(&mut self, worker: WorkerId, event: WorkerEvent, now: f64) {
        let is_awaited = worker == self.worker && self.due().is_some();
        let (Some(import), true) = (&mut self.import, is_awaited) else { return };
        let batch = match event {
            WorkerEvent::Said(message) => Batch::from_message(&message),
            WorkerEvent::Failed => None,
        };
        match batch {
            Some(batch) => import.add(batch, now),
            None => import.reading = Reading::Failed,
        }
        self.effects.extend(self.due().is_none().then_some(Effect::StopReader));
    }

    /// The page was frozen, and the worker's messages may have been lost meanwhile.
    pub fn resume(&mut self, now: f64) {
        if self.due().is_some()
            && let Some(Import { source, request, .. }) = self.take()
        {
            self.read(source, Rc::unwrap_or_clone(request), now);
        }
    }

    pub fn tick(&mut self, now: f64) {
        if self.due().is_some_and(|deadline| deadline <= now) {
            self.on_event(self.worker, WorkerEvent::Failed, now);
        }
    }

    /// While the worker reads: when it counts as failed.
    pub fn due(&self) -> Option<f64> {
        match self.import.as_ref()?.reading {
            Reading::Running { deadline, .. } => Some(deadline),
            Reading::Done | Reading::Failed => None,
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}

fn read_in_page(request: &Request) -> Option<Batch> {
    let ([file], None) = (&request.files[..], request.variant) else { return None };
    if file.bytes.len() > MOST_BYTES_IN_PAGE {
        return None;
    }
    let games = read_simple(&file.bytes, Rules::default())?;
    let items = games
        .iter()
        .map(|game| Ok(Found { text: write_game(game).into(), id: game.id, warnings: Vec::new() }))
        .collect();
    Some(Batch { items, progress: None, assumed: None })
}

pub fn is_one_list_of_moves(text: &str) -> bool {
    let moves: Option<Vec<Notation>> = text.split_whitespace().map(|word| word.parse().ok()).collect();
    moves.is_some_and(|moves| !moves.is_empty() && !moves[1..].iter().any(|&later| is_first_move(later)))
}

pub fn is_first_move(notation: Notation) -> bool {
    notation.resolve(&Board::new(Rules::default())).is_ok()
}
