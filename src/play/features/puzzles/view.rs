//! A puzzle's banner, its words, and what it offers next.

use super::run::Run;
use super::state::PuzzleTask;
use crate::coach::ExerciseKind;
use crate::coach::patterns::ThreatKind;
use crate::coach::puzzle::Theme;
use crate::play::action::Action;
use crate::play::exercise::{ExerciseAction, Standing, task_banner};
use crate::play::request::Request;
use crate::play::services::progress::Series;
use crate::play::widgets::clock::timer_face;
use crate::play::widgets::element::{Element, span};
use crate::play::widgets::link::SendText;
use crate::play::widgets::ui::Ui;
use crate::rules::Variant;
use crate::text::{AdviceLabel, Coaching, Label, Sentence, TrainingLabel};

pub fn banner(task: &PuzzleTask, ui: &Ui) -> Element {
    let progress = task.source.progress.read();
    let (title, score) = match (task.series, &task.run) {
        (_, Some(run)) => (TrainingLabel::SolvedCount(run.solved), Some(time_left(run, ui))),
        (Series::Daily, _) => (TrainingLabel::NumberedDaily(task.day.number()), None),
        (Series::Missed, _) => (TrainingLabel::Missed, None),
        (Series::Own, _) => (TrainingLabel::Own, None),
        (Series::Linked, _) => (TrainingLabel::Puzzle, None),
        (Series::Theme(theme), _) => {
            (TrainingLabel::Theme(theme), Some(rating(task, progress.rating.points, ui)))
        }
        _ => (TrainingLabel::Puzzle, Some(rating(task, progress.rating.points, ui))),
    };
    let variant = Some(task.puzzle.rules.variant).filter(|&variant| variant != Variant::default());
    let title =
        [ui.say(title)].into_iter().chain(variant.map(|variant| ui.say(Sentence::VariantName(variant))));
    task_banner(ui, task.solver, Vec::from_iter(title).join(" · ")).flag("data-puzzle", true).child(score)
}

fn rating(task: &PuzzleTask, points: i32, ui: &Ui) -> Element {
    let gain = task.gain.filter(|&gain| gain != 0).map(|gain| {
        let sign = if gain < 0 { '−' } else { '+' };
        span("gain").flag("data-loss", gain < 0).text(format!(" {sign}{}", gain.abs()))
    });
    span("score")
        .set("aria-live", "polite")
        .set("aria-atomic", "true")
        .child(ui.label("note", TrainingLabel::Rating))
        .text(format!(" {points}"))
        .child(gain)
}

fn time_left(run: &Run, ui: &Ui) -> Element {
    let seconds = run.deadline.map_or(0, |deadline| ((deadline - ui.now) / 1000.0).ceil() as u64);
    timer_face(ui, seconds, run.deadline.is_some())
}

pub fn words(
    task: &PuzzleTask,
    standing: Standing,
    was_shown: bool,
    ui: &Ui,
) -> (Option<TrainingLabel>, String) {
    if let (Some(run), true) = (&task.run, task.is_run_over()) {
        let best = if run.solved > run.best_before {
            TrainingLabel::NewBest
        } else {
            TrainingLabel::BestRun(run.best_before)
        };
        return (Some(TrainingLabel::TimeIsUp(run.solved)), ui.say(best));
    }
    let (you, moves_left) = (task.solver, task.attempt.moves_left());
    let goal = match task.puzzle.is_defence() {
        true if task.is_own_defence() => TrainingLabel::FindSafeMove,
        true => TrainingLabel::Defend,
        false => TrainingLabel::WinIn(moves_left),
    };
    let praise = |earned| if was_shown { TrainingLabel::Shown } else { earned };
    let (headline, words): (_, Sentence) = match standing {
        _ if moves_left == 0 => (praise(TrainingLabel::Solved), ending(task)),
        Standing::Fresh => (goal, about(task).into()),
        Standing::Checking => (goal, TrainingLabel::Checking.into()),
        Standing::Right | Standing::RightlyRefused => (praise(TrainingLabel::Right), goal.into()),
        Standing::Wrong { loses: true } => (TrainingLabel::Loses, TrainingLabel::SeeTheWin(!you).into()),
        Standing::Wrong { .. } if moves_left == 1 => {
            (TrainingLabel::NoWinAtOnce, TrainingLabel::SeeTheAnswer(!you).into())
        }
        Standing::Wrong { .. } => (TrainingLabel::NoWinInTime, TrainingLabel::SeeTheAnswer(!you).into()),
    };
    let pattern = named_threat(task).filter(|_| moves_left == 0).map(|kind| Coaching::About(kind).into());
    (Some(headline), ui.say(pattern.unwrap_or(words)))
}

