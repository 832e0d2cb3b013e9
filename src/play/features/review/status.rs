//! What the review says of the position shown, and the buttons that go with it.

use super::findings::sentences;
use super::state::{Attempt, ReviewAction, ReviewScreen};
use crate::coach::{Slip, TurningPoint};
use crate::play::action::Action;
use crate::play::status::Status;
use crate::play::widgets::element::Element;
use crate::play::widgets::game_panel::is_trying;
use crate::play::widgets::judgement::judgement;
use crate::play::widgets::moves::move_number;
use crate::play::widgets::status::result_status;
use crate::play::widgets::ui::Ui;
use crate::record::Notation;
use crate::rules::Colour;
use crate::text::{Advice, AdviceLabel, Coaching, Label, Sentence, StudyLabel, TrainingLabel};

pub struct Guidance {
    pub status: Status,
    pub steps: Vec<Element>,
}

/// While the player looks for a better move, or has just tried one.
pub fn trying_guidance(screen: &ReviewScreen, ui: &Ui) -> Option<Guidance> {
    if !screen.is_asking() {
        return screen.attempt().map(|ply| about_attempt(screen, ply, ui));
    }
    let (ply, mover) = (screen.cursor.ply(), ui.appearance.shown(screen.analysis.board.to_move()));
    let status = Status::plain(Sentence::ToMove(mover), vec![Advice::FindBetter(screen.names[ply]).into()]);
    // The full review has its hint.
    let help = screen
        .is_brief()
        .then(|| pill(ui, "pill", AdviceLabel::BetterMove.into(), ReviewAction::ShowBetter(ply)));
    Some(Guidance { status, steps: Vec::from_iter(help) })
}

pub fn guidance(screen: &ReviewScreen, ui: &Ui) -> Guidance {
    if let Some(guidance) = trying_guidance(screen, ui) {
        guidance
    } else if let Some(chosen) = screen.analysis.picked {
        let written = Advice::Line(Notation::of(chosen, &screen.analysis.board).to_string());
        let play = ui.button("pill", AdviceLabel::PlayIt, Action::Lay(vec![chosen]));
        Guidance { status: Status::plain(AdviceLabel::OnlyAPreview, vec![written.into()]), steps: vec![play] }
    } else if let Some(point) = screen.turning_point() {
        about_turning_point(screen, point, ui)
    } else {
        about_position(screen, ui)
    }
}

fn pill(ui: &Ui, class: &'static str, words: Sentence, action: ReviewAction) -> Element {
    ui.button(class, words, Action::message(action))
}

fn about_attempt(screen: &ReviewScreen, ply: usize, ui: &Ui) -> Guidance {
    let mover = Colour::to_move_after(ply);
    let (status, is_good) = match screen.judge_attempt() {
        None => (Status::plain(StudyLabel::NotThisOne, vec![StudyLabel::SameMove.into()]), false),
        Some(Attempt::Waiting(_)) => {
            return Guidance {
                status: Status::plain(TrainingLabel::Checking, Vec::new()),
                steps: Vec::new(),
            };
        }
        Some(Attempt::Wrong(slip)) => (
            Status::plain(
                StudyLabel::NotThisOne,
                vec![Advice::Slip(slip, ui.appearance.shown(mover)).into()],
            ),
            false,
        ),
        Some(Attempt::Good(score)) => {
            let standing = ui
                .board
                .outcome()
                .map_or_else(|| judgement(ui, mover, score), |it| result_status(ui, it).headline);
            (Status::plain(StudyLabel::GoodMove, vec![standing]), true)
        }
    };
    let back = match (is_good, screen.is_brief()) {
        (true, true) => ui.button("pill primary", Label::Done, Action::Close),
        (false, true) => pill(ui, "pill", Label::Back.into(), ReviewAction::Visit(ply + 1)),
        (_, false) => pill(
            ui,
            if is_good { "pill primary" } else { "pill" },
            AdviceLabel::Return.into(),
            ReviewAction::Visit(ply + 1),
        ),
    };
    let again = (!is_good)
        .then(|| pill(ui, "pill primary", AdviceLabel::TryAgain.into(), ReviewAction::TryAgain(ply)));
    Guidance { status, steps: [back].into_iter().chain(again).collect() }
}

