//! The explorer, archives and the search.

use libtrax::archive::{ArchiveSummary, Reply};
use libtrax::play::Action;
use libtrax::play::effect::WorkerEvent;
use libtrax::play::event::Event;
use libtrax::play::request::{FileArrival, Request};
use libtrax::record::import::{File, to_message};

use super::archive_worker::Database;
use super::driver::{DESKTOP, Driver, descendants, text};

/// The first three reach one position: by a reflection, and with Black starting.
const ARCHIVE: &str = "\
# Trax record, format 1\n# White: Dvořák\n@0+ B1/ C1+\n# Result: black resigns\n
# Trax record, format 1\n# Title: Winter cup\n@0+ @1\\ @1+\n# Result: white resigns\n
# Trax record, format 1\n# Starts: black\n@0+ B1/ A2+\n# Result: white resigns\n
# Trax record, format 1\n# Variant: loop (draw)\n@0+ B1+\n
# Trax record, format 1\n@0/\n# Result: draw agreed\n";
/// Frozen: visitors' browsers hold data like this.
const SUMMARY: &str = include_str!("samples/archive-1.json");
const CONTENTS: &[u8] = include_bytes!("samples/archive-1.bin");

fn explorer() -> Driver {
    let mut driver = Driver::after("");
    driver.click_all(&["Games", "More", "Explore openings"]);
    driver
}

fn with_archive(mut driver: Driver) -> Driver {
    open_archive(&mut driver, ARCHIVE);
    driver
}

fn open_archive(driver: &mut Driver, text: &str) {
    driver.click("Open an archive");
    let file = File { name: "games.trx".to_owned(), bytes: text.into() };
    driver.act(Request::Files(FileArrival::Chosen, Ok(vec![file])).into());
}

/// Each row's move, value and results.
fn table(driver: &Driver) -> Vec<String> {
    let rows = driver.elements().into_iter().filter(|element| element.tag == "tr").skip(1);
    let words = |row| {
        let cells = descendants(&row).into_iter().filter(|part| part.tag == "td").map(|cell| text(&cell));
        let tally = descendants(&row).into_iter().find_map(|part| Some(part.attribute("title")?.to_owned()));
        Vec::from_iter(cells.chain(tally).filter(|words| !words.is_empty())).join(" | ")
    };
    rows.map(words).collect()
}

fn found(driver: &Driver) -> usize {
    driver.find("class", "game").len()
}

