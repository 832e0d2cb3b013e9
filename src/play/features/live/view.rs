//! The panel of a live game.

use super::action::{LiveAction, ScreenAction};
use super::before;
use super::before::Stage;
use super::players::players;
use crate::live::{ClientMessage, Clock, Connection, Offer, OfferKind, Phase, PlayerSocket, RoomId, State};
use crate::play::action::Action;
use crate::play::ids;
use crate::play::open_game::{SharedGame, Step};
use crate::play::request::Request;
use crate::play::request::ReviewTab;
use crate::play::services::choices::Choices;
use crate::play::services::live::{LiveGame, LiveGames, LiveLink};
use crate::play::status::Status;
use crate::play::widgets::element::{Element, div};
use crate::play::widgets::icons::Icon;
use crate::play::widgets::live::{live_name, since_last_move};
use crate::play::widgets::moves::step_button;
use crate::play::widgets::panel::Panel;
use crate::play::widgets::player::notification_offer;
use crate::play::widgets::status::{
    about_last_move, result_status, status_line, turn_status, urgent_status, verdict_for,
};
use crate::play::widgets::ui::Place;
use crate::play::widgets::ui::Ui;
use crate::rules::Colour;
use crate::rules::Outcome;
use crate::text::{AdviceLabel, ClubLabel, Label, LiveLabel, LiveSentence, Sentence};

pub struct LiveView<'a> {
    pub id: &'a RoomId,
    pub open: &'a SharedGame,
    pub live: &'a LiveGames,
    pub choices: &'a Choices,
    pub asks_to_resign: bool,
    pub has_queued_move: bool,
}

pub fn panel(view: &LiveView, ui: &Ui) -> Panel {
    let game = view.live.get(view.id);
    let connection = game.map_or(Connection::Connecting, |game| game.client.connection());
    let known = if connection == Connection::Gone {
        None
    } else {
        game.and_then(|game| Some((game, game.client.state()?)))
    };
    let link = LiveLink::invitation(&ui.browser.address, view.id);
    let Stage { cover, status, steps, tools } = match known {
        None => before::unknown(connection, game.and_then(|game| game.client.refusal()), ui),
        Some((game, state)) => match (state.empty_seat(), game.client.you()) {
            (Some(seat), None) => before::greeting(game, state, seat, &view.choices.name, ui),
            (Some(_), Some(_)) => before::waiting(view.live, game, view.choices.invitation(), &link, ui),
            (None, _) => playing(view, game, state, ui),
        },
    };
    let status = urgent_status(ui).or_else(|| lost_connection(view.live, game?, ui)).unwrap_or(status);
    let in_play = if cover.is_none() { known } else { None };
    let banner = in_play.map_or_else(|| div("seats"), |(game, state)| players(game, state, ui));
    let leave = if game.is_some_and(LiveGame::is_in_lobby) {
        Action::message(ScreenAction::CallOff)
    } else {
        Action::Close
    };
    let buttons = div("buttons").child(ui.tool(Icon::Previous, LiveLabel::Leave, leave)).children(tools);
    Panel {
        attributes: if cover.is_some() { vec![("data-covered", "true")] } else { Vec::new() },
        share: known.map(|_| Request::ShareLink(link).into()),
        cover,
        verdict: in_play.and_then(|(game, state)| verdict_for(ui, game.client.you()?, state.outcome?)),
        steps,
        listed: in_play.map(|_| (view.open.clone(), view.open.read().cursor().clone())),
        ..Panel::new(banner, status_line(ui, &status), buttons)
    }
}

/// A result matters more, and a tile can be chosen meanwhile.
fn lost_connection(live: &LiveGames, game: &LiveGame, ui: &Ui) -> Option<Status> {
    let is_told = game.client.connection() == Connection::Lost
        && game.phase() != Some(Phase::Over)
        && !ui.is_choosing_tile();
    let cause =
        live.socket.as_ref().and_then(PlayerSocket::refusal).map(|code| LiveSentence::Refusal(code).into());
    let mut details = Vec::from_iter(cause.into_iter().chain([LiveLabel::Reconnecting.into()]));
    details.extend(game.client.has_unconfirmed_move().then_some(LiveLabel::MoveWillBeSent.into()));
    is_told.then(|| Status::refusal(LiveLabel::NoConnection, details))
}

