//! Notifications, sent to a mock of a push service on this machine.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use super::process::{Server, move_count, move_message, new_token};
use crate::play::browser::subscription;

/// Takes the next request, and gives its head.
fn next_push(service: &TcpListener) -> (TcpStream, String) {
    let mut reader = BufReader::new(service.accept().unwrap().0);
    let head =
        Vec::from_iter(reader.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()))
            .join("\n")
            .to_lowercase();
    let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")).unwrap();
    reader.read_exact(&mut vec![0; length.parse().unwrap()]).unwrap();
    (reader.into_inner(), head)
}

fn answer(mut request: TcpStream, status: u16) {
    write!(
        request,
        "HTTP/1.1 {status} Mock\r\nLocation: /elsewhere\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
    )
    .unwrap();
}

#[test]
fn a_service_that_hangs_fails_redirects_or_has_forgotten_delays_no_move() {
    let service = TcpListener::bind("127.0.0.1:0").unwrap();
    let origin = format!("http://{}", service.local_addr().unwrap());
    let (server, [ann, bob]) = (Server::start(&["--push-service", &origin]), [(); 2].map(|()| new_token()));
    let id = server.game_of([&ann, &bob], json!({}));
    for (body, status) in [
        (subscription("http://127.0.0.1:9"), 400),
        (json!({ "endpoint": origin }), 400),
        (subscription(&origin), 204),
    ] {
        assert_eq!(server.call(&bob, "PUT", "me/push", body).0, status);
    }
    // On a player's socket, a game is not in sight unless that has been said.
    let mut sockets = [&ann, &bob].map(|key| {
        let mut socket = server.open_socket("me/socket").unwrap();
        socket.send(json!({ "type": "hello", "game": id, "player": key }));
        socket
    });
    let mut plies = 0..;
    let mut play_round = || {
        for (socket, ply) in sockets.iter_mut().zip(&mut plies) {
            let mut message = move_message(ply, if ply == 0 { "@0+" } else { "@1+" });
            message["game"] = Value::from(id.as_str());
            socket.send(message);
            socket.until(|state| move_count(state) > ply);
        }
    };
    play_round();
    let (hanging, head) = next_push(&service);
    assert!(
        head.contains("content-encoding: aes128gcm") && head.contains("topic: ") && !head.contains(&id),
        "{head}"
    );
    assert!(head.contains(&server.get("api/health").1["pushKey"].as_str().unwrap().to_lowercase()));
    play_round();
    answer(next_push(&service).0, 503);
    answer(next_push(&service).0, 307);
    answer(hanging, 410);
    thread::sleep(Duration::from_millis(500));
    play_round();
    thread::sleep(Duration::from_millis(500));
    service.set_nonblocking(true).unwrap();
    assert!(service.accept().is_err(), "the redirect was followed, or the subscription has not ended");
}

#[test]
fn a_device_that_has_been_shut_out_gets_no_notification_that_was_waiting() {
    let service = TcpListener::bind("127.0.0.1:0").unwrap();
    let origin = format!("http://{}", service.local_addr().unwrap());
    let (server, [ann, bob]) = (Server::start(&["--push-service", &origin]), [(); 2].map(|()| new_token()));
    let id = server.game_of([&ann, &bob], json!({}));
    server.call(&bob, "PUT", "me/push", subscription(&origin));
    server.hello_as(&id, &ann).send(move_message(0, "@0+"));
    let (request, _) = next_push(&service);
    assert_eq!(server.call(&bob, "POST", "me/key", json!({ "key": new_token() })).0, 200);
    answer(request, 503);
    // The first retry would come after two seconds.
    thread::sleep(Duration::from_secs(3));
    service.set_nonblocking(true).unwrap();
    assert!(service.accept().is_err());
}
