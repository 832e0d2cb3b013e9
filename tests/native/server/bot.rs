//! `trax bot`, against the real server.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use libtrax::record::Notation;
use libtrax::rules::Rules;
use serde_json::{Value, json};

use super::process::{Server, Socket, TRAX, move_count, move_message, new_token, spawn};
use crate::games::board_after;

struct Bot(Child);

impl Bot {
    fn start(url: &str, options: &[&str], program: &[&str]) -> Bot {
        let mut command = Command::new(TRAX);
        command
            .args(["bot", url, "--movetime", "20"])
            .args(options)
            .arg("--")
            .args(program)
            .env("NO_PROXY", "127.0.0.1")
            .env("XDG_STATE_HOME", env!("CARGO_TARGET_TMPDIR"));
        Bot(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
    }

    fn invited(server: &Server, id: &str, program: &[&str]) -> Bot {
        Bot::start(&server.url(&format!("#live={id}")), &[], program)
    }

    /// Its exit status, and what it has complained of.
    fn finish(mut self) -> (Option<i32>, String) {
        let errors = std::io::read_to_string(self.0.stderr.take().unwrap()).unwrap();
        (self.0.wait().unwrap().code(), errors)
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// Answers the bot with the first legal move, until the game has so many moves or is over.
fn play_on(socket: &mut Socket, token: &str, moves: usize) -> Value {
    socket.send(json!({ "type": "hello", "token": token }));
    loop {
        let state = socket
            .until(|state| state["players"].as_array().is_some_and(|seats| !seats.contains(&Value::Null)));
        if state["result"] != "ongoing" || move_count(&state) >= moves {
            return state;
        }
        let board = board_after(Rules::default(), state["moves"].as_str().unwrap());
        if state["you"] == board.to_move().name() {
            socket.send(move_message(
                board.move_count(),
                &Notation::of(board.legal_moves()[0], &board).to_string(),
            ));
        }
    }
}

#[test]
fn a_bot_is_marked_answers_offers_and_plays_on_after_the_server_was_killed() {
    let mut server = Server::start(&[]);
    let (id, token) = server.invite(json!({ "clock": { "seconds": 120, "increment": 1 } }));
    let bot = Bot::invited(&server, &id, &[TRAX, "engine"]);
    let mut socket = server.connect(&id);
    let state = play_on(&mut socket, &token, 2);
    assert_eq!((&state["players"][0]["bot"], &state["players"][1]["bot"]), (&Value::Null, &json!(true)));
    assert!(state["players"][1]["name"].as_str().unwrap().starts_with("Trax "));
    for (kind, moves) in [("draw", 2), ("takeback", 0)] {
        socket.send(json!({ "type": "offer", "kind": kind }));
        socket.until(|state| state["offer"]["kind"] == kind);
        assert_eq!(move_count(&socket.until(|state| state["offer"].is_null())), moves);
    }

    server.kill();
    let mut again = Command::new(TRAX);
    again.args(["serve", "--address", &server.address]).current_dir(server.folder.path());
    server.child = spawn(again).0;
    drop(socket);
    let state = play_on(&mut server.connect(&id), &token, usize::MAX);
    assert!(
        state["result"] == "black" && state["by"] != "time" && state["players"][1]["bot"] == true,
        "{state}"
    );
    let about = format!("warning: the connection to {}", server.url(&format!("#live={id}")));
    assert_eq!(bot.finish(), (Some(0), format!("{about} is lost; trying again\n{about} is back\n")));
}

#[test]
fn a_program_that_crashes_or_plays_an_illegal_move_says_so_and_resigns() {
    let server = Server::start(&[]);
    for (answer, cause) in
        [("exit", "at move 2: it has ended"), ("echo bestmove H7+", "it gave an illegal move")]
    {
        let script = format!(
            "while read -r word rest; do case $word in ugi) echo ugiok;; isready) echo readyok;; go) {answer};; esac; done"
        );
        let (id, token) = server.invite(json!({}));
        let bot = Bot::invited(&server, &id, &["sh", "-c", &script]);
        let state = play_on(&mut server.connect(&id), &token, usize::MAX);
        assert_eq!(
            [&state["result"], &state["by"], &state["said"]["phrase"]],
            ["white", "resignation", "program-failed"]
        );
        let (status, errors) = bot.finish();
        assert!(status == Some(1) && errors.contains(cause), "{errors}");
    }
}

#[test]
fn a_program_that_cannot_start_leaves_the_seat_free_and_an_unknown_game_is_named() {
    let server = Server::start(&[]);
    let (id, _) = server.invite(json!({}));
    let (status, errors) = Bot::invited(&server, &id, &["no-such-program"]).finish();
    assert!(status == Some(2) && errors.contains("cannot start \"no-such-program\""), "{errors}");
    assert!(server.state(&id)["players"][1].is_null());
    assert!(Bot::invited(&server, "abc", &[TRAX, "engine"]).finish().1.contains("the server refuses"));
}

#[test]
fn in_the_lobby_a_new_game_waits_as_soon_as_one_is_taken() {
    let server = Server::start(&[]);
    let mut bot = Bot::start(&server.url(""), &["--option", "Level=9", "--clock", "3+2"], &[TRAX, "engine"]);
    let mut lines = BufReader::new(bot.0.stdout.take().unwrap()).lines();
    let mut next_id = || lines.next().unwrap().unwrap().split_once("#live=").unwrap().1.to_owned();
    let (id, token) = (next_id(), new_token());
    let (_, state) = server.post(&format!("api/games/{id}/join"), json!({ "token": token }));
    assert_eq!((&state["listed"], &state["timeControl"]["seconds"]), (&json!(true), &json!(180)));
    let second = next_id();
    assert!(move_count(&play_on(&mut server.connect(&id), &token, 3)) >= 3);
    let mut watcher = server.connect(&second);
    watcher.send(json!({ "type": "hello" }));
    watcher.until(|state| [0, 1].iter().any(|&seat| state["players"][seat]["online"] == true));
    assert_eq!(server.get("api/lobby").1["games"][0]["id"], second);
}

#[test]
fn a_bot_that_is_started_again_has_its_seat_and_plays_a_rematch() {
    let server = Server::start(&[]);
    let (id, token) = server.invite(json!({}));
    let (first, mut socket) = (Bot::invited(&server, &id, &[TRAX, "engine"]), server.connect(&id));
    play_on(&mut socket, &token, 2);
    drop(first);
    let _second = Bot::invited(&server, &id, &[TRAX, "engine"]);
    assert_ne!(play_on(&mut socket, &token, usize::MAX)["result"], "ongoing");
    socket.send(json!({ "type": "offer", "kind": "rematch" }));
    let next = socket.until(|state| state["next"].is_string())["next"].as_str().unwrap().to_owned();
    assert!(move_count(&play_on(&mut server.connect(&next), &token, 3)) >= 3);
}

#[test]
fn a_bot_returns_to_the_lobby_after_joiners_who_never_move() {
    let server = Server::start(&[]);
    let mut bot = Bot::start(&server.url(""), &["--at-once", "1"], &[TRAX, "engine"]);
    for line in BufReader::new(bot.0.stdout.take().unwrap()).lines().take(3) {
        let (id, token) = (line.unwrap().split_once("#live=").unwrap().1.to_owned(), new_token());
        assert_eq!(server.post(&format!("api/games/{id}/join"), json!({ "token": token })).0, 200);
        // The server does the same after a minute.
        server.hello(&id, Some(&token)).send(json!({ "type": "cancel" }));
    }
}

#[test]
fn a_bot_finds_the_server_that_a_static_site_names_and_outlives_a_very_long_line() {
    let (server, folder) = (Server::start(&[]), tempfile::tempdir().unwrap());
    std::fs::create_dir(folder.path().join("dist")).unwrap();
    let page = format!(r#"<head><meta name="trax-server" content="{}" /></head>"#, server.url(""));
    std::fs::write(folder.path().join("dist/index.html"), page).unwrap();
    let (site, (id, token)) = (Server::start_in(folder, &[]), server.invite(json!({})));
    let script = "while read -r word rest; do case $word in ugi) echo ugiok;; isready) echo readyok;; \
                  go) head -c 50000000 /dev/zero; echo; echo bestmove @1+;; esac; done";
    let _bot = Bot::invited(&site, &id, &["sh", "-c", script]);
    assert_eq!(play_on(&mut server.connect(&id), &token, 2)["moves"], "@0+ @1+");
}
