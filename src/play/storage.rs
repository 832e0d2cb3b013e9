//! What the browser keeps between visits: versioned JSON objects, each under a key. `docs/formats.md`
//! describes them.

use serde_json::{Map, Value};

use super::Effect;
use super::library::GameKey;

/// Every key starts so, because other sites' pages may share the storage.
pub const KEY_PREFIX: &str = "trax.";

/// In the storage that belongs to one tab.
pub const TAB_KEY: &str = "trax.tab";

pub type Fields = Map<String, Value>;

/// A key, and the version of its contents that this page understands.
#[derive(Clone, Copy)]
pub struct Format {
    pub key: &'static str,
    pub version: u64,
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

/// `None` if the text is damaged or of another version.
pub(super) fn read_fields(text: &str, version: u64) -> Option<Fields> {
    let Value::Object(fields) = serde_json::from_str(text).ok()? else { return None };
    (fields.get("version")?.as_u64()? == version).then_some(fields)
}

pub(super) fn write_fields(mut fields: Fields, changes: Vec<(&str, Value)>, version: u64) -> String {
    for (name, value) in changes.into_iter().chain([("version", version.into())]) {
        fields.insert(name.to_owned(), value);
    }
    Value::Object(fields).to_string()
}

/// A copy of the browser's storage. It changes only when the browser says that the storage has, so it stays
/// true when a write fails or another tab writes.
#[derive(Clone, Debug, Default)]
pub struct Storage {
    entries: Vec<(String, String)>,
}

impl Storage {
    pub fn new(entries: Vec<(String, String)>) -> Storage {
        Storage { entries }
    }

    /// The games, which the library looks after, and the rest.
    pub(super) fn split(&self) -> (Vec<(GameKey, String)>, Storage) {
        let (mut games, mut rest) = (Vec::new(), Storage::default());
        for (key, text) in self.entries.iter().cloned() {
            match GameKey::parse(&key) {
                Some(key) => games.push((key, text)),
                None => rest.entries.push((key, text)),
            }
        }
        (games, rest)
    }

    pub fn note(&mut self, key: String, text: Option<String>) {
        self.entries.retain(|(known, _)| *known != key);
        self.entries.extend(text.map(|text| (key, text)));
    }

    fn text(&self, key: &str) -> Option<&str> {
        self.entries.iter().find(|(known, _)| known == key).map(|(_, text)| text.as_str())
    }

    /// `None` if there is nothing, or it is damaged or of another version.
    pub fn read(&self, format: Format) -> Option<Fields> {
        read_fields(self.text(format.key)?, format.version)
    }

    /// Changes these fields and keeps the others. Text that cannot be read is first copied to a free key.
    pub fn write(&self, format: Format, changes: Vec<(&str, Value)>) -> Effect {
        let known = self.read(format);
        let unreadable = self.text(format.key).filter(|_| known.is_none());
        let mut writes =
            Vec::from_iter(unreadable.map(|text| (self.aside_key(format, text), text.to_owned())));
        writes
            .push((format.key.to_owned(), write_fields(known.unwrap_or_default(), changes, format.version)));
        Effect::Store(writes)
    }

    fn aside_key(&self, format: Format, text: &str) -> String {
        let mut keys = (1_u32..).map(|number| format!("{}.aside.{number}", format.key));
        keys.find(|key| self.text(key).is_none_or(|held| held == text)).expect("some key is free")
    }
}
