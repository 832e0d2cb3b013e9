//! Serves the built site.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_ENCODING};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::{Next, from_fn, from_fn_with_state};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use percent_encoding::percent_decode_str;
use tokio::fs;
use tokio::runtime::Handle;
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;
use tower_http::compression::CompressionLayer;
use tower_http::services::ServeDir;

use super::card;

/// By this tag the page knows that it has a server, so on a static host it need not make a request that fails.
const SERVER_TAG: &str = r#"<meta name="trax-server" content="./" />"#;

/// `folder` is canonical. Its files are read at each request, so a new release needs no restart.
pub fn routes(folder: PathBuf) -> Router {
    let files = ServeDir::new(&folder).precompressed_br().append_index_html_on_directories(false);
    let folder = Arc::new(folder);
    Router::new()
        .route("/", get(page))
        .route("/index.html", get(page))
        .fallback_service(files)
        .layer(from_fn_with_state(folder.clone(), guard))
        .layer(CompressionLayer::new())
        .layer(from_fn(read_on_another_thread))
        .with_state(folder)
}

async fn page(State(folder): State<Arc<PathBuf>>, request: Request) -> Result<Html<String>, StatusCode> {
    let html = fs::read_to_string(folder.join("index.html")).await.or(Err(StatusCode::NOT_FOUND))?;
    let html = card::adapt(html, request.uri().query(), request.headers());
    let has_server = html.contains(r#"<meta name="trax-server""#);
    Ok(Html(if has_server { html } else { html.replacen("</head>", &format!("{SERVER_TAG}\n</head>"), 1) }))
}

/// Keeps requests within the folder, and says how long an answer may be cached.
async fn guard(State(folder): State<Arc<PathBuf>>, request: Request, next: Next) -> Response {
    let name =
        percent_decode_str(request.uri().path().trim_start_matches('/')).decode_utf8_lossy().into_owned();
    // `ServeDir` refuses `..`, but would follow a symbolic link to anywhere.
    let is_within = fs::canonicalize(folder.join(&name)).await.is_ok_and(|file| file.starts_with(&*folder));
    let mut response =
        if is_within { next.run(request).await } else { StatusCode::NOT_FOUND.into_response() };
    let is_found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let caching = if is_found && has_hash(&name) { "max-age=31536000, immutable" } else { "no-cache" };
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static(caching));
    response
}

/// A body is compressed as it is read, which for the engine takes long enough to hold up every game.
async fn read_on_another_thread(request: Request, next: Next) -> Result<Response, StatusCode> {
    static THREADS: Semaphore = Semaphore::const_new(2);
    let permit = THREADS.acquire().await;
    let ((parts, body), runtime) = (next.run(request).await.into_parts(), Handle::current());
    if !parts.headers.contains_key(CONTENT_ENCODING) {
        return Ok(Response::from_parts(parts, body));
    }
    let read = spawn_blocking(move || {
        let _permit = permit;
        runtime.block_on(to_bytes(body, usize::MAX))
    });
    let bytes = read.await.ok().and_then(Result::ok).ok_or(StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(Response::from_parts(parts, Body::from(bytes)))
}

/// As in `page-c27a02303aac58cd.wasm`.
fn has_hash(name: &str) -> bool {
    let last_part = Path::new(name).file_stem().and_then(|stem| stem.to_str()?.rsplit_once('-'));
    last_part.is_some_and(|(_, hash)| hash.len() == 16 && hash.bytes().all(|digit| digit.is_ascii_hexdigit()))
}
