mod catalogue;
mod check;
mod languages;
mod wanted;

use std::fs;

pub use libtrax::text::read_catalogue;
use libtrax::text::{Catalogue, Language};

/// Every file in `www/languages/`, with its language.
fn sources() -> Vec<(Language, String)> {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/www/languages")).unwrap();
    let read = |file: fs::DirEntry| {
        let name = file.file_name().into_string().unwrap();
        let language = name.strip_suffix(".ftl").and_then(Language::from_tag);
        let language = language.filter(|language| name == format!("{}.ftl", language.tag()));
        (
            language.unwrap_or_else(|| panic!("{name} is not named like cs.ftl")),
            fs::read_to_string(file.path()).unwrap(),
        )
    };
    files.map(|file| read(file.unwrap())).collect()
}

pub fn catalogues() -> Vec<Catalogue> {
    sources().into_iter().map(|(language, source)| read_catalogue(language, &source).unwrap()).collect()
}

pub fn catalogue(tag: &str) -> Catalogue {
    catalogues().into_iter().find(|catalogue| catalogue.language().tag() == tag).unwrap()
}
