//! Starts the server's parts, and stops them on a signal.

use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use axum::Router;
use axum::http::HeaderValue;
use axum::http::header::X_CONTENT_TYPE_OPTIONS;
use axum::middleware::map_response;
use axum::response::Response;
use axum::serve::ListenerExt;
use tokio::runtime;

use super::database::Database;
use super::limits::{Limits, raise_file_limit};
use super::push::{PushServices, Pusher};
use super::rooms::Rooms;
use super::shared::Shared;
use super::{cookie, routes, site, writer};

pub struct Options {
    pub address: SocketAddr,
    /// `None` serves the API alone.
    pub site: Option<PathBuf>,
    pub data: PathBuf,
    pub limits: Limits,
    pub push_services: PushServices,
    /// A `mailto:` or `https:` address at which push services can reach the operator.
    pub push_contact: Option<String>,
}

/// It has its port and its database, and is ready to run.
pub struct Server {
    listener: TcpListener,
    router: Router,
    shared: Arc<Shared>,
    writer: JoinHandle<()>,
}

impl Server {
    pub fn new(
        Options { address, site, data, limits, push_services, push_contact }: Options,
    ) -> Result<Server> {
        raise_file_limit();
        // First, so that starting the same command twice leaves the database with the first.
        let listener = TcpListener::bind(address).with_context(|| format!("cannot listen on {address}"))?;
        listener.set_nonblocking(true)?;
        let cannot_use = || format!("cannot use the database {}", data.display());
        let site = site.map(|folder| folder.canonicalize()).transpose()?;
        let data_folder =
            std::path::absolute(&data)?.with_file_name("").canonicalize().with_context(cannot_use)?;
        let is_public = site.as_ref().is_some_and(|site| data_folder.starts_with(site));
        ensure!(!is_public, "{}: it lies in the site's folder, where anyone could download it", cannot_use());
        let database = Database::open(&data).with_context(cannot_use)?;
        let cookie = cookie::routes(|purpose| database.secret_for(purpose));
        let time = database.time_at_start();
        let rooms = Rooms::new(database).with_context(cannot_use)?;
        let push_keys = rooms.push_keys().clone();
        let pusher = Pusher::start(push_keys.clone(), push_services.clone(), push_contact);
        let (commands, writer) = writer::start(rooms, pusher, time)?;
        let shared = Arc::new(Shared::new(limits, push_services, push_keys.public(), commands));
        let router =
            site.map(site::routes).unwrap_or_default().nest("/api", routes::api(shared.clone(), cookie));
        Ok(Server { listener, router: router.layer(map_response(forbid_sniffing)), shared, writer })
    }

    pub fn address(&self) -> Result<SocketAddr> {
        Ok(self.listener.local_addr()?)
    }

    /// Serves until SIGTERM or Ctrl+C. `on_ready` is called once those are listened for.
    pub fn run(self, on_ready: impl FnOnce()) -> Result<()> {
        let Server { listener, router, shared, writer } = self;
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(async {
            let stop = stop_signal()?;
            // A move is one small packet, which must not wait for another.
            let listener = tokio::net::TcpListener::from_std(listener)?.tap_io(|it| _ = it.set_nodelay(true));
            on_ready();
            tokio::select! {
                served = axum::serve(listener, router.into_make_service_with_connect_info::<SocketAddr>()) => served?,
                () = stop => tracing::info!("stopping"),
                () = forget_visitors(&shared, &writer) => {}
            }
            anyhow::Ok(())
        })?;
        // Whatever anyone was told is in the database, so sockets can simply be dropped. Clients reconnect.
        drop((runtime, shared));
        writer.join().map_err(|_| anyhow!("the thread that writes the database has failed"))
    }
}

async fn forbid_sniffing(mut response: Response) -> Response {
    response.headers_mut().insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

/// Frees the memory of visitors who have gone. It ends if the writer does.
async fn forget_visitors(shared: &Shared, writer: &JoinHandle<()>) {
    while !writer.is_finished() {
        tokio::time::sleep(Duration::from_secs(5)).await;
        shared.limits.forget_idle_visitors();
    }
}

#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
