//! Opens a member's new game, or the host's lesson or puzzle, wherever they are in the page. Each opens only once.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::page::Services;
use super::task;
use crate::live::{Phase, Role, RoomId};
use crate::play::navigation::{Host, state_of};
use crate::play::request::Request;
use crate::play::services::live::{LiveGame, LiveGames};

/// Milliseconds for which the end of a game stays in sight before the next one opens.
const PAUSE: f64 = 3_000.0;
const MOST_REMEMBERED: usize = 8;

#[derive(Default, Serialize, Deserialize)]
pub struct Summons {
    /// The latest first.
    games: Vec<RoomId>,
    /// When the latest task that has been opened was set.
    task: u64,
    #[serde(skip)]
    was_playing: bool,
    #[serde(skip)]
    paused_until: Option<f64>,
}

/// A club's game that the player is to play now.
fn is_due(game: &LiveGame) -> bool {
    let is_now = game.client.state().is_some_and(|state| {
        state.phase() == Phase::Playing
            && !state.options.is_over_days
            && state.club.as_ref().is_some_and(|club| !club.is_later)
    });
    is_now && game.is_under_way() && game.client.has_heard()
}

fn is_playing(live: &LiveGames) -> bool {
    live.shown.as_ref().and_then(|id| live.get(id)).is_some_and(is_due)
}

/// The club's screen has the results of its games, so the player is not called to those.
fn drop_calls(live: &mut LiveGames) {
    let state = live.call.as_ref().and_then(|(id, _)| live.get(id)?.client.state());
    if state.is_some_and(|state| {
        state.tournament().is_some() && state.outcome.is_some() && !state.options.is_over_days
    }) {
        live.call = None;
    }
}

impl Summons {
    pub fn tick(&mut self, services: &Services, host: &mut Host) {
        drop_calls(&mut services.live.write());
        let is_playing = is_playing(&services.live.read());
        if std::mem::replace(&mut self.was_playing, is_playing) && !is_playing {
            self.paused_until = Some(host.now() + PAUSE);
        }
        self.paused_until.take_if(|until| *until <= host.now());
        if self.paused_until.is_none() {
            self.open_game(&services.live.read(), is_playing, host);
            self.open_task(services, host);
        }
    }

    /// A tournament's game comes before a friendly one that is being played.
    fn open_game(&mut self, live: &LiveGames, is_playing: bool, host: &mut Host) {
        let is_urgent =
            |game: &LiveGame| game.client.state().is_some_and(|state| state.tournament().is_some());
        let is_new = |game: &&LiveGame| is_due(game) && !self.games.contains(&game.id);
        let is_shown = |game: &LiveGame| live.shown.as_ref() == Some(&game.id);
        if let Some(game) =
            live.games.iter().filter(is_new).find(|game| !is_playing || is_shown(game) || is_urgent(game))
        {
            self.games.insert(0, game.id.clone());
            self.games.truncate(MOST_REMEMBERED);
            if !is_shown(game) {
                host.clear_notice();
                host.follow_up(Request::LiveGame(game.id.clone()));
            }
        }
    }

    fn open_task(&mut self, services: &Services, host: &mut Host) {
        let live = services.live.read();
        let is_in_tournament = |game: &LiveGame| {
            is_due(game) && game.client.state().is_some_and(|state| state.tournament().is_some())
        };
        if is_playing(&live) || live.games.iter().any(is_in_tournament) {
            return;
        }
        for membership in live.me.iter().flat_map(|me| &me.clubs).filter(|club| club.role == Role::Member) {
            let task = services
                .with_club(&membership.code, |seen| task::current(seen, &host.ui()).cloned())
                .flatten();
            if let Some(task) = task.filter(|task| {
                task.set > self.task && !task.done.iter().any(|id| membership.member.as_ref() == Some(id))
            }) {
                self.task = task.set;
                host.follow_up(task::request(&task));
            }
        }
    }

    pub fn due(&self) -> Option<f64> {
        self.paused_until
    }

    pub fn memory(&self) -> Option<Value> {
        state_of(self).filter(|_| !self.games.is_empty() || self.task > 0)
    }
}
