//! The operator's backups, and the server's own.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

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
fn one_backup_is_made_a_day_and_the_old_ones_go() {
    let mut server = Server::start(&[]);
    let folder = server.folder.path().join("trax.sqlite.backups");
    fs::create_dir(&folder).unwrap();
    let old = |day| folder.join(format!("2001-01-0{day}-000000.000-daily.sqlite"));
    (1..=9).for_each(|day| fs::write(old(day), "").unwrap());
    let long_ago = SystemTime::now() - Duration::from_secs(31 * 86_400);
    File::options().write(true).open(old(9)).unwrap().set_modified(long_ago).unwrap();
    server.restart();
    server.restart();
    assert_eq!(Vec::from_iter((1..=9).filter(|&day| old(day).exists())), [4, 5, 6, 7, 8]);
    let days = Vec::from_iter(server.backups().iter().map(|name| name[..10].to_owned()));
    assert!(days.len() > 5 && days.is_sorted_by(|one, next| one < next), "{days:?}");
}
