//! What the browser knows about its user.

use js_sys::Array;
use web_sys::{MediaQueryList, UrlSearchParams};

use super::{links, storage, window};
use crate::play::{Calendar, Day, Environment, Preferences, Theme};

pub const DARK: &str = "(prefers-color-scheme: dark)";
pub const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";
pub const FORCED_COLOURS: &str = "(forced-colors: active)";

pub fn read() -> Environment {
    let languages = window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect();
    Environment {
        languages,
        parameters: parameters().unwrap_or_default(),
        preferences: preferences(),
        storage: storage::read(),
        tab: storage::read_tab(),
        address: links::address_before(&['?', '#']),
        can_share: links::can_share(),
        seed: js_sys::Math::random().to_bits(),
    }
}

pub fn calendar() -> Calendar {
    let date = js_sys::Date::new_0();
    let today = Day { year: date.get_full_year(), month: date.get_month() + 1, day: date.get_date() };
    Calendar { milliseconds: date.get_time() as u64, today }
}

fn parameters() -> Option<Vec<(String, String)>> {
    let parameters = UrlSearchParams::new_with_str(&window().location().search().ok()?).ok()?;
    let pair = |entry: Array| Some((entry.get(0).as_string()?, entry.get(1).as_string()?));
    Some(Array::from(&parameters).iter().filter_map(|entry| pair(entry.into())).collect())
}

pub fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok()?
}

pub fn preferences() -> Preferences {
    let matches = |query| media(query).is_some_and(|list| list.matches());
    Preferences {
        theme: if matches(DARK) { Theme::Dark } else { Theme::Light },
        reduced_motion: matches(REDUCED_MOTION),
        forced_colours: matches(FORCED_COLOURS),
    }
}
