//! After a loss: the one position that matters most, and one sentence about it.

use super::state::{ReviewAction, ReviewScreen};
use super::status::{Guidance, trying_guidance};
use crate::board::scene::Marks;
use crate::coach::patterns::Threat;
use crate::coach::{Slip, TurningPoint};
use crate::play::action::Action;
use crate::play::request::{ReviewTab, marks_of};
use crate::play::status::Status;
use crate::play::widgets::element::{Element, div, element};
use crate::play::widgets::icons::Icon;
use crate::play::widgets::lesson_link::lesson_link;
use crate::play::widgets::panel::{Panel, retry_button};
use crate::play::widgets::status::{advice_status, status_line};
use crate::play::widgets::ui::Ui;
use crate::text::{AdviceLabel, Coaching, Label, Sentence};

/// The number of moves to the position that is spoken of, once that is known.
pub fn ply(screen: &ReviewScreen) -> Option<usize> {
    match screen.review.last_slip() {
        Some(point) => Some(point.position + usize::from(!is_about_own_win(point))),
        None => screen.review.slide().map(|position| position + 1),
    }
}

pub fn marks(screen: &ReviewScreen) -> Marks {
    screen.review.last_slip().and_then(threat_of).map(marks_of).unwrap_or_default()
}

/// Of a win that was missed and one that was allowed, the player's own is the better lesson, if it is short.
fn is_about_own_win(point: &TurningPoint) -> bool {
    point.missed.is_some() || matches!(point.slip, Slip::MissedWin(_))
}

pub fn panel(screen: &ReviewScreen, ui: &Ui) -> Panel {
    let Guidance { status, steps } = trying_guidance(screen, ui).unwrap_or_else(|| guidance(screen, ui));
    let status = advice_status(ui, status).unwrap_or(Status::plain(Label::PickATile, Vec::new()));
    let banner = div("banner")
        .child(div("words").child(element("h2").text(ui.say(AdviceLabel::WhereItTurned))))
        .child(ui.tool(Icon::Close, Label::Close, Action::Close));
    let full =
        ui.button("link", AdviceLabel::FullReview, Action::message(ReviewAction::Choose(ReviewTab::Moves)));
    let threat = screen.review.last_slip().and_then(threat_of).filter(|_| screen.trying.is_none());
    let further =
        Vec::from_iter(threat.map(|threat| lesson_link(ui, threat.kind.term())).into_iter().chain([full]));
    Panel {
        attributes: vec![("data-exercise", "true"), ("data-brief", "true")],
        steps: if ui.has_engine_failed() { vec![retry_button(ui)] } else { steps },
        footer: Some(div("further").children(if ui.is_preview { Vec::new() } else { further })),
        ..Panel::new(banner, status_line(ui, &status), div("buttons"))
    }
}

fn threat_of(point: &TurningPoint) -> Option<&Threat> {
    if is_about_own_win(point) { point.missed.as_ref() } else { point.allowed.as_ref() }
}

fn guidance(screen: &ReviewScreen, ui: &Ui) -> Guidance {
    let Some(point) = screen.review.last_slip() else {
        let (headline, details) = match screen.review.slide() {
            _ if !screen.review.is_done() => (AdviceLabel::Searching, AdviceLabel::Reviewing),
            Some(_) => (AdviceLabel::SlidAway, AdviceLabel::AboutSliding),
            None => (AdviceLabel::NoOneMistake, AdviceLabel::AboutNoMistake),
        };
        return Guidance { status: Status::plain(headline, vec![details.into()]), steps: Vec::new() };
    };
    let is_computer = screen.game.read().seats().include_computer();
    Guidance { status: sentence(point, is_computer), steps: buttons(point, ui) }
}

fn sentence(point: &TurningPoint, is_computer: bool) -> Status {
    let threat = threat_of(point);
    let term = threat.map(|threat| threat.kind.term());
    let about: Sentence = threat.map_or(AdviceLabel::LongWin.into(), |it| Coaching::About(it.kind).into());
    match point.slip {
        _ if is_about_own_win(point) => Status::plain(Coaching::YouHad(term), vec![about]),
        Slip::LostAtOnce => {
            Status::plain(AdviceLabel::YouCompleted, vec![AdviceLabel::AboutCompleting.into()])
        }
        Slip::Mistake => Status::plain(AdviceLabel::YouSlipped, vec![AdviceLabel::AboutSlipping.into()]),
        Slip::AllowedWin(_) | Slip::MissedWin(_) => Status::plain(
            Coaching::OpponentHad { is_computer, term },
            vec![AdviceLabel::YourTileAllowed.into(), about],
        ),
    }
}

fn buttons(point: &TurningPoint, ui: &Ui) -> Vec<Element> {
    let show = if is_about_own_win(point) || point.sequel.is_empty() {
        ReviewAction::ShowBetter
    } else {
        ReviewAction::ShowSequel
    };
    vec![
        ui.button("pill", AdviceLabel::ShowMe, Action::message(show(point.position))),
        ui.button(
            "pill primary",
            AdviceLabel::TryAgain,
            Action::message(ReviewAction::TryAgain(point.position)),
        ),
    ]
}
