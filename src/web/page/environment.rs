//! What the browser knows about its user.

use js_sys::Reflect;
use web_sys::Element;

use super::{live, push, storage};
use crate::board::scene::Theme;
use crate::play::{Calendar, Environment, Preferences};
use crate::text::{Catalogue, Day, Language};
use crate::web::platform::globals::{meta, meta_tags, window};
use crate::web::platform::media::{DARK, FORCED_COLOURS, REDUCED_MOTION, ROOMY, matches};
use crate::web::platform::{address, fluent, history, share};

pub fn read() -> Environment {
    let named = |(language, tag): (Language, Element)| Some((language, tag.get_attribute("title")?));
    Environment {
        languages: language_tags().filter_map(named).collect(),
        parameters: address::parameters(),
        preferences: preferences(),
        storage: storage::read(),
        tab: storage::read_tab(),
        history_depth: history::depth(),
        address: address::base(),
        network_address: meta("trax-network"),
        can_share: share::has_share_sheet(),
        token: live::new_token(),
        push: push::support(),
        cores: window().navigator().hardware_concurrency() as usize,
        seed: js_sys::Math::random().to_bits(),
    }
}

/// The build writes a `<meta>` tag for each language.
fn language_tags() -> impl Iterator<Item = (Language, Element)> {
    meta_tags("trax-language").filter_map(|tag| Some((Language::from_tag(&tag.get_attribute("lang")?)?, tag)))
}

pub fn language_address(language: Language) -> Option<String> {
    language_tags().find(|&(other, _)| other == language)?.1.get_attribute("content")
}

/// The language that `start.js` has fetched beside the WebAssembly.
pub fn first_catalogue() -> Option<Catalogue> {
    let fetched = Reflect::get(&js_sys::global(), &"traxLanguage".into()).ok()?;
    let field = |name: &str| Reflect::get(&fetched, &name.into()).ok()?.as_string();
    Catalogue::parse(fluent::parse, Language::from_tag(&field("tag")?)?, &field("source")?)
}

pub fn calendar() -> Calendar {
    let date = js_sys::Date::new_0();
    let today = Day { year: date.get_full_year(), month: date.get_month() + 1, day: date.get_date() };
    Calendar { milliseconds: date.get_time() as u64, today }
}

pub fn preferences() -> Preferences {
    Preferences {
        theme: if matches(DARK) { Theme::Dark } else { Theme::Light },
        reduced_motion: matches(REDUCED_MOTION),
        forced_colours: matches(FORCED_COLOURS),
        is_compact: !matches(ROOMY),
    }
}
