//! A site in a folder.

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::Arc;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_ENCODING;
use axum::middleware::{Next, from_fn, from_fn_with_state};
use axum::response::{Html, Response};
use axum::routing::get;
use percent_encoding::percent_decode_str;
use tokio::fs;
use tokio::runtime::Handle;
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;
use tower_http::compression::CompressionLayer;
use tower_http::services::ServeDir;

use super::page;

/// The folder is looked up at each request, so a new release needs no restart, even behind a symbolic link.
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
    let html = fs::read_to_string(folder.join("index.html")).await.map_err(status_of)?;
    Ok(page::adapt(html, &request))
}

fn status_of(error: io::Error) -> StatusCode {
    if error.kind() == ErrorKind::NotFound { StatusCode::NOT_FOUND } else { StatusCode::SERVICE_UNAVAILABLE }
}

/// Keeps requests within the folder: `ServeDir` refuses `..`, but would follow a symbolic link to anywhere.
async fn guard(
    State(folder): State<Arc<PathBuf>>,
    request: Request,
    next: Next,
) -> Result<Response, StatusCode> {
    let name =
        percent_decode_str(request.uri().path().trim_start_matches('/')).decode_utf8_lossy().into_owned();
    let folder = fs::canonicalize(&*folder).await.map_err(status_of)?;
    let is_within = fs::canonicalize(folder.join(&name)).await.is_ok_and(|file| file.starts_with(&folder));
    // A backup may have been put there by mistake.
    if is_within && !name.contains(".sqlite") {
        Ok(next.run(request).await)
    } else {
        Err(StatusCode::NOT_FOUND)
    }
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
