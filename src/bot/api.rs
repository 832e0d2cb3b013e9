//! The server's HTTP interface, as a bot uses it.

use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};
use ureq::Agent;
use ureq::http::Response;

use crate::live::{LONGEST_NAME, RoomId, State, TimeControl, Token, read_state};
use crate::record::Boards;
use crate::rules::Rules;

const TIMEOUT: Duration = Duration::from_secs(15);

/// A site's address, and the game if it is an invitation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    /// It ends in a slash.
    site: String,
    pub game: Option<RoomId>,
}

impl FromStr for Address {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Address> {
        let (page, fragment) = text.split_once('#').unwrap_or((text, ""));
        let is_web = ["http://", "https://"].iter().any(|scheme| page.starts_with(scheme));
        ensure!(is_web, "expected an address that starts with http:// or https://");
        let folder =
            page.split('?').next().unwrap_or_default().trim_end_matches("index.html").trim_end_matches('/');
        let game = fragment.strip_prefix("live=").and_then(RoomId::parse);
        ensure!(fragment.is_empty() || game.is_some(), "an invitation ends in #live= and the game's id");
        Ok(Address { site: format!("{folder}/"), game })
    }
}

#[derive(Clone)]
pub struct Server {
    site: String,
    agent: Agent,
}

impl Server {
    pub fn at(address: &Address) -> Server {
        let config = Agent::config_builder().http_status_as_error(false).timeout_global(Some(TIMEOUT));
        Server { site: address.site.clone(), agent: config.build().into() }
    }

    pub fn invitation(&self, id: &RoomId) -> String {
        format!("{}#live={id}", self.site)
    }

    pub(super) fn socket_address(&self, id: &RoomId) -> String {
        format!("{}api/games/{id}/socket", self.site.replacen("http", "ws", 1))
    }

    pub fn state(&self, id: &RoomId) -> Result<State> {
        self.read(self.agent.get(format!("{}api/games/{id}", self.site)).call())
    }

    pub fn join(&self, id: &RoomId, name: &str) -> Result<Token> {
        let name: String = name.chars().take(LONGEST_NAME).collect();
        Ok(self.take_seat(&format!("games/{id}/join"), json!({ "name": name }))?.1)
    }

    /// Makes a game that waits in the lobby.
    pub fn create(&self, Rules { variant, no_moves }: Rules, clock: TimeControl) -> Result<(RoomId, Token)> {
        let fields =
            json!({ "listed": true, "variant": variant.name(), "noMoves": no_moves.name(), "clock": clock });
        self.take_seat("games", fields)
    }

    fn take_seat(&self, path: &str, mut fields: Value) -> Result<(RoomId, Token)> {
        let token = Token::of([getrandom::u64()?, getrandom::u64()?]);
        (fields["token"], fields["bot"]) = (token.as_str().into(), true.into());
        let post = || self.agent.post(format!("{}api/{path}", self.site)).send(fields.to_string());
        // The seat may have been taken though the answer was lost, and asking twice changes nothing.
        Ok((self.read(post().or_else(|_| post()))?.id, token))
    }

    fn read(&self, answer: Result<Response<ureq::Body>, ureq::Error>) -> Result<State> {
        let text = answer.and_then(|mut answer| answer.body_mut().read_to_string());
        let text = text.with_context(|| format!("cannot reach {}", self.site))?;
        let json: Value = serde_json::from_str(&text).unwrap_or_default();
        if let Some(message) = json["message"].as_str() {
            bail!("the server refuses: {message}");
        }
        read_state(&json, 0, &mut Boards::default())
            .map(|(state, _)| state)
            .with_context(|| format!("{} has no live games", self.site))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_may_be_written_as_a_browser_shows_it() {
        for page in ["https://a.org/trax", "https://a.org/trax/", "https://a.org/trax/index.html?lang=cs"] {
            let address = |game| Address { site: "https://a.org/trax/".to_owned(), game };
            assert_eq!(page.parse::<Address>().unwrap(), address(None));
            assert_eq!(
                format!("{page}#live=ab12").parse::<Address>().unwrap(),
                address(RoomId::parse("ab12"))
            );
        }
        for wrong in ["a.org", "https://a.org/#puzzle=ab12", "https://a.org/#live="] {
            assert!(wrong.parse::<Address>().is_err(), "{wrong}");
        }
    }
}
