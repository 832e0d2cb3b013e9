//! The bodies of HTTP requests. Unknown fields are ignored, and `null` is the same as no field.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};

use super::command::NewGame;
use crate::live::{LONGEST_NAME, Player, Refusal, RefusalCode, RoomOptions, TimeControl, Token, TokenHash};
use crate::rules::{Colour, Rules};

pub fn hash(token: &Token) -> TokenHash {
    TokenHash(Sha256::digest(token.as_str()).into())
}

pub fn read_new_game(body: &[u8]) -> Result<NewGame, Refusal> {
    let fields = Fields::read(body)?;
    let rules = Rules { variant: fields.parsed("variant")?, no_moves: fields.parsed("noMoves")? };
    let colours = [("random", None), ("white", Some(Colour::White)), ("black", Some(Colour::Black))];
    let attacks =
        [("nobody", [false; 2]), ("maker", [true, false]), ("guest", [false, true]), ("both", [true; 2])];
    let is_listed = fields.get("listed")?.unwrap_or(false);
    Ok(NewGame {
        token: fields.token()?,
        player: fields.player()?,
        options: RoomOptions { rules, is_listed, attacks: fields.one_of("attacks", &attacks)? },
        control: fields.get("clock")?.map(read_control).transpose()?,
        colour: fields.one_of("colour", &colours)?,
    })
}

/// The token and the player.
pub fn read_join(body: &[u8]) -> Result<(TokenHash, Player), Refusal> {
    let fields = Fields::read(body)?;
    Ok((fields.token()?, fields.player()?))
}

fn read_control(fields: Map<String, Value>) -> Result<TimeControl, Refusal> {
    let fields = Fields(fields);
    let (seconds, increment) = (fields.get("seconds")?, fields.get("increment")?);
    TimeControl::new(seconds.unwrap_or(0), increment.unwrap_or(0)).ok_or_else(|| {
        let most = TimeControl::MOST_SECONDS;
        malformed("clock", format!("seconds must be from 1 to {most}, and increment from 0 to {most}"))
    })
}

fn malformed(place: &str, cause: impl ToString) -> Refusal {
    RefusalCode::Malformed.because(format!("{place}: {}", cause.to_string()))
}

struct Fields(Map<String, Value>);

impl Fields {
    fn read(body: &[u8]) -> Result<Fields, Refusal> {
        match serde_json::from_slice(body) {
            Ok(Value::Object(fields)) => Ok(Fields(fields)),
            Ok(_) => Err(malformed("the body", "it must be a JSON object")),
            Err(error) => Err(malformed("the body is not JSON", error)),
        }
    }

    fn get<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, Refusal> {
        serde_json::from_value(self.0.get(name).cloned().unwrap_or_default())
            .map_err(|error| malformed(name, error))
    }

    fn parsed<T: std::str::FromStr<Err: ToString> + Default>(&self, name: &str) -> Result<T, Refusal> {
        let parse = |text: String| text.parse().map_err(|error| malformed(name, error));
        self.get(name)?.map_or_else(|| Ok(T::default()), parse)
    }

    /// The first choice is the default.
    fn one_of<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<T, Refusal> {
        let given: Option<String> = self.get(name)?;
        let chosen = choices.iter().find(|(word, _)| given.as_ref().is_none_or(|given| given == word));
        chosen.map(|&(_, value)| value).ok_or_else(|| {
            let words: Vec<&str> = choices.iter().map(|&(word, _)| word).collect();
            malformed(name, format!("it must be one of {}", words.join(", ")))
        })
    }

    fn token(&self) -> Result<TokenHash, Refusal> {
        let token = self.0.get("token").and_then(Value::as_str).and_then(Token::parse);
        token
            .as_ref()
            .map(hash)
            .ok_or_else(|| RefusalCode::BadToken.because("token must be 32 hexadecimal digits"))
    }

    fn player(&self) -> Result<Player, Refusal> {
        let name: String = self.get("name")?.unwrap_or_default();
        if name.trim().chars().count() > LONGEST_NAME {
            return Err(
                RefusalCode::NameTooLong.because(format!("a name has at most {LONGEST_NAME} characters"))
            );
        }
        Ok(Player {
            name: name.trim().to_owned(),
            is_online: false,
            is_bot: self.get("bot")?.unwrap_or(false),
        })
    }
}
