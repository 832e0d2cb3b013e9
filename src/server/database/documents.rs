//! The rows of a table of JSON documents, kept in memory once they have been read.

use std::collections::HashMap;

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::connection::Database;

pub struct Documents<T> {
    table: &'static str,
    loaded: HashMap<String, T>,
    /// How each that may have been changed since the last commit was before. One that is new was nothing.
    before: HashMap<String, Option<T>>,
}

impl<T: Clone + PartialEq + Serialize + DeserializeOwned> Documents<T> {
    pub fn new(table: &'static str) -> Documents<T> {
        Documents { table, loaded: HashMap::new(), before: HashMap::new() }
    }

    pub fn get(&mut self, database: &Database, id: &str) -> Result<Option<&T>> {
        if !self.loaded.contains_key(id) && !self.before.contains_key(id) {
            let text: Option<String> =
                database.value(&format!("SELECT document FROM {} WHERE id = ?", self.table), [id])?;
            let document = text.map(|text| serde_json::from_str(&text)).transpose()?;
            self.loaded.extend(document.map(|document| (id.to_owned(), document)));
        }
        Ok(self.loaded.get(id))
    }

    /// One that has been read already.
    pub fn peek(&self, id: &str) -> Option<&T> {
        self.loaded.get(id)
    }

    pub fn get_mut(&mut self, database: &Database, id: &str) -> Result<Option<&mut T>> {
        if self.get(database, id)?.is_some() {
            self.touch(id);
        }
        Ok(self.loaded.get_mut(id))
    }

    pub fn insert(&mut self, id: &str, document: T) {
        self.touch(id);
        self.loaded.insert(id.to_owned(), document);
    }

    pub fn delete(&mut self, database: &Database, id: &str) -> Result<()> {
        self.get_mut(database, id)?;
        self.loaded.remove(id);
        Ok(())
    }

    /// Each as it was and as it is.
    pub fn changes(&self) -> impl Iterator<Item = (&str, Option<&T>, Option<&T>)> {
        let all = self.before.iter().map(|(id, before)| (id.as_str(), before.as_ref(), self.loaded.get(id)));
        all.filter(|(_, before, after)| before != after)
    }

    pub fn write(&self, database: &Database) -> Result<()> {
        for (id, _, after) in self.changes() {
            match after {
                Some(document) => database.write(
                    &format!("INSERT OR REPLACE INTO {} VALUES (?, ?)", self.table),
                    [id, &serde_json::to_string(document)?],
                )?,
                None => database.write(&format!("DELETE FROM {} WHERE id = ?", self.table), [id])?,
            };
        }
        Ok(())
    }

    pub fn undo(&mut self) {
        for (id, before) in self.before.drain() {
            self.loaded.remove(&id);
            self.loaded.extend(before.map(|document| (id, document)));
        }
    }

    /// Takes them as they are now for the start of the next changes.
    pub fn settle(&mut self) {
        self.before.clear();
    }

    /// Frees the memory of all that are unchanged.
    pub fn unload(&mut self) {
        self.loaded.retain(|id, _| self.before.contains_key(id));
    }

    fn touch(&mut self, id: &str) {
        if !self.before.contains_key(id) {
            self.before.insert(id.to_owned(), self.loaded.get(id).cloned());
        }
    }
}
