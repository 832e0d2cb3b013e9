//! Players and their keys, against the real server.

use std::collections::BTreeMap;
use std::thread;
use std::time::Duration;

use fastrand::Rng;
use libtrax::live::{
    ClientMessage, Follower, PlayerEvent, PlayerSocket, RoomId, SocketCommand, Token, read_state,
};
use libtrax::record::Boards;
use libtrax::rules::{Board, Rules};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use super::crashes::quiet_move;
use super::process::{Server, Socket, new_token, play};

fn finish(server: &Server, id: &str, keys: [&str; 2]) {
    play(&mut keys.map(|key| server.hello_as(id, key)), r"@0/ B1\ A0+ B3/");
}

#[test]
fn a_player_has_their_games_and_opponents_and_only_those_can_be_challenged() {
    let (server, [ann, bob, eve]) = (Server::start(&[]), [(); 3].map(|()| new_token()));
    assert_eq!([server.get("api/me").0, server.call("short", "GET", "me", Value::Null).0], [401; 2]);
    finish(&server, &server.game_of([&ann, &bob], json!({})), [&ann, &bob]);
    let (me, bobs_id) = (server.me(&ann), server.me(&bob)["id"].clone());
    assert_eq!(
        me["opponents"],
        json!([{ "id": bobs_id, "name": "Bob", "score": [0.0, 1.0], "game": me["games"][0]["id"] }])
    );
    assert_eq!([&me["games"][0]["you"], &me["games"][0]["result"]], ["white", "black"]);
    let challenge =
        |key| server.call(key, "POST", "games", json!({ "token": new_token(), "opponent": bobs_id }));
    assert_eq!(challenge(&eve).0, 403);
    let id = challenge(&ann).1["id"].as_str().unwrap().to_owned();
    assert_eq!(server.me(&bob)["games"][0]["id"], id);
    for (key, action, status) in
        [(&eve, "join", 403), (&eve, "decline", 403), (&bob, "decline", 204), (&bob, "join", 404)]
    {
        assert_eq!(
            server.call(key, "POST", &format!("games/{id}/{action}"), json!({})).0,
            status,
            "{action}"
        );
    }
}

#[test]
fn a_stranger_from_the_lobby_stays_a_stranger() {
    let (server, [ann, bob]) = (Server::start(&[]), [(); 2].map(|()| new_token()));
    let id = server.game_of([&ann, &bob], json!({ "listed": true }));
    finish(&server, &id, [&ann, &bob]);
    let seen = server.me(&ann).to_string();
    assert!(
        seen.contains(&id)
            && !seen.contains("Bob")
            && !seen.contains(server.me(&bob)["id"].as_str().unwrap()),
        "{seen}"
    );
}

#[test]
fn a_new_key_ends_the_old_one_its_tokens_and_its_sockets_and_no_key_is_stored_or_logged() {
    let (mut server, [old, new]) = (Server::start(&[]), [(); 2].map(|()| new_token()));
    let (id, [token, _]) = server.game(json!({}));
    server.call(&old, "POST", &format!("games/{id}/join"), json!({ "token": token }));
    let (player, mut sockets) =
        (server.me(&old)["id"].clone(), [server.hello_as(&id, &old), server.hello(&id, Some(&token))]);
    for _ in 0..2 {
        let (status, me) = server.call(&old, "POST", "me/key", json!({ "key": new }));
        assert_eq!((status, &me["id"], &me["games"][0]["you"]), (200, &player, &json!("white")));
    }
    for socket in &mut sockets {
        assert_eq!(socket.refusal_of(json!({ "type": "resign" })), "not-seated");
    }
    assert_eq!(server.call(&old, "GET", "me", Value::Null).0, 401);
    assert_eq!(server.call(&new_token(), "POST", "me/key", json!({ "key": new })).0, 409);
    let files = std::fs::read_dir(server.folder.path())
        .unwrap()
        .map(|file| std::fs::read(file.unwrap().path()).unwrap());
    let written = String::from_utf8_lossy(&Vec::from_iter(files).concat()).into_owned() + &server.log();
    assert!(!written.contains(&old) && !written.contains(&new));
}

#[test]
fn a_name_loses_its_control_characters_and_is_forgotten_with_its_player() {
    let (server, [ann, bob]) = (Server::start(&[]), [(); 2].map(|()| new_token()));
    let (id, _) = server.invite(json!({ "name": "A\u{7}n\u{202e}n\n B" }));
    assert_eq!(server.state(&id)["players"][0]["name"], "Ann B");
    let id = server.game_of([&ann, &bob], json!({}));
    finish(&server, &id, [&ann, &bob]);
    assert_eq!(server.call(&ann, "DELETE", "me", Value::Null).0, 204);
    let seen = [server.me(&bob), server.get(&format!("api/games/{id}/record")).1, server.me(&ann)]
        .map(|json| json.to_string());
    assert!(!seen.concat().contains("Ann"), "{seen:?}");
}

