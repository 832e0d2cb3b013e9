//! What every dialog has: a title, a way to close it, and perhaps a last button and notices.

use super::element::{Element, Trigger, div, element};
use super::header::{Section, page_header, section_tabs};
use super::icons::Icon;
use super::ui::Ui;
use crate::play::action::Action;
use crate::text::{Label, Sentence};

pub struct Dialog {
    /// Of its element, for the styles.
    pub id: &'static str,
    pub title: Sentence,
    pub body: Element,
    /// It lies below the part that scrolls, so it is always in sight and covers nothing.
    pub footer: Option<Element>,
    /// Otherwise they wait until it is closed.
    pub has_notices: bool,
    /// It is a further step of the dialog under it, so its button says Back.
    pub is_step: bool,
    /// It lies on a list that hid the board, so the board stays hidden.
    pub is_over_section: bool,
}

impl Dialog {
    pub fn new(id: &'static str, title: impl Into<Sentence>, body: Element) -> Dialog {
        Dialog {
            id,
            title: title.into(),
            body,
            footer: None,
            has_notices: true,
            is_step: false,
            is_over_section: false,
        }
    }

    pub fn with_footer(self, footer: Element) -> Dialog {
        Dialog { footer: Some(footer), ..self }
    }

    pub fn without_notices(self) -> Dialog {
        Dialog { has_notices: false, ..self }
    }

    pub fn into_step(self) -> Dialog {
        Dialog { is_step: true, ..self }
    }
}

/// One that a tab leads to fills the window, and has a header and tabs of its own.
pub fn dialog_element(ui: &Ui, dialog: Dialog, section: Option<Section>, strips: [Element; 2]) -> Element {
    let title = element("h2").set("id", "dialog-title").text(ui.say(dialog.title));
    let (icon, close) =
        if dialog.is_step { (Icon::Previous, Label::Back) } else { (Icon::Close, Label::Close) };
    let heading = match section {
        Some(_) => page_header(ui, title, None, false),
        None => div("heading").child(title).child(ui.tool(icon, close, Action::Close)),
    };
    element("dialog")
        .set("id", dialog.id)
        .set("aria-labelledby", "dialog-title")
        .on(Trigger::Dismiss, Action::Close)
        .flag("data-place", section.is_some())
        .flag("data-over-place", dialog.is_over_section)
        .child(heading)
        .child(section.map(|section| section_tabs(ui, section)))
        .child(dialog.body)
        .child(dialog.footer)
        .children(strips)
}
