//! What the editor sees in the tiles, the six tiles to pick from, and what can be done next.

use super::state::{Editor, EditorAction, Next};
use crate::board::scene::single_tile;
use crate::play::action::Action;
use crate::play::open_game::Step;
use crate::play::status::{Status, Tone};
use crate::play::widgets::element::{Element, div, element};
use crate::play::widgets::icons::Icon;
use crate::play::widgets::panel::Panel;
use crate::play::widgets::status::{input_status, status_line};
use crate::play::widgets::ui::{Ui, button, list};
use crate::rules::{Colour, LayoutFault, Tile, Variant};
use crate::text::{AdviceLabel, Courses, Label, LiveLabel, Narration, Sentence, StudyLabel};

pub fn panel(editor: &Editor, title: StudyLabel, ui: &Ui) -> Panel {
    let status = status_line(ui, &input_status(ui).unwrap_or_else(|| status(editor)));
    Panel {
        attributes: vec![("data-editor", "true")],
        has_cards: false,
        advice: Some(div("advice editor").child(palette(editor, ui)).child(mover(editor, ui))),
        steps: steps(editor, ui),
        ..Panel::new(banner(editor, title, ui), status, buttons(editor, ui))
    }
}

pub fn courses(tile: Tile) -> Courses {
    Colour::ALL.map(|colour| tile.sides(colour))
}

fn banner(editor: &Editor, title: StudyLabel, ui: &Ui) -> Element {
    let choice = |&variant: &Variant| {
        let action = Action::message(EditorAction::ChooseVariant(variant));
        ui.choice(Sentence::VariantName(variant), variant == editor.draft.rules.variant, action)
    };
    let variants = list(Variant::ALL.iter().map(choice).collect()).set("aria-label", ui.say(Label::Variant));
    div("banner list").child(element("h2").text(ui.say(title))).child(variants)
}

fn status(editor: &Editor) -> Status {
    let (headline, detail) = match &editor.game {
        Ok(game) => match game.board.outcome() {
            Some(outcome) => {
                let headline = Sentence::Result(outcome.shown_with(game.starter));
                let is_double = Colour::ALL.into_iter().all(|colour| game.board.is_complete(colour));
                return Status {
                    tone: Tone::Result,
                    headline,
                    details: Vec::from_iter(is_double.then(|| Label::BothComplete.into())),
                };
            }
            None if editor.is_mover_refused => (StudyLabel::NobodyHasWon, StudyLabel::OtherMover),
            None => (StudyLabel::NobodyHasWon, StudyLabel::HowToTurn),
        },
        Err(LayoutFault::Empty) => (StudyLabel::TapToLay, StudyLabel::HowToTurn),
        Err(LayoutFault::Missing(_)) => (StudyLabel::Missing, StudyLabel::AboutMissing),
        Err(LayoutFault::Apart(_)) => (StudyLabel::Apart, StudyLabel::AboutApart),
        Err(LayoutFault::Mismatch(..)) => (StudyLabel::Mismatch, StudyLabel::AboutMismatch),
        Err(LayoutFault::ThirdTrack(..)) => (StudyLabel::ThirdTrack, StudyLabel::AboutThirdTrack),
        Err(LayoutFault::TooLarge(_, _, size)) => (StudyLabel::TooLarge, StudyLabel::AboutSize(*size)),
        Err(LayoutFault::EndsEarly(_)) => (StudyLabel::Impossible, StudyLabel::EndsEarly),
        Err(LayoutFault::OtherMover(_)) => (StudyLabel::NobodyHasWon, StudyLabel::OtherMover),
    };
    // A position that is still being copied often lacks a tile, which is no mistake.
    let is_wrong = matches!(
        headline,
        StudyLabel::Mismatch | StudyLabel::ThirdTrack | StudyLabel::TooLarge | StudyLabel::Impossible
    );
    Status {
        tone: if is_wrong { Tone::Refusal } else { Tone::Plain },
        headline: headline.into(),
        details: vec![detail.into()],
    }
}

fn palette(editor: &Editor, ui: &Ui) -> Element {
    let fitting = editor.fitting_tiles();
    let pick = |tile: Tile| {
        button("pick", Action::message(EditorAction::Lay(tile)))
            .set("aria-label", ui.say(Narration::LooseTile(courses(tile))))
            .pressed(editor.selected_tile() == Some(tile))
            .flag("data-fits", fitting.contains(&tile))
            .unavailable(editor.shown.selected.is_none())
            .child(single_tile(tile, ui.appearance))
    };
    ui.named_group("palette", Label::PickATile).children(Tile::ALL.map(pick))
}

fn mover(editor: &Editor, ui: &Ui) -> Element {
    let tab = |colour| {
        ui.button("tab", Sentence::ToMove(colour), Action::message(EditorAction::ChooseMover(colour)))
            .pressed(editor.mover == colour)
    };
    div("tabs").children(Colour::ALL.map(tab))
}

fn steps(editor: &Editor, ui: &Ui) -> Vec<Element> {
    let forced = editor.shown.completed.tiles().len() - editor.draft.layout.tiles().len();
    if forced > 0 {
        return vec![ui.button(
            "pill primary",
            StudyLabel::AddForced(forced),
            Action::message(EditorAction::AddForced),
        )];
    }
    let is_over = editor.game.as_ref().is_ok_and(|game| game.board.outcome().is_some());
    let finish = |class, label: Label, next| {
        ui.button(class, label, Action::message(EditorAction::Finish(next))).unavailable(editor.game.is_err())
    };
    let analyse = (!is_over).then(|| finish("pill", AdviceLabel::Review.into(), Next::Analyse));
    let invite = (!is_over && ui.browser.has_server)
        .then(|| finish("pill", LiveLabel::InviteFromHere.into(), Next::Invite));
    let play =
        finish("pill primary", if is_over { Label::Done } else { StudyLabel::PlayOn.into() }, Next::Play);
    [finish("pill", Label::Share, Next::Share)]
        .into_iter()
        .chain(analyse)
        .chain(invite)
        .chain([play])
        .collect()
}

fn buttons(editor: &Editor, ui: &Ui) -> Element {
    let tools = [
        (Icon::Close, Label::Close, Action::Close, false),
        (Icon::Undo, Label::Undo, Action::Step(Step::Undo), editor.earlier.is_empty()),
        (Icon::Redo, Label::Redo, Action::Step(Step::Redo), editor.undone.is_empty()),
        (
            Icon::Delete,
            StudyLabel::Remove.into(),
            Action::message(EditorAction::Remove),
            editor.selected_tile().is_none(),
        ),
        (
            Icon::Clear,
            StudyLabel::Clear.into(),
            Action::message(EditorAction::Clear),
            editor.draft.layout.tiles().is_empty(),
        ),
    ];
    div("buttons").children(tools.map(|(icon, label, action, is_unavailable)| {
        ui.tool(icon, label, action).unavailable(is_unavailable)
    }))
}
