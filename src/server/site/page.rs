//! What the server adds to `index.html`.

use std::net::SocketAddr;

use axum::extract::{ConnectInfo, Request};
use axum::response::Html;

use super::card;
use crate::server::network::network_addresses;

/// By this tag the page knows that it has a server, so on a static host it need not make a request that fails.
const SERVER_TAG: &str = r#"<meta name="trax-server" content="./" />"#;

/// Where the server listens. Every request carries it.
#[derive(Clone, Copy)]
pub struct Listening(pub SocketAddr);

pub fn adapt(html: String, request: &Request) -> Html<String> {
    let html = card::adapt(html, request.uri().query(), request.headers());
    let server = (!html.contains(r#"<meta name="trax-server""#)).then(|| SERVER_TAG.to_owned());
    let tags = String::from_iter(server.into_iter().chain(network_tag(request)).map(|tag| tag + "\n"));
    Html(html.replacen("</head>", &(tags + "</head>"), 1))
}

/// A browser on the server's own machine keeps its games under 127.0.0.1, which is the same in every network, but its
/// links must lead other devices here.
fn network_tag(request: &Request) -> Option<String> {
    let ConnectInfo(peer) = request.extensions().get::<ConnectInfo<SocketAddr>>()?;
    if !peer.ip().to_canonical().is_loopback() || request.headers().contains_key("x-forwarded-for") {
        return None;
    }
    let address = network_addresses(request.extensions().get::<Listening>()?.0).into_iter().next()?;
    Some(format!(r#"<meta name="trax-network" content="{address}" />"#))
}
