//! What is asked of a Fluent library.
//!
//! The page uses Fluent's JavaScript library, which has the browser's plural rules and so is a tenth of the size of
//! the Rust one. The server and native tests use the Rust one.

use std::borrow::Cow;

use super::language::Language;

/// The value of a message's variable.
pub enum Value<'a> {
    /// It chooses plural forms, and is written as plain digits.
    Number(i64),
    Text(Cow<'a, str>),
}

/// A Fluent file that has been parsed.
pub trait Messages {
    /// `None` if the file lacks the message. Variables get no marks to isolate their direction, since those would
    /// end up in titles, files and copied text.
    fn format(&self, id: &str, variables: &[(&str, Value)]) -> Option<String>;
}

/// Parses a Fluent file. An entry with a syntax error is left out, so that one slip does not cost the whole language.
pub type Parser = fn(Language, &str) -> Box<dyn Messages>;
