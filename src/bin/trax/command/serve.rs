//! `trax serve`

use std::io::{self, Write};
use std::net::{SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;
use libtrax::server::{Limits, Options, PushServices, Server, Site, network_addresses};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};

use super::failure::{Failure, warn};

const EXAMPLES: &str = "The first line printed holds the address.

Examples:
  trax serve                           For this machine only
  trax serve --address 0.0.0.0:8080    For everyone on the network; prints a QR code for their phones";

/// `scripts/release` puts the site inside.
#[cfg(packed_site)]
pub const PACKED_SITE: Option<&[u8]> = Some(include_bytes!(env!("TRAX_SITE_ARCHIVE")));
#[cfg(not(packed_site))]
pub const PACKED_SITE: Option<&[u8]> = None;

/// Where `scripts/build` writes the site.
const BUILT_SITE: &str = "dist";
/// Further lines are dropped while so many wait to be written.
const LONGEST_LOG_QUEUE: usize = 20_000;

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Where to listen; port 0 takes any that is free
    #[arg(long, default_value = "127.0.0.1:8080", value_parser = resolve)]
    address: SocketAddr,
    /// The folder of a built site [default: the site inside this program, or else dist]
    #[arg(long)]
    site: Option<PathBuf>,
    /// Serve the API alone, for a site that is hosted elsewhere
    #[arg(long, conflicts_with = "site")]
    no_site: bool,
    /// The database, which is made if it is missing
    #[arg(long, default_value = "trax.sqlite")]
    data: PathBuf,
    /// Take a visitor's address from X-Forwarded-For; only behind a proxy that sets it
    #[arg(long)]
    trust_proxy: bool,
    /// Let only the members of clubs play, and only their hosts start further clubs
    #[arg(long)]
    clubs_only: bool,
    /// Lift the limits for each visitor, for benchmarks
    #[arg(long)]
    no_limits: bool,
    /// A mailto: or https: address at which push services can reach you [default: the site's]
    #[arg(long, value_name = "ADDRESS", value_parser = read_contact)]
    push_contact: Option<String>,
    /// Send notifications only to this origin, in place of the browsers' own services; may be repeated
    #[arg(long, value_name = "ORIGIN", value_parser = read_origin)]
    push_service: Vec<String>,
}

impl Arguments {
    /// The error is the folder that holds none.
    fn site(&self) -> Result<Option<Site>, PathBuf> {
        match (&self.site, PACKED_SITE) {
            _ if self.no_site => Ok(None),
            (None, Some(archive)) => Ok(Some(Site::Packed(archive))),
            (folder, _) => {
                let folder = folder.clone().unwrap_or(BUILT_SITE.into());
                if folder.join("index.html").is_file() { Ok(Some(Site::Folder(folder))) } else { Err(folder) }
            }
        }
    }
}

fn read_contact(text: &str) -> Result<String, &'static str> {
    let is_address = text.starts_with("mailto:") || text.starts_with("https://");
    is_address.then(|| text.to_owned()).ok_or("expected an address that starts with mailto: or https://")
}

fn read_origin(text: &str) -> Result<String, &'static str> {
    let host =
        text.strip_prefix("http://").or(text.strip_prefix("https://")).map(|host| host.trim_end_matches('/'));
    let is_origin = host.is_some_and(|host| !host.is_empty() && !host.contains('/'));
    is_origin.then(|| text.to_owned()).ok_or("expected an origin, such as http://127.0.0.1:9000")
}

fn resolve(text: &str) -> io::Result<SocketAddr> {
    text.to_socket_addrs()?.next().ok_or(io::ErrorKind::AddrNotAvailable.into())
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<ExitCode, Failure> {
    let _log = start_log();
    let (site, empty_folder) =
        arguments.site().map_or_else(|folder| (None, Some(folder)), |site| (site, None));
    let has_site = site.is_some();
    let server = Server::new(Options {
        address: arguments.address,
        site,
        is_clubs_only: arguments.clubs_only,
        data: arguments.data.clone(),
        limits: Limits::new(!arguments.no_limits, arguments.trust_proxy),
        push_services: PushServices(arguments.push_service.clone()),
        push_contact: arguments.push_contact.clone(),
    })?;
    let address = server.address()?;
    server.run(|| {
        // The server is of use even if nobody reads its output.
        _ = writeln!(out, "Listening on http://{address}/")
            .and_then(|()| announce(has_site.then_some(address), &arguments.data, out));
        if let Some(folder) = empty_folder {
            warn(&format!(
                "{} holds no site, so only the API is served. A release's trax has the site inside; \
                 or unpack a release's trax-site.tar.gz, or run scripts/build, and pass that folder as --site",
                folder.display()
            ));
        }
        })?;
    Ok(ExitCode::SUCCESS)
}

/// What is left of the log is written when the result is dropped.
pub fn start_log() -> WorkerGuard {
    // No game waits for the log. A pipe may go unread, and Windows stops a console while text in it is selected.
    let (log, guard) =
        NonBlockingBuilder::default().buffered_lines_limit(LONGEST_LOG_QUEUE).finish(io::stderr());
    tracing_subscriber::fmt()
        .with_writer(log)
        .with_target(false)
        .log_internal_errors(false)
        .with_max_level(tracing::Level::INFO)
        .init();
    guard
}

/// `site` is where the site is served, if it is.
pub fn announce(site: Option<SocketAddr>, data: &Path, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "Games and clubs are kept in {}", std::path::absolute(data)?.display())?;
    if let [url, others @ ..] = &site.map(network_addresses).unwrap_or_default()[..] {
        // Most terminals are dark, and draw a filled block light.
        let code = QrCode::new(url)
            .expect("an address fits a code")
            .render()
            .dark_color(Dense1x2::Light)
            .light_color(Dense1x2::Dark)
            .build();
        writeln!(out, "Others on this network can open {url}\n{code}")?;
        if !others.is_empty() {
            writeln!(out, "This computer is in other networks too, as {}", others.join(" and "))?;
        }
    }
    out.flush()
}