fn about_turning_point(screen: &ReviewScreen, point: &TurningPoint, ui: &Ui) -> Guidance {
    let mover = ui.appearance.shown(point.mover);
    let headline: Sentence = if screen.review.decisive() == Some(point.position) {
        StudyLabel::LostHere(mover).into()
    } else {
        Advice::Played {
            number: move_number(ui, point.position + 1),
            mover,
            played: screen.names[point.position],
        }
        .into()
    };
    let sequel: Option<Sentence> = match point.slip {
        Slip::AllowedWin(_) if point.misses_win() => Some(StudyLabel::WinOf(!mover).into()),
        Slip::AllowedWin(_) | Slip::Mistake => Some(AdviceLabel::ShowWhy.into()),
        Slip::MissedWin(_) | Slip::LostAtOnce => None,
    };
    let better =
        if point.misses_win() { StudyLabel::WinOf(mover).into() } else { AdviceLabel::BetterMove.into() };
    let mut steps =
        Vec::from_iter(sequel.map(|words| pill(ui, "pill", words, ReviewAction::ShowSequel(point.position))));
    // The buttons are in the order of the words.
    steps.insert(
        if point.misses_win() { 0 } else { steps.len() },
        pill(ui, "pill", better, ReviewAction::ShowBetter(point.position)),
    );
    steps.push(pill(
        ui,
        "pill primary",
        AdviceLabel::TryAgain.into(),
        ReviewAction::TryAgain(point.position),
    ));
    let mut details = sentences(point, ui);
    details.extend(slide(screen, ui).filter(|_| screen.review.last_slip() == Some(point)));
    Guidance { status: Status::plain(headline, details), steps }
}

fn slide(screen: &ReviewScreen, ui: &Ui) -> Option<Sentence> {
    let position = screen.review.slide()?;
    Some(
        Coaching::SlidFrom(
            ui.appearance.shown(Colour::to_move_after(position)),
            move_number(ui, position + 1),
        )
        .into(),
    )
}

fn about_position(screen: &ReviewScreen, ui: &Ui) -> Guidance {
    let open = screen.game.read();
    let (game, to_move) = (open.game(), screen.analysis.board.to_move());
    let reviewed = screen.ply().and_then(|ply| screen.review.line(ply));
    let score = screen.analysis.lines.first().or(reviewed).map(|best| best.score);
    let mut status = match (game.outcome_at(screen.cursor.node(game)), score) {
        (Some(outcome), _) => Status { details: Vec::new(), ..result_status(ui, outcome) },
        (None, Some(score)) => Status::plain(
            judgement(ui, to_move, score),
            vec![StudyLabel::Mover(ui.appearance.shown(to_move)).into()],
        ),
        (None, None) => Status::plain(Sentence::ToMove(ui.appearance.shown(to_move)), Vec::new()),
    };
    status.details.extend(match screen.review.decisive() {
        _ if !screen.has_review() || screen.ply().is_none() => None,
        _ if !screen.review.is_done() => Some(AdviceLabel::Reviewing.into()),
        Some(position) => {
            let loser = ui.appearance.shown(Colour::to_move_after(position));
            Some(StudyLabel::LostAtMove(loser, move_number(ui, position + 1)).into())
        }
        None => Some(Advice::TurningPoints(screen.review.turning_points().len()).into()),
    });
    status.details.extend(screen.ply().and_then(|_| slide(screen, ui)));
    status.details.extend(is_trying(&open, &screen.cursor).then(|| Label::OnlyTrying.into()));
    Guidance { status, steps: Vec::new() }
}
