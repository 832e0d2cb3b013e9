//! A turning point in words, on the board, and written into the game.

use std::rc::Rc;

use super::state::ReviewScreen;
use crate::coach::{Remark, Slip, TurningPoint};
use crate::play::feedback::Notice;
use crate::play::navigation::Host;
use crate::play::open_game::{GameTree, Position};
use crate::play::request::{Preview, Request};
use crate::play::status::Status;
use crate::play::widgets::ui::Ui;
use crate::record::{Notation, write_line};
use crate::rules::Move;
use crate::text::{Advice, AdviceLabel, Label, Sentence, StudyLabel};

pub fn sentences(point: &TurningPoint, ui: &Ui) -> Vec<Sentence> {
    let sentence = |remark| match remark {
        Remark::Slip(slip) => Advice::Slip(slip, ui.appearance.shown(point.mover)).into(),
        Remark::MoveLoses => StudyLabel::MoveLoses.into(),
        Remark::AnotherMoveDrew => AdviceLabel::AnotherMoveDrew.into(),
    };
    point.remarks().into_iter().map(sentence).collect()
}

/// Previews what could follow the turning point.
pub fn show_sequel(screen: &ReviewScreen, host: &mut Host) {
    let Some(point) = screen.turning_point() else { return };
    let title = match point.slip {
        Slip::AllowedWin(_) => StudyLabel::HowToWin(host.ui().appearance.shown(!point.mover)).into(),
        _ => AdviceLabel::WhatCouldFollow.into(),
    };
    let mut request = preview(screen, point.position + 1, screen.review.sequel(point), title);
    // The position before it is on the board already, so the first move needs no pause.
    if !request.moves.is_empty() {
        request.start.moves.push(request.moves.remove(0));
    }
    host.follow_up(Request::Preview(Rc::new(request)));
}

/// Previews what could have been played in place of the turning point.
pub fn show_better(screen: &ReviewScreen, host: &mut Host) {
    let Some(point) = screen.turning_point() else { return };
    let title = if point.misses_win() {
        StudyLabel::HowToHaveWon(host.ui().appearance.shown(point.mover)).into()
    } else {
        AdviceLabel::BetterWay.into()
    };
    let request = preview(screen, point.position, screen.review.better_line(point), title);
    host.follow_up(Request::Preview(Rc::new(request)));
}

/// Of `moves`, after the first `ply` of the reviewed line.
fn preview(screen: &ReviewScreen, ply: usize, moves: Vec<Move>, title: Sentence) -> Preview {
    let written = Advice::Line(write_line(screen.review.board(ply).bounds(), moves.iter().copied()));
    let start = Position { moves: screen.review.moves()[..ply].to_vec(), ..screen.position() };
    let status = Status::plain(title, vec![written.into()]);
    Preview { start, moves, aimed: None, status, confirmation: None }
}

pub fn save_findings(screen: &ReviewScreen, host: &mut Host) {
    let ui = host.ui();
    let before = screen.game.read().clone();
    let mut game = before.game().clone();
    let remark = |point: &TurningPoint| {
        let better = Notation::of(point.better[0], &screen.review.board(point.position));
        let lost = StudyLabel::LostHere(ui.appearance.shown(point.mover));
        let start = if screen.decisive == Some(point.position) {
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
