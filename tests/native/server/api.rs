//! The routes and messages, as they are released.

use libtrax::record::Reader;
use libtrax::rules::Rules;
use serde_json::{Value, json};

use super::process::{Server, move_message, new_token, play};

pub const BLACK_WINS: &str = r"@0/ B1\ A0+ B3/";

#[test]
fn a_game_is_made_joined_played_watched_and_downloaded() {
    let server = Server::start(&[]);
    let (status, health) = server.get("api/health");
    assert_eq!(
        (status, &health["protocol"], health["pushKey"].as_str().map(str::len)),
        (200, &json!(1), Some(87))
    );
    let name = "<b>Fox\\n# Black: Eve";
    let (id, white) =
        server.invite(json!({ "name": name, "clock": { "seconds": 300, "increment": 3 }, "new": 1 }));
    let black = new_token();
    let (status, state) =
        server.post(&format!("api/games/{id}/join"), json!({ "token": black, "name": "Owl" }));
    let expected = json!({
        "type": "state", "id": id, "version": 2, "you": "black", "variant": "8x8", "noMoves": "draw", "moves": "",
        "result": "ongoing", "by": null, "players": [{ "name": name, "online": false }, { "name": "Owl", "online": false }],
        "clock": [300_000, 300_000], "timeControl": { "seconds": 300, "increment": 3 }, "offer": null, "next": null,
        "listed": false, "attacks": [false, false], "score": [0.0, 0.0], "said": null, "begun": false,
        "movedAt": state["movedAt"].as_u64().unwrap(),
    });
    assert_eq!((status, state), (200, expected));
    let mut watcher = server.hello(&id, None);
    play(&mut server.seat_both(&id, &[white, black]), BLACK_WINS);
    let end = watcher.until(|state| state["result"] != "ongoing");
    assert_eq!([&end["you"], &end["result"], &end["by"]], [&Value::Null, &json!("black"), &json!("loop")]);
    assert_eq!((end["moves"].as_str(), &end["score"]), (Some(BLACK_WINS), &json!([0.0, 1.0])));
    let (_, record) = server.get(&format!("api/games/{id}/record"));
    let game = Reader::new(record.as_str().unwrap().as_bytes(), Rules::default()).next().unwrap().unwrap();
    assert_eq!(
        (game.names.clone(), game.main_line().count(), game.date.len()),
        ([name.into(), "Owl".into()], 4, 10)
    );
}

#[test]
fn a_request_that_is_repeated_changes_nothing() {
    let server = Server::start(&[]);
    let (maker, guest) = (json!({ "token": new_token() }), json!({ "token": new_token() }));
    let made = server.post("api/games", &maker);
    assert_eq!(server.post("api/games", &maker), made);
    let join = format!("api/games/{}/join", made.1["id"].as_str().unwrap());
    assert_eq!(server.post(&join, &maker).1, made.1);
    let joined = server.post(&join, &guest);
    assert_eq!(server.post(&join, &guest), joined);
    let (status, third) = server.post(&join, json!({ "token": new_token() }));
    assert_eq!((status, &third["error"]), (409, &json!("seats-taken")));
}

