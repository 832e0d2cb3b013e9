//! A link to send.

use super::element::{Element, Trigger, div, element};
use super::ui::Ui;
use crate::play::action::Action;
use crate::play::event::{Event, ShareEvent};
use crate::play::ids;
use crate::text::{Label, LiveLabel};

/// Offers this text to the share sheet, or else copies it.
#[derive(Debug, PartialEq)]
pub struct SendText(pub String);

/// A link to copy by hand, which is the only way where the browser has no clipboard.
pub fn link_field(ui: &Ui, link: &str) -> Element {
    let field = element("input").set("id", ids::LINK).set("value", link.to_owned()).flag("readonly", true);
    ui.field(
        Label::Link,
        field.on(Trigger::Copy, Action::Event(Event::Share(ShareEvent::Sent(link.to_owned())))),
    )
}

pub fn link_and_button(ui: &Ui, link: &str, note: Option<Label>, class: &'static str) -> [Element; 2] {
    let send = if ui.browser.can_share { Label::SendLink } else { Label::CopyLink };
    [
        link_field(ui, link).child(note.map(|note| ui.label("note", note))),
        ui.button(class, send, Action::message(SendText(link.to_owned()))).flag("autofocus", true),
    ]
}

/// `code` is as `www/qr.js` writes it. Its room is kept while it is being made.
pub fn qr_picture(ui: &Ui, code: Option<&str>) -> Element {
    let picture = code.and_then(|code| code.split_once(' ')).map(|(size, path)| {
        element("svg")
            .set("viewBox", format!("0 0 {size} {size}"))
            .set("role", "img")
            .set("aria-label", ui.say(LiveLabel::QrCode))
            .child(element("path").set("d", path.to_owned()))
    });
    div("qr-code").child(picture)
}
