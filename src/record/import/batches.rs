//! The worker's side of an import.

use std::iter::from_fn;
use std::rc::Rc;
use std::vec;

use super::{Batch, Fault, File, Found, Request};
use crate::record::{Game, ReadError, Reader, write_game};
use crate::rules::Variant;

/// A batch ends with the game that takes it past this many bytes, so that the page can take it between
/// two frames.
const BATCH_BYTES: usize = 48_000;
/// What an item costs the page beyond its text, counted in bytes.
const ITEM_BYTES: usize = 200;

/// Reads the files of a request. There is at least one item in all, and the last batch has no `progress`.
pub fn read_batches(mut request: Request) -> impl Iterator<Item = Batch> {
    if request.files.is_empty() {
        request.files.push(File { name: String::new(), bytes: Vec::new() });
    }
    let mut import = Some(Import::new(request));
    from_fn(move || {
        let batch = import.as_mut()?.next_batch();
        if batch.progress.is_none() {
            import = None;
        }
        Some(batch)
    })
}

struct Import {
    waiting: vec::IntoIter<File>,
    open: Option<OpenFile>,
    variant: Option<Variant>,
    assumed: Option<Variant>,
    bytes_done: usize,
    bytes_in_all: usize,
}

struct OpenFile {
    name: Rc<str>,
    size: usize,
    reader: Reader,
    /// Whether this is the first of two passes, which chooses the variant.
    is_surveying: bool,
}

impl Import {
    fn new(Request { files, variant }: Request) -> Import {
        let bytes_in_all = files.iter().map(|file| file.bytes.len()).sum();
        Import { waiting: files.into_iter(), open: None, variant, assumed: None, bytes_done: 0, bytes_in_all }
    }

    fn next_batch(&mut self) -> Batch {
        let (mut items, mut bytes) = (Vec::new(), 0);
        while bytes < BATCH_BYTES {
            if self.open.is_none() {
                self.open = self.waiting.next().map(|file| OpenFile::new(file, self.variant));
            }
            let Some(file) = &mut self.open else {
                return Batch { items, progress: None, assumed: self.assumed };
            };
            bytes += ITEM_BYTES;
            if file.is_surveying {
                file.is_surveying = file.reader.survey();
            } else if let Some(game) = file.reader.next() {
                if self.assumed != Some(Variant::Unlimited) {
                    self.assumed = file.reader.assumed_variant().or(self.assumed);
                }
                let item = file.item(game);
                bytes += item.as_ref().map_or(0, |found| found.text.len());
                items.push(item);
            } else {
                self.bytes_done += file.size;
                self.open = None;
            }
        }
        Batch { items, progress: Some(self.progress()), assumed: self.assumed }
    }

    fn progress(&self) -> u32 {
        let of_open_file = self.open.as_ref().map_or(0.0, |file| {
            let share = match (self.variant, file.is_surveying) {
                (Some(_), _) => file.reader.progress(),
                (None, true) => file.reader.progress() / 2.0,
                (None, false) => (1.0 + file.reader.progress()) / 2.0,
            };
            f64::from(share) * file.size as f64
        });
        (100.0 * (self.bytes_done as f64 + of_open_file) / self.bytes_in_all.max(1) as f64) as u32
    }
}

impl OpenFile {
    fn new(File { name, bytes }: File, variant: Option<Variant>) -> OpenFile {
        let reader = Reader::new(&bytes, variant.unwrap_or(Variant::EightByEight).into());
        OpenFile { name: name.into(), size: bytes.len(), reader, is_surveying: variant.is_none() }
    }

    fn item(&self, game: Result<Game, ReadError>) -> Result<Found, Rc<Fault>> {
        let warnings = self.reader.warnings().to_vec();
        game.map(|game| Found { text: write_game(&game).into(), id: game.id, warnings }).map_err(
            |mut error| {
                let as_unlimited = error.as_unlimited.take().map(|game| write_game(&game).into());
                Rc::new(Fault { file: self.name.clone(), error, as_unlimited })
            },
        )
    }
}
