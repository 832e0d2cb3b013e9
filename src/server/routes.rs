//! The API over HTTP.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::rejection::{BytesRejection, PathRejection};
use axum::extract::ws::WebSocketUpgrade;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{ConnectInfo, DefaultBodyLimit, Path, Request, State};
use axum::http::header::{
    AUTHORIZATION, CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_TYPE, HOST, ORIGIN, WWW_AUTHENTICATE,
};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, Uri};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get};
use axum::{Extension, Router};
use serde_json::json;
use tower_http::cors::{AllowHeaders, CorsLayer};

use super::calls::{HttpRequest, read_call, wrong_method};
use super::command::{Answer, Call, ClubCall, ClubsCall, GameCall, OperatorCall};
use super::limits::{LARGEST_MESSAGE, Visitor, too_large};
use super::shared::Shared;
use super::socket;
use super::store::unknown_game;
use crate::live::{PROTOCOL, Refusal, RefusalCode, RoomId};

type RouteResult = Result<Response, Refusal>;
type Upgrade = Result<WebSocketUpgrade, WebSocketUpgradeRejection>;

/// To be nested under `/api`.
pub fn api(shared: Arc<Shared>, cookie: MethodRouter<Arc<Shared>>) -> Router {
    // Only a key in a header authorises anything, so another site can do nothing in a visitor's name.
    let cors = CorsLayer::permissive().allow_headers(AllowHeaders::mirror_request());
    Router::new()
        .route("/health", get(health))
        .route("/games/{id}/socket", get(open_game_socket))
        .route("/me/socket", get(open_player_socket))
        .fallback(call)
        .method_not_allowed_fallback(async || wrong_method())
        .layer(from_fn_with_state(shared.clone(), admit))
        .layer(DefaultBodyLimit::max(LARGEST_MESSAGE))
        .layer(cors)
        .route("/cookie/key", cookie.layer(from_fn_with_state(shared.clone(), admit)))
        .with_state(shared)
}

