//! The API's paths, and what each asks for.

use super::clubs;
use super::command::{Call, GameCall, PlayerCall};
use super::push::PushServices;
use super::requests::{hash, read_endpoint, read_join, read_new_game, read_new_key, read_subscription};
use super::store::unknown_game;
use crate::live::{PlayerId, Refusal, RefusalCode, RoomId, Token, TokenHash};

pub struct HttpRequest<'a> {
    pub method: &'a str,
    /// What follows `api/`.
    pub path: &'a str,
    pub authorization: Option<&'a str>,
    /// The address of the site whose page asks.
    pub site: String,
    pub body: &'a [u8],
}

pub fn read_key(authorization: &str) -> Result<Token, Refusal> {
    let key = authorization.split_once(' ').filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
    key.and_then(|(_, key)| Token::parse(key.trim())).ok_or_else(no_key)
}

pub fn no_key() -> Refusal {
    RefusalCode::BadKey
        .because("this needs the header Authorization: Bearer KEY, with a key of 32 hexadecimal digits")
}

pub fn read_call(request: &HttpRequest, push: &PushServices) -> Result<Call, Refusal> {
    let key: Option<TokenHash> = request.authorization.map(read_key).transpose()?.as_ref().map(hash);
    match Vec::from_iter(request.path.split('/'))[..] {
        ["me", ref rest @ ..] => {
            Ok(Call::Player(key.ok_or_else(no_key)?, read_player_call(request, rest, push)?))
        }
        ref parts @ ["clubs" | "tournaments", ..] => Ok(Call::Clubs(
            key.ok_or_else(no_key)?,
            clubs::read_call(request.method, parts, request.body)?.ok_or_else(no_such_path)?,
        )),
        ref parts => Ok(Call::Game(key, read_game_call(request, parts, key.is_some())?)),
    }
}

fn read_game_call(request: &HttpRequest, parts: &[&str], has_key: bool) -> Result<GameCall, Refusal> {
    let game = |id| RoomId::parse(id).ok_or_else(unknown_game);
    Ok(match (request.method, parts) {
        ("POST", ["games"]) => GameCall::Create(read_new_game(request.body)?),
        ("GET" | "HEAD", ["games", id]) => GameCall::Get(game(id)?),
        ("POST", ["games", id, "join"]) => {
            let id = game(id)?;
            let (token, player) = read_join(request.body, has_key)?;
            GameCall::Join { id, token, player }
        }
        ("POST", ["games", id, "decline"]) => GameCall::Decline(game(id)?),
        ("GET" | "HEAD", ["games", id, "record"]) => GameCall::Record(game(id)?),
        ("GET" | "HEAD", ["lobby"]) => GameCall::Lobby,
        (_, ["games"] | ["games", _] | ["games", _, "join" | "decline" | "record"] | ["lobby"]) => {
            return Err(wrong_method());
        }
        _ => return Err(no_such_path()),
    })
}

fn read_player_call(
    request: &HttpRequest,
    parts: &[&str],
    push: &PushServices,
) -> Result<PlayerCall, Refusal> {
    Ok(match (request.method, parts) {
        ("GET", []) => PlayerCall::Get,
        ("DELETE", []) => PlayerCall::Forget,
        ("POST", ["key"]) => PlayerCall::ReplaceKey(read_new_key(request.body)?),
        ("DELETE", ["opponents", id]) => PlayerCall::Hide(PlayerId::parse(id).ok_or_else(no_such_path)?),
        ("PUT", ["push"]) => {
            let mut subscription = read_subscription(request.body)?;
            push.check(&subscription)?;
            subscription.site.clone_from(&request.site);
            PlayerCall::Subscribe(subscription)
        }
        ("DELETE", ["push"]) => PlayerCall::Unsubscribe(read_endpoint(request.body)?),
        (_, [] | ["key" | "push"] | ["opponents", _]) => return Err(wrong_method()),
        _ => return Err(no_such_path()),
    })
}

pub fn wrong_method() -> Refusal {
    RefusalCode::MethodNotAllowed.because("this path takes another method")
}

fn no_such_path() -> Refusal {
    RefusalCode::NotFound.because("the API has no such path")
}
