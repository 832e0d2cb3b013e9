//! The panel from which the game's own and the review's both start.

use super::element::{Element, div};
use super::icons::Icon;
use super::panel::{Panel, remedy_button};
use super::players::player_chips;
use super::status::{result_status, status_line, turn_status, urgent_status};
use super::ui::Ui;
use crate::live::OfferKind;
use crate::play::action::Action;
use crate::play::open_game::{Cursor, DrawOffer, GameTree, OpenGame, Seat, SharedGame, Turn};
use crate::play::request::Request;
use crate::play::settings::Settings;
use crate::play::status::Status;
use crate::record::Game;
use crate::text::{AdviceLabel, Label, LiveSentence, Sentence};

/// `turn` is nobody's where moves are only tried.
pub fn game_panel(ui: &Ui, game: &SharedGame, cursor: &Cursor, turn: Turn) -> Panel {
    let open = game.read();
    let status = urgent_status(ui).unwrap_or_else(|| position_status(ui, &open, cursor, turn));
    let is_thinking =
        matches!(turn, Turn::Computer(_)) && !open.is_computer_waiting() && !ui.has_engine_failed();
    let stop = || ui.is_playing_back.then(|| ui.button("pill playback", Label::Pause, Action::StopPlayback));
    Panel {
        can_go_home: true,
        share: open.has_moves().then_some(Request::Share.into()),
        steps: Vec::from_iter(remedy_button(ui).or_else(stop)),
        listed: Some((game.clone(), cursor.clone())),
        ..Panel::new(player_chips(ui, &open, is_thinking), status_line(ui, &status), div("buttons"))
    }
}

fn position_status(ui: &Ui, open: &OpenGame, cursor: &Cursor, turn: Turn) -> Status {
    let mut status = match ui.board.outcome() {
        Some(outcome) => result_status(ui, outcome),
        None => {
            let is_yours = turn == Turn::Person && open.seats().you().is_some();
            turn_status(ui, is_yours, about_friend(open, cursor))
        }
    };
    if is_trying(open, cursor) && !ui.is_choosing_tile() {
        status.details.push(Label::OnlyTrying.into());
    }
    status
}

/// What there is to say of a friend who plays by links, if it is their turn or an offer stands.
fn about_friend(open: &OpenGame, cursor: &Cursor) -> Option<Vec<Sentence>> {
    if !open.goes_by_links() || cursor.node(open.game()) != open.game().end() {
        return None;
    }
    let is_their_turn = open.options().seat_to_move(cursor.ply()) == Seat::ByLinks;
    match open.progression().links.draw {
        Some(DrawOffer::Received) => Some(vec![Label::FriendOffersDraw.into()]),
        Some(_) => Some(vec![LiveSentence::YouOffered(OfferKind::Draw).into()]),
        None => {
            is_their_turn.then(|| Vec::from_iter((!open.is_unsent()).then(|| Label::WaitingForLink.into())))
        }
    }
}

/// The position is in a variation, where that could be mistaken for the game going on or ending.
pub fn is_trying(open: &OpenGame, cursor: &Cursor) -> bool {
    let (game, seats, node) = (open.game(), open.seats(), cursor.node(open.game()));
    game.variation_start(node).is_some()
        && (seats != seats.between_people() || game.outcome_at(node).is_some())
}

/// The buttons that the game and its review both end with.
pub fn coach_buttons(ui: &Ui, game: &Game, cursor: &Cursor, turn: Turn) -> [Element; 3] {
    let is_over = game.outcome_at(cursor.node(game)).is_some();
    // The first move needs no hint: either tile is fine.
    let can_hint = cursor.ply() > 0 && !is_over && !matches!(turn, Turn::Computer(_));
    let toggle = Request::ChangeSettings(Settings { attacks: !ui.settings.attacks, ..ui.settings });
    [
        ui.tool(Icon::Hint, AdviceLabel::Hint, Request::Hint).unavailable(!can_hint),
        ui.tool(Icon::Attack, AdviceLabel::Attacks, toggle).pressed(ui.settings.attacks).unavailable(is_over),
        ui.tool(Icon::More, Label::More, Request::GameMenu),
    ]
}
