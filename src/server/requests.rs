//! The bodies of HTTP requests. Unknown fields are ignored, and `null` is the same as no field.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};

use super::command::NewGame;
use super::push::Subscription;
use crate::live::{
    LONGEST_GAME, LONGEST_NAME, Player, Refusal, RefusalCode, RoomOptions, TimeControl, Token, TokenHash,
};
use crate::record::play_moves;
use crate::rules::{Board, Colour, Move, Rules};

pub fn hash(token: &Token) -> TokenHash {
    TokenHash(Sha256::digest(token.as_str()).into())
}

pub fn read_new_game(body: &[u8]) -> Result<NewGame, Refusal> {
    let fields = Fields::read(body)?;
    let rules = Rules { variant: fields.parsed("variant")?, no_moves: fields.parsed("noMoves")? };
    let colours = [("random", None), ("white", Some(Colour::White)), ("black", Some(Colour::Black))];
    let attacks =
        [("nobody", [false; 2]), ("maker", [true, false]), ("guest", [false, true]), ("both", [true; 2])];
    let is_listed = fields.flag("listed")?;
    let (opponent, setup) = (fields.get("opponent")?, read_setup(&fields, rules)?);
    if is_listed && (opponent.is_some() || !setup.is_empty()) {
        return Err(malformed("listed", "a game in the lobby has no opponent and no setup"));
    }
    let options = RoomOptions {
        rules,
        is_listed,
        attacks: fields.one_of("attacks", &attacks)?,
        is_over_days: fields.flag("overDays")?,
        setup_moves: setup.len(),
    };
    Ok(NewGame {
        token: fields.token()?,
        player: fields.player()?,
        options,
        setup,
        opponent,
        seeks_match: is_listed && fields.flag("match")?,
        is_in_club: fields.flag("inClub")?,
        control: fields.get("clock")?.map(read_control).transpose()?,
        colour: fields.one_of("colour", &colours)?,
    })
}

fn read_setup(fields: &Fields, rules: Rules) -> Result<Vec<Move>, Refusal> {
    let Some(moves) = fields.get::<String>("setup")? else { return Ok(Vec::new()) };
    let mut board = Board::new(rules);
    play_moves(&mut board, &moves).map_err(|error| malformed("setup", error))?;
    if board.outcome().is_some() || board.move_count() >= LONGEST_GAME {
        return Err(malformed("setup", "these moves end the game"));
    }
    Ok(board.moves().collect())
}

/// The token and the player. A key holds a seat by itself.
pub fn read_join(body: &[u8], has_key: bool) -> Result<(Option<TokenHash>, Player), Refusal> {
    let fields = Fields::read(body)?;
    let needs_token = !has_key || fields.get::<Value>("token")?.is_some();
    Ok((needs_token.then(|| fields.token()).transpose()?, fields.player()?))
}

pub fn read_new_key(body: &[u8]) -> Result<TokenHash, Refusal> {
    let key: Option<Token> = Fields::read(body)?.get("key")?;
    Ok(hash(&key.ok_or_else(|| malformed("key", "it must be 32 hexadecimal digits"))?))
}

pub fn read_subscription(body: &[u8]) -> Result<Subscription, Refusal> {
    serde_json::from_slice(body).map_err(|error| malformed("the body is not a subscription", error))
}

pub fn read_endpoint(body: &[u8]) -> Result<Option<String>, Refusal> {
    Fields::read_if_any(body)?.get("endpoint")
}

/// Without control characters and those that turn the direction of the text round it, and with single spaces.
pub fn clean_name(name: &str) -> String {
    let turns_text = |sign| matches!(sign, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let words = name
        .split_whitespace()
        .map(|word| word.replace(|sign: char| sign.is_control() || turns_text(sign), ""));
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
}

fn read_control(fields: Map<String, Value>) -> Result<TimeControl, Refusal> {
    let fields = Fields(fields);
    let (seconds, increment) = (fields.get("seconds")?, fields.get("increment")?);
    let is_per_move = fields.flag("perMove")?;
    let control = TimeControl::new(seconds.unwrap_or(0), increment.unwrap_or(0));
    control
        .map(|control| if is_per_move { TimeControl::per_move(control.seconds) } else { control })
        .ok_or_else(|| {
            let most = TimeControl::MOST_SECONDS;
            malformed("clock", format!("seconds must be from 1 to {most}, and increment from 0 to {most}"))
        })
}

pub fn malformed(place: &str, cause: impl ToString) -> Refusal {
    RefusalCode::Malformed.because(format!("{place}: {}", cause.to_string()))
}

pub struct Fields(Map<String, Value>);

impl Fields {
    /// No body is the same as one with no fields.
    pub fn read_if_any(body: &[u8]) -> Result<Fields, Refusal> {
        if body.is_empty() { Ok(Fields(Map::new())) } else { Fields::read(body) }
    }

    pub fn required<T: DeserializeOwned>(&self, name: &str) -> Result<T, Refusal> {
        self.get(name)?.ok_or_else(|| malformed(name, "it is missing"))
    }

    /// All of them, as one value.
    pub fn whole<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        let given = self.0.clone().into_iter().filter(|(_, value)| !value.is_null());
        serde_path_to_error::deserialize(Value::Object(given.collect()))
            .map_err(|error| malformed(&error.path().to_string(), error.inner()))
    }

    pub fn name(&self, field: &str) -> Result<String, Refusal> {
        let name = clean_name(&self.get::<String>(field)?.unwrap_or_default());
        if name.chars().count() > LONGEST_NAME {
            return Err(
                RefusalCode::NameTooLong.because(format!("a name has at most {LONGEST_NAME} characters"))
            );
        }
        Ok(name)
    }

    fn read(body: &[u8]) -> Result<Fields, Refusal> {
        match serde_json::from_slice(body) {
            Ok(Value::Object(fields)) => Ok(Fields(fields)),
            Ok(_) => Err(malformed("the body", "it must be a JSON object")),
            Err(error) => Err(malformed("the body is not JSON", error)),
        }
    }

    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, Refusal> {
        serde_json::from_value(self.0.get(name).cloned().unwrap_or_default())
            .map_err(|error| malformed(name, error))
    }

    pub fn flag(&self, name: &str) -> Result<bool, Refusal> {
        Ok(self.get(name)?.unwrap_or(false))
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
        Ok(Player { name: self.name("name")?, id: None, is_online: false, is_bot: self.flag("bot")? })
    }
}
