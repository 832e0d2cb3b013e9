//! A turning point in words, on the board, and written into the game.

use std::rc::Rc;

use super::state::ReviewScreen;
use crate::coach::{Remark, Slip, TurningPoint};
use crate::play::feedback::Notice;
use crate::play::navigation::Host;
use crate::play::open_game::{GameTree, Position};
use crate::play::request::{Preview, Request};
use crate::play::widgets::ui::Ui;
use crate::record::Notation;
use crate::text::{Advice, AdviceLabel, Coaching, Label, Sentence, StudyLabel};

pub fn sentences(point: &TurningPoint, ui: &Ui) -> Vec<Sentence> {
    let sentence = |remark| match remark {
        Remark::Slip(slip) => Advice::Slip(slip, ui.appearance.shown(point.mover)).into(),
        Remark::Threat(kind) => Coaching::About(kind).into(),
        Remark::MoveLoses => StudyLabel::MoveLoses.into(),
        Remark::AnotherMoveDrew => AdviceLabel::AnotherMoveDrew.into(),
    };
    point.remarks().into_iter().map(sentence).collect()
}

/// Previews what could follow the turning point.
pub fn show_sequel(screen: &ReviewScreen, position: usize, host: &mut Host) {
    let Some(point) = screen.point_at(position) else { return };
    let title = match point.slip {
        Slip::AllowedWin(_) => StudyLabel::HowToWin(host.ui().appearance.shown(!point.mover)).into(),
        _ => AdviceLabel::WhatCouldFollow.into(),
    };
    let preview = Preview::explained(
        start(screen, position + 1),
        screen.review.sequel(point),
        title,
        point.allowed.as_ref(),
    );
    host.follow_up(Request::Preview(Rc::new(preview)));
}

/// Previews what could have been played in place of the turning point.
pub fn show_better(screen: &ReviewScreen, position: usize, host: &mut Host) {
    let Some(point) = screen.point_at(position) else { return };
    let title = if point.misses_win() {
        StudyLabel::HowToHaveWon(host.ui().appearance.shown(point.mover)).into()
    } else {
        AdviceLabel::BetterWay.into()
    };
    let preview = Preview::explained(
        start(screen, position),
        screen.review.better_line(point),
        title,
        point.missed.as_ref(),
    );
    host.follow_up(Request::Preview(Rc::new(preview)));
}

fn start(screen: &ReviewScreen, ply: usize) -> Position {
    Position { moves: screen.review.moves()[..ply].to_vec(), ..screen.position() }
}

pub fn save_findings(screen: &ReviewScreen, host: &mut Host) {
    let ui = host.ui();
    let before = screen.game.read().clone();
    let mut game = before.game().clone();
    let remark = |point: &TurningPoint| {
        let better = Notation::of(point.better[0], &screen.review.board(point.position));
        let lost = StudyLabel::LostHere(ui.appearance.shown(point.mover));
        let start = if screen.review.decisive() == Some(point.position) {
            ui.say(lost) + &ui.say(Label::FullStop)
        } else {
            String::new()
        };
        start
            + &ui.words.say_all(&[sentences(point, &ui), vec![StudyLabel::BetterWas(better).into()]].concat())
    };
    let end = game.follow(screen.review.moves());
    screen.review.annotate(&mut game, end, &remark);
    screen.game.write().edit(|current| *current = game);
    host.notify(Notice::of_edit(StudyLabel::FindingsSaved, &screen.game, before));
}
