//! The progress as a line of an exported file, and adding such a line to this browser's.

use super::state::Progress;
use crate::coach::puzzle::Rating;
use crate::play::services::storage::{read_fields, write_fields};
use crate::record::PROGRESS_LINE;

/// With its line break.
pub fn progress_line(progress: &Progress) -> String {
    format!("{PROGRESS_LINE}{}\n", write_fields(progress.fields(), Progress::FORMAT.version))
}

/// Adds what was achieved elsewhere, and loses nothing that was achieved here.
pub fn merge_progress(own: &mut Progress, mut other: Progress) {
    if own.puzzles.is_empty() && own.rating == Rating::default() {
        (own.rating, own.variant) = (other.rating, other.variant);
    }
    other.missed.retain(|id| !own.puzzles.contains(id));
    let lists = [
        (&mut own.lessons, other.lessons),
        (&mut own.puzzles, other.puzzles),
        (&mut own.missed, other.missed),
        (&mut own.beaten, other.beaten),
    ];
    for (ids, mut theirs) in lists {
        theirs.retain(|id| !ids.contains(id));
        ids.append(&mut theirs);
    }
    if other.rating.tried > own.rating.tried || own.ratings.is_empty() && other.rating == own.rating {
        own.rating = other.rating;
        own.ratings = other.ratings;
    }
    other.results.into_iter().for_each(|result| own.add_result(result));
    own.mistakes.merge(other.mistakes);
    other.unexamined.retain(|game| !own.unexamined.contains(game));
    own.unexamined.append(&mut other.unexamined);
    own.daily.merge(other.daily);
    own.best_run = own.best_run.max(other.best_run);
    own.lesson_place = own.lesson_place.take().or(other.lesson_place);
}

/// Takes the progress out of a file that starts with it.
pub fn take_progress(bytes: &mut Vec<u8>) -> Option<Progress> {
    let length = bytes.iter().position(|&byte| byte == b'\n').unwrap_or(bytes.len());
    let line =
        str::from_utf8(&bytes[..length]).ok()?.trim_start_matches('\u{feff}').strip_prefix(PROGRESS_LINE)?;
    let progress = Progress::of(&read_fields(line, Progress::FORMAT.version)?);
    // The line break stays, so that an error names the right line.
    bytes.drain(..length);
    Some(progress)
}
