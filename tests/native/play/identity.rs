//! A game is known by the id that its file carries, so that adding a file again neither doubles nor drops it.

use libtrax::play::{Action, Environment};

use super::driver::{DESKTOP, Driver};

fn device(seed: u64) -> Driver {
    let parameters = vec![("opponent".to_owned(), "human".to_owned())];
    Driver::visit(DESKTOP, Environment { seed, parameters, ..Default::default() })
}

fn export(driver: &mut Driver) -> String {
    driver.click_all(&["Games", "More", "Export all"]);
    driver.act(Action::Close);
    driver.browser.saved.1.clone()
}

fn add(driver: &mut Driver, file: &str) {
    driver.open_file(file);
    driver.wait(0.0);
    if driver.buttons().iter().any(|words| words == "Add all") {
        driver.click("Add all");
        driver.wait(0.0);
    }
}

fn rows(driver: &Driver) -> Vec<String> {
    let mut tab = driver.new_tab();
    tab.click("Games");
    tab.rows()
}

#[test]
fn a_game_that_has_changed_since_it_was_added_is_brought_up_to_date() {
    let changes: [fn(&mut Driver); 3] = [
        |driver| driver.enter("C1+"),
        |driver| driver.fill("White’s name", "Ann"),
        |driver| {
            driver.click("Undo");
            driver.enter("B1/");
            driver.click("More");
            driver.fill("Title", "Another line");
            driver.click("Done");
        },
    ];
    for (change, others) in changes.into_iter().flat_map(|change| [(change, 0), (change, 1)]) {
        let (mut first, mut second) = (device(1), device(2));
        (0..others).for_each(|_| first.enter("@0/ B1/"));
        first.enter("@0+ B1+");
        let old = export(&mut first);
        add(&mut second, &old);
        first.calendar.milliseconds += 60_000;
        change(&mut first);
        add(&mut second, &export(&mut first));
        assert_eq!(rows(&second), rows(&first));
        add(&mut second, &old);
        assert_eq!(second.stored_games(), first.stored_games(), "the older file changes nothing");
    }
}

#[test]
fn a_game_that_comes_back_from_the_bin_is_there_once() {
    let mut driver = device(1).with("@0+ B1+");
    let file = export(&mut driver);
    driver.click("Games");
    driver.click_in_row(0, "Delete");
    add(&mut driver, &file);
    assert_eq!(driver.stored_games(), ["@0+ B1+"]);
    assert!(!driver.browser.storage.keys().any(|key| key.starts_with("trax.gone.")));
}

#[test]
fn a_study_link_that_is_opened_again_after_a_move_adds_no_game() {
    let mut author = device(1).with("@0+ B1+");
    author.click_all(&["Share", "Publish with names and notes…", "Copy the link"]);
    let mut reader = device(2);
    reader.follow_link(&author.browser.sent);
    reader.enter("C1+");
    reader.follow_link(&author.browser.sent);
    assert_eq!(reader.stored_games().len(), 1);
}

#[test]
fn a_titled_game_is_not_taken_for_another_that_starts_the_same() {
    let mut driver = device(1).with(r"@0/ B1\ A0+");
    add(
        &mut driver,
        "# Trax record, format 1\n# Title: Attack\n# Date: 2026-03-09\n@0/ B1\\\n\n# Trax record, format 1\n@0+\n",
    );
    assert_eq!(driver.stored_games(), ["@0+", r"@0/ B1\", r"@0/ B1\ A0+"]);
}

#[test]
fn an_exported_game_says_which_player_was_the_computer() {
    let mut first = Driver::open(DESKTOP, &[("opponent", "4")]).with("@0+ B1+");
    let mut second = device(2);
    add(&mut second, &export(&mut first));
    assert!(rows(&second)[0].starts_with("You – Computer (4)"), "{:?}", rows(&second));
}

#[test]
fn a_misspelt_keyword_and_added_progress_are_both_mentioned() {
    let mut driver = device(1);
    add(&mut driver, "# Trax record, format 1\n@0+ B1+\n# Varation: 2. B1/\n");
    assert_eq!(driver.notices(), "Line 3: “# Varation:” was read as a comment. Did you mean “# Variation:”?");
    let storage = vec![("trax.progress".to_owned(), include_str!("samples/progress-1.json").to_owned())];
    let mut learner = Driver::visit(DESKTOP, Environment { storage, ..Default::default() }).with("@0/");
    add(&mut driver, &export(&mut learner));
    assert!(driver.notices().contains("Your lessons and puzzles were added too."), "{}", driver.notices());
}

#[test]
fn the_move_box_takes_wide_letters() {
    let mut driver = Driver::after("@0+");
    driver.enter("ｂ１＋");
    assert_eq!(driver.moves(), "@0+ B1+");
}

#[test]
fn a_file_with_an_id_no_time_and_a_new_title_and_line_opens_as_that() {
    let mut driver = device(1);
    driver.open_file("# Trax record, format 1\n# Title: Two\n# Id: 0badcafe\n# Changed: 5\n@0+ B1+\n");
    driver.open_file("# Trax record, format 1\n# Title: Three\n# Id: 0badcafe\n@0+ A2+\n");
    assert!(
        driver.stored_games() == ["@0+ A2+"] && rows(&driver)[0].starts_with("Three"),
        "{:?}",
        rows(&driver)
    );
}
