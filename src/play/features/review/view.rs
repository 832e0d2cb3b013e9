//! The review's panel: the graph, the turning points, the tabs and the buttons.

use super::explorer::explorer;
use super::graph::graph;
use super::lines::lines;
use super::state::{ReviewAction, ReviewScreen};
use super::status::{Guidance, guidance};
use crate::coach::TurningPoint;
use crate::play::action::Action;
use crate::play::open_game::{GameTree, Step, TextLimit, Turn};
use crate::play::request::ReviewTab;
use crate::play::widgets::comment::comment_box;
use crate::play::widgets::element::{Element, div, element, span};
use crate::play::widgets::game_panel::{coach_buttons, game_panel};
use crate::play::widgets::icons::Icon;
use crate::play::widgets::moves::{move_name, move_number, step_button};
use crate::play::widgets::panel::{Panel, ReviewPanel, retry_button};
use crate::play::widgets::status::{advice_status, status_line};
use crate::play::widgets::ui::{Ui, button};
use crate::text::{AdviceLabel, Label, StudyLabel};

pub fn panel(screen: &ReviewScreen, ui: &Ui) -> Panel {
    let (mut panel, open) = (game_panel(ui, &screen.game, &screen.cursor, Turn::Nobody), screen.game.read());
    let Guidance { status, steps } = guidance(screen, ui);
    if let Some(status) = advice_status(ui, status) {
        panel.status = status_line(ui, &status);
    }
    if ui.has_engine_failed() {
        panel.steps = vec![retry_button(ui)];
    } else if ui.error.is_none() && !ui.is_playing_back {
        panel.steps = steps;
    }
    panel.advice = screen.has_review().then(|| turning_points(screen, ui));
    panel.buttons = buttons(screen, ui);
    let (tab, line) = (screen.tab(ui), open.game().path(open.game().follow(screen.review.moves())));
    panel.attributes.push(("data-study", tab.into()));
    let pane = match tab {
        ReviewTab::Brief | ReviewTab::Moves => None,
        ReviewTab::Engine => Some(lines(screen, ui)),
        ReviewTab::Explorer => Some(explorer(screen, ui)),
        ReviewTab::Notes => Some(notes(screen, ui)),
    };
    panel.review = Some(ReviewPanel {
        graph: screen.has_review().then(|| graph(screen, ui)),
        marks: screen
            .review
            .turning_points()
            .iter()
            .filter_map(|point| Some((*line.get(point.position)?, point.mark())))
            .collect(),
        tabs: tabs(tab, ui),
        pane: pane.map(|pane| div("pane").child(pane)),
    });
    panel
}

/// The move that lost the game comes before the lesser ones.
fn turning_points(screen: &ReviewScreen, ui: &Ui) -> Element {
    if !screen.review.is_done() {
        let (judged, all) = screen.review.progress();
        let progress = element("progress").set("aria-label", ui.say(AdviceLabel::Review));
        return div("advice").child(progress.set("max", all.to_string()).set("value", judged.to_string()));
    }
    let (found, decisive) = (screen.review.turning_points(), screen.review.decisive());
    let is_decisive = |point: &&TurningPoint| decisive == Some(point.position);
    let chip = |point: &TurningPoint| {
        let (ply, played, mover) =
            (point.position + 1, screen.names[point.position], ui.appearance.shown(point.mover));
        button("point", Action::message(ReviewAction::Visit(ply)))
            .set("aria-label", move_name(ui, move_number(ui, ply), played, mover))
            .set("data-mark", point.mark())
            .flag(
                "aria-current",
                screen.trying.map_or(screen.ply(), |position| Some(position + 1)) == Some(ply),
            )
            .child(span("disc").set("data-colour", mover.name()))
            .child(span("number").text(format!("{} ", move_number(ui, ply))))
            .text(played.to_string())
    };
    let in_order = found.iter().filter(is_decisive).chain(found.iter().filter(|it| !is_decisive(it)));
    let points = ui
        .named_group("points", AdviceLabel::TurningPoints)
        .flag(Element::LIST, true)
        .children(in_order.map(chip));
    let save = ui.button("link", StudyLabel::SaveFindings, Action::message(ReviewAction::SaveFindings));
    div("advice").children(if found.is_empty() { Vec::new() } else { vec![points, save] })
}

fn notes(screen: &ReviewScreen, ui: &Ui) -> Element {
    let open = screen.game.read();
    let game = open.game();
    let title = (!game.title.is_empty()).then(|| element("h2").user_text(&game.title, TextLimit::NAME));
    let comment =
        comment_box(ui, game, screen.cursor.node(game), |text| Action::message(ReviewAction::Comment(text)));
    div("notes").child(title).child(comment)
}

fn tabs(current: ReviewTab, ui: &Ui) -> Element {
    let all = [
        (ReviewTab::Moves, Label::Moves),
        (ReviewTab::Engine, StudyLabel::Engine.into()),
        (ReviewTab::Explorer, StudyLabel::Explorer.into()),
        (ReviewTab::Notes, StudyLabel::Notes.into()),
    ];
    let tab = |&(tab, label): &(ReviewTab, Label)| {
        ui.button("tab", label, Action::message(ReviewAction::Choose(tab))).pressed(tab == current)
    };
    div("tabs").children(all[usize::from(!ui.browser.preferences.is_compact)..].iter().map(tab))
}

fn buttons(screen: &ReviewScreen, ui: &Ui) -> Element {
    div("buttons")
        .child(ui.tool(Icon::Close, Label::Close, Action::Close))
        .children(
            [Step::Previous, Step::Next]
                .map(|step| step_button(ui, step, &screen.cursor).flag("data-step", true)),
        )
        .children(coach_buttons(ui, screen.game.read().game(), &screen.cursor, Turn::Nobody))
}
