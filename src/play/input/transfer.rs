//! Text and files that are pasted, dropped or saved.

use crate::play::action::Action;

/// The action for text that is pasted or dropped, or `None` to leave it to the field that it lands in. The move
/// box would run lines together.
pub fn paste_action(has_dialog: bool, text: String, is_in_field: bool) -> Option<Action> {
    let is_for_field = is_in_field && (has_dialog || !text.trim().contains(['\n', '\r']));
    (!is_for_field && !text.trim().is_empty()).then_some(Action::Paste(text))
}

/// Whether files that were pasted or dropped are meant, and not the text that came with them. A spreadsheet
/// copies a picture of its cells beside their text, and a file manager the file's name.
pub fn files_outrank_text(media_type: &str, text: &str) -> bool {
    text.is_empty() || !media_type.starts_with("image/")
}

/// For a file that is saved. Some browsers add ".txt" to the name of anything that is said to be text.
pub fn media_type(name: &str) -> &'static str {
    if name.ends_with(".svg") { "image/svg+xml" } else { "application/octet-stream" }
}
