//! What covers the board before a game: the wait for a connection, the invitation, and the greeting.

use super::action::{LiveAction, ScreenAction};
use super::news::opponent;
use crate::board::scene::single_tile;
use crate::live::{Connection, RefusalCode, State};
use crate::play::action::Action;
use crate::play::open_game::Invitation;
use crate::play::request::Request;
use crate::play::services::live::{LiveGame, LiveGames};
use crate::play::status::Status;
use crate::play::widgets::element::{Element, div, element};
use crate::play::widgets::examples::ways_to_win;
use crate::play::widgets::icons::Icon;
use crate::play::widgets::link::{SendText, link_field, qr_picture};
use crate::play::widgets::live::{describe_options, given_name, name_field};
use crate::play::widgets::player::notification_offer;
use crate::play::widgets::ui::Ui;
use crate::rules::{Colour, Tile};
use crate::text::{Label, LiveLabel, LiveSentence, News, TrainingLabel};

/// What the panel has at one stage of a game.
pub struct Stage {
    pub cover: Option<Element>,
    pub status: Status,
    pub steps: Vec<Element>,
    /// Besides the one that leaves.
    pub tools: Vec<Element>,
}

pub fn unknown(connection: Connection, refusal: Option<RefusalCode>, ui: &Ui) -> Stage {
    let status = match connection {
        _ if let Some(code) = refusal => {
            Status::refusal(Label::CannotOpenLink, vec![LiveSentence::Refusal(code).into()])
        }
        Connection::Gone => {
            Status::refusal(LiveLabel::NoGame, vec![LiveSentence::Refusal(RefusalCode::UnknownGame).into()])
        }
        _ => Status::plain(LiveLabel::Connecting, Vec::new()),
    };
    let steps = Vec::from_iter(
        (connection == Connection::Gone)
            .then(|| ui.button("pill primary", Label::PlayAFriend, Request::Friend)),
    );
    Stage { cover: Some(div("cover").child(tiles(ui))), status, steps, tools: Vec::new() }
}

/// For someone who has opened an invitation. `you` is the empty seat.
pub fn greeting(game: &LiveGame, state: &State, you: Colour, name: &str, ui: &Ui) -> Stage {
    let headline = given_name(ui, state, !you)
        .map_or(LiveLabel::FriendInvites.into(), |name| LiveSentence::Invites(name).into());
    let headline = if game.is_challenge {
        LiveSentence::News(News::Challenge, opponent(ui, state, you)).into()
    } else {
        headline
    };
    let decline = game
        .is_challenge
        .then(|| ui.button("pill", LiveLabel::Decline, Action::message(ScreenAction::DeclineChallenge)));
    let status = Status { headline, ..terms(LiveLabel::Live, state, you, ui) };
    let join = ui.button("pill primary", LiveLabel::Join, Action::message(LiveAction::Join(game.id.clone())));
    let cover = div("cover")
        .child(ways_to_win(ui))
        .child((!state.options.is_listed && !game.is_challenge).then(|| name_field(ui, name)));
    Stage {
        cover: Some(cover),
        status,
        steps: [join.unavailable(game.is_joining)].into_iter().chain(decline).collect(),
        tools: Vec::new(),
    }
}

pub fn waiting(live: &LiveGames, game: &LiveGame, usual: Invitation, link: &str, ui: &Ui) -> Stage {
    let (Some(state), Some(you)) = (game.client.state(), game.client.you()) else {
        return unknown(Connection::Connecting, None, ui);
    };
    let (headline, cover, step) = if state.options.is_listed {
        (LiveLabel::WaitingForOpponent, div("cover").child(tiles(ui)), Some(in_lobby(live, usual, ui)))
    } else if state.is_challenge {
        (LiveLabel::WaitingForAnswer, div("cover").child(tiles(ui)), None)
    } else {
        let label = if ui.browser.can_share { LiveLabel::SendInvitation } else { LiveLabel::CopyInvitation };
        let send = ui.button("pill primary", label, Action::message(SendText(link.to_owned())));
        // A dialog has a field with the same id.
        let field = (!ui.has_dialog).then(|| link_field(ui, link));
        (
            LiveLabel::WaitingForFriend,
            div("cover").child(qr_picture(ui, live.code_of(link))).child(field),
            Some(send),
        )
    };
    let is_local = !state.options.is_listed && !state.is_challenge && ui.browser.is_local();
    let note = [
        is_local.then_some(LiveLabel::OnlyThisMachine),
        Some(if state.options.is_over_days { LiveLabel::WaitsInGames } else { LiveLabel::Chime }),
    ];
    let offer = if state.options.is_over_days { notification_offer(ui, live) } else { None };
    let cover = cover.children(note.map(|note| Some(element("p").class("note").text(ui.say(note?)))));
    let call_off = ui.tool(Icon::Close, LiveLabel::CallOff, Action::message(ScreenAction::CallOff));
    let is_alone_in_lobby = state.options.is_listed && live.others_waiting().is_empty();
    let mut tools = Vec::from_iter(
        (!is_alone_in_lobby).then(|| ui.tool(Icon::Play, Label::Computer, Request::PlayComputer)),
    );
    tools.push(ui.tool(Icon::Puzzle, TrainingLabel::Puzzles, Request::Puzzles(None)));
    // In the lobby, leaving does that.
    tools.extend(
        (!state.options.is_listed)
            .then(|| call_off.unavailable(game.client.connection() != Connection::Connected)),
    );
    Stage {
        cover: Some(cover),
        status: terms(headline, state, you, ui),
        steps: step.into_iter().chain(offer).collect(),
        tools,
    }
}

/// The server matches only those who wait on the same terms, so each is told of the others.
fn in_lobby(live: &LiveGames, usual: Invitation, ui: &Ui) -> Element {
    match live.others_waiting().len() {
        0 => ui.button("pill primary", Label::PlayTheComputer, Request::PlayComputer),
        people => ui.button("pill primary", LiveSentence::Waiting(people), Request::Lobby(usual)),
    }
}

fn terms(headline: LiveLabel, state: &State, you: Colour, ui: &Ui) -> Status {
    Status::plain(
        headline,
        vec![LiveSentence::Text(describe_options(ui, state.options, state.clock, Some(you))).into()],
    )
}

fn tiles(ui: &Ui) -> Element {
    div("first-tiles").children(Tile::FIRST.map(|tile| single_tile(tile, ui.appearance)))
}