fn playing(view: &LiveView, game: &LiveGame, state: &State, ui: &Ui) -> Stage {
    let back = |label: Label| {
        ui.button("pill primary", label, Action::message(ScreenAction::Return)).set("id", ids::RETURN)
    };
    let open = view.open.read();
    let (status, steps) = if view.asks_to_resign {
        let resign = sender("pill", Label::Resign, ClientMessage::Resign, game, ui);
        (
            Status::plain(LiveLabel::ReallyResign, Vec::new()),
            vec![back(LiveLabel::KeepPlaying.into()), resign],
        )
    } else if !open.is_at_end() {
        (
            Status::plain(Sentence::Moves(open.cursor().ply()), about_last_move(ui)),
            vec![back(AdviceLabel::Return.into())],
        )
    } else if view.has_queued_move {
        (
            Status::plain(LiveLabel::MoveIsQueued, Vec::new()),
            vec![ui.button("pill", LiveLabel::CallOff, Action::message(ScreenAction::CancelQueuedMove))],
        )
    } else {
        (
            status(view.live, game, state, ui),
            [ui.ways_at(Place::LiveGame), steps(game, state, ui), further_steps(view.live, game, state, ui)]
                .concat(),
        )
    };
    let watchers = || [Step::Previous, Step::Next].map(|step| step_button(ui, step, open.cursor())).into();
    Stage {
        cover: None,
        status,
        steps,
        tools: game.client.you().map_or_else(watchers, |you| tools(game, state, you, ui)),
    }
}

fn status(live: &LiveGames, game: &LiveGame, state: &State, ui: &Ui) -> Status {
    let (client, you) = (&game.client, game.client.you());
    let mut status = match state.outcome {
        Some(outcome) if state.club.as_ref().is_some_and(|club| club.is_decided) => {
            Status { headline: ClubLabel::DecidedByHost.into(), ..result_status(ui, outcome) }
        }
        Some(outcome) => result_status(ui, outcome),
        None if client.is_your_turn() => turn_status(ui, true, None),
        None => {
            let mover = live_name(ui, state, Colour::to_move_after(client.moves().len()));
            Status::plain(LiveSentence::ToMove(mover), turn_status(ui, false, Some(Vec::new())).details)
        }
    };
    if let Some(Offer { kind, by }) = state.offer {
        let offer = if Some(by) == you {
            LiveSentence::YouOffered(kind)
        } else {
            LiveSentence::Offers(live_name(ui, state, by), kind)
        };
        status.details = vec![offer.into()];
    }
    let is_away = |&colour: &Colour| {
        Some(colour) != you && state.player(colour).is_some_and(|player| !player.is_online)
    };
    if state.options.is_over_days && state.outcome.is_none() {
        status.details.extend(since_last_move(ui, state, you).map(|ago| LiveSentence::Text(ago).into()));
    } else if client.connection() == Connection::Connected && state.outcome.is_none() {
        let away = Colour::ALL.into_iter().filter(is_away);
        status
            .details
            .extend(away.map(|colour| LiveSentence::IsDisconnected(live_name(ui, state, colour)).into()));
    }
    status.details.extend(you.is_none().then_some(LiveLabel::Watching.into()));
    if you.is_some() && state.outcome.is_none() && client.has_heard() && !live.is_seat_stored(game) {
        status.details.push(LiveLabel::SeatNotSaved.into());
    }
    status
}

