//! The links into a club, and its code on show.

use super::page::Seen;
use crate::live::ClubCode;
use crate::play::widgets::element::{Element, div, span};
use crate::play::widgets::link::qr_picture;
use crate::play::widgets::ui::Ui;
use crate::text::{ClubLabel, LiveLabel};

pub const CLUB_LINK: &str = "#club=";
pub const SCREEN_LINK: &str = "#screen=";

pub fn club_link(address: &str, code: &ClubCode) -> String {
    [address, CLUB_LINK, code.as_str()].concat()
}

/// The code, in letters and to scan, and the address to type.
pub fn invitation(seen: &Seen, ui: &Ui) -> Element {
    let address = &ui.browser.address;
    let typed = address.split_once("://").map_or(&address[..], |(_, rest)| rest).trim_end_matches('/');
    let words = div("words")
        .child(ui.label("note", ClubLabel::ScanToJoin))
        .child(span("code").text(seen.club.code.spaced()))
        .child(span("address").text(typed))
        .child(ui.browser.is_local().then(|| ui.label("note", LiveLabel::OnlyThisMachine)));
    div("club-code")
        .child(qr_picture(ui, seen.live.code_of(&club_link(address, &seen.club.code))))
        .child(words)
}
