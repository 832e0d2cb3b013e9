//! The page's requests to the server.

use serde_json::Value;

use crate::live::{PlayerId, RefusalCode, RoomId, Token};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ApiRequest {
    pub call: ApiCall,
    pub key: Option<Token>,
    pub body: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ApiCall {
    Create,
    Join(RoomId),
    /// Makes a seat the player's, which so far only its token holds.
    Adopt(RoomId),
    Lobby,
    /// Asks whose a card is.
    ReadCard,
    /// Asks whether this key is still good.
    CheckKey(Token),
    ReplaceKey,
    Forget,
    Hide(PlayerId),
    Subscribe,
    Unsubscribe,
    ReadCookie,
    SetCookie,
    ClearCookie,
    /// One that only the feature that makes it knows: the method, and what follows `api/`.
    Other(&'static str, String),
    /// Gets the file at this path, to be saved under this name. The answer is a string.
    File {
        path: String,
        name: String,
    },
}

impl ApiCall {
    /// The method, and what follows `api/`.
    pub fn route(&self) -> (&'static str, String) {
        let (method, path) = match self {
            ApiCall::Create => ("POST", "games"),
            ApiCall::Join(id) | ApiCall::Adopt(id) => return ("POST", format!("games/{id}/join")),
            ApiCall::Other(method, path) => (*method, path.as_str()),
            ApiCall::File { path, .. } => ("GET", path.as_str()),
            ApiCall::Lobby => ("GET", "lobby"),
            ApiCall::ReadCard | ApiCall::CheckKey(_) => ("GET", "me"),
            ApiCall::ReplaceKey => ("POST", "me/key"),
            ApiCall::Forget => ("DELETE", "me"),
            ApiCall::Hide(id) => return ("DELETE", format!("me/opponents/{id}")),
            ApiCall::Subscribe => ("PUT", "me/push"),
            ApiCall::Unsubscribe => ("DELETE", "me/push"),
            ApiCall::ReadCookie => ("GET", "cookie/key"),
            ApiCall::SetCookie => ("PUT", "cookie/key"),
            ApiCall::ClearCookie => ("DELETE", "cookie/key"),
        };
        (method, path.to_owned())
    }

    pub fn is_for_cookie(&self) -> bool {
        matches!(self, ApiCall::ReadCookie | ApiCall::SetCookie | ApiCall::ClearCookie)
    }
}

/// What has come back: JSON, which is null if there was no body; or why the request has failed.
pub type ApiAnswer = Result<Value, RefusalCode>;

/// `None` if no answer has come. A proxy's error page is no answer of the server's.
pub fn read_answer(call: &ApiCall, answer: Option<(bool, &str)>) -> ApiAnswer {
    let (is_ok, text) = answer.ok_or(RefusalCode::Unreachable)?;
    if is_ok && matches!(call, ApiCall::File { .. }) {
        return Ok(text.into());
    }
    let json = if text.is_empty() { Ok(Value::Null) } else { serde_json::from_str(text) };
    let json = json.or(Err(RefusalCode::Unreachable))?;
    if is_ok { Ok(json) } else { Err(RefusalCode::read(&json)) }
}
