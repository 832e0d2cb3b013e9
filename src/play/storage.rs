//! What the browser keeps between visits: versioned JSON objects, each under a key. `docs/formats.md`
//! describes them.

use serde_json::{Map, Value};

use super::Effect;

/// Every key starts so, because other sites' pages may share the storage.
pub const KEY_PREFIX: &str = "trax.";

pub type Fields = Map<String, Value>;

/// A key, and the version of its contents that this page understands.
#[derive(Clone, Copy)]
pub struct Format {
    pub key: &'static str,
    pub version: u64,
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

    pub fn note(&mut self, key: String, text: Option<String>) {
        self.entries.retain(|(known, _)| *known != key);
        self.entries.extend(text.map(|text| (key, text)));
    }

    fn text(&self, key: &str) -> Option<&str> {
        self.entries.iter().find(|(known, _)| known == key).map(|(_, text)| text.as_str())
    }

    /// `None` if there is nothing, or it is damaged or of another version.
    pub fn read(&self, format: Format) -> Option<Fields> {
        let Value::Object(fields) = serde_json::from_str(self.text(format.key)?).ok()? else { return None };
        (fields.get("version")?.as_u64()? == format.version).then_some(fields)
    }

    /// Changes these fields and keeps the others. Text that cannot be read is first copied to a free key.
    pub fn write(&self, format: Format, changes: Vec<(&str, Value)>) -> Effect {
        let known = self.read(format);
        let unreadable = self.text(format.key).filter(|_| known.is_none());
        let mut writes =
            Vec::from_iter(unreadable.map(|text| (self.aside_key(format, text), text.to_owned())));
        let mut fields = known.unwrap_or_default();
        for (name, value) in changes.into_iter().chain([("version", format.version.into())]) {
            fields.insert(name.to_owned(), value);
        }
        writes.push((format.key.to_owned(), Value::Object(fields).to_string()));
        Effect::Store(writes)
    }

    fn aside_key(&self, format: Format, text: &str) -> String {
        let mut keys = (1_u32..).map(|number| format!("{}.aside.{number}", format.key));
        keys.find(|key| self.text(key).is_none_or(|held| held == text)).expect("some key is free")
    }
}
