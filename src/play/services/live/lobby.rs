//! The games that wait for anyone, asked for again and again while they are in sight.

use serde::Deserialize;
use serde_json::Value;

use crate::live::{State, read_state};
use crate::record::Boards;

const INTERVAL: f64 = 1_500.0;

#[derive(Default)]
pub struct Lobby {
    /// `None` until the server has answered.
    pub games: Option<Vec<State>>,
    pub is_unreachable: bool,
    /// A screen that shows it says so in its tick.
    pub is_in_sight: bool,
    due: Option<f64>,
    is_asking: bool,
}

#[derive(Deserialize)]
struct LobbyJson {
    games: Vec<Value>,
}

impl Lobby {
    /// Tells whether it is to be asked for.
    pub fn tick(&mut self, now: f64) -> bool {
        if !std::mem::take(&mut self.is_in_sight) {
            *self = Lobby { is_asking: self.is_asking, ..Lobby::default() };
        } else if !self.is_asking && self.due.is_none_or(|due| due <= now) {
            self.is_asking = true;
            self.due = None;
            return true;
        }
        false
    }

    pub fn on_answer(&mut self, json: &Value, now: f64, boards: &mut Boards) {
        let mut read = |games: &Vec<Value>| {
            games.iter().filter_map(|game| Some(read_state(game, 0, boards)?.0)).collect()
        };
        self.games = LobbyJson::deserialize(json).ok().as_ref().map(|lobby| read(&lobby.games));
        self.is_unreachable = self.games.is_none();
        self.is_asking = false;
        self.due = Some(now + INTERVAL);
    }

    pub fn due(&self) -> Option<f64> {
        self.due
    }
}
