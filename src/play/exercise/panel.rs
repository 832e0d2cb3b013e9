//! What takes the place of the players, the moves and the buttons during a lesson or a puzzle.

use super::course::list_title;
use super::state::Exercise;
use super::task::{ExerciseAction, Standing};
use crate::board::view::Device;
use crate::coach::ExerciseKind;
use crate::play::action::Action;
use crate::play::ids;
use crate::play::request::Request;
use crate::play::widgets::element::{Element, div, element, span};
use crate::play::widgets::icons::Icon;
use crate::play::widgets::panel::Panel;
use crate::play::widgets::status::{
    about_keyboard_aim, engine_failure, sentences_of, status_line, urgent_status,
};
use crate::play::widgets::ui::Ui;
use crate::rules::Colour;
use crate::text::{Label, LiveSentence, Sentence, TrainingLabel};

pub fn panel(exercise: &Exercise, ui: &Ui) -> Panel {
    let link = ui.browser.address.clone() + &exercise.task.kind().fragment(exercise.task.id());
    Panel {
        attributes: vec![("data-exercise", "true")],
        share: Some(Request::ShareLink(link).into()),
        has_cards: exercise.takes_move(),
        steps: steps(exercise, ui),
        ..Panel::new(exercise.task.banner(ui), status(exercise, ui), buttons(exercise, ui))
    }
}

/// An exercise's title, with the colour that the player has in it.
pub fn task_banner(ui: &Ui, you: Colour, title: String) -> Element {
    let words =
        div("words").child(element("h2").text(title)).child(ui.label("note", LiveSentence::YouAre(you)));
    div("banner").child(span("disc").set("data-colour", you.name())).child(words)
}

/// A move that the rules refuse is explained as in a game.
fn status(exercise: &Exercise, ui: &Ui) -> Element {
    if let (Some(urgent), false) = (urgent_status(ui), exercise.standing == Standing::RightlyRefused) {
        return status_line(ui, &urgent);
    }
    if ui.has_engine_failed() {
        return status_line(ui, &engine_failure());
    }
    let (headline, words) = exercise.task.words(exercise.standing, exercise.was_shown, ui);
    let tone = match exercise.standing {
        Standing::Fresh | Standing::Checking => "plain",
        Standing::Right | Standing::RightlyRefused => "right",
        Standing::Wrong { .. } => "wrong",
    };
    element("p")
        .class("status coaching")
        .set("role", "status")
        .set("data-tone", tone)
        .child(headline.map(|words| heading(ui.words.label(words), ui)))
        .child(span("words").text(words).text(" "))
        .child(sentences_of(ui, "note", &how_to_move(exercise, ui)))
}

/// A task has no full stop of its own, but needs one where it is read aloud.
fn heading(words: String, ui: &Ui) -> Element {
    let is_open = words.ends_with(char::is_alphanumeric);
    element("strong").text(words).child(span("stop").text(if is_open {
        ui.say(Label::FullStop)
    } else {
        " ".into()
    }))
}

fn how_to_move(exercise: &Exercise, ui: &Ui) -> Vec<Sentence> {
    let is_explained = exercise.task.explains_controls();
    match ui.board.aim().map(|aim| aim.device) {
        _ if !exercise.takes_move() || exercise.task.board().tile_count() == 0 => Vec::new(),
        Some(Device::Keyboard) => about_keyboard_aim(ui),
        None if exercise.hint.is_some() => vec![Label::from(TrainingLabel::LookAtRing).into()],
        Some(Device::Mouse) if is_explained => vec![Label::HowToPoint.into()],
        Some(Device::Touch) if is_explained => vec![Label::PickATile.into()],
        None if is_explained => vec![Label::HowToStart.into()],
        _ => Vec::new(),
    }
}

fn steps(exercise: &Exercise, ui: &Ui) -> Vec<Element> {
    let (task, proceed) = (&exercise.task, Action::message(ExerciseAction::Proceed(exercise.tasks_set)));
    let offers = if ui.has_engine_failed() {
        vec![(Label::TryAgain.into(), Action::RetryEngine)]
    } else if exercise.goes_on_by_itself() {
        Vec::new()
    } else if exercise.is_wrong() {
        vec![(Label::TryAgain.into(), proceed)]
    } else if task.is_open() {
        Vec::new()
    } else if task.is_finished() {
        task.next_steps(ui)
    } else {
        vec![(TrainingLabel::Continue.into(), proceed)]
    };
    let step = |(index, (words, action)): (usize, (Sentence, Action))| match index {
        0 => ui.button("pill primary", words, action).set("id", ids::PROCEED),
        _ => ui.button("pill", words, action),
    };
    offers.into_iter().enumerate().map(step).collect()
}

fn buttons(exercise: &Exercise, ui: &Ui) -> Element {
    let kind = exercise.task.kind();
    let icon = if kind == ExerciseKind::Lesson { Icon::Learn } else { Icon::Puzzle };
    let tool = |icon, label: Label, action: ExerciseAction| ui.tool(icon, label, Action::message(action));
    let is_timed = exercise.task.deadline().is_some();
    let can_help = exercise.task.is_open() && !is_timed;
    let help = |icon, label: TrainingLabel, action| tool(icon, label.into(), action).unavailable(!can_help);
    let (way_out, leave) = if ui.has_game_below {
        (Icon::Previous, TrainingLabel::BackToGame.into())
    } else {
        (Icon::Home, Label::Home)
    };
    div("buttons")
        .child(ui.tool(way_out, leave, Action::ShowPlay))
        .child(ui.tool(icon, list_title(kind), Request::exercise(kind, None)))
        .child(tool(Icon::Undo, TrainingLabel::Restart.into(), ExerciseAction::Restart).unavailable(is_timed))
        .child(help(Icon::Hint, TrainingLabel::Hint, ExerciseAction::Hint))
        .child(help(Icon::Play, TrainingLabel::Solution, ExerciseAction::ShowSolution))
}
