//! The archive worker, with a map in place of IndexedDB.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use futures_util::FutureExt;
use libtrax::archive::{Backend, Reply, Service};
use libtrax::engine::book::Book;
use libtrax::play::Action;
use libtrax::play::effect::{WorkerEvent, WorkerId};
use libtrax::play::event::Event;
use libtrax::record::import::{Request, from_message, to_message};
use libtrax::rules::Rules;

/// Each archive's summary and contents. `None` is a storage that the browser blocks.
#[derive(Clone)]
pub struct Database(pub Option<Rc<RefCell<Rows>>>);
type Rows = BTreeMap<String, (String, Vec<u8>)>;

impl Default for Database {
    fn default() -> Database {
        Database(Some(Rc::default()))
    }
}

struct Scope {
    database: Database,
    replies: Rc<RefCell<Vec<String>>>,
}

impl Backend for Scope {
    async fn summaries(&self) -> Option<Vec<String>> {
        Some(self.database.0.as_ref()?.borrow().values().map(|(summary, _)| summary.clone()).collect())
    }

    async fn load(&self, id: &str) -> Option<Vec<u8>> {
        Some(self.database.0.as_ref()?.borrow().get(id)?.1.clone())
    }

    async fn save(&self, id: &str, summary: &str, contents: &[u8]) -> Option<()> {
        self.database.0.as_ref()?.borrow_mut().insert(id.to_owned(), (summary.to_owned(), contents.to_vec()));
        Some(())
    }

    async fn remove(&self, id: &str) -> Option<()> {
        self.database.0.as_ref()?.borrow_mut().remove(id).map(drop)
    }

    async fn book(&self, rules: Rules) -> Option<Book> {
        "trax-book 1 8x8 draw\n0 start 0 0\n1 @0+ -100\n1 @0/ draw"
            .parse()
            .ok()
            .filter(|_| rules == Rules::default())
    }

    fn reply(&self, reply: Reply) {
        self.replies.borrow_mut().push(to_message(&reply));
    }
}

pub struct ArchiveWorker {
    pub id: WorkerId,
    service: Service<Scope>,
    replies: Rc<RefCell<Vec<String>>>,
}

impl ArchiveWorker {
    pub fn new(id: WorkerId, database: Database) -> ArchiveWorker {
        let replies = Rc::new(RefCell::new(vec!["ready".to_owned()]));
        ArchiveWorker { id, service: Service::new(Scope { database, replies: replies.clone() }), replies }
    }

    pub fn receive(&mut self, message: &str, files: Option<&Request>) {
        let none = Request { files: Vec::new(), variant: None };
        self.service.handle(from_message(message).unwrap(), files.unwrap_or(&none)).now_or_never().unwrap();
    }

    pub fn take_replies(&self) -> Vec<Action> {
        self.replies
            .take()
            .into_iter()
            .map(|reply| Action::Event(Event::ArchiveWorker(self.id, WorkerEvent::Said(reply))))
            .collect()
    }
}
