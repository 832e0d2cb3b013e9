use std::fs;
use std::path::Path;
use std::time::Duration;

use libtrax::live::RoomId;
use libtrax::server::{Rooms, SCHEMA_VERSION, Session, Socket, SocketId};
use rusqlite::Connection;
use serde_json::{Value, json};

use super::api::BLACK_WINS;
use super::process::{Server, move_message, new_token, play, serve_command};
use crate::play::network::{ask, no_rooms, rooms_in};

/// The games of the frozen sample.
const FINISHED: &str = "5ad6144a1cd187a40290";
const REMATCH: &str = "c7027510d5d7bbb77367";
const WAITING: &str = "4f17c00b6fd6bce7f358";

/// Starts a server on a file that it must refuse, and gives the cause.
fn refusal_of(prepare: impl FnOnce(&Path)) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("trax.sqlite");
    prepare(&file);
    let (before, output) = (fs::read(&file).unwrap(), serve_command(folder.path(), &[]).output().unwrap());
    assert_eq!((output.status.code(), fs::read(&file).unwrap() == before), (Some(2), true));
    String::from_utf8(output.stderr).unwrap()
}

pub fn write_sample(file: &Path) {
    Connection::open(file).unwrap().execute_batch(include_str!("samples/database-1.sql")).unwrap();
}

#[test]
fn a_damaged_a_newer_or_another_programs_database_is_refused_and_left_alone() {
    let run = |file: &Path, sql| Connection::open(file).unwrap().execute_batch(sql).unwrap();
    let newer = refusal_of(|file| {
        write_sample(file);
        run(file, "PRAGMA user_version = 99");
    });
    assert!(newer.contains(&format!("trax.sqlite: a newer Trax has written it: its schema is version 99, and this one knows {SCHEMA_VERSION}")), "{newer}");
    assert!(refusal_of(|file| run(file, "CREATE TABLE notes (text)")).contains("another program"));
    assert!(
        refusal_of(|file| fs::write(file, "Dear diary, ".repeat(100)).unwrap()).contains("not a database")
    );
    let damaged = refusal_of(|file| {
        write_sample(file);
        let mut bytes = fs::read(file).unwrap();
        bytes[2 * 4096..3 * 4096].fill(0xff);
        fs::write(file, bytes).unwrap();
    });
    assert!(damaged.contains("it is damaged"), "{damaged}");
}

#[test]
fn the_frozen_sample_of_version_1_opens_and_its_games_go_on() {
    let folder = tempfile::tempdir().unwrap();
    write_sample(&folder.path().join("trax.sqlite"));
    let server = Server::start_in(folder, &[]);
    let (finished, waiting) = (server.state(FINISHED), server.state(WAITING));
    assert_eq!([&finished["moves"], &finished["result"], &finished["next"]], [BLACK_WINS, "black", REMATCH]);
    assert_eq!((&waiting["variant"], &waiting["players"][0]), (&json!("unlimited"), &Value::Null));
    let mut white = server.hello(REMATCH, Some(&"b".repeat(32)));
    white.send(move_message(2, "C1+"));
    let state = white.until(|state| state["moves"] == "@0+ B1+ C1+");
    assert_eq!(
        [&state["players"][1]["name"], &state["score"], &state["attacks"]],
        [&json!("Anežka"), &json!([1.0, 0.0]), &json!([true, false])]
    );
    assert!((550_000..=605_000).contains(&state["clock"][0].as_u64().unwrap()));
}

#[test]
fn a_damaged_game_is_refused_with_the_cause_and_the_others_go_on() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("trax.sqlite");
    write_sample(&file);
    Connection::open(&file).unwrap().execute("UPDATE games SET state = '{' WHERE is_timed", []).unwrap();
    let server = Server::start_in(folder, &[]);
    let (status, error) = server.get(&format!("api/games/{REMATCH}"));
    assert_eq!((status, error["message"].as_str().unwrap().contains("damaged")), (503, true));
    assert_eq!(server.state(FINISHED)["result"], "black");
}

