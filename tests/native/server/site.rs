//! The files that it serves, and how it starts and stops.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Command;

use serde_json::json;

use super::process::{Server, TRAX, play, serve_command};

const WASM: &str = "page-0123456789abcdef.wasm";

fn with_site() -> Server {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("dist");
    fs::create_dir(&site).unwrap();
    fs::write(site.join("index.html"), "<html><head></head></html>").unwrap();
    fs::write(site.join(WASM), [0; 10_000]).unwrap();
    fs::write(site.join("service-worker.js"), "").unwrap();
    fs::write(site.join("backup.sqlite"), "secret").unwrap();
    fs::write(folder.path().join("secret.txt"), "secret").unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink("../secret.txt", site.join("link.txt")).unwrap();
    Server::start_in(folder, &[])
}

/// A client library would tidy the path.
fn raw_get(server: &Server, path: &str) -> String {
    let (mut stream, mut answer) = (TcpStream::connect(&server.address).unwrap(), Vec::new());
    write!(stream, "GET {path} HTTP/1.1\r\nHost: x\r\nAccept-Encoding: gzip\r\nConnection: close\r\n\r\n")
        .unwrap();
    stream.read_to_end(&mut answer).unwrap();
    String::from_utf8_lossy(&answer).into_owned()
}

#[test]
fn the_site_is_compressed_and_only_files_named_by_their_hash_are_cached() {
    let server = with_site();
    let wasm = raw_get(&server, &format!("/{WASM}"));
    for header in ["content-type: application/wasm", "content-encoding: gzip", "immutable", "nosniff"] {
        assert!(wasm.contains(header), "{header}: {wasm}");
    }
    assert!(wasm.len() < 1_000);
    for path in ["/", "/index.html?lang=cs", "/service-worker.js", "/gone-0123456789abcdef.js"] {
        assert!(raw_get(&server, path).contains("cache-control: no-cache"), "{path}");
    }
    assert!(raw_get(&server, "/api/lobby").contains("cache-control: no-store"));
    assert!(server.get("").1.as_str().unwrap().contains(r#"<meta name="trax-server" content="./" />"#));
}

#[test]
fn nothing_outside_the_site_is_served() {
    let server = with_site();
    let absolute = format!("/{}", server.folder.path().join("secret.txt").display());
    for path in [
        "/../secret.txt",
        "/%2e%2e/secret.txt",
        "/..%2fsecret.txt",
        "/..%5csecret.txt",
        "/link.txt",
        "/../trax.sqlite",
        "/backup.sqlite",
        "/%00",
        &absolute,
    ] {
        assert!(raw_get(&server, path).starts_with("HTTP/1.1 404"), "{path}");
    }
    let inside = serve_command(server.folder.path(), &["--data", "dist/games.sqlite"]).output().unwrap();
    assert!(String::from_utf8_lossy(&inside.stderr).contains("anyone could download it"), "{inside:?}");
}

#[cfg(unix)]
#[test]
fn a_site_behind_a_link_is_the_new_one_once_the_link_is_switched() {
    let folder = tempfile::tempdir().unwrap();
    let place = folder.path().to_owned();
    let publish = |release: &str| {
        fs::create_dir(place.join(release)).unwrap();
        ["index.html", "a.js"]
            .iter()
            .for_each(|file| fs::write(place.join(release).join(file), release).unwrap());
        std::os::unix::fs::symlink(release, place.join("next")).unwrap();
        fs::rename(place.join("next"), place.join("current")).unwrap();
    };
    publish("one");
    let server = Server::start_in(folder, &["--site", "current"]);
    assert_eq!([server.get("").1, server.get("a.js").1], ["one", "one"]);
    publish("two");
    assert_eq!([server.get("").1, server.get("a.js").1], ["two", "two"]);
}

#[test]
fn without_a_site_it_says_so_and_no_token_is_logged_or_stored() {
    let mut server = Server::start(&[]);
    let (id, tokens) = server.game(json!({}));
    play(&mut server.seat_both(&id, &tokens), "@0+");
    assert_eq!(server.get("").0, 404);
    let log = server.log();
    assert!(log.contains("dist holds no site, so only the API is served") && log.contains("--site"), "{log}");
    let files =
        fs::read_dir(server.folder.path()).unwrap().flat_map(|file| fs::read(file.unwrap().path()).unwrap());
    let written = log + &String::from_utf8_lossy(&Vec::from_iter(files));
    assert!(written.contains(&id) && !tokens.iter().any(|token| written.contains(token)));
}

#[test]
fn a_port_that_is_taken_is_named_and_leaves_the_first_server_working() {
    let server = Server::start(&[]);
    let second = Command::new(TRAX)
        .args(["serve", "--address", &server.address])
        .current_dir(&server.folder)
        .output()
        .unwrap();
    assert!(
        String::from_utf8_lossy(&second.stderr).contains(&format!("cannot listen on {}", server.address))
    );
    server.invite(json!({}));
}

#[cfg(unix)]
#[test]
fn sigterm_stops_it_with_sockets_open_and_leaves_one_file() {
    use rustix::process::{Pid, Signal, kill_process};
    let mut server = Server::start(&[]);
    let (id, tokens) = server.game(json!({}));
    let mut sockets = server.seat_both(&id, &tokens);
    play(&mut sockets, "@0+ B1+");
    kill_process(Pid::from_child(&server.child), Signal::TERM).unwrap();
    assert_eq!(server.child.wait().unwrap().code(), Some(0));
    let files = fs::read_dir(&server.folder).unwrap().flatten();
    assert_eq!(files.filter(|file| file.metadata().unwrap().len() > 0).count(), 1);
    server.restart();
    assert_eq!(server.state(&id)["moves"], "@0+ B1+");
}
