//! Archives, the explorer and the search in a web worker, with the archives in IndexedDB.

use std::cell::Cell;
use std::rc::Rc;

use idb::builder::{DatabaseBuilder, ObjectStoreBuilder};
use idb::{Database, ObjectStore, Query, TransactionMode};
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsError, JsValue};
use wasm_bindgen_futures::spawn_local;

use super::worker_scope::{fetch_book, post};
use crate::archive::{Backend, Reply, Service};
use crate::engine::book::Book;
use crate::record::import::{Request, from_message, to_message};
use crate::rules::Rules;

const DATABASE: &str = "trax.archives";
const VERSION: u32 = 1;
const SUMMARIES: &str = "summaries";
const CONTENTS: &str = "contents";

/// It holds the service while that is idle.
pub struct ArchiveWorker(Rc<Cell<Option<Service<Browser>>>>);

impl Default for ArchiveWorker {
    fn default() -> ArchiveWorker {
        ArchiveWorker(Rc::new(Cell::new(Some(Service::new(Browser)))))
    }
}

impl ArchiveWorker {
    pub fn receive(&self, message: &str, files: Request) -> Result<(), JsError> {
        let request = from_message(message).ok_or_else(|| JsError::new("the request is malformed"))?;
        let mut service =
            self.0.take().ok_or_else(|| JsError::new("the last request has not been answered"))?;
        let idle = self.0.clone();
        spawn_local(async move {
            service.handle(request, &files).await;
            idle.set(Some(service));
        });
        Ok(())
    }
}

struct Browser;

/// The database is open for one task at a time, so that a newer release in another tab can upgrade it.
async fn with_database<T>(task: impl AsyncFnOnce(&Database) -> Option<T>) -> Option<T> {
    let stores = [SUMMARIES, CONTENTS].map(ObjectStoreBuilder::new);
    let builder = stores
        .into_iter()
        .fold(DatabaseBuilder::new(DATABASE).version(VERSION), DatabaseBuilder::add_object_store);
    let database = builder.build().await.ok()?;
    let result = task(&database).await;
    database.close();
    result
}

fn for_reading(database: &Database, store: &str) -> Option<ObjectStore> {
    database.transaction(&[store], TransactionMode::ReadOnly).ok()?.object_store(store).ok()
}

/// Writes an archive's summary and contents, or with `None` deletes them.
async fn write(id: &str, values: Option<[JsValue; 2]>) -> Option<()> {
    with_database(async |database| {
        let transaction = database.transaction(&[SUMMARIES, CONTENTS], TransactionMode::ReadWrite).ok()?;
        for (index, name) in [SUMMARIES, CONTENTS].into_iter().enumerate() {
            let store = transaction.object_store(name).ok()?;
            match &values {
                Some(values) => _ = store.put(&values[index], Some(&id.into())).ok()?,
                None => _ = store.delete(Query::Key(id.into())).ok()?,
            }
        }
        transaction.await.ok()?.is_committed().then_some(())
    })
    .await
}

impl Backend for Browser {
    async fn summaries(&self) -> Option<Vec<String>> {
        let all = with_database(async |database| {
            for_reading(database, SUMMARIES)?.get_all(None, None).ok()?.await.ok()
        });
        Some(all.await?.iter().filter_map(JsValue::as_string).collect())
    }

    async fn load(&self, id: &str) -> Option<Vec<u8>> {
        let get = async |database: &Database| {
            for_reading(database, CONTENTS)?.get(Query::Key(id.into())).ok()?.await.ok()?
        };
        Some(with_database(get).await?.dyn_into::<Uint8Array>().ok()?.to_vec())
    }

    async fn save(&self, id: &str, summary: &str, contents: &[u8]) -> Option<()> {
        write(id, Some([summary.into(), Uint8Array::from(contents).into()])).await
    }

    async fn remove(&self, id: &str) -> Option<()> {
        write(id, None).await
    }

    async fn book(&self, rules: Rules) -> Option<Book> {
        fetch_book(rules).await
    }

    fn reply(&self, reply: Reply) {
        post(&to_message(&reply).into());
    }
}