/// A limit on the size of files fails writes as a full disk does, and needs no privileges.
#[cfg(target_os = "linux")]
#[test]
fn a_move_that_cannot_be_written_is_refused_and_told_to_nobody() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    let mut server = Server::start(&[]);
    let pid = Some(Pid::from_child(&server.child));
    let allow = |current| prlimit(pid, Resource::Fsize, Rlimit { current, maximum: None }).unwrap();
    let (id, tokens) = server.game(json!({ "clock": { "seconds": 3 } }));
    let mut sockets = server.seat_both(&id, &tokens);
    let before = play(&mut sockets, "@0+ B1+");
    assert_eq!(server.get("api/health").0, 200);
    allow(Some(0));
    assert_eq!(sockets[0].refusal_of(move_message(2, "C1+")), "storage");
    let (status, error) = server.post("api/games", json!({ "token": new_token() }));
    assert_eq!((status, error["message"].as_str().unwrap().contains("disk")), (503, true), "{error}");
    assert_eq!(
        [&server.state(&id)["moves"], &server.state(&id)["version"]],
        [&before["moves"], &before["version"]]
    );
    assert_eq!(server.get("api/health").0, 503);
    assert!(server.admin(&[]).unwrap_err().contains("running, but the server's database has failed"));
    server.hello(&id, None);
    // Longer than White's clock.
    std::thread::sleep(Duration::from_millis(3_500));
    allow(None);
    sockets[0].send(move_message(2, "C1/"));
    assert_eq!(sockets[1].next()["moves"], "@0+ B1+ C1/");
    assert_eq!(server.get("api/health").0, 200);
    assert!(server.log().contains("cannot write to the database"));
}

#[test]
fn a_move_that_waits_behind_a_stalled_commit_is_in_time() {
    let server = Server::start(&[]);
    let (id, tokens) = server.game(json!({ "clock": { "seconds": 3 } }));
    let mut sockets = server.seat_both(&id, &tokens);
    play(&mut sockets, "@0+ B1+");
    let other = Connection::open(server.data()).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    std::thread::sleep(Duration::from_millis(1_000));
    sockets[0].send(move_message(2, "C1+"));
    std::thread::sleep(Duration::from_millis(2_500));
    drop(other);
    assert_eq!(sockets[1].next()["moves"], "@0+ B1+ C1+");
}

#[cfg(target_os = "linux")]
#[test]
fn the_load_benchmark_plays_and_counts_every_move() {
    let (folder, mut lab) =
        (tempfile::tempdir().unwrap(), std::process::Command::new(env!("CARGO_BIN_EXE_lab")));
    let peer = r#"echo '{"serverMicrosecondsPerMove":500}'"#;
    let output = lab
        .args(["load", "--games", "5", "--interval", "0", "--peer", peer])
        .current_dir(&folder)
        .output()
        .unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        [&report["moves"], &report["lostMoves"], &report["peerMicrosecondsPerMove"]],
        [&json!(120), &json!(0), &json!(500.0)]
    );
}

#[cfg(target_os = "linux")]
#[test]
fn health_fails_before_anyone_has_tried_to_move() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    let server = Server::start(&[]);
    let limit = Rlimit { current: Some(0), maximum: None };
    prlimit(Some(Pid::from_child(&server.child)), Resource::Fsize, limit).unwrap();
    // A write of the last second counts as proof.
    std::thread::sleep(Duration::from_millis(1_200));
    assert_eq!(server.get("api/health").1["error"], "storage");
}

#[cfg(unix)]
#[test]
fn nothing_is_taken_once_the_file_has_been_deleted() {
    let server = Server::start(&[]);
    fs::remove_file(server.data()).unwrap();
    let (status, error) = server.post("api/games", json!({ "token": new_token() }));
    assert_eq!((status, error["message"].as_str().unwrap().contains("deleted or replaced")), (503, true));
    assert_eq!(server.get("api/health").0, 503);
}

#[test]
fn a_commit_reaches_the_disk_even_while_the_time_stands() {
    let folder = tempfile::tempdir().unwrap();
    let database = libtrax::server::Database::open(&folder.path().join("trax.sqlite")).unwrap();
    let [first, second] = [5, 5].map(|time| {
        database.commit(time).unwrap();
        fs::metadata(folder.path().join("trax.sqlite-wal")).unwrap().len()
    });
    assert!(first < second);
}

