//! Connections that are held open, and running out of them.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use super::process::Server;

fn connect(server: &Server, request: &str) -> TcpStream {
    let mut stream = TcpStream::connect(&server.address).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    stream.write_all(request.as_bytes()).unwrap();
    stream
}

#[test]
fn idle_and_unfinished_connections_are_closed() {
    let server = Server::start(&[]);
    let requests = [
        "",
        "GET / HTTP/1.1\r\nHost",
        "GET /api/lobby HTTP/1.1\r\nHost: x\r\n\r\n",
        "POST /api/games HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{",
    ];
    for (mut stream, request) in requests.map(|request| (connect(&server, request), request)) {
        assert!(stream.read_to_end(&mut Vec::new()).is_ok(), "{request}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn running_out_of_files_is_logged_and_is_not_taken_for_a_missing_page() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("dist")).unwrap();
    std::fs::write(folder.path().join("dist/index.html"), "<html></html>").unwrap();
    let mut server = Server::start_in(folder, &[]);
    // The agent keeps this connection.
    assert_eq!(server.get("").0, 200);
    let limit = Rlimit { current: Some(3), maximum: Some(3) };
    prlimit(Some(Pid::from_child(&server.child)), Resource::Nofile, limit).unwrap();
    assert_eq!(server.get("").0, 503);
    let _waiting = connect(&server, "");
    let log = server.log();
    assert!(
        log.contains("cannot take a connection") && log.contains("a file of the site cannot be read"),
        "{log}"
    );
}