async fn admit(
    State(shared): State<Arc<Shared>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> RouteResult {
    let visitor = shared.limits.visitor(peer, request.headers());
    shared.limits.count_request(visitor)?;
    request.extensions_mut().insert(visitor);
    let mut response = next.run(request).await;
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    Ok(response)
}

async fn health(State(shared): State<Arc<Shared>>) -> RouteResult {
    shared.ask(Call::Operator(OperatorCall::Check)).await?;
    Ok(json(StatusCode::OK, json!({ "protocol": PROTOCOL, "pushKey": shared.push_key }).to_string()))
}

async fn call(
    State(shared): State<Arc<Shared>>,
    Extension(visitor): Extension<Visitor>,
    (method, address, headers): (Method, Uri, HeaderMap),
    body: Result<Bytes, BytesRejection>,
) -> RouteResult {
    let header = |name| headers.get(name).and_then(|value| value.to_str().ok());
    let host = header(ORIGIN).and_then(|origin| Some(origin.split_once("://")?.1)).or(header(HOST));
    let request = HttpRequest {
        method: method.as_str(),
        path: address.path().trim_start_matches('/'),
        // A proxy that asks for a password passes its own header on.
        authorization: header(AUTHORIZATION).filter(|value| !value.starts_with("Basic ")),
        site: format!("https://{}", host.unwrap_or_default()),
        body: &read_body(body)?,
    };
    let call = read_call(&request, &shared.push_services)?;
    match &call {
        Call::Game(_, GameCall::Create(_))
        | Call::Clubs(
            _,
            ClubsCall::Create { .. }
            | ClubsCall::Club(_, ClubCall::NewTournament { .. } | ClubCall::Pair { .. }),
        ) => shared.limits.count_game(visitor)?,
        Call::Clubs(_, ClubsCall::Club(_, ClubCall::Join { .. })) => shared.limits.admit_code(visitor)?,
        _ => {}
    }
    let names_club = matches!(call, Call::Clubs(_, ClubsCall::Club(..)));
    let answer = shared.ask(call).await;
    match answer.as_ref().map_err(|refusal| refusal.code) {
        Err(RefusalCode::UnknownClub) => shared.limits.count_wrong_code(visitor)?,
        // Otherwise this answer would still tell a right code from a wrong one.
        Err(RefusalCode::Forbidden) if names_club => shared.limits.admit_code(visitor)?,
        _ => {}
    }
    Ok(answer?.into_response())
}

/// An unknown game is refused only at its hello, because a page cannot read why a handshake has failed.
async fn open_game_socket(
    State(shared): State<Arc<Shared>>,
    Extension(visitor): Extension<Visitor>,
    id: Result<Path<String>, PathRejection>,
    upgrade: Upgrade,
) -> RouteResult {
    let upgrade = read_upgrade(upgrade)?;
    let id = id.ok().and_then(|Path(id)| RoomId::parse(&id)).ok_or_else(unknown_game)?;
    Ok(socket::accept(upgrade, Some(id), shared.limits.open_socket(visitor, false)?, shared))
}

async fn open_player_socket(
    State(shared): State<Arc<Shared>>,
    Extension(visitor): Extension<Visitor>,
    upgrade: Upgrade,
) -> RouteResult {
    let upgrade = read_upgrade(upgrade)?;
    Ok(match shared.limits.open_socket(visitor, true) {
        Ok(permit) => socket::accept(upgrade, None, permit, shared),
        Err(refusal) => socket::turn_away(upgrade, refusal),
    })
}

fn read_upgrade(upgrade: Upgrade) -> Result<WebSocketUpgrade, Refusal> {
    upgrade.map_err(|error| RefusalCode::Malformed.because(format!("this path is for a WebSocket: {error}")))
}

fn read_body(body: Result<Bytes, BytesRejection>) -> Result<Bytes, Refusal> {
    body.map_err(|error| match error.status() {
        StatusCode::PAYLOAD_TOO_LARGE => too_large(),
        _ => RefusalCode::Malformed.because(error.body_text()),
    })
}

fn json(status: StatusCode, text: String) -> Response {
    (status, [(CONTENT_TYPE, "application/json")], text).into_response()
}

impl IntoResponse for Answer {
    fn into_response(self) -> Response {
        match self {
            Answer::Json(text) => json(StatusCode::OK, text),
            Answer::Created(text) => json(StatusCode::CREATED, text),
            Answer::Accepted(text) => json(StatusCode::ACCEPTED, text),
            Answer::File { name, text } => {
                let kind = if name.ends_with(".csv") {
                    "text/csv; charset=utf-8"
                } else {
                    "text/plain; charset=utf-8"
                };
                (
                    [
                        (CONTENT_DISPOSITION, format!(r#"attachment; filename="{name}""#)),
                        (CONTENT_TYPE, kind.to_owned()),
                    ],
                    text,
                )
                    .into_response()
            }
            Answer::Nothing => StatusCode::NO_CONTENT.into_response(),
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status = match self.code {
            RefusalCode::BadKey => StatusCode::UNAUTHORIZED,
            RefusalCode::Forbidden | RefusalCode::ClubsOnly => StatusCode::FORBIDDEN,
            RefusalCode::NotFound
            | RefusalCode::UnknownGame
            | RefusalCode::UnknownClub
            | RefusalCode::UnknownTournament
            | RefusalCode::UnknownMember => StatusCode::NOT_FOUND,
            RefusalCode::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            RefusalCode::SeatsTaken
            | RefusalCode::KeyTaken
            | RefusalCode::NameTaken
            | RefusalCode::NotNow
            | RefusalCode::Full => StatusCode::CONFLICT,
            RefusalCode::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            RefusalCode::TooFast | RefusalCode::TooManyGames | RefusalCode::TooManySockets => {
                StatusCode::TOO_MANY_REQUESTS
            }
            RefusalCode::Storage => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::BAD_REQUEST,
        };
        let mut response =
            json(status, json!({ "error": <&str>::from(self.code), "message": self.message }).to_string());
        if status == StatusCode::UNAUTHORIZED {
            response.headers_mut().insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}
