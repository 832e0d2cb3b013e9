//! Requests about a club or a tournament.

use serde_json::Value;

use crate::live::{ClubCode, TournamentId};
use crate::play::api::{ApiAnswer, ApiCall};
use crate::play::services::live::LiveGames;

#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    method: &'static str,
    path: String,
    body: Option<Value>,
}

/// The server's answer to a change, with the request's path.
#[derive(Debug, PartialEq)]
pub struct Answered(pub String, pub ApiAnswer);

pub fn club_path(code: &ClubCode, rest: &str) -> String {
    format!("clubs/{}{rest}", code.as_str())
}

pub fn tournament_path(id: &TournamentId, rest: &str) -> String {
    format!("tournaments/{id}{rest}")
}

impl Call {
    pub fn get(path: String) -> Call {
        Call { method: "GET", path, body: None }
    }

    pub fn post(path: String, body: Value) -> Call {
        Call { method: "POST", path, body: Some(body) }
    }

    pub fn delete(path: String) -> Call {
        Call { method: "DELETE", path, body: None }
    }

    pub fn send(&self, live: &mut LiveGames) {
        live.ask(ApiCall::Other(self.method, self.path.clone()), self.body.as_ref().map(Value::to_string));
    }
}
