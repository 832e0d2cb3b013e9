//! The addresses by which other devices reach this one.

use std::net::{IpAddr, SocketAddr};

/// For a server that listens there; the likeliest first. There are none if it is for this machine alone.
pub fn network_addresses(listening: SocketAddr) -> Vec<String> {
    let ips = if listening.ip().is_unspecified() { own_ips() } else { vec![listening.ip()] };
    let url = |ip| format!("http://{}/", SocketAddr::new(ip, listening.port()));
    ips.into_iter().filter(|ip| !ip.is_loopback()).map(url).collect()
}

fn own_ips() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let mut ips = Vec::from_iter(interfaces.iter().filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) if !ip.is_link_local() && interface.is_oper_up() => Some(ip),
        _ => None,
    }));
    // Home routers mostly give out 192.168.x.x, and bridges for containers 172.x.x.x. An address that ends in 1 is
    // mostly this machine's in a virtual network of its own.
    ips.sort_by_key(|ip| {
        (!ip.is_private(), ip.octets()[3] == 1, ip.octets()[0] != 192, ip.octets()[0] == 172)
    });
    ips.into_iter().map(IpAddr::V4).collect()
}
