//! The two files that are fetched when they are first wanted.

use crate::coach::{DataError, lesson, puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    Lessons,
    Puzzles,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FetchFailure {
    Unreachable,
    /// It is not the file that this page was built with.
    Different,
}

/// FNV-1a.
const fn fingerprint(bytes: &[u8]) -> u32 {
    let (mut hash, mut index) = (0x811c_9dc5_u32, 0);
    while index < bytes.len() {
        hash = (hash ^ bytes[index] as u32).wrapping_mul(0x0100_0193);
        index += 1;
    }
    hash
}

impl Material {
    /// Worked out by the compiler: the files themselves are not linked in.
    fn fingerprint(self) -> u32 {
        match self {
            Material::Lessons => const { fingerprint(include_bytes!("../../../www/lessons.txt")) },
            Material::Puzzles => const { fingerprint(include_bytes!("../../../www/puzzles.txt")) },
        }
    }

    /// Its name in `www/`. The built page says what it is called on the site.
    pub fn file(self) -> &'static str {
        if self == Material::Lessons { lesson::FILE } else { puzzle::FILE }
    }

    /// What comes before the id in a link.
    pub(in crate::play) fn link_prefix(self) -> &'static str {
        if self == Material::Lessons { "#lesson=" } else { "#puzzle=" }
    }

    /// What the first link within `text` names.
    pub(in crate::play) fn find_link(text: &str) -> Option<(Material, String)> {
        [Material::Lessons, Material::Puzzles].into_iter().find_map(|material| {
            let rest = text.split_once(material.link_prefix())?.1;
            let id = rest.split(|sign: char| !sign.is_ascii_alphanumeric() && sign != '-').next()?;
            Some((material, id.to_ascii_lowercase()))
        })
    }
}

pub enum Shelf<T> {
    Empty,
    Fetching,
    Failed(FetchFailure),
    Ready(Vec<T>),
}

impl<T> Shelf<T> {
    pub fn items(&self) -> &[T] {
        if let Shelf::Ready(items) = self { items } else { &[] }
    }

    pub fn failure(&self) -> Option<FetchFailure> {
        if let Shelf::Failed(failure) = self { Some(*failure) } else { None }
    }

    /// Whether the file must be fetched.
    pub fn order(&mut self) -> bool {
        let is_needed = matches!(self, Shelf::Empty | Shelf::Failed(_));
        if is_needed {
            *self = Shelf::Fetching;
        }
        is_needed
    }

    pub fn receive(
        material: Material,
        text: Option<&str>,
        read: fn(&str) -> Result<Vec<T>, DataError>,
    ) -> Self {
        let Some(text) = text else { return Shelf::Failed(FetchFailure::Unreachable) };
        let items = (fingerprint(text.as_bytes()) == material.fingerprint()).then(|| read(text).ok());
        items.flatten().map_or(Shelf::Failed(FetchFailure::Different), Shelf::Ready)
    }
}
