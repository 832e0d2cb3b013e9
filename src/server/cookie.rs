//! Gives a page its key back after the browser has deleted what scripts had stored, as Safari does after a week.
//!
//! The cookie is sealed, goes only to this one path, and authorises nothing. The path takes no request from another
//! origin.

use std::sync::Arc;

use aes_gcm::aead::{Aead, AeadCore, OsRng};
use aes_gcm::{Aes256Gcm, KeyInit};
use axum::Json;
use axum::extract::State;
use axum::http::header::{AUTHORIZATION, COOKIE, HOST, ORIGIN, SET_COOKIE};
use axum::http::{HeaderMap, HeaderName, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get};
use serde_json::json;

use super::calls::{no_key, read_key};
use crate::live::{Refusal, RefusalCode, Token};

/// Browsers keep no cookie for longer. The page sets it again at each start.
const SECONDS: u32 = 400 * 86_400;
const NONCE_BYTES: usize = 12;

struct Cookies {
    cipher: Aes256Gcm,
    /// Browsers share cookies between the ports of a host, so each database has a name of its own.
    name: String,
}

/// `secret` gives random bytes for a purpose, and the same ones at every start.
pub fn routes<S>(secret: impl Fn(&[u8]) -> [u8; 32]) -> MethodRouter<S> {
    let name = format!("trax-{}", hex::encode(&secret(b"cookie name")[..4]));
    let cookies = Cookies { cipher: Aes256Gcm::new(&secret(b"cookie key").into()), name };
    get(read).put(set).delete(clear).with_state(Arc::new(cookies))
}

async fn read(State(cookies): State<Arc<Cookies>>, headers: HeaderMap) -> Result<Response, Refusal> {
    require_own_origin(&headers)?;
    let pairs = headers
        .get_all(COOKIE)
        .iter()
        .filter_map(|header| header.to_str().ok())
        .flat_map(|header| header.split(';'));
    let mut values = pairs.filter_map(|pair| pair.trim().strip_prefix(&cookies.name)?.strip_prefix('='));
    Ok(match values.find_map(|value| cookies.open(value)) {
        Some(key) => Json(json!({ "key": key })).into_response(),
        None => StatusCode::NO_CONTENT.into_response(),
    })
}

async fn set(State(cookies): State<Arc<Cookies>>, headers: HeaderMap) -> Result<Response, Refusal> {
    require_own_origin(&headers)?;
    let key = read_key(header(&headers, AUTHORIZATION).ok_or_else(no_key)?)?;
    Ok(cookies.answer(&cookies.seal(&key), SECONDS, &headers))
}

async fn clear(State(cookies): State<Arc<Cookies>>, headers: HeaderMap) -> Result<Response, Refusal> {
    require_own_origin(&headers)?;
    Ok(cookies.answer("", 0, &headers))
}

fn header(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

/// Over plain HTTP a browser does not say whether a request is the site's own, but it does name another origin.
fn require_own_origin(headers: &HeaderMap) -> Result<(), Refusal> {
    let is_own = match header(headers, HeaderName::from_static("sec-fetch-site")) {
        Some(site) => site == "same-origin",
        None => header(headers, ORIGIN)
            .is_none_or(|origin| origin.split_once("://").map(|(_, host)| host) == header(headers, HOST)),
    };
    if is_own {
        Ok(())
    } else {
        Err(RefusalCode::Forbidden.because("only this site's own pages can use its cookie"))
    }
}

impl Cookies {
    /// With no `Path`, the cookie is for the folder of this request, wherever a proxy has put that.
    fn answer(&self, value: &str, seconds: u32, headers: &HeaderMap) -> Response {
        let is_secure = header(headers, ORIGIN).is_some_and(|origin| origin.starts_with("https:"));
        let cookie = format!(
            "{}={value}; Max-Age={seconds}; HttpOnly; SameSite=Strict{}",
            self.name,
            if is_secure { "; Secure" } else { "" }
        );
        (StatusCode::NO_CONTENT, [(SET_COOKIE, cookie)]).into_response()
    }

    fn seal(&self, key: &Token) -> String {
        let nonce = Aes256Gcm::generate_nonce(OsRng);
        let sealed = self.cipher.encrypt(&nonce, key.as_str().as_bytes()).expect("a key is short enough");
        hex::encode([&nonce[..], &sealed].concat())
    }

    fn open(&self, value: &str) -> Option<Token> {
        let bytes = hex::decode(value).ok()?;
        let (nonce, sealed) = bytes.split_first_chunk::<NONCE_BYTES>()?;
        Token::parse(str::from_utf8(&self.cipher.decrypt(nonce.into(), sealed).ok()?).ok()?)
    }
}
