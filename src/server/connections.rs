//! Takes connections, and closes those that are idle or never finish. A WebSocket has limits of its own.

use std::net::SocketAddr;
use std::pin::pin;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use tower_http::timeout::RequestBodyTimeoutLayer;

use super::log::trouble;

/// For a request's head, from the end of the last answer, and for each part of its body.
const LONGEST_SILENCE: Duration = Duration::from_secs(20);
/// After so long a connection takes no more requests, and after as long again it is closed, however slowly it reads.
const LONGEST_USE: Duration = Duration::from_secs(300);
const RETRY_DELAY: Duration = Duration::from_millis(100);

pub async fn serve(listener: TcpListener, router: Router) {
    let router = router.layer(RequestBodyTimeoutLayer::new(LONGEST_SILENCE));
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => _ = tokio::spawn(answer(stream, peer, router.clone())),
            Err(error) => {
                trouble("connections", format_args!("cannot take a connection: {error}"));
                sleep(RETRY_DELAY).await;
            }
        }
    }
}

/// A connection that fails has only its client to tell.
async fn answer(stream: TcpStream, peer: SocketAddr, router: Router) {
    // A move is one small packet, which must not wait for another.
    _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<hyper::body::Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(LONGEST_SILENCE)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut connection = pin!(connection);
    if timeout(LONGEST_USE, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        _ = timeout(LONGEST_USE, connection).await;
    }
}
