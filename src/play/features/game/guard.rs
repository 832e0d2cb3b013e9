//! The question before a move that loses at once.

use super::action::GameAction;
use crate::board::scene::Marks;
use crate::coach::patterns::Term;
use crate::coach::{LineStep, guard};
use crate::play::message::Message;
use crate::play::open_game::{OpenGame, Turn};
use crate::play::request::Preview;
use crate::play::status::Status;
use crate::play::widgets::ui::Ui;
use crate::rules::Move;
use crate::text::{Advice, AdviceLabel, Coaching};

/// If the guard is on and a person's move loses at once, how it would.
pub fn warning(game: &OpenGame, moves: &[Move], ui: &Ui) -> Option<Preview> {
    let &[chosen] = moves else { return None };
    if !ui.settings.guard || game.turn() != Turn::Person {
        return None;
    }
    let mut start = game.cursor().position(game.game());
    let board = start.board();
    let blunder = guard(&board, chosen).filter(|blunder| blunder.avoidable)?;
    let (mover, step) = (game.game().shown(board.to_move()), LineStep::of(&board, chosen));
    let how = Advice::WouldLose { winner: !mover, by: blunder.by, is_own_doing: blunder.reply.is_none() };
    let words =
        blunder.reply.map(|_| Coaching::Step(mover, step.deed).into()).into_iter().chain([how.into()]);
    start.moves.push(chosen);
    Some(Preview {
        confirmation: Some((AdviceLabel::PlayAnyway.into(), Message::new(GameAction::PlayAnyway(chosen)))),
        marks: Marks {
            tracks: step.tracks,
            rings: Vec::from_iter(blunder.reply.map(|reply| reply.cell)),
            ..Marks::default()
        },
        term: blunder.reply.map(|_| Term::Attack),
        ..Preview::new(
            start,
            Vec::from_iter(blunder.reply),
            Status::refusal(AdviceLabel::ThatMoveLoses, words.collect()),
        )
    })
}
