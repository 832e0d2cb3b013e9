//! The whole page: the header, the board, the panel beside it and any dialog.

use super::board::board_area;
use super::dialog::{Dialog, dialog_element};
use super::dock::side_panel;
use super::element::{Element, Trigger, div, element};
use super::header::{Section, page_header, section_tabs};
use super::notices::Notices;
use super::panel::Panel;
use super::ui::{Ui, button};
use crate::board::scene::Theme;
use crate::play::action::{Action, MoveBoxAction};
use crate::play::ids;
use crate::play::page_state::PageState;
use crate::rules::Shape;
use crate::text::{Label, Language};

pub struct Page {
    pub language: Language,
    pub theme: Theme,
    /// What the tab says before the site's own title.
    pub tab_note: Option<String>,
    pub root: Element,
}

/// What the open screens put on the page.
pub struct Contents<'a> {
    pub panel: Panel,
    pub section: Section,
    /// With the tab that leads to it, if one does.
    pub dialog: Option<(Dialog, Option<Section>)>,
    pub notices: Notices<'a>,
}

pub fn page_root(page: &PageState, Contents { mut panel, section, dialog, notices }: Contents) -> Element {
    let ui = &Ui::new(page);
    // A section has a header and tabs of its own. These stay under it, so that the focus can return to them.
    let hidden = dialog.as_ref().and_then(|(_, section)| section.map(|_| "true"));
    let header = page_header(ui, element("h1").text("Trax"), panel.share.take(), panel.can_go_home);
    let root = panel.attributes.iter().fold(div("app"), |root, &(name, value)| root.set(name, value));
    let root = root
        .flag("data-move-box", page.has_move_box())
        .flag("data-verdict", panel.verdict.is_some() && !ui.is_result_landing);
    let board = board_area(ui, panel.cover.take(), &page.announcer);
    let strips = notices.strips(ui, dialog.is_none());
    let panel = side_panel(ui, panel, strips, notices.has_any(), move_box(ui, &page.move_box));
    let dialog = dialog.map(|(dialog, section)| {
        let strips = notices.strips(ui, dialog.has_notices);
        dialog_element(ui, dialog, section, strips)
    });
    root.child(header.set_if("aria-hidden", hidden))
        .child(section_tabs(ui, section).set_if("aria-hidden", hidden))
        .child(element("main").child(board).child(panel))
        .child(
            element("input")
                .set("id", ids::FILE)
                .set("type", "file")
                .flag("multiple", true)
                .flag("hidden", true),
        )
        .child(dialog)
}

/// It is always there for scripts and screen readers, even where the styles hide it.
fn move_box(ui: &Ui, text: &str) -> Element {
    let prompt = ui.words.label(Label::TypeAMove);
    let field = element("input")
        .set("id", ids::MOVE_BOX)
        .set("name", "move")
        .set("value", text.to_owned())
        .set("placeholder", prompt.clone())
        .set("aria-label", prompt)
        .set("autocomplete", "off")
        .set("autocapitalize", "characters")
        .set("spellcheck", "false")
        .set("enterkeyhint", "go")
        .on_input(|text| Action::MoveBox(MoveBoxAction::Type(text)));
    let key = |shape: Shape| {
        button("key", Action::MoveBox(MoveBoxAction::TypeShape(shape)))
            .set("aria-label", format!("{} {}", shape.symbol(), ui.words.label(Label::ShapeName(shape))))
            .text(shape.symbol())
    };
    element("form")
        .class("move-box")
        .on(Trigger::Submit, Action::MoveBox(MoveBoxAction::Submit))
        .child(field)
        .children(Shape::ALL.map(key))
}
