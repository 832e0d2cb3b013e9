//! `trax admin`, and a server that is closed to all but its clubs.

use serde_json::{Value, json};

use super::process::{Server, new_token, play};

fn id_of(server: &Server, key: &str) -> String {
    server.me(key)["id"].as_str().unwrap().to_owned()
}

/// Its code. The host is called Eva.
fn club_of(server: &Server, host: &str, members: &[(&str, &str)]) -> String {
    let club = server.call(host, "POST", "clubs", json!({ "name": "3B", "hostName": "Eva" })).1;
    let code = club["code"].as_str().unwrap().to_owned();
    for (key, name) in members {
        assert_eq!(server.call(key, "POST", &format!("clubs/{code}/join"), json!({ "name": name })).0, 200);
    }
    code
}

/// With single spaces between its cells.
fn row_with(table: &str, text: &str) -> String {
    let row = table.lines().find(|row| row.contains(text)).unwrap_or_else(|| panic!("{text}: {table}"));
    Vec::from_iter(row.split_whitespace()).join(" ")
}

#[test]
fn it_shows_the_state_the_games_and_the_clubs() {
    let (mut server, [ann, bob]) = (Server::start(&[]), [(); 2].map(|()| new_token()));
    let (game, code) = (server.game_of([&ann, &bob], json!({})), club_of(&server, &ann, &[(&bob, "Bob")]));
    let (finished, tokens) = server.game(json!({}));
    play(&mut server.seat_both(&finished, &tokens), super::api::BLACK_WINS);
    let status = server.admin(&[]).unwrap();
    assert_eq!(
        ["Server", "under way", "are over", "Clubs"].map(|words| row_with(&status, words)),
        ["Server running", "Games under way 1", "Games that are over 1", "Clubs 1"]
    );
    let players = format!("playing 0 Ann {} Bob {}", id_of(&server, &ann), id_of(&server, &bob));
    assert!(row_with(&server.admin(&["games"]).unwrap(), &game).ends_with(&players));
    assert_eq!(row_with(&server.admin(&["clubs"]).unwrap(), &code), format!("{code} 2 0 3B"));
    server.kill();
    assert_eq!(row_with(&server.admin(&[]).unwrap(), "Server"), "Server not running");
}

#[test]
fn a_renamed_player_has_that_name_everywhere_at_once() {
    let (server, [ann, bob]) = (Server::start(&[]), [(); 2].map(|()| new_token()));
    let (game, code) = (server.game_of([&ann, &bob], json!({})), club_of(&server, &ann, &[(&bob, "Rude")]));
    let (mut socket, bobs_id) = (server.hello_as(&game, &ann), id_of(&server, &bob));
    assert!(server.admin(&["rename", &bobs_id, "eva"]).unwrap_err().contains("name"));
    assert!(server.admin(&["rename", &"0".repeat(16), "Tom"]).unwrap_err().contains("no player has that id"));
    server.admin(&["rename", &bobs_id, "Tom"]).unwrap();
    socket.until(|state| state["players"][1]["name"] == "Tom");
    let club = server.call(&ann, "GET", &format!("clubs/{code}"), Value::Null).1;
    let names =
        [&server.me(&bob)["name"], &server.me(&ann)["opponents"][0]["name"], &club["members"][1]["name"]];
    assert_eq!(names, ["Tom"; 3]);
}

#[test]
fn a_removed_members_name_can_still_be_changed_and_forgotten() {
    let (server, [host, ann, bob]) = (Server::start(&[]), [(); 3].map(|()| new_token()));
    let club = format!("clubs/{}", club_of(&server, &host, &[(&ann, "Ann"), (&bob, "Rude")]));
    let cup = server
        .call(&host, "POST", &format!("{club}/tournaments"), json!({ "name": "Cup", "format": "swiss" }))
        .1;
    let (cup, bobs_id) = (format!("tournaments/{}", cup["id"].as_str().unwrap()), id_of(&server, &bob));
    [&ann, &bob].into_iter().for_each(|key| _ = server.call(key, "POST", &format!("{cup}/join"), json!({})));
    server.call(&host, "POST", &format!("{cup}/next"), json!({ "round": 1 }));
    server.call(&host, "DELETE", &format!("{club}/members/{bobs_id}"), Value::Null);
    let places_with = |name: &str| {
        let standings = server.call(&host, "GET", &cup, Value::Null).1.to_string();
        let lists = [&["games"][..], &["clubs", "--members"]].map(|task| server.admin(task).unwrap());
        lists.iter().chain([&standings]).filter(|text| text.contains(name)).count()
    };
    assert_eq!(places_with("Rude"), 3);
    server.admin(&["rename", &bobs_id, "Tomas"]).unwrap();
    assert_eq!(["Rude", "Tomas"].map(places_with), [0, 3]);
    assert_eq!(server.call(&bob, "DELETE", "me", Value::Null).0, 204);
    assert_eq!(["Tomas", "Ann"].map(places_with), [0, 3]);
}

