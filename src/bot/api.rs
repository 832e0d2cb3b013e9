//! The server's HTTP interface, as a bot uses it.

use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};
use ureq::Agent;
use ureq::http::Response;
use url::Url;

use super::key::new_token;
use crate::live::{ClubCode, LONGEST_NAME, RoomId, State, TimeControl, Token, read_state};
use crate::record::Boards;
use crate::rules::Rules;

const TIMEOUT: Duration = Duration::from_secs(15);

/// A site's address, and the game if it is an invitation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    /// It ends in a slash.
    site: String,
    pub game: Option<RoomId>,
    pub club: Option<ClubCode>,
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
        let club = fragment.strip_prefix("club=").and_then(ClubCode::parse);
        ensure!(
            fragment.is_empty() || game.is_some() || club.is_some(),
            "an invitation ends in #live= and the game's id, and a club's link in #club= and its code"
        );
        Ok(Address { site: format!("{folder}/"), game, club })
    }
}

#[derive(Clone)]
pub struct Server {
    site: String,
    /// The folder that has `api/`. It is the site's, unless the site's page names another.
    home: String,
    key: Token,
    agent: Agent,
}

/// The server that a page names in its `trax-server` tag.
fn named_server(site: &str, page: &str) -> Option<String> {
    let (_, rest) = page.split_once(r#"<meta name="trax-server" content=""#)?;
    Some(Url::parse(site).ok()?.join(rest.split_once('"')?.0).ok()?.into())
}

impl Server {
    /// `key_for` gives the bot's key for a server's address.
    pub fn at(address: &Address, key_for: impl FnOnce(&str) -> Result<Token>) -> Result<Server> {
        let config = Agent::config_builder().http_status_as_error(false).timeout_global(Some(TIMEOUT));
        let (agent, site) = (Agent::from(config.build()), address.site.clone());
        let page = agent.get(&site).call().and_then(|mut answer| answer.body_mut().read_to_string());
        let home = named_server(&site, &page.with_context(|| format!("cannot reach {site}"))?)
            .unwrap_or_else(|| site.clone());
        Ok(Server { key: key_for(&home)?, site, home, agent })
    }

    pub(super) fn key(&self) -> &Token {
        &self.key
    }

    pub fn invitation(&self, id: &RoomId) -> String {
        format!("{}#live={id}", self.site)
    }

    pub(super) fn socket_address(&self, id: &RoomId) -> String {
        format!("{}api/games/{id}/socket", self.home.replacen("http", "ws", 1))
    }

    pub fn state(&self, id: &RoomId) -> Result<State> {
        self.read_state(&self.get(&format!("games/{id}"))?)
    }

    /// Tells whether the bot is in. If not, the host has yet to agree.
    pub fn join_club(&self, code: &ClubCode, name: &str) -> Result<bool> {
        let name: String = name.chars().take(LONGEST_NAME).collect();
        Ok(
            self.post(&format!("clubs/{}/join", code.as_str()), &json!({ "name": name, "bot": true }))?["waiting"]
                != true,
        )
    }

    /// The unfinished games in which the bot has a seat, or is challenged to one.
    pub fn own_games(&self) -> Result<Vec<State>> {
        let me = self.get("me")?;
        let games = me["games"].as_array().with_context(|| format!("{} has no live games", self.site))?;
        games.iter().filter(|game| game["result"] == "ongoing").map(|game| self.read_state(game)).collect()
    }

    /// A seat that the bot has already stays its own.
    pub fn join(&self, id: &RoomId, name: &str) -> Result<()> {
        let name: String = name.chars().take(LONGEST_NAME).collect();
        self.take_seat(&format!("games/{id}/join"), json!({ "name": name })).map(drop)
    }

    /// Makes a game that waits in the lobby.
    pub fn create(&self, Rules { variant, no_moves }: Rules, clock: TimeControl) -> Result<RoomId> {
        self.take_seat(
            "games",
            json!({ "listed": true, "variant": variant, "noMoves": no_moves, "clock": clock }),
        )
    }

    fn take_seat(&self, path: &str, mut fields: Value) -> Result<RoomId> {
        fields["token"] = json!(new_token()?);
        fields["bot"] = true.into();
        Ok(self.read_state(&self.post(path, &fields)?)?.id)
    }

    fn get(&self, path: &str) -> Result<Value> {
        self.read(
            self.agent.get(format!("{}api/{path}", self.home)).header("Authorization", self.bearer()).call(),
        )
    }

    fn post(&self, path: &str, body: &Value) -> Result<Value> {
        let post = || {
            self.agent
                .post(format!("{}api/{path}", self.home))
                .header("Authorization", self.bearer())
                .send(body.to_string())
        };
        // It may have been done though the answer was lost, and asking twice changes nothing.
        self.read(post().or_else(|_| post()))
    }

    fn bearer(&self) -> String {
        format!("Bearer {}", self.key.as_str())
    }

    fn read(&self, answer: Result<Response<ureq::Body>, ureq::Error>) -> Result<Value> {
        let text = answer.and_then(|mut answer| answer.body_mut().read_to_string());
        let json: Value = serde_json::from_str(&text.with_context(|| format!("cannot reach {}", self.home))?)
            .unwrap_or_default();
        if let Some(message) = json["message"].as_str() {
            bail!("the server refuses: {message}");
        }
        Ok(json)
    }

    fn read_state(&self, json: &Value) -> Result<State> {
        read_state(json, 0, &mut Boards::default())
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
            let address = |game| Address { site: "https://a.org/trax/".to_owned(), game, club: None };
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
