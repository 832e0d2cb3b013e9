//! `trax serve`

use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use libtrax::server::{Limits, Options, PushServices, Server};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use super::failure::{Failure, warn};

const EXAMPLES: &str = "The first line printed holds the address.

Examples:
  trax serve                           For this machine only
  trax serve --address 0.0.0.0:8080    For everyone on the network; prints a QR code for their phones";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Where to listen; port 0 takes any that is free
    #[arg(long, default_value = "127.0.0.1:8080", value_parser = resolve)]
    address: SocketAddr,
    /// The built site
    #[arg(long, default_value = "dist")]
    site: PathBuf,
    /// Serve the API alone, for a site that is hosted elsewhere
    #[arg(long, conflicts_with = "site")]
    no_site: bool,
    /// The database, which is made if it is missing
    #[arg(long, default_value = "trax.sqlite")]
    data: PathBuf,
    /// Take a visitor's address from X-Forwarded-For; only behind a proxy that sets it
    #[arg(long)]
    trust_proxy: bool,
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
    tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .with_target(false)
        .log_internal_errors(false)
        .with_max_level(tracing::Level::INFO)
        .init();
    let has_site = !arguments.no_site && arguments.site.join("index.html").is_file();
    let server = Server::new(Options {
        address: arguments.address,
        site: has_site.then(|| arguments.site.clone()),
        data: arguments.data.clone(),
        limits: Limits::new(!arguments.no_limits, arguments.trust_proxy),
        push_services: PushServices(arguments.push_service.clone()),
        push_contact: arguments.push_contact.clone(),
    })?;
    let address = server.address()?;
    server.run(|| {
        // The server is of use even if nobody reads its output.
        _ = announce(address, has_site, out);
        if !has_site && !arguments.no_site {
            warn(&format!(
                "{} holds no site, so only the API is served; scripts/build writes one",
                arguments.site.display()
            ));
        }
    })?;
    Ok(ExitCode::SUCCESS)
}

fn announce(address: SocketAddr, has_site: bool, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "Listening on http://{address}/")?;
    if let (Some(ip), true) = (network_address(address.ip()), has_site) {
        let url = format!("http://{}/", SocketAddr::new(ip, address.port()));
        // Most terminals are dark, and draw a filled block light.
        let code = QrCode::new(&url)
            .expect("an address fits a code")
            .render()
            .dark_color(Dense1x2::Light)
            .light_color(Dense1x2::Dark)
            .build();
        writeln!(out, "Others on this network can open {url}\n{code}")?;
    }
    out.flush()
}

/// The address by which other devices reach this one, if they can.
fn network_address(listening: IpAddr) -> Option<IpAddr> {
    if !listening.is_unspecified() {
        return (!listening.is_loopback()).then_some(listening);
    }
    let addresses = if_addrs::get_if_addrs().ok()?.into_iter().filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some(ip),
        _ => None,
    });
    // Home routers mostly give out 192.168.x.x, and bridges for containers 172.x.x.x.
    addresses
        .min_by_key(|ip| (!ip.is_private(), ip.octets()[0] != 192, ip.octets()[0] == 172))
        .map(IpAddr::V4)
}
