//! What the projector shows: the code, every running board, and the standings.

use serde_json::Value;

use super::link::{club_link, invitation};
use super::page::next_second;
use super::page::{Seen, Services, connecting, text, with_connection};
use super::reports::Source;
use super::{pairings, standings, tournament};
use crate::board::geometry::Viewport;
use crate::board::scene::Appearance;
use crate::board::view::BoardView;
use crate::club::Stage;
use crate::live::{ClubCode, RefusalCode, RoomId, State};
use crate::play::navigation::{Cover, Host, Layer, Screen, View, state_of};
use crate::play::widgets::clock::player_clock;
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::element::{Element, div, element, span};
use crate::play::widgets::live::live_name;
use crate::play::widgets::ui::Ui;
use crate::rules::Colour;
use crate::text::{ClubLabel, ClubSentence, LiveSentence};

/// More would be too small to follow.
const MOST_BOARDS: usize = 32;
/// Milliseconds without a move after which a game with no clock is no longer shown.
const LONGEST_REST: u64 = 300_000;
const VIEWPORT: Viewport = Viewport { width: 320.0, height: 320.0, density: 1.0 };
/// Milliseconds between two pictures while tiles land.
const FRAME: f64 = 50.0;
/// Milliseconds for which a game that has ended stays.
const RESULT_TIME: f64 = 8_000.0;

struct ShownGame {
    id: RoomId,
    board: BoardView,
    /// Once the club lists it no more.
    leaves: Option<f64>,
}

pub struct BigScreen {
    source: Source,
    games: Vec<ShownGame>,
    services: Services,
}

impl BigScreen {
    pub const NAME: &str = "big-screen";

    pub fn new(source: Source, services: Services) -> BigScreen {
        BigScreen { source, games: Vec::new(), services }
    }

    fn code(&self) -> Option<ClubCode> {
        let live = self.services.live.read();
        match &self.source {
            Source::Own(code) => Some(code.clone()),
            Source::Key(_) => {
                Some(live.me.as_ref().filter(|_| live.borrowed_key.is_some())?.clubs.first()?.code.clone())
            }
        }
    }

    fn follow(&mut self, listed: &[RoomId], now: f64) {
        for game in self.games.iter_mut().filter(|game| !listed.contains(&game.id)) {
            game.leaves.get_or_insert(now + RESULT_TIME);
        }
        let new = Vec::from_iter(listed.iter().filter(|id| self.games.iter().all(|game| game.id != **id)));
        self.games.retain(|game| game.leaves.is_none_or(|leaves| now < leaves && new.is_empty()));
        self.games.extend(new.into_iter().map(|id| ShownGame {
            id: id.clone(),
            board: BoardView::new(VIEWPORT),
            leaves: None,
        }));
        let mut live = self.services.live.write();
        for ShownGame { id, board, .. } in &mut self.games {
            live.hold(id, false);
            if let Some(state) = live.get(id).and_then(|game| game.client.state()) {
                board.show_coordinates(false);
                board.lock_input(true);
                board.show(state.options.rules, &state.moves, now);
                board.follow_view(now);
            }
        }
    }

    fn body(&self, seen: &Seen, ui: &Ui) -> Element {
        let latest = seen.reports.current(seen.club).into_iter().next();
        let states = self
            .games
            .iter()
            .filter_map(|game| Some((&game.board, seen.live.get(&game.id)?.client.state()?)));
        let boards = Vec::from_iter(
            states.filter(|(_, state)| is_lively(state, ui)).map(|(board, state)| picture(board, state, ui)),
        );
        let count = boards.len();
        let view = latest.map(|latest| &latest.view);
        let main = match view {
            _ if count > 0 => {
                let columns = (count as f64 * 1.2).sqrt().ceil().min(count as f64) as usize;
                div("boards")
                    .set("style", format!("--columns:{columns};--rows:{}", count.div_ceil(columns)))
                    .children(boards)
            }
            Some(view) if view.stage == Stage::Playing => {
                div("stage").child(pairings::list(view, &Vec::from_iter(&view.pairings), false, ui))
            }
            _ => {
                let names = seen.present().map(|member| element("li").set("dir", "auto").text(&member.name));
                let podium = view.and_then(|view| standings::podium(view, ui));
                div("stage").child(podium.unwrap_or_else(|| element("ul").class("present").children(names)))
            }
        };
        let side = div("side")
            .set("style", format!("--players:{}", view.map_or(0, |view| view.standings.len())))
            .child(invitation(seen, ui))
            .child(latest.map(|latest| tournament::heading(latest, ui)))
            .child(view.and_then(|view| standings::table(view, None, ui)));
        div("body").flag("data-idle", latest.is_none() && count == 0).child(main).child(side)
    }
}

