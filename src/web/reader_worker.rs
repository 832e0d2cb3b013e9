//! The reader of dialects in a web worker. It takes files, and posts each batch of their games as a string.
//!
//! Archives need that reader too, so the same program is the archive worker, whose messages have a text.

use super::archive_worker::ArchiveWorker;
use super::worker_scope::{post, serve};
use crate::record::import::read_batches;

pub fn start() {
    let study = ArchiveWorker::default();
    serve(move |data| {
        let (text, files) = (data.text(), data.read_files()?);
        if !text.is_empty() {
            return study.receive(&text, files);
        }
        read_batches(files).for_each(|batch| post(&batch.to_message().into()));
        Ok(())
    });
}
