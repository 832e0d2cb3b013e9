//! The strips that say what has just been done, or that games cannot be saved.

use super::View;
use super::icons::Icon;
use crate::play::app::Notice;
use crate::play::element::{Element, div, span};
use crate::play::words::{Label, Sentence};
use crate::play::{Action, GamesAction};

impl View<'_> {
    /// It is there even when empty, so that a screen reader hears what comes into it.
    pub(super) fn notices(&self, is_in_front: bool) -> Element {
        let notice = self.app.notice().filter(|_| is_in_front);
        let is_failing = is_in_front && self.app.keeping.library.is_failing();
        div("notices")
            .set("aria-live", "polite")
            .child(notice.map(|notice| self.notice(notice)))
            .child(is_failing.then(|| self.cannot_save()))
    }

    fn notice(&self, notice: &Notice) -> Element {
        let (sentences, can_undo) = match *notice {
            Notice::Plain(label) => (vec![label.into()], false),
            Notice::Edited(label, _) => (vec![label.into()], true),
            Notice::Deleted(ref games) => (vec![Sentence::GamesDeleted(games.len())], true),
            Notice::Added { ref keys, known, is_full } => {
                let mut sentences = vec![Sentence::GamesAdded(keys.len())];
                sentences.extend((known > 0).then_some(Sentence::GamesKnown(known)));
                sentences.extend(is_full.then_some(Label::NoRoomForMore.into()));
                (sentences, !keys.is_empty())
            }
        };
        div("notice")
            .child(span("words").text(self.say_all(&sentences)))
            .child(can_undo.then(|| self.button("link", Label::Revert, Action::Revert)))
            .child(self.icon_button(Icon::Close, Label::Dismiss, Action::Dismiss))
    }

    fn cannot_save(&self) -> Element {
        div("notice warning").child(self.label("words", Label::CannotSave)).child(self.button(
            "link",
            Label::Download,
            Action::Games(GamesAction::ExportUnsaved),
        ))
    }
}