#[test]
fn the_cookie_gives_the_key_back_to_the_sites_own_pages_and_authorises_nothing() {
    let (server, key) = (Server::start(&[]), new_token());
    let address = server.url("api/cookie/key");
    let answer =
        server.agent.put(&address).header("Authorization", format!("Bearer {key}")).send_empty().unwrap();
    let header = answer.headers()["set-cookie"].to_str().unwrap();
    assert!(header.contains("HttpOnly; SameSite=Strict") && !header.contains(&key), "{header}");
    let get = |address: &str, (name, value): (&str, &str)| {
        let mut answer = server
            .agent
            .get(address)
            .header("Cookie", header.split(';').next().unwrap())
            .header(name, value)
            .call()
            .unwrap();
        let is_shared = answer.headers().contains_key("access-control-allow-origin");
        (answer.status().as_u16(), answer.body_mut().read_to_string().unwrap().contains(&key), is_shared)
    };
    assert_eq!(get(&address, ("Sec-Fetch-Site", "same-origin")), (200, true, false));
    assert_eq!(get(&address, ("Sec-Fetch-Site", "same-site")), (403, false, false));
    assert_eq!(get(&address, ("Origin", "http://127.0.0.1:1")), (403, false, false));
    assert_eq!(get(&server.url("api/me"), ("Sec-Fetch-Site", "same-origin")).0, 401);
}

#[test]
fn a_socket_that_is_turned_away_is_told_why() {
    let server = Server::start(&[]);
    let _open = Vec::from_iter((0..500).map(|_| server.open_socket("me/socket").unwrap()));
    assert_eq!(server.open_socket("me/socket").unwrap().next()["error"], "too-many-sockets");
}

/// What the page has of the network: one socket, and a follower for each game.
#[derive(Default)]
struct Page {
    player: PlayerSocket,
    games: BTreeMap<RoomId, Follower>,
    socket: Option<Socket>,
    boards: Boards,
}

impl Page {
    fn step(&mut self, server: &Server, key: &Token, now: u64) {
        self.player.set_key(Some(key));
        self.player.tick(now);
        self.player.serve(self.games.iter_mut(), now);
        for command in self.player.take_commands() {
            match command {
                SocketCommand::Send(text) => {
                    self.socket.iter_mut().for_each(|socket| _ = socket.0.send(text.clone().into()))
                }
                SocketCommand::Close => self.socket = None,
                SocketCommand::Open => {
                    self.socket
                        .insert(server.open_socket("me/socket").unwrap())
                        .0
                        .get_ref()
                        .set_nonblocking(true)
                        .unwrap();
                    self.player.on_opened(now);
                }
            }
        }
        while let Some(Ok(Message::Text(text))) = self.socket.as_mut().map(|socket| socket.0.read()) {
            match self.player.on_message(&text, now, &mut self.boards) {
                Some(PlayerEvent::Game(id, message)) => {
                    _ = self.games.get_mut(&id).unwrap().on_message(message)
                }
                Some(PlayerEvent::Me(me)) => {
                    for id in me.games.iter().filter_map(|game| RoomId::parse(game["id"].as_str()?)) {
                        self.games.entry(id).or_default().set_credentials(None, Some(key.clone()));
                    }
                }
                _ => {}
            }
        }
    }

    fn act(&mut self, random: &mut Rng) {
        let Some(game) = random.choice(self.games.values_mut()) else { return };
        let mut board = Board::new(Rules::default());
        game.moves().iter().for_each(|&chosen| board.play(chosen).unwrap());
        match random.u8(..40) {
            0..10 => quiet_move(&mut board, random).into_iter().for_each(|chosen| game.play(chosen)),
            10 => game.send(ClientMessage::GiveTime),
            11 if board.move_count() > 6 => game.send(ClientMessage::Resign),
            _ => {}
        }
    }
}

#[test]
fn through_fifty_kills_two_players_sockets_come_to_agree_with_the_server_and_count_each_result_once() {
    let (mut server, mut random) = (Server::start(&["--no-limits"]), Rng::with_seed(17));
    let texts = [(); 2].map(|()| new_token());
    let ids = [(); 12].map(|()| {
        server.game_of([&texts[0], &texts[1]], json!({ "clock": { "seconds": 86_400, "perMove": true } }))
    });
    let (keys, mut pages) =
        (texts.each_ref().map(|key| Token::parse(key).unwrap()), [Page::default(), Page::default()]);
    for step in 0.. {
        let is_faulty = step < 50 * 60;
        assert!(step < 10_000, "they never come to agree");
        for (page, key) in pages.iter_mut().zip(&keys) {
            if is_faulty {
                page.act(&mut random);
            }
            page.step(&server, key, step * 250);
        }
        thread::sleep(Duration::from_micros(if is_faulty { 500 } else { 5_000 }));
        if is_faulty && step % 60 == 59 {
            server.restart();
            pages[0].player.on_closed(step * 250);
        }
        let agrees = |id: &String| {
            let state = read_state(&server.state(id), 0, &mut Boards::default()).unwrap().0;
            let has_it = |game: &Follower| {
                game.moves() == state.moves && game.state().unwrap().outcome == state.outcome
            };
            pages.iter().all(|page| page.games.get(&state.id).is_some_and(has_it))
        };
        if !is_faulty && ids.iter().all(agrees) {
            break;
        }
    }
    let wins = |colour| ids.iter().filter(|id| server.state(id)["result"] == colour).count() as f64;
    assert!(wins("white") + wins("black") >= 3.0);
    assert_eq!(server.me(&texts[0])["opponents"][0]["score"], json!([wins("white"), wins("black")]));
}
