//! What every screen has round it: the logo or the way home, the four tabs, help and the settings.

use super::element::{Element, div, element};
use super::icons::Icon;
use super::ui::Ui;
use crate::board::scene::{Appearance, single_tile};
use crate::play::action::Action;
use crate::play::request::Request;
use crate::rules::{Colour, Tile};
use crate::text::{Label, TrainingLabel};

/// One of the four tabs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Play,
    Learn,
    Puzzles,
    Games,
}

/// `title` stands beside the logo.
pub fn page_header(ui: &Ui, title: Element, share: Option<Action>, can_leave: bool) -> Element {
    let logo = single_tile(Tile::TopLeft, Appearance { starter: Colour::White, ..ui.appearance });
    let home = || ui.tool(Icon::Home, Label::Home, Request::Home);
    let tools = div("utilities")
        .child(share.map(|share| ui.tool(Icon::Share, Label::Share, share)))
        .child(ui.icon_button(Icon::Help, Label::Rules, Request::Help))
        .child(ui.icon_button(Icon::Settings, Label::Settings, Request::Settings));
    element("header").child(can_leave.then(home)).child(div("logo").child(logo).child(title)).child(tools)
}

pub fn section_tabs(ui: &Ui, current: Section) -> Element {
    let tabs: [(_, _, Label, Action); 4] = [
        (Section::Play, Icon::Play, Label::Play, Action::ShowPlay),
        (Section::Learn, Icon::Learn, TrainingLabel::Learn.into(), Request::Lessons(None).into()),
        (Section::Puzzles, Icon::Puzzle, TrainingLabel::Puzzles.into(), Request::Puzzles(None).into()),
        (Section::Games, Icon::Games, Label::Games, Request::Games.into()),
    ];
    element("nav").children(tabs.map(|(section, icon, label, action)| {
        ui.tool(icon, label, action).set_if("aria-current", (section == current).then_some("page"))
    }))
}
