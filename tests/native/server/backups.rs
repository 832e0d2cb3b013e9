//! The operator's backups, and the server's own.

use std::fs;

use rusqlite::Connection;
use serde_json::json;

use super::database::write_sample;
use super::process::{Server, play};

#[test]
fn a_backup_can_be_made_again_while_the_server_runs_and_restored_once_it_has_stopped() {
    let mut server = Server::start(&[]);
    server.admin(&["backup", "copy.sqlite"]).unwrap();
    let (id, tokens) = server.game(json!({}));
    play(&mut server.seat_both(&id, &tokens), "@0+ B1+");
    server.admin(&["backup", "copy.sqlite"]).unwrap();
    let later = format!("api/games/{}", server.game(json!({})).0);
    assert!(server.admin(&["restore", "copy.sqlite"]).unwrap_err().contains("stop that first"));
    server.kill();
    server.admin(&["restore", "copy.sqlite"]).unwrap();
    server.restart();
    assert_eq!((&server.state(&id)["moves"], server.get(&later).0), (&json!("@0+ B1+"), 404));
    server.kill();
    let replaced = server.backups().into_iter().find(|name| name.contains("before-restore")).unwrap();
    server.admin(&["restore", &format!("trax.sqlite.backups/{replaced}")]).unwrap();
    server.restart();
    assert_eq!(server.get(&later).0, 200);
}

#[test]
fn no_other_file_is_overwritten_or_restored() {
    let mut server = Server::start(&[]);
    let (id, letter) = (server.game(json!({})).0, server.folder.path().join("letter.txt"));
    fs::write(&letter, "Dear diary, ".repeat(100)).unwrap();
    fs::write(server.folder.path().join("empty"), "").unwrap();
    server.admin(&["backup", "copy.sqlite"]).unwrap();
    let swapped = server.admin(&["--data", "copy.sqlite", "backup", "trax.sqlite"]).unwrap_err();
    assert!(swapped.contains("a server's database"), "{swapped}");
    server.kill();
    for (arguments, cause) in [
        (["backup", "letter.txt"], "no backup has that name"),
        (["backup", "./trax.sqlite"], "the database itself"),
        (["restore", "letter.txt"], "not a database"),
        (["restore", "empty"], "it is empty"),
        (["restore", "missing"], "from missing"),
    ] {
        let complaint = server.admin(&arguments).unwrap_err();
        assert!(complaint.contains(cause), "{complaint}");
    }
    server.restart();
    assert_eq!((fs::read(letter).unwrap().len(), &server.state(&id)["id"]), (1_200, &json!(id)));
}

#[test]
fn a_damaged_database_is_set_aside_by_a_restore() {
    let mut server = Server::start(&[]);
    let id = server.game(json!({})).0;
    server.admin(&["backup", "copy.sqlite"]).unwrap();
    server.kill();
    fs::remove_file(server.folder.path().join("trax.sqlite-wal")).unwrap();
    fs::write(server.data(), [7; 9_000]).unwrap();
    server.admin(&["restore", "copy.sqlite"]).unwrap();
    assert!(server.backups()[0].ends_with("damaged.sqlite"));
    server.restart();
    assert_eq!(server.state(&id)["id"], id);
}

#[test]
fn a_database_is_backed_up_as_it_was_before_its_migration() {
    let folder = tempfile::tempdir().unwrap();
    write_sample(&folder.path().join("trax.sqlite"));
    let server = Server::start_in(folder, &[]);
    let name = server.backups().into_iter().find(|name| name.ends_with("schema-1.sqlite")).unwrap();
    let backup = Connection::open(server.folder.path().join("trax.sqlite.backups").join(name)).unwrap();
    let number = |query| backup.query_row(query, [], |row| row.get::<_, u32>(0)).unwrap();
    assert_eq!([number("PRAGMA user_version"), number("SELECT count(*) FROM games")], [1, 3]);
}

#[test]
fn one_backup_is_made_a_day_and_only_the_servers_own_old_ones_go() {
    let mut server = Server::start(&[]);
    let folder = server.folder.path().join("trax.sqlite.backups");
    fs::create_dir(&folder).unwrap();
    let made = |days_ago: u32, purpose: &str| {
        let query = format!("SELECT date('now', '-{days_ago} days') || '-120000.000-{purpose}.sqlite'");
        let name: String =
            Connection::open_in_memory().unwrap().query_row(&query, [], |row| row.get(0)).unwrap();
        fs::write(folder.join(&name), "").unwrap();
        folder.join(name)
    };
    let (daily, others) =
        ([2, 3, 4, 5, 6, 9, 10, 11].map(|day| made(day, "daily")), [20, 32].map(|day| made(day, "schema-1")));
    fs::write(folder.join("2001 mine.sqlite"), "").unwrap();
    server.restart();
    server.restart();
    assert!(daily[..5].iter().all(|file| file.exists()) && !daily[6..].iter().any(|file| file.exists()));
    assert_eq!(others.map(|file| file.exists()), [true, false]);
    assert_eq!(server.backups().len(), 7 + 2);
}

#[test]
fn an_emptied_database_replaces_no_backup_and_is_reported() {
    let mut server = Server::start(&[]);
    let id = server.game(json!({})).0;
    server.restart();
    server.admin(&["backup", "copy.sqlite"]).unwrap();
    server.kill();
    fs::remove_file(server.folder.path().join("trax.sqlite-wal")).unwrap();
    fs::write(server.data(), "").unwrap();
    assert!(server.admin(&["backup", "copy.sqlite"]).unwrap_err().contains("it is empty"));
    server.restart();
    let (log, last) = (server.log(), format!("trax.sqlite.backups/{}", server.backups()[0]));
    assert!(log.contains(&last) && last.ends_with("before-empty.sqlite"), "{log}");
    for backup in ["copy.sqlite", &last] {
        server.admin(&["restore", backup]).unwrap();
        server.restart();
        assert_eq!(server.state(&id)["id"], id);
        server.kill();
    }
}
