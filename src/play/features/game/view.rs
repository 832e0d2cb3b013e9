//! The status, the next step and the buttons of a game that is being played.

use super::action::GameAction;
use super::result::{after_game, own_result};
use crate::play::action::Action;
use crate::play::open_game::{DrawOffer, GameOptions, GameTree, OpenGame, Seat, SharedGame, Step, Turn};
use crate::play::request::{Edit, Request};
use crate::play::services::engine::Delay;
use crate::play::services::progress::Progress;
use crate::play::status::Status;
use crate::play::widgets::element::{Element, div};
use crate::play::widgets::game_panel::{coach_buttons, game_panel, is_trying};
use crate::play::widgets::icons::Icon;
use crate::play::widgets::moves::step_button;
use crate::play::widgets::panel::{Panel, retry_button};
use crate::play::widgets::status::{
    about_last_move, engine_failure, status_line, urgent_status, verdict_for,
};
use crate::play::widgets::ui::Ui;
use crate::record::{Ending, NodeId};
use crate::text::{AdviceLabel, Label, LiveLabel, Sentence};

/// `usual` are the choices that a new game starts from.
pub fn panel(ui: &Ui, shared: &SharedGame, progress: &Progress, usual: GameOptions) -> Panel {
    let game = shared.read();
    let mut panel = game_panel(ui, shared, game.cursor(), game.turn());
    if matches!(game.turn(), Turn::Computer(_)) && urgent_status(ui).is_none() {
        panel.status = status_line(ui, &computers_turn(ui, &game));
    }
    panel.verdict = own_result(&game).and_then(|(you, outcome)| verdict_for(ui, you, outcome));
    if panel.steps.is_empty() {
        panel.steps = if game.game().outcome_at(game.node()).is_some() {
            after_game(ui, &game, progress)
        } else {
            play_on(ui, &game)
        };
    }
    panel.steps.splice(0..0, link_step(ui, &game).into_iter().chain(next_step(ui, &game)));
    panel.footer = send_link(ui, &game);
    panel.buttons = buttons(ui, &game, usual);
    panel
}

fn computers_turn(ui: &Ui, game: &OpenGame) -> Status {
    let colour = ui.appearance.shown(ui.board.board().to_move());
    match ui.engine_delay {
        _ if game.is_computer_waiting() => Status::plain(
            Sentence::ToMove(colour),
            [about_last_move(ui), vec![Label::Paused.into()]].concat(),
        ),
        Some(Delay::GivenUp) => engine_failure(),
        Some(Delay::Restarting) => Status::refusal(Label::ComputerStopped, vec![Label::Restarting.into()]),
        Some(Delay::Loading) => {
            Status::plain(Sentence::Thinking(colour), vec![Label::ComputerLoading.into()])
        }
        None => Status::plain(Sentence::Thinking(colour), about_last_move(ui)),
    }
}

/// What is sent is the end of the game, so it is offered only while the board shows that.
fn link_step(ui: &Ui, game: &OpenGame) -> Option<Element> {
    let (record, draw) = (game.game(), game.progression().links.draw);
    if !game.is_at_end() {
        return None;
    }
    if draw == Some(DrawOffer::Received) {
        return Some(ui.button(
            "pill",
            Label::AgreeADraw,
            Request::Edit(Edit::End(record.end(), Some(Ending::Agreement))),
        ));
    }
    let label = if record.ending(record.end()).is_some() {
        Label::SendTheResult
    } else if draw == Some(DrawOffer::Unsent) && !game.has_unsent_move() {
        Label::SendTheOffer
    } else if game.goes_by_links() && game.turn() == Turn::Person {
        Label::SendTheChange
    } else {
        Label::SendYourMove
    };
    game.is_unsent().then(|| ui.button("pill primary", label, Request::Share))
}

/// The button that the moment calls for, besides those of the position.
fn next_step(ui: &Ui, game: &OpenGame) -> Option<Element> {
    let pill =
        |class, label: Label, action: GameAction| Some(ui.button(class, label, Action::message(action)));
    match game.turn() {
        _ if ui.is_playing_back => None,
        Turn::Computer(_) if game.is_computer_waiting() => {
            pill("pill primary", Label::PlayOn, GameAction::PlayOn)
        }
        Turn::Computer(_) if ui.has_engine_failed() => Some(retry_button(ui)),
        Turn::Computer(_) if !game.seats().include(Seat::Person) => {
            pill("pill", Label::Pause, GameAction::Pause)
        }
        _ if game.is_clock_in_play() && game.progression().is_paused => {
            pill("pill primary", LiveLabel::StartClock.into(), GameAction::StartClock)
        }
        _ if game.is_clock_in_play() => pill("pill", Label::Pause, GameAction::Pause),
        _ if is_trying(game, game.cursor()) || (game.goes_by_links() && !game.is_at_end()) => {
            pill("pill", AdviceLabel::Return.into(), GameAction::Return)
        }
        _ => None,
    }
}

fn play_on(ui: &Ui, game: &OpenGame) -> Vec<Element> {
    let is_offered = (game.is_in_variation() || game.is_settled()) && game.seats().include_computer();
    Vec::from_iter(is_offered.then(|| ui.button("pill", Label::PlayOn, Action::message(GameAction::PlayOn))))
}

/// After the first move between two people, the second of them may well be far away. And a share sheet may say that
/// it has taken a link which was never sent.
fn send_link(ui: &Ui, game: &OpenGame) -> Option<Element> {
    let record = game.game();
    if game.is_unsent() || !game.is_at_end() || record.outcome().is_some() {
        return None;
    }
    let is_first_move = record.number(record.end()) == 1 && record.setup_moves() == 0;
    let is_awaited = game.turn() == Turn::Nobody || game.progression().links.draw == Some(DrawOffer::Sent);
    let label = if game.goes_by_links() {
        (is_awaited && record.end() != NodeId::START).then_some(Label::SendAgain)
    } else {
        (is_first_move && !game.seats().include_computer() && game.clock().is_none())
            .then_some(Label::SendYourMove)
    };
    label.map(|label| ui.button("link invitation", label, Request::Share))
}

/// What a friend has been sent cannot be undone, so there the two buttons only look back and forth.
fn buttons(ui: &Ui, game: &OpenGame, usual: GameOptions) -> Element {
    let (cursor, turn) = (game.cursor(), game.turn());
    let can_undo = if turn == Turn::Nobody { !cursor.is_at_start() } else { game.undo_ply().is_some() };
    let mut undo = ui.tool(Icon::Undo, Label::Undo, Action::Step(Step::Undo)).unavailable(!can_undo);
    let mut redo =
        ui.tool(Icon::Redo, Label::Redo, Action::Step(Step::Redo)).unavailable(cursor.next_move().is_none());
    if game.goes_by_links() && !game.is_in_variation() {
        if !(game.is_at_end() && game.has_unsent_move()) {
            undo = step_button(ui, Step::Previous, cursor);
        }
        if !(game.is_at_end() && turn == Turn::Person && cursor.next_move().is_some()) {
            redo = step_button(ui, Step::Next, cursor);
        }
    }
    div("buttons")
        .child(ui.tool(Icon::New, Label::New, Request::NewGame(usual)))
        .children([undo, redo])
        .children(coach_buttons(ui, game.game(), cursor, turn))
}