#[test]
fn games_and_clubs_are_removed_whether_or_not_the_server_runs() {
    for is_running in [true, false] {
        let (mut server, [ann, bob]) = (Server::start(&[]), [(); 2].map(|()| new_token()));
        let [removed, kept] = [(); 2].map(|()| server.game_of([&ann, &bob], json!({})));
        let (code, mut socket) = (club_of(&server, &ann, &[]), server.hello_as(&removed, &ann));
        if !is_running {
            server.kill();
        }
        server.admin(&["remove-game", &removed]).unwrap();
        server.admin(&["remove-club", &code]).unwrap();
        assert!(server.admin(&["remove-club", &code]).unwrap_err().contains("no club has that code"));
        if is_running {
            socket.until(|message| message["error"] == "unknown-game");
        } else {
            server.restart();
        }
        assert_eq!([removed, kept].map(|id| server.get(&format!("api/games/{id}")).0), [404, 200]);
        assert_eq!(server.me(&ann)["clubs"], json!([]));
    }
}

#[test]
fn a_host_who_has_lost_their_key_gets_their_club_back() {
    let (server, [old, new]) = (Server::start(&[]), [(); 2].map(|()| new_token()));
    let code = club_of(&server, &old, &[]);
    assert!(server.admin(&["make-host", &code, &id_of(&server, &new)]).unwrap_err().contains("nobody"));
    server.call(&new, "POST", &format!("clubs/{code}/join"), json!({ "name": "Eva", "returning": true }));
    let waiting = row_with(&server.admin(&["clubs", "--members"]).unwrap(), "waiting");
    server.admin(&["make-host", &code, waiting.split(' ').nth(1).unwrap()]).unwrap();
    assert_eq!(
        (&server.me(&new)["clubs"][0]["role"], &server.me(&old)["clubs"]),
        (&json!("host"), &json!([]))
    );
}

#[test]
fn a_missing_database_is_named_and_not_made() {
    let server = Server::start(&[]);
    assert!(
        server.admin(&["--data", "other.sqlite", "games"]).unwrap_err().contains("other.sqlite is missing")
    );
    assert!(!server.folder.path().join("other.sqlite").exists());
}

#[test]
fn a_closed_server_lets_only_members_play_and_only_hosts_start_clubs() {
    let (server, [host, member, stranger]) =
        (Server::start(&["--clubs-only"]), [(); 3].map(|()| new_token()));
    let code = club_of(&server, &host, &[(&member, "Bob")]);
    let invite = |key| server.call(key, "POST", "games", json!({ "token": new_token() }));
    let start_club = |key| server.call(key, "POST", "clubs", json!({ "name": "4A" }));
    let join = format!("games/{}/join", invite(&member).1["id"].as_str().unwrap());
    for (status, refusal) in [
        invite(&stranger),
        server.post("api/games", json!({ "token": new_token() })),
        server.call(&stranger, "POST", &join, json!({})),
        start_club(&stranger),
        start_club(&member),
    ] {
        assert_eq!((status, &refusal["error"]), (403, &json!("clubs-only")));
    }
    let (status, second) = start_club(&host);
    assert_eq!([server.call(&host, "POST", &join, json!({})).0, status], [200, 201]);
    for code in [&code, second["code"].as_str().unwrap()] {
        server.admin(&["remove-club", code]).unwrap();
    }
    assert_eq!(start_club(&stranger).0, 403);
}