#[test]
fn a_random_colour_is_sometimes_each_and_the_handicap_follows_it() {
    let server = Server::start(&[]);
    let make = |_| server.post("api/games", json!({ "token": new_token(), "attacks": "guest" })).1;
    let seen = std::collections::BTreeSet::from_iter(
        (0..40).map(make).map(|it| format!("{} {}", it["you"], it["attacks"])),
    );
    assert_eq!(Vec::from_iter(seen), [r#""black" [true,false]"#, r#""white" [false,true]"#]);
}

#[test]
fn a_bad_request_gets_its_status_its_code_and_the_place() {
    let server = Server::start(&[]);
    let with = |field: &str, value: Value| json!({ "token": new_token(), field: value }).to_string();
    for (body, status, code, place) in [
        ("{".to_owned(), 400, "malformed", "line 1 column 1"),
        ("[]".to_owned(), 400, "malformed", "object"),
        ("{}".to_owned(), 400, "bad-token", "token"),
        (with("token", "abc".into()), 400, "bad-token", "32"),
        (with("variant", "9x9".into()), 400, "malformed", "variant"),
        (with("noMoves", 1.into()), 400, "malformed", "noMoves"),
        (with("colour", "red".into()), 400, "malformed", "colour"),
        (with("clock", json!({ "seconds": 0 })), 400, "malformed", "seconds"),
        (with("clock", json!({ "seconds": 5, "increment": -1 })), 400, "malformed", "increment"),
        (with("name", "ř".repeat(41).into()), 400, "name-too-long", "40"),
        (with("name", "x".repeat(5_000).into()), 413, "too-large", "4096"),
    ] {
        let (actual, error) = server.post("api/games", &body);
        assert_eq!((actual, error["error"].as_str()), (status, Some(code)), "{body}");
        assert!(error["message"].as_str().unwrap().contains(place), "{error}");
    }
    assert_eq!(server.post("api/games", with("name", "ř".repeat(40).into())).0, 201);
    for (path, status, code) in [
        ("api/games/none", 404, "unknown-game"),
        ("api/games/%ff/record", 404, "unknown-game"),
        ("api/other", 404, "not-found"),
        ("api/games", 405, "method-not-allowed"),
        ("api/games/none/socket", 400, "malformed"),
    ] {
        let (actual, error) = server.get(path);
        assert_eq!((actual, error["error"].as_str()), (status, Some(code)), "{path}");
    }
}

#[test]
fn a_refused_message_changes_nothing_and_leaves_the_socket_open() {
    let server = Server::start(&[]);
    let (id, tokens) = server.game(json!({}));
    let [mut white, mut black] = server.seat_both(&id, &tokens);
    let (mut stranger, before) = (server.hello(&id, Some(&new_token())), server.state(&id));
    assert_eq!(black.refusal_of(move_message(0, "@0+")), "not-your-turn");
    assert_eq!(stranger.refusal_of(move_message(0, "@0+")), "not-seated");
    assert_eq!(server.connect(&id).refusal_of(json!({ "type": "resign" })), "hello-first");
    assert_eq!(server.connect("none").refusal_of(json!({ "type": "hello" })), "unknown-game");
    for (message, code) in [
        (move_message(0, "C3+").to_string(), "illegal-move"),
        (move_message(0, "nonsense").to_string(), "illegal-move"),
        (move_message(2, "@0+").to_string(), "wrong-ply"),
        (r#"{"type":"move","ply":-1,"move":"@0+"}"#.to_owned(), "malformed"),
        (r#"{"type":"say","phrase":"my own words"}"#.to_owned(), "malformed"),
        (r#"{"type":"offer","kind":"takeback"}"#.to_owned(), "bad-offer"),
        (r#"{"type":"decline"}"#.to_owned(), "bad-offer"),
        (r#"{"type":"withdraw"}"#.to_owned(), "bad-offer"),
        (r#"{"type":"give-time"}"#.to_owned(), "bad-offer"),
        ("{".to_owned(), "malformed"),
        ("7".to_owned(), "malformed"),
        (" ".repeat(5_000), "too-large"),
    ] {
        assert_eq!(white.refusal_of(&message), code, "{message}");
    }
    assert_eq!(server.state(&id), before);
    assert_eq!(play(&mut [white, black], "@0+ B1+")["moves"], "@0+ B1+");
}

#[test]
fn a_flag_falls_with_no_message_from_anyone() {
    let server = Server::start(&[]);
    let (id, tokens) = server.game(json!({ "clock": { "seconds": 1 } }));
    let mut sockets = server.seat_both(&id, &tokens);
    play(&mut sockets, "@0+ B1+");
    let end = sockets[1].until(|state| state["result"] != "ongoing");
    assert_eq!(
        [&end["result"], &end["by"], &end["clock"]],
        [&json!("black"), &json!("time"), &json!([0, 1000])]
    );
}

#[test]
fn a_rematch_has_the_same_tokens_in_the_other_colours_and_keeps_the_score() {
    let server = Server::start(&[]);
    let (id, tokens) = server.game(json!({ "name": "Ann" }));
    let mut sockets = server.seat_both(&id, &tokens);
    play(&mut sockets, BLACK_WINS);
    sockets.iter_mut().for_each(|socket| socket.send(json!({ "type": "offer", "kind": "rematch" })));
    let next = sockets[0].until(|state| state["next"].is_string())["next"].as_str().unwrap().to_owned();
    let mut ann = server.connect(&next);
    ann.send(json!({ "type": "hello", "token": tokens[0] }));
    let state = ann.next();
    assert_eq!(
        [&state["you"], &state["players"][1]["name"], &state["score"]],
        [&json!("black"), &json!("Ann"), &json!([1.0, 0.0])]
    );
}

#[test]
fn the_lobby_lists_waiting_games_whose_maker_is_there_and_never_a_typed_name() {
    let server = Server::start(&[]);
    let lobby = || server.get("api/lobby").1["games"].as_array().unwrap().clone();
    let ((listed, token), (private, other)) =
        (server.invite(json!({ "listed": true, "name": "Typed" })), server.invite(json!({})));
    let _private = server.hello(&private, Some(&other));
    assert!(lobby().is_empty());
    let _maker = server.hello(&listed, Some(&token));
    assert_eq!(lobby(), [server.state(&listed)]);
    let (_, joined) =
        server.post(&format!("api/games/{listed}/join"), json!({ "token": new_token(), "name": "Typed" }));
    assert!(lobby().is_empty() && !joined.to_string().contains("Typed"));
    assert_ne!(joined["players"][0]["name"], joined["players"][1]["name"]);
}

#[test]
fn a_seat_is_online_while_any_of_its_sockets_is_and_a_silent_one_is_dropped() {
    let server = Server::start(&[]);
    let (id, [white, black]) = server.game(json!({}));
    // A socket that is not read answers no ping, like that of a phone that sleeps.
    let (_asleep, second) = (server.hello(&id, Some(&white)), server.hello(&id, Some(&white)));
    let mut opponent = server.hello(&id, Some(&black));
    drop(second);
    opponent.send(json!({ "type": "say", "phrase": "hello" }));
    assert_eq!(opponent.until(|state| state["said"]["phrase"] == "hello")["players"][0]["online"], true);
    assert_eq!(
        opponent.next()["players"],
        json!([{ "name": "", "online": false }, { "name": "", "online": true }])
    );
}

#[test]
fn a_cancelled_invitation_is_gone() {
    let server = Server::start(&[]);
    let (id, token) = server.invite(json!({}));
    let mut maker = server.hello(&id, Some(&token));
    assert_eq!(maker.refusal_of(move_message(0, "@0+")), "not-started");
    assert_eq!(maker.refusal_of(json!({ "type": "cancel" })), "unknown-game");
    assert_eq!(server.get(&format!("api/games/{id}")).0, 404);
}
