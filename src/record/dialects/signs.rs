//! The signs of a record: those that show as nothing, those that end a word, and those that count in a keyword.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::record::look_alikes::plain;

/// Control codes, and marks of byte order, of direction and of breaks, which show as nothing.
pub fn is_invisible(sign: char) -> bool {
    matches!(sign, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
        || matches!(sign, '\u{fe0f}' | '\u{feff}')
        || (sign.is_control() && !sign.is_whitespace())
}

pub fn ends_word(sign: char) -> bool {
    sign.is_whitespace() || ",;|\"()[]{}.:!?*`<".contains(plain(sign))
}

/// The letters and digits of a short text, in small ASCII and without accents, to compare with known
/// words. It is empty for a text longer than any of those.
pub fn key(text: &str) -> String {
    const LONGEST: usize = 120;
    let small = |sign: char| match sign {
        sign if sign.is_ascii() => sign.is_ascii_alphanumeric().then(|| sign.to_ascii_lowercase()),
        sign => (!is_invisible(sign) && !is_combining_mark(sign)).then_some(sign),
    };
    if text.len() > LONGEST {
        String::new()
    } else {
        text.chars().map(plain).nfd().filter_map(small).collect()
    }
}