/// The streak of the puzzle of the day matters more.
fn named_threat(task: &PuzzleTask) -> Option<ThreatKind> {
    let is_named =
        |&kind: &ThreatKind| Theme::of_threat(kind).is_some_and(|theme| task.puzzle.themes.contains(&theme));
    let is_told = !task.puzzle.is_defence() && task.series != Series::Daily;
    [ThreatKind::L, ThreatKind::Edge, ThreatKind::Cave].into_iter().find(is_named).filter(|_| is_told)
}

fn about(task: &PuzzleTask) -> TrainingLabel {
    if task.is_own_defence() {
        TrainingLabel::AboutAnyDefence(!task.solver)
    } else if task.puzzle.is_defence() {
        TrainingLabel::AboutDefending(!task.solver)
    } else {
        TrainingLabel::AboutWinning(task.solver)
    }
}

fn ending(task: &PuzzleTask) -> Sentence {
    let streak = task.source.progress.read().daily.streak_earned_on(task.day);
    match (streak, task.attempt.board().outcome()) {
        (Some(days), _) if task.series == Series::Daily => TrainingLabel::StreakGoesOn(days).into(),
        (_, Some(outcome)) => Sentence::Result(outcome.shown_with(task.starter)),
        (_, None) if task.is_own_defence() => TrainingLabel::NoWinAgainstIt.into(),
        (_, None) => TrainingLabel::Defended.into(),
    }
}

pub fn next_steps(task: &PuzzleTask, ui: &Ui) -> Vec<(Sentence, Action)> {
    let open = |series: Series| Request::Puzzles(Some(series.id().to_owned())).into();
    let list = (TrainingLabel::MorePuzzles.into(), Request::Puzzles(None).into());
    let mut steps = match task.series {
        Series::Own if task.source.next_in(Series::Own, None, ui.calendar.daily()).is_none() => vec![list],
        Series::Daily => {
            vec![(Label::ShareResult.into(), Action::message(SendText(daily_result(task, ui)))), list]
        }
        Series::Linked => vec![(TrainingLabel::NextPuzzle.into(), open(Series::Rated))],
        Series::Run => {
            vec![(TrainingLabel::RunAgain.into(), Action::message(ExerciseAction::Restart)), list]
        }
        Series::Missed if task.source.progress.read().missed.is_empty() => vec![list],
        series => vec![(TrainingLabel::NextPuzzle.into(), open(series))],
    };
    steps.extend(
        (task.run.is_none() && !task.is_own_defence())
            .then(|| (AdviceLabel::ShowWhy.into(), Action::message(ExerciseAction::Explain))),
    );
    steps
}

/// It tells how the solving went, and nothing of the moves.
fn daily_result(task: &PuzzleTask, ui: &Ui) -> String {
    let record = &task.source.progress.read().daily;
    let title = format!("Trax · {}", ui.say(TrainingLabel::NumberedDaily(task.day.number())));
    let streak = record
        .streak_earned_on(task.day)
        .filter(|&days| days > 1)
        .map(|days| ui.say(TrainingLabel::Streak(days)));
    let link = ui.browser.address.clone() + &ExerciseKind::Puzzle.fragment(&task.puzzle.id);
    [title, record.signs()].into_iter().chain(streak).chain([link]).collect::<Vec<_>>().join("\n")
}