/// A tournament that is being played has the screen to itself.
fn games_to_show(seen: &Seen) -> Vec<RoomId> {
    let latest = seen.reports.current(seen.club).into_iter().next().map(|latest| &latest.view);
    let listed = || seen.club.games.iter().map(|game| &game.id);
    match latest.filter(|view| view.stage == Stage::Playing) {
        Some(view) => view
            .pairings
            .iter()
            .filter_map(|pairing| pairing.game.clone())
            .filter(|id| listed().any(|it| it == id))
            .take(MOST_BOARDS)
            .collect(),
        None => listed().take(MOST_BOARDS).cloned().collect(),
    }
}

/// A friendly game with no clock may have been left for good.
fn is_lively(state: &State, ui: &Ui) -> bool {
    state.clock.is_some() || state.moved_at.is_none_or(|time| ui.calendar.milliseconds < time + LONGEST_REST)
}

fn picture(board: &BoardView, state: &State, ui: &Ui) -> Element {
    let player = |colour: Colour| {
        div("player")
            .flag("data-winner", state.outcome.is_some_and(|outcome| outcome.winner() == Some(colour)))
            .child(span("disc").set("data-colour", colour.name()))
            .child(span("name").set("dir", "auto").text(live_name(ui, state, colour)))
            .child(state.clock.map(|clock| player_clock(ui, clock, colour)))
    };
    let appearance = Appearance { starter: Colour::White, ..ui.appearance };
    element("figure")
        .child(player(Colour::Black))
        .child(div("picture").child(board.scene(appearance, ui.now)).child(state.outcome.map(|outcome| {
            span("result").text(match outcome.winner() {
                Some(winner) => ui.say(ClubSentence::Wins(live_name(ui, state, winner))),
                None => ui.say(ClubLabel::Draw),
            })
        })))
        .child(player(Colour::White))
}

impl Screen for BigScreen {
    fn name(&self) -> &'static str {
        BigScreen::NAME
    }

    fn layer(&self) -> Layer {
        Layer::List
    }

    fn view(&self, ui: &Ui) -> View {
        let of_club = |code| {
            self.services.with_club(&code, |seen| {
                let dialog = Dialog::new(BigScreen::NAME, text(&seen.club.name), self.body(seen, ui));
                with_connection(dialog.without_notices(), seen, ui)
            })
        };
        let is_refused = self.services.live.read().me.is_some()
            && self.code().is_none_or(|code| self.services.membership(&code).is_none());
        let refusal = || Dialog {
            body: div("body").child(ui.note(LiveSentence::Refusal(RefusalCode::UnknownClub))),
            ..connecting(ui)
        };
        View::Dialog(
            self.code()
                .and_then(of_club)
                .unwrap_or_else(|| if is_refused { refusal() } else { connecting(ui) }),
        )
    }

    fn state(&self) -> Option<Value> {
        state_of(&self.source)
    }

    fn tick(&mut self, _: Cover, host: &mut Host) {
        self.services.reports.write().big_screen = Some(self.source.clone());
        let Some(code) = self.code() else { return };
        let listed = self.services.with_club(&code, games_to_show);
        self.follow(&listed.unwrap_or_default(), host.now());
        self.services.live.write().wanted_code = Some(club_link(&host.ui().browser.address, &code));
    }

    fn due(&self, now: f64) -> Option<f64> {
        Some(if self.games.iter().any(|game| game.board.is_moving(now)) {
            now + FRAME
        } else {
            next_second(now)
        })
    }
}
