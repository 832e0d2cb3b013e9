//! The dialog that sends a link, and saves the game or its picture.

use super::controls::Choice;
use super::{LINK_ID, View};
use crate::play::element::{Element, div, element};
use crate::play::words::{Label, Sentence};
use crate::play::{Action, Dialog, ShareAction};

impl View<'_> {
    pub(super) fn share(&self, is_whole: bool) -> Element {
        let session = &self.app.session;
        let extent = |words: Sentence, whole| Choice {
            text: self.words.say(&words),
            is_chosen: whole == is_whole,
            action: Action::Open(Dialog::Share { is_whole: whole }),
        };
        let extents = vec![extent(Label::WholeGame.into(), true), extent(Label::UpToHere.into(), false)];
        let link =
            element("input").set("id", LINK_ID).set("value", self.app.link(is_whole)).flag("readonly", true);
        let send = if self.app.address.can_share { Label::SendLink } else { Label::CopyLink };
        let save = |label, action| self.button("pill", label, Action::Share(action));
        let files = div("row files")
            .child(save(Label::GameFile, ShareAction::SaveGame))
            .child(save(Label::PngPicture, ShareAction::SavePng))
            .child(save(Label::SvgPicture, ShareAction::SaveSvg));
        div("body")
            .child(
                (session.place() < session.length())
                    .then(|| self.choices("extent", Label::LinkHolds, extents)),
            )
            .child(self.field(Label::Link, link).child(self.label("note", Label::AboutLinks)))
            .child(
                self.button("pill primary", send, Action::Share(ShareAction::Send)).flag("autofocus", true),
            )
            .child(self.group(Label::SaveAs).child(files))
    }
}
