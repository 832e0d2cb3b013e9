//! The strips that say what has just been done, that something cannot be saved, or that something waits.

use super::element::{Element, div, span};
use super::icons::Icon;
use super::ui::Ui;
use crate::play::action::Action;
use crate::play::feedback::{Feedback, Notice};
use crate::play::request::Request;
use crate::text::Label;

pub struct Notices<'a> {
    pub feedback: &'a Feedback,
    pub warning: Option<Element>,
    /// Those of features.
    pub waiting: Vec<Element>,
}

impl Notices<'_> {
    pub fn has_any(&self) -> bool {
        self.feedback.notice.is_some() || self.warning.is_some() || !self.waiting.is_empty()
    }

    /// The strips that are new, and those that have only moved here from a dialog or the dock. A screen reader hears
    /// what comes into the first, so that is there even when empty.
    pub fn strips(&self, ui: &Ui, is_in_front: bool) -> [Element; 2] {
        let strips = |are_new: bool| {
            let has_notice = is_in_front && self.feedback.is_notice_new == are_new;
            let has_warning = is_in_front && self.feedback.is_warning_new == are_new;
            div("notices")
                .child(if has_notice { self.feedback.notice.as_ref().map(|it| notice(ui, it)) } else { None })
                .child(if has_warning { self.warning.clone() } else { None })
                .children(if is_in_front && are_new { self.waiting.clone() } else { Vec::new() })
        };
        [strips(true).set("aria-live", "polite"), strips(false)]
    }
}

fn notice(ui: &Ui, notice: &Notice) -> Element {
    div("notice")
        .child(span("words").text(ui.words.say_all(&notice.sentences)))
        .child(notice.undo.is_some().then(|| ui.button("link", Label::Revert, Action::Revert)))
        .child(ui.tool(Icon::Close, Label::Dismiss, Action::DismissNotice))
}

pub fn saving_warning(ui: &Ui, offers_bin: bool, has_unsaved_games: bool) -> Element {
    div("notice warning")
        .child(ui.label("words", Label::CannotSave))
        .child(offers_bin.then(|| ui.button("link", Label::MakeRoom, Request::Bin)))
        .child(has_unsaved_games.then(|| ui.button("link", Label::Download, Request::ExportUnsaved)))
}
