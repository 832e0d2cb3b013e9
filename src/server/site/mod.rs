//! Serves the built site, from a folder or from the program itself.

mod card;
mod folder;
mod packed;
mod page;

use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use anyhow::Result;
use axum::extract::Request;
use axum::http::header::CACHE_CONTROL;
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::{Next, from_fn};
use axum::response::Response;
use axum::{Extension, Router};

use super::log::trouble;

pub enum Site {
    Folder(PathBuf),
    /// A tar archive, as `scripts/release` makes it.
    Packed(&'static [u8]),
}

pub fn routes(site: Site, listening: SocketAddr) -> Result<Router> {
    let routes = match site {
        Site::Folder(folder) => folder::routes(folder),
        Site::Packed(archive) => packed::routes(archive)?,
    };
    Ok(routes.layer(from_fn(set_caching)).layer(Extension(page::Listening(listening))))
}

async fn set_caching(request: Request, next: Next) -> Response {
    let is_fixed = has_hash(request.uri().path());
    let mut response = next.run(request).await;
    if response.status().is_server_error() {
        trouble("site", "a file of the site cannot be read; the server may have run out of open files");
    }
    let is_found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let caching = if is_found && is_fixed { "max-age=31536000, immutable" } else { "no-cache" };
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static(caching));
    response
}

/// As in `page-c27a02303aac58cd.wasm`.
fn has_hash(name: &str) -> bool {
    let last_part = Path::new(name).file_stem().and_then(|stem| stem.to_str()?.rsplit_once('-'));
    last_part.is_some_and(|(_, hash)| hash.len() == 16 && hash.bytes().all(|digit| digit.is_ascii_hexdigit()))
}
