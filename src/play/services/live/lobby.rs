//! The games that wait for anyone, asked for again and again while they are in sight.

use serde_json::Value;

use crate::live::{State, read_state};
use crate::play::effect::{ApiCall, Effect};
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

impl Lobby {
    pub fn tick(&mut self, now: f64) -> Option<Effect> {
        if !std::mem::take(&mut self.is_in_sight) {
            *self = Lobby { is_asking: self.is_asking, ..Lobby::default() };
        } else if !self.is_asking && self.due.is_none_or(|due| due <= now) {
            (self.is_asking, self.due) = (true, None);
            return Some(Effect::Ask(ApiCall::Lobby, None));
        }
        None
    }

    pub fn on_answer(&mut self, json: &Value, now: f64, boards: &mut Boards) {
        let read = |games: &Vec<Value>| {
            games.iter().filter_map(|game| Some(read_state(game, 0, boards)?.0)).collect()
        };
        self.games = json["games"].as_array().map(read);
        self.is_unreachable = self.games.is_none();
        self.is_asking = false;
        self.due = Some(now + INTERVAL);
    }

    pub fn due(&self) -> Option<f64> {
        self.due
    }
}
