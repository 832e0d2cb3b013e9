use libtrax::play::{Action, Calendar, Environment};

use super::driver::{DESKTOP, Driver};

fn numbered_games(count: usize) -> String {
    (0..count).map(|number| format!("# Trax record, format 1\n# Title: Game {number}\n@0+ B1+\n\n")).collect()
}

fn add_all(driver: &mut Driver, file: &str) {
    driver.open_file(file);
    driver.wait(0.0);
    driver.click("Add all");
    driver.wait(0.0);
}

#[test]
fn the_library_lists_players_result_date_and_length_with_the_latest_first() {
    let mut driver = Driver::visit(DESKTOP, Environment::default());
    driver.enter("@0+");
    driver.open_file("# Trax record, format 1\n# Starts: black\n# White: Ann\n# Date: 1994\n@0/ A0\\ @1/\n");
    driver.click("Games");
    assert_eq!(
        driver.rows(),
        [
            "Ann – Black | Black wins by a loop | 1994 · 3 moves",
            "You – Computer (1) | Unfinished | 9 Mar 2026 · 1 move"
        ]
    );
    driver.click_in_row(1, "game");
    assert!(driver.moves() == "@0+" && driver.status().starts_with("Black is thinking"));
}

#[test]
fn any_game_is_renamed_where_it_stands() {
    let mut driver = Driver::after("@0+ B1+").with("@0/ B1/");
    driver.click("Games");
    for (row, title) in [(1, "<b>Old</b> "), (0, "New")] {
        driver.click_in_row(row, "Rename");
        driver.fill("Title", title);
        driver.click_in_row(row, "Done");
    }
    driver.act(Action::Close);
    driver.enter("C1+");
    let mut driver = driver.reloaded();
    driver.click("Games");
    assert!(driver.rows()[0].starts_with("New |") && driver.rows()[1].starts_with("<b>Old</b> |"));
}

#[test]
fn deleted_games_come_back_one_by_one_and_so_does_the_current_game() {
    let mut driver = Driver::after("@0+ B1+").with("@0/ B1/");
    driver.click("Games");
    (0..2).for_each(|_| driver.click_in_row(0, "Delete"));
    assert!(driver.stored_games().is_empty());
    let mut left = driver.reloaded();
    left.act(Action::Close);
    assert_eq!(left.moves(), "");
    assert!(driver.notices().starts_with("2 games deleted."));
    driver.click_all(&["Undo that", "Undo that"]);
    assert_eq!(driver.stored_games(), ["@0+ B1+", "@0/ B1/"]);
    assert_eq!([driver.moves(), driver.notices()], ["@0/ B1/", ""]);
}

#[test]
fn an_export_imports_whole_with_its_twins_and_a_second_time_adds_nothing() {
    let mut driver = Driver::after("@0+ B1+");
    driver.click("Undo");
    driver.enter("B1/");
    driver.click("More");
    driver.fill("Comment on move 2, B1/", "two\nlines C1+");
    for _ in 0..2 {
        driver.click_all(&["New"]);
        driver.choose("black", "Someone here");
        driver.click("Start");
        driver.enter("@0/");
    }
    driver.click_all(&["Games", "More", "Export all"]);
    let (name, file) = driver.browser.saved.clone();
    assert_eq!(name, "trax-games-2026-03-09.trx");

    let mut other = Driver::after("");
    for report in ["3 games added.Undo that", "0 games added. 3 were here already."] {
        add_all(&mut other, &file);
        assert_eq!(other.notices(), report);
        other.click_all(&["More", "Export all"]);
        assert_eq!(other.browser.saved.1, file);
    }
}

#[test]
fn adding_all_keeps_the_current_game_first_and_can_be_undone() {
    let mut driver = Driver::after("@0/ B1/");
    add_all(&mut driver, &numbered_games(250));
    assert_eq!((driver.stored_games().len(), driver.new_tab().moves().as_str()), (251, "@0/ B1/"));
    driver.click("Undo that");
    assert_eq!(driver.stored_games(), ["@0/ B1/"]);
}

#[test]
fn adding_all_stops_when_the_storage_is_full() {
    let mut driver = Driver::after("@0/ B1/");
    driver.browser.is_full = true;
    add_all(&mut driver, &numbered_games(250));
    assert_eq!(driver.notices(), "0 games added. The browser would store no more.");
    assert_eq!(driver.rows().len(), 1);
}

