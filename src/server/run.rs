//! Starts the server's parts, and stops them on a signal.

use std::net::{SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use axum::Router;
use axum::http::HeaderValue;
use axum::http::header::X_CONTENT_TYPE_OPTIONS;
use axum::middleware::map_response;
use axum::response::Response;
use tokio::runtime::{self, Runtime};
use tokio::task::spawn_blocking;
use tokio::time::sleep;

use super::admin::Channel;
use super::database::files::Lock;
use super::database::{Database, backups};
use super::limits::Limits;
use super::push::{PushServices, Pusher};
use super::rooms::Rooms;
use super::shared::Shared;
use super::site::Site;
use super::{connections, cookie, routes, site, system, writer};

/// How often it looks whether a new day needs its backup.
const BACKUP_INTERVAL: Duration = Duration::from_secs(3600);

pub struct Options {
    pub address: SocketAddr,
    /// `None` serves the API alone.
    pub site: Option<Site>,
    pub data: PathBuf,
    pub limits: Limits,
    pub is_clubs_only: bool,
    pub push_services: PushServices,
    /// A `mailto:` or `https:` address at which push services can reach the operator.
    pub push_contact: Option<String>,
}

/// It has its port and its database, and is ready to run.
pub struct Server {
    runtime: Runtime,
    listener: TcpListener,
    router: Router,
    shared: Arc<Shared>,
    writer: JoinHandle<()>,
    data: PathBuf,
    lock: Lock,
}

impl Server {
    pub fn new(options: Options) -> Result<Server> {
        let Options { address, site, data, limits, is_clubs_only, push_services, push_contact } = options;
        system::raise_file_limit();
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(system::survive_file_size_limit())?;
        let listener = TcpListener::bind(address).with_context(|| format!("cannot listen on {address}"))?;
        let address = listener.local_addr()?;
        let cannot_use = || format!("cannot use the database {}", data.display());
        let (lock, database) = open_database(&data, site.as_ref()).with_context(cannot_use)?;
        let cookie = cookie::routes(|purpose| database.secret_for(purpose));
        let time = database.time_at_start();
        let mut rooms = Rooms::new(database).with_context(cannot_use)?;
        if is_clubs_only {
            rooms.close_to_strangers();
        }
        let push_keys = rooms.push_keys().clone();
        let pusher = Pusher::start(push_keys.clone(), push_services.clone(), push_contact);
        let (commands, writer) = writer::start(rooms, pusher, time)?;
        let shared = Arc::new(Shared::new(limits, push_services, push_keys.public(), commands));
        let site = site.map(|site| site::routes(site, address)).transpose()?.unwrap_or_default();
        let router =
            site.nest("/api", routes::api(shared.clone(), cookie)).layer(map_response(forbid_sniffing));
        Ok(Server { runtime, listener, router, shared, writer, data, lock })
    }

    pub fn address(&self) -> Result<SocketAddr> {
        Ok(self.listener.local_addr()?)
    }

    /// Serves until it is told to stop. `on_ready` is called once that is listened for.
    pub fn run(self, on_ready: impl FnOnce()) -> Result<()> {
        let Server { runtime, listener, router, shared, writer, data, lock } = self;
        runtime.block_on(async {
            let stop = system::stop()?;
            let (_channel, admin_listener, admin_router) =
                Channel::open(&data, listener.local_addr()?.port(), shared.clone())?;
            let (listener, admin_listener) = (in_runtime(listener)?, in_runtime(admin_listener)?);
            tracing::info!("Trax {} has started", env!("CARGO_PKG_VERSION"));
            on_ready();
            tokio::select! {
                () = connections::serve(listener, router) => {}
                () = connections::serve(admin_listener, admin_router) => {}
                () = stop => tracing::info!("stopping"),
                () = forget_visitors(&shared, &writer) => {}
                () = back_up_daily(data) => {}
            }
            anyhow::Ok(())
        })?;
        // Whatever anyone was told is in the database, so sockets can simply be dropped. Clients reconnect.
        drop((runtime, shared));
        let written = writer.join().map_err(|_| anyhow!("the thread that writes the database has failed"));
        drop(lock);
        written
    }
}

fn open_database(data: &Path, site: Option<&Site>) -> Result<(Lock, Database)> {
    let folder = std::path::absolute(data)?.with_file_name("").canonicalize()?;
    if let Some(Site::Folder(site)) = site {
        ensure!(
            !folder.starts_with(site.canonicalize()?),
            "it lies in the site's folder, where anyone could download it"
        );
    }
    let lock = Lock::take(data)?.context("another server is running on it")?;
    let is_new = !data.metadata().is_ok_and(|file| file.len() > 0);
    if is_new && let Some(backup) = backups::keep_last(data)? {
        tracing::error!(
            "the database was missing or empty, and starts anew; trax admin restore can bring back {}",
            backup.display()
        );
    }
    let database = Database::open(data)?;
    if !is_new {
        back_up(data);
    }
    Ok((lock, database))
}

fn in_runtime(listener: TcpListener) -> Result<tokio::net::TcpListener> {
    listener.set_nonblocking(true)?;
    Ok(tokio::net::TcpListener::from_std(listener)?)
}

async fn forbid_sniffing(mut response: Response) -> Response {
    response.headers_mut().insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

/// Frees the memory of visitors who have gone. It ends if the writer does.
async fn forget_visitors(shared: &Shared, writer: &JoinHandle<()>) {
    while !writer.is_finished() {
        sleep(Duration::from_secs(5)).await;
        shared.limits.forget_idle_visitors();
    }
}

async fn back_up_daily(data: PathBuf) {
    loop {
        sleep(BACKUP_INTERVAL).await;
        let data = data.clone();
        spawn_blocking(move || back_up(&data));
    }
}

/// Games go on without it.
fn back_up(data: &Path) {
    if let Err(error) = backups::keep_daily(data) {
        tracing::error!("cannot make the daily backup: {error:#}");
    }
}
