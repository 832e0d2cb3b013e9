//! The list of puzzles: that of the day, the rated ones, the run, the missed ones and the themes.

use strum::VariantArray;

use super::source::PuzzleSource;
use crate::board::scene::thumbnail;
use crate::coach::puzzle::{Grade, Puzzle, Rating, Theme};
use crate::play::action::Action;
use crate::play::request::Request;
use crate::play::services::progress::{Mark, Progress, Series, solved_with};
use crate::play::widgets::daily::about_daily;
use crate::play::widgets::element::{Element, div, element, span};
use crate::play::widgets::icons::Icon;
use crate::play::widgets::ui::{Ui, button};
use crate::rules::Variant;
use crate::text::{Sentence, TrainingLabel};

/// A theme's bar is full at so many solved puzzles.
const FULL_BAR: u32 = 20;

/// A player may say where their rating starts until so many puzzles have counted.
const PLACING_PUZZLES: u32 = 5;

#[derive(Debug, PartialEq)]
pub enum Choose {
    Grade(Option<Grade>),
    Variant(Variant),
    /// A rating.
    Start(i32),
}

fn open(series: Series) -> Request {
    Request::Puzzles(Some(series.id().to_owned()))
}

pub fn puzzle_list(ui: &Ui, source: &PuzzleSource, body: Element) -> Element {
    let (progress, puzzles) = (&*source.progress.read(), &source.assets.read().puzzles);
    let way = |icon, title: TrainingLabel, note: TrainingLabel, series| {
        ui.way(icon, ui.say(title), ui.say(note), open(series))
    };
    let about_run = if progress.best_run == 0 {
        TrainingLabel::AboutRun
    } else {
        TrainingLabel::BestRun(progress.best_run)
    };
    let missed = progress.missed.len() as u32;
    let waiting = progress.mistakes.waiting(ui.calendar.daily()).count() as u32;
    let own = progress.mistakes.has_unsolved().then(|| {
        let note = if waiting > 0 { TrainingLabel::OwnWaiting(waiting) } else { TrainingLabel::OwnLater };
        way(Icon::Games, TrainingLabel::Own, note, Series::Own).unavailable(waiting == 0)
    });
    let ways = div("ways")
        .child(own)
        .child(way(
            Icon::Rising,
            TrainingLabel::Rated,
            TrainingLabel::RatingIs(progress.rating.points),
            Series::Rated,
        ))
        .child(way(Icon::Timer, TrainingLabel::Run, about_run, Series::Run))
        .child((missed > 0).then(|| {
            way(Icon::Undo, TrainingLabel::Missed, TrainingLabel::MissedCount(missed), Series::Missed)
        }))
        .child(ui.way(
            Icon::Podium,
            ui.say(TrainingLabel::Progress),
            ui.say(TrainingLabel::AboutProgress),
            Request::Progress,
        ));
    let offered =
        Theme::VARIANTS.iter().filter(|&&theme| theme != Theme::Edge || progress.variant.frame().is_some());
    let themes =
        div("themes").children(offered.map(|&theme| topic(ui, theme, solved_with(progress, theme, puzzles))));
    let choices = ui
        .folded(TrainingLabel::Choices)
        .child(variants(ui, progress.variant))
        .child((progress.rating.tried < PLACING_PUZZLES).then(|| starts(ui, progress.rating)))
        .child(grades(ui, *source.grade.read()));
    body.child(puzzle_of_the_day(ui, progress, puzzles))
        .child(ways)
        .child(choices)
        .child(ui.group(TrainingLabel::Themes).child(themes))
        .child(ui.note(TrainingLabel::AboutRating))
}

fn puzzle_of_the_day(ui: &Ui, progress: &Progress, puzzles: &[Puzzle]) -> Option<Element> {
    let calendar = ui.calendar;
    let puzzle = calendar.daily().puzzle(puzzles)?;
    let is_done = progress.daily.has(calendar.daily(), Mark::Finished);
    let label = if is_done { TrainingLabel::SolveAgain } else { TrainingLabel::Solve };
    let words = div("words")
        .child(element("h3").text(ui.say(TrainingLabel::NumberedDaily(calendar.daily().number()))))
        .child(ui.label("date", Sentence::Day(calendar.today)))
        .children(about_daily(ui, &progress.daily).into_iter().map(|line| element("p").text(line)))
        .child(ui.button("pill primary", label, open(Series::Daily)).flag("autofocus", true));
    Some(div("daily").child(div("picture").child(thumbnail(&puzzle.board(), ui.appearance))).child(words))
}

fn grades(ui: &Ui, chosen: Option<Grade>) -> Element {
    let choice = |grade: Option<Grade>| {
        let name = grade.map_or(TrainingLabel::AnyGrade, TrainingLabel::Grade);
        ui.choice(name, grade == chosen, Action::message(Choose::Grade(grade)))
    };
    let grades = [None].into_iter().chain(Grade::VARIANTS.iter().copied().map(Some));
    ui.choices("grade", TrainingLabel::Difficulty.into(), grades.map(choice).collect())
}

fn variants(ui: &Ui, chosen: Variant) -> Element {
    let choice = |variant| {
        ui.choice(
            Sentence::VariantName(variant),
            variant == chosen,
            Action::message(Choose::Variant(variant)),
        )
    };
    ui.choices("puzzle-variant", TrainingLabel::Variant.into(), Puzzle::VARIANTS.map(choice).into())
}

fn starts(ui: &Ui, rating: Rating) -> Element {
    let nearest = Rating::STARTS.into_iter().min_by_key(|start| start.abs_diff(rating.points));
    let choice = |(index, points)| {
        ui.choice(
            TrainingLabel::Start(index),
            Some(points) == nearest,
            Action::message(Choose::Start(points)),
        )
    };
    ui.choices("start", TrainingLabel::StartAs.into(), (0..).zip(Rating::STARTS).map(choice).collect())
}

fn topic(ui: &Ui, theme: Theme, solved: u32) -> Element {
    let share = 100 * solved.min(FULL_BAR) / FULL_BAR;
    button("topic", open(Series::Theme(theme)))
        .child(ui.label("title", TrainingLabel::Theme(theme)))
        .text(" ")
        .child(ui.label("note", TrainingLabel::SolvedCount(solved)))
        .child(span("bar").set("style", format!("--share:{share}%")))
}
