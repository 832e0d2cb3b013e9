use std::fmt;

use serde::{Deserialize, Serialize};

/// The primary part of a language tag, such as `cs`. The site may have no catalogue for it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Language {
    /// In lower case. A tag of two letters ends in a space.
    letters: [u8; 3],
}

impl Language {
    /// The language of a tag such as `cs-CZ`. `None` unless the tag starts with two or three letters.
    pub fn from_tag(tag: &str) -> Option<Language> {
        let primary = tag.split(['-', '_']).next()?.to_ascii_lowercase();
        let letters = match *primary.as_bytes() {
            [first, second] => [first, second, b' '],
            [first, second, third] => [first, second, third],
            _ => return None,
        };
        primary.bytes().all(|byte| byte.is_ascii_lowercase()).then_some(Language { letters })
    }

    /// In lower case, as in `<html lang>`, `?lang=` and the catalogue's file name.
    pub fn tag(&self) -> &str {
        str::from_utf8(self.letters.trim_ascii_end()).unwrap_or_default()
    }
}

impl TryFrom<String> for Language {
    type Error = &'static str;

    fn try_from(tag: String) -> Result<Language, Self::Error> {
        Language::from_tag(&tag).ok_or("this is no language tag")
    }
}

impl From<Language> for String {
    fn from(language: Language) -> String {
        language.tag().to_owned()
    }
}

impl Default for Language {
    fn default() -> Language {
        Language { letters: *b"en " }
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.tag())
    }
}