fn steps(game: &LiveGame, state: &State, ui: &Ui) -> Vec<Element> {
    let (you, is_over) = (game.client.you(), state.phase() == Phase::Over);
    let can_review = is_over && !state.moves.is_empty();
    let has_lost = can_review && you.is_some_and(|you| state.outcome.and_then(Outcome::winner) == Some(!you));
    let offer = |label: LiveLabel, kind| {
        sender(
            if has_lost { "pill" } else { "pill primary" },
            label.into(),
            ClientMessage::Offer { kind },
            game,
            ui,
        )
    };
    let mut steps = match state.offer {
        _ if you.is_none() => Vec::new(),
        Some(Offer { kind, by }) if Some(by) != you => {
            vec![
                sender("pill primary", LiveLabel::Accept.into(), ClientMessage::Accept { kind }, game, ui),
                sender("pill", LiveLabel::Decline.into(), ClientMessage::Decline, game, ui),
            ]
        }
        _ => Vec::from_iter((is_over && state.tournament().is_none()).then(|| {
            offer(LiveLabel::Rematch, OfferKind::Rematch).unavailable(
                state.offer.is_some() || state.declined.iter().any(|offer| Some(offer.by) == you),
            )
        })),
    };
    let review = |tab| Action::message(ScreenAction::Review(tab));
    if has_lost {
        // An offer that waits, or the way back to a tournament, is more urgent.
        let is_main = state.offer.is_none() && state.tournament().is_none();
        steps.push(ui.button(
            if is_main { "pill primary" } else { "pill" },
            Label::WhereItWentWrong,
            review(ReviewTab::Brief),
        ));
    } else if can_review {
        steps.push(ui.button("pill", AdviceLabel::Review, review(ReviewTab::Moves)));
    }
    steps
}

/// While nothing here needs the player: another game that does, and at the start of a game over days, notifications.
fn further_steps(live: &LiveGames, game: &LiveGame, state: &State, ui: &Ui) -> Vec<Element> {
    let is_offered = state.offer.is_some_and(|offer| Some(offer.by) != game.client.you());
    if game.client.you().is_none() || game.client.is_your_turn() || is_offered {
        return Vec::new();
    }
    let next = live.waiting_for_player().into_iter().find(|other| other.id != game.id);
    let class = if state.outcome.is_none() { "pill primary" } else { "pill" };
    let next = next.map(|next| ui.button(class, LiveLabel::NextGame, Request::LiveGame(next.id.clone())));
    let is_starting =
        state.moves.len() <= state.options.setup_moves + Clock::FREE_MOVES && state.outcome.is_none();
    let offer = if state.options.is_over_days && is_starting { notification_offer(ui, live) } else { None };
    next.into_iter().chain(offer).collect()
}

fn sender(class: &'static str, label: Label, message: ClientMessage, game: &LiveGame, ui: &Ui) -> Element {
    let is_connected = game.client.connection() == Connection::Connected;
    ui.button(class, label, Action::message(LiveAction::Send(game.id.clone(), message)))
        .unavailable(!is_connected)
}

fn tools(game: &LiveGame, state: &State, you: Colour, ui: &Ui) -> Vec<Element> {
    let is_connected = game.client.connection() == Connection::Connected;
    let is_playing = is_connected && state.phase() == Phase::Playing;
    let offer = |icon, label: LiveLabel, kind, is_possible: bool| {
        let send = Action::message(LiveAction::Send(game.id.clone(), ClientMessage::Offer { kind }));
        let own = Offer { kind, by: you };
        ui.tool(icon, label, send)
            .unavailable(!is_possible || state.offer == Some(own) || state.declined.contains(&own))
    };
    let give_up = if state.can_be_cancelled() {
        ui.tool(Icon::Close, LiveLabel::CallOff, Action::message(ScreenAction::CallOff))
    } else {
        ui.tool(Icon::Resign, Label::Resign, Action::message(ScreenAction::AskToResign))
    };
    let can_take_back = is_playing && state.ply_after_takeback(you).is_some();
    let tools = [
        Some(
            ui.tool(Icon::Say, LiveLabel::Say, Action::message(ScreenAction::Say)).unavailable(!is_connected),
        ),
        state
            .tournament()
            .is_none()
            .then(|| offer(Icon::Undo, LiveLabel::TakeBack, OfferKind::Takeback, can_take_back)),
        Some(offer(Icon::Draw, LiveLabel::Draw, OfferKind::Draw, is_playing)),
        Some(give_up.unavailable(!is_playing)),
        Some(ui.tool(Icon::More, Label::More, Action::message(ScreenAction::More))),
    ];
    tools.into_iter().flatten().collect()
}
