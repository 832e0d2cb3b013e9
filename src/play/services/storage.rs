//! The settings and the progress in the browser's storage: versioned JSON objects, each under a key.
//! `docs/contributing/formats.md` describes them.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::play::effect::Effect;

/// Every key starts with this, because other sites' pages may share the storage.
pub const KEY_PREFIX: &str = "trax.";

/// In the storage that belongs to one tab.
pub const TAB_KEY: &str = "trax.tab";

pub type Fields = Map<String, Value>;

/// A key, and the version of its contents that this page understands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    pub key: &'static str,
    pub version: u64,
}

/// `None` if the text is damaged or of another version.
pub fn read_fields(text: &str, version: u64) -> Option<Fields> {
    let Value::Object(fields) = serde_json::from_str(text).ok()? else { return None };
    (fields.get("version")?.as_u64()? == version).then_some(fields)
}

pub fn write_fields(mut fields: Fields, version: u64) -> String {
    fields.insert("version".to_owned(), version.into());
    Value::Object(fields).to_string()
}

/// For a struct with a default for every field: one that is missing, or whose value is not known, has that default.
pub fn known_fields<T: DeserializeOwned + Default>(fields: &Fields) -> T {
    let read = |fields: Fields| T::deserialize(&Value::Object(fields)).ok();
    let is_known = |field: &(String, Value)| read(Fields::from_iter([field.clone()])).is_some();
    read(fields.clone())
        .or_else(|| read(fields.clone().into_iter().filter(is_known).collect()))
        .unwrap_or_default()
}

pub fn fields_of(value: &impl Serialize) -> Fields {
    match serde_json::to_value(value) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("a struct of plain values is an object"),
    }
}

/// A copy of the browser's storage, and the changes that are not in it yet. The copy changes only when the
/// browser says that the storage has, so it stays true when a write fails or another tab writes.
#[derive(Default)]
pub struct Storage {
    entries: Vec<(String, String)>,
    unsaved: Vec<(Format, String, Value)>,
    /// The same for keys whose text is written whole.
    unsaved_texts: Vec<(String, String)>,
    needs_writing: bool,
    /// The last write left something unsaved.
    is_failing: bool,
}

impl Storage {
    pub fn set_all(&mut self, entries: Vec<(String, String)>) {
        self.entries = entries;
    }

    pub fn set(&mut self, key: String, text: Option<String>) {
        self.entries.retain(|(known, _)| *known != key);
        self.entries.extend(text.map(|text| (key, text)));
    }

    /// These are the writes of an [`Effect::Store`] that succeeded.
    pub fn on_stored(&mut self, written: Vec<(String, String)>) {
        for (key, text) in written {
            self.unsaved.retain(|(format, ..)| format.key != key);
            self.unsaved_texts.retain(|unsaved| (&unsaved.0, &unsaved.1) != (&key, &text));
            self.set(key, Some(text));
        }
        self.is_failing = !self.unsaved.is_empty() || !self.unsaved_texts.is_empty();
    }

    /// It is tried again until it has been stored.
    pub fn put(&mut self, key: String, text: String) {
        self.unsaved_texts.retain(|(other, _)| *other != key);
        if self.text(&key) != Some(&text) {
            self.unsaved_texts.push((key, text));
            self.needs_writing = true;
        }
    }

    pub fn remove(&mut self, key: String) -> Effect {
        self.unsaved_texts.retain(|(other, _)| *other != key);
        self.set(key.clone(), None);
        Effect::Remove(key)
    }

    pub fn cannot_save_texts(&self) -> bool {
        self.is_failing && !self.unsaved_texts.is_empty()
    }

    pub fn cannot_save(&self, format: Format) -> bool {
        self.is_failing && self.unsaved.iter().any(|(unsaved, ..)| *unsaved == format)
    }

    /// With the changes that are not saved yet. It is empty if the text is missing, damaged or of another version.
    pub fn read(&self, format: Format) -> Fields {
        let mut fields = self.stored(format).unwrap_or_default();
        for (_, name, value) in self.unsaved.iter().filter(|(unsaved, ..)| *unsaved == format) {
            fields.insert(name.clone(), value.clone());
        }
        fields
    }

    /// Changes the fields that differ between the two, and keeps the others.
    pub fn change(&mut self, format: Format, before: &Fields, after: Fields) {
        for (name, value) in after.into_iter().filter(|(name, value)| before.get(name) != Some(value)) {
            self.unsaved.retain(|(other, field, _)| (*other, field) != (format, &name));
            self.unsaved.push((format, name, value));
            self.needs_writing = true;
        }
    }

    pub fn retry(&mut self) {
        self.needs_writing = true;
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        if !std::mem::take(&mut self.needs_writing) {
            return Vec::new();
        }
        let mut formats = Vec::new();
        for (format, ..) in &self.unsaved {
            formats.extend((!formats.contains(format)).then_some(*format));
        }
        let texts = (!self.unsaved_texts.is_empty()).then(|| Effect::Store(self.unsaved_texts.clone()));
        formats.into_iter().map(|format| self.write(format)).chain(texts).collect()
    }

    /// Text that cannot be read is first copied to a free key.
    fn write(&self, format: Format) -> Effect {
        let mut writes = Vec::new();
        if let (Some(text), None) = (self.text(format.key), self.stored(format)) {
            writes.push((self.aside_key(format, text), text.to_owned()));
        }
        writes.push((format.key.to_owned(), write_fields(self.read(format), format.version)));
        Effect::Store(writes)
    }

    pub fn entries(&self) -> &[(String, String)] {
        &self.entries
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        self.entries.iter().find(|(known, _)| known == key).map(|(_, text)| text.as_str())
    }

    fn stored(&self, format: Format) -> Option<Fields> {
        read_fields(self.text(format.key)?, format.version)
    }

    fn aside_key(&self, format: Format, text: &str) -> String {
        let mut keys = (1_u32..).map(|number| format!("{}.aside.{number}", format.key));
        keys.find(|key| self.text(key).is_none_or(|held| held == text)).expect("some key is free")
    }
}