#[test]
fn a_second_server_on_the_same_file_is_refused_and_the_first_goes_on() {
    let first = Server::start(&[]);
    let second = serve_command(first.folder.path(), &[]).output().unwrap();
    assert!(
        String::from_utf8_lossy(&second.stderr).contains("another server is running on it"),
        "{second:?}"
    );
    assert_eq!(second.status.code(), Some(2));
    first.invite(json!({}));
}

#[cfg(unix)]
#[test]
fn only_the_servers_user_can_read_its_files_even_those_of_an_older_release() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("trax.sqlite");
    write_sample(&file);
    fs::set_permissions(&file, PermissionsExt::from_mode(0o644)).unwrap();
    for server in [Server::start_in(folder, &[]), Server::start(&[])] {
        server.invite(json!({}));
        server.admin(&["backup", "copy.sqlite"]).unwrap();
        let files = Vec::from_iter(walkdir::WalkDir::new(&server.folder).min_depth(1).into_iter().flatten());
        assert!(files.len() >= 6, "{files:?}");
        files.iter().for_each(|file| {
            assert_eq!(file.metadata().unwrap().permissions().mode() & 0o077, 0, "{file:?}")
        });
    }
}

const DAY: u64 = 86_400_000;

fn invite(rooms: &mut Rooms) -> String {
    let state = ask(rooms, 0, ("POST", "games"), None, &json!({ "token": new_token() }).to_string()).unwrap();
    serde_json::from_str::<Value>(&state).unwrap()["id"].as_str().unwrap().to_owned()
}

#[test]
fn a_crash_does_not_delete_an_invitation_whose_maker_has_been_connected_all_along() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("trax.sqlite");
    let mut rooms = rooms_in(&file);
    let id = invite(&mut rooms);
    let mut session =
        Session::new(Socket { id: SocketId(1), outbox: Default::default() }, RoomId::parse(&id));
    rooms.handle(session.on_text(r#"{"type":"hello"}"#, |_| Ok(())), 0);
    (1..=15).for_each(|day| rooms.handle(Vec::new(), day * DAY));
    assert!(ask(&mut rooms_in(&file), 15 * DAY + 1, ("GET", &format!("games/{id}")), None, "").is_ok());
}

#[test]
fn a_game_that_nobody_joins_expires_and_one_that_is_played_never_does() {
    let mut rooms = no_rooms();
    let paths = [0, 1].map(|_| format!("games/{}", invite(&mut rooms)));
    ask(
        &mut rooms,
        0,
        ("POST", &format!("{}/join", paths[1])),
        None,
        &json!({ "token": new_token() }).to_string(),
    )
    .unwrap();
    let mut exist = |now| paths.each_ref().map(|path| ask(&mut rooms, now, ("GET", path), None, "").is_ok());
    assert_eq!(
        [exist(13 * DAY), exist(15 * DAY), exist(900 * DAY)],
        [[true, true], [false, true], [false, true]]
    );
}

#[test]
fn the_frozen_sample_of_version_3_opens_and_its_tournament_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let file = Connection::open(folder.path().join("trax.sqlite")).unwrap();
    file.execute_batch(include_str!("samples/database-3.sql")).unwrap();
    drop(file);
    let (server, host) = (Server::start_in(folder, &[]), "d".repeat(32));
    let me = server.me(&"a".repeat(32));
    assert_eq!([&me["name"], &me["opponents"][0]["name"], &me["clubs"][0]["name"]], ["Anežka", "Bob", "3B"]);
    assert_eq!(me["games"][0]["timeControl"]["perMove"], true);
    let (_, club) = server.call(
        &host,
        "GET",
        &format!("clubs/{}", me["clubs"][0]["code"].as_str().unwrap()),
        Value::Null,
    );
    assert_eq!([&club["members"][3]["name"], &club["task"]["id"]], ["Cyril", "loop"]);
    let next = format!("tournaments/{}/next", club["tournaments"][0]["id"].as_str().unwrap());
    let (_, cup) = server.call(&host, "POST", &next, json!({ "round": 2 }));
    assert_eq!((&cup["round"], &cup["pairings"][0]["result"]), (&json!(2), &json!("black")));
}