#[test]
fn the_explorer_counts_symmetries_as_one_and_shows_moves_as_they_lie() {
    let mut driver = with_archive(explorer());
    let first = [
        "@0+ | White 62% | 3 | White won 2, drawn 0, Black won 1",
        "@0/ | Draw | 1 | White won 0, drawn 1, Black won 0",
    ];
    assert_eq!(table(&driver), first);
    driver.enter("@0+");
    assert_eq!(table(&driver), ["@1/ | 3 | White won 2, drawn 0, Black won 1"]);
    driver.enter(r"B1\");
    assert_eq!(table(&driver)[0], "C1+ | 2 | White won 1, drawn 0, Black won 1");
}

#[test]
fn a_transposition_counts_as_the_same_position() {
    let mut driver = explorer();
    open_archive(&mut driver, "@0+ B1+ A0+ C2+ D2+\n\n@0+ A0+ B2+ C2+ D2+");
    ["@0+", "B1+", "A0+", "C2+"].into_iter().for_each(|chosen| driver.enter(chosen));
    assert!(table(&driver)[0].contains("| 2 |"), "{:?}", table(&driver));
}

#[test]
fn an_archive_lists_only_the_games_that_it_cannot_read() {
    let mut driver = explorer();
    open_archive(&mut driver, &format!("{ARCHIVE}\n# Trax record, format 1\n@0+ A1+\n"));
    assert_eq!((found(&driver), driver.find("class", "fault").len()), (1, 1));
    driver.click("Done");
    assert!(table(&driver)[0].contains("| 3 |"));
}

#[test]
fn a_count_leads_to_its_games_which_stay_out_of_the_library() {
    let mut driver = with_archive(explorer());
    driver.click("3");
    assert_eq!(found(&driver), 3);
    driver.click_in_row(1, "game");
    assert_eq!((driver.moves().as_str(), driver.move_list().as_str()), ("@0+", r"1 @0+ 2 @1\ 3 @1+"));
    let mut driver = driver.reloaded();
    driver.press(&["End"]);
    assert_eq!((driver.moves().as_str(), driver.stored_games().len()), (r"@0+ @1\ @1+", 0));
}

#[test]
fn an_archive_is_searched_by_name_title_result_and_variant_and_kept_until_it_is_removed() {
    let mut driver = with_archive(explorer()).reloaded();
    driver.click_all(&["Games", "Search"]);
    driver.choose("collection", "games.trx (5)");
    for (words, count) in [("DVORAK", 1), ("cup winter", 1), ("summer", 0), ("", 5)] {
        driver.fill("Name or title", words);
        assert_eq!(found(&driver), count, "{words}");
    }
    driver.choose("result", "Black wins");
    assert_eq!(found(&driver), 2);
    driver.choose("result", "Any result");
    driver.choose("variant", "Loop Trax");
    assert_eq!(found(&driver), 1);
    driver.click_all(&["Remove this archive", "Keep it"]);
    assert_eq!(found(&driver), 1);
    driver.click_all(&["Remove this archive", "Remove"]);
    assert!(driver.browser.archives.0.unwrap().borrow().is_empty());
}

#[test]
fn the_library_is_explored_and_searched_as_it_changes() {
    let mut driver = Driver::after(r"@0/ B1\ A0+ B3/");
    driver.click_all(&["Games", "More", "Explore openings"]);
    assert_eq!(table(&driver)[0], "@0/ | Draw | 1 | White won 0, drawn 0, Black won 1");
    driver.click("1");
    driver.click_in_row(0, "game");
    assert_eq!(driver.stored_games().len(), 1);
    driver.click("More");
    driver.fill("Title", "Final");
    driver.click_all(&["Done", "Games", "Search"]);
    driver.fill("Name or title", "final");
    assert_eq!(found(&driver), 1);
}

#[test]
fn a_stored_archive_of_version_1_opens_and_a_damaged_one_says_so() {
    for (contents, words) in [(CONTENTS, "5 games."), (&CONTENTS[..100], "This archive cannot be read.")] {
        let mut driver = Driver::after("");
        let row = (SUMMARY.to_owned(), contents.to_vec());
        driver.browser.archives.0.as_ref().unwrap().borrow_mut().insert("00000000000000a1".to_owned(), row);
        driver.click_all(&["Games", "Search"]);
        driver.choose("collection", "club.trx (5)");
        assert!(text(&driver.find("id", "search")[0]).contains(words), "{words}");
    }
}

#[test]
fn an_archive_that_cannot_be_stored_lasts_for_the_visit() {
    let mut driver = Driver::after("");
    driver.browser.archives = Database(None);
    driver.click_all(&["Games", "More", "Explore openings"]);
    let driver = with_archive(driver);
    assert!(
        driver.notices().starts_with("The browser could not store") && table(&driver)[0].contains("| 3 |")
    );
}

#[test]
fn a_failed_worker_is_reported_and_started_again() {
    let mut driver = explorer();
    driver.act(Action::Event(Event::ArchiveWorker(
        driver.browser.archive_worker.as_ref().unwrap().id,
        WorkerEvent::Failed,
    )));
    driver.enter("@0+");
    assert!(text(&driver.find("class", "explorer")[0]).contains("could not be loaded"));
    driver.press(&["Home"]);
    driver.click("Explorer");
    assert_eq!(table(&driver).len(), 2);
}

#[test]
fn the_explorer_counts_the_moves_that_have_been_played_since_it_was_last_open() {
    let mut driver = Driver::after(r"@0/ B1\");
    driver.click_all(&["More", "Review", "Explorer", "Close"]);
    driver.enter("A2+");
    driver.click_all(&["More", "Review", "Explorer", r"2 B1\"]);
    assert!(table(&driver)[0].contains("| 1 |"), "{:?}", table(&driver));
}

#[test]
fn back_leads_from_a_found_game_to_the_list_the_explorer_and_the_own_game_and_nothing_is_saved() {
    let mut driver = Driver::after("@0/ B1+");
    driver.click_all(&["Games", "More", "Explore openings"]);
    let mut driver = with_archive(driver);
    driver.enter("@0+");
    driver.click("3");
    driver.click_in_row(0, "game");
    driver.enter("A2+");
    assert_eq!(driver.moves(), "@0+ B1/ A2+");
    driver.go(-1);
    assert_eq!((found(&driver), driver.moves().as_str()), (3, "@0+"));
    driver.go(-1);
    assert_eq!((found(&driver), table(&driver).len()), (0, 1));
    driver.go(-1);
    assert_eq!((driver.moves(), driver.stored_games()), ("@0/ B1+".to_owned(), vec!["@0/ B1+".to_owned()]));
}

#[test]
fn a_search_finds_letters_by_their_plain_spelling_and_whatever_a_row_shows() {
    let mut driver = Driver::open(DESKTOP, &[("opponent", "3")]).with("@0+ B1+");
    driver.open_file(
        "# Trax record, format 1\n# Title: Weiß\n# White: Łukasz\n# Black: Søren\n@0/ B1\\ A0+ B3/\n",
    );
    driver.click_all(&["Games", "Search"]);
    for words in ["lukasz", "soren", "weiss", "computer", "unfinished", "loop"] {
        driver.fill("Name or title", words);
        assert_eq!(found(&driver), 1, "{words}");
    }
}

#[test]
fn the_explorer_says_how_many_games_are_of_other_variants_and_offers_those() {
    let mut driver = with_archive(explorer());
    assert!(
        text(&driver.find("class", "other-variants")[0]).starts_with("1 game was played on another board")
    );
    let offer = driver.buttons().into_iter().find(|words| words.starts_with("Loop Trax")).unwrap();
    driver.click(&offer);
    assert!(table(&driver)[0].contains("| 1 |"), "{:?}", table(&driver));
}

#[test]
fn an_archives_game_is_shared_without_being_saved_and_a_note_on_it_says_where_it_went() {
    let mut driver = with_archive(explorer());
    driver.click("3");
    driver.click_in_row(0, "game");
    driver.click_all(&["Share", "Copy the link", "Close"]);
    assert!(driver.stored_games().is_empty());
    driver.click("More");
    driver.fill("Comment on move 1, @0+", "Mine");
    driver.click("Done");
    assert_eq!(driver.stored_games().len(), 1);
    assert!(driver.notices().starts_with("Your change is in a copy"), "{}", driver.notices());
}

#[test]
fn an_archive_that_is_ready_late_leaves_the_added_games_to_be_undone() {
    let mut driver = with_archive(explorer());
    driver.open_file(ARCHIVE);
    driver.click("Add all");
    driver.wait(1000.0);
    let late = ArchiveSummary { id: 7, name: "Late".to_owned(), games: 5, is_stored: true, is_new: true };
    let reply = WorkerEvent::Said(to_message(&Reply::Archives(vec![late])));
    driver
        .act(Action::Event(Event::ArchiveWorker(driver.browser.archive_worker.as_ref().unwrap().id, reply)));
    assert!(driver.notices().starts_with("5 games added. The archive is kept"), "{}", driver.notices());
    driver.click("Undo that");
    assert!(driver.stored_games().is_empty());
}