#[test]
fn adding_all_leaves_room_for_the_current_game() {
    let mut driver = Driver::after("@0/ B1/");
    driver.browser.quota = Some(120_000);
    add_all(&mut driver, &numbered_games(1000));
    assert!(driver.notices().contains("The browser would store no more."), "{}", driver.notices());
    let used: usize = driver.browser.storage.values().map(String::len).sum();
    assert!((19_000..=20_000).contains(&used), "{used}");
}

#[test]
fn of_a_thousand_games_only_those_in_sight_are_drawn() {
    let mut driver = Driver::after("");
    add_all(&mut driver, &numbered_games(1000));
    for (row, title) in [(0, "Game 999 "), (500, "Game 499 "), (999, "Game 0 ")] {
        driver.scroll_list(row * 88);
        let rows = driver.rows();
        assert!(rows.len() < 20 && rows.iter().any(|words| words.starts_with(title)), "{rows:?}");
    }
}

#[test]
fn a_deleted_game_waits_in_the_bin_for_thirty_days() {
    let mut driver = Driver::after("@0+ B1+").with("@0/ B1/");
    driver.click("Games");
    (0..2).for_each(|_| driver.click_in_row(0, "Delete"));
    driver.act(Action::Close);
    driver.enter("@0+");
    let mut driver = driver.reloaded();
    driver.click_all(&["Games", "More", "Bin"]);
    driver.click_in_row(0, "Put back");
    assert_eq!(
        (driver.stored_games(), driver.rows().len()),
        (vec!["@0+".to_owned(), "@0+ B1+".to_owned()], 1)
    );
    for (days, kept) in [(29, 1), (31, 0)] {
        let mut later = driver.calendar;
        later.milliseconds += days * Calendar::DAY;
        let storage = driver.reloaded_on(later).browser.storage;
        assert_eq!(storage.keys().filter(|key| key.starts_with("trax.gone.")).count(), kept);
    }
}

#[test]
fn in_a_full_storage_a_deletion_can_be_undone_and_emptying_the_bin_makes_room() {
    let mut driver = Driver::after("@0+ B1+ C1+ D1+ E1+ F1+");
    driver.browser.quota = Some(driver.browser.storage.values().map(String::len).sum());
    driver.enter("@0/ B1/");
    driver.click("Games");
    driver.click_in_row(1, "Delete");
    driver.wait(10_000.0);
    driver.click("Undo that");
    assert_eq!(driver.stored_games(), ["@0+ B1+ C1+ D1+ E1+ F1+"]);
    driver.click_in_row(1, "Delete");
    driver.click_all(&["Open the bin", "Empty the bin", "Keep them", "Empty the bin"]);
    assert_eq!(driver.rows().len(), 1);
    driver.click("Delete them");
    assert_eq!((driver.stored_games(), driver.notices()), (vec!["@0/ B1/".to_owned()], String::new()));
}

#[test]
fn escape_while_renaming_keeps_the_old_title() {
    let mut driver = Driver::after("");
    driver.open_file(numbered_games(1));
    driver.click("Games");
    driver.click_in_row(0, "Rename");
    driver.fill("Title", "Half");
    driver.press(&["Escape"]);
    assert!(driver.rows()[0].starts_with("Game 0 |"), "{:?}", driver.rows());
    assert!(!driver.browser.storage.values().any(|stored| stored.contains("Half")));
}

#[test]
fn adding_all_knows_a_game_that_has_been_renamed_played_on_or_shared_since() {
    let changes: [fn(&mut Driver); 5] = [
        |driver| driver.enter("C1+"),
        |driver| driver.click("Share"),
        |driver| {
            driver.click("Undo");
            driver.enter("B1/");
        },
        |driver| {
            driver.click("More");
            driver.fill("White’s name", "Ann");
        },
        |driver| {
            driver.click("Games");
            driver.click_in_row(0, "Rename");
            driver.fill("Title", "Mine");
        },
    ];
    for change in changes {
        let mut driver = Driver::after("@0/").with("@0+ B1+");
        driver.click_all(&["Games", "More", "Export all"]);
        driver.act(Action::Close);
        change(&mut driver);
        let file = driver.browser.saved.1.clone();
        add_all(&mut driver, &file);
        assert_eq!(driver.notices(), "0 games added. 2 were here already.");
    }
}

#[test]
fn adding_all_adds_a_game_that_has_anything_which_the_library_lacks() {
    let mut driver = Driver::after("@0+ B1+");
    add_all(&mut driver, "@0+ B1+ C1+\n\n@0+ B1+ {Good}\n\nWhite: Ann\n@0+ B1+\n\n@0+ B1+ resigns\n");
    assert_eq!(driver.notices(), "4 games added.Undo that");
}
