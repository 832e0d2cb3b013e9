//! The browser's Back.

use libtrax::board::view::Device;
use libtrax::play::Action;

use super::driver::Driver;
use super::training::{follow, serve};

/// The place of a game's entry in the history, after that of the first screen.
const GAME: usize = 1;

fn is_open(driver: &Driver, attribute: &str, value: &str) -> bool {
    !driver.find(attribute, value).is_empty()
}

#[test]
fn back_closes_one_thing_at_a_time_and_keeps_the_game() {
    let mut driver = Driver::after("@0+ B1+");
    driver.click_all(&["More", "Review", "Rules"]);
    driver.go(-1);
    assert!(!is_open(&driver, "id", "help") && is_open(&driver, "class", "tabs"));
    driver.go(-1);
    assert!(!is_open(&driver, "class", "tabs"));
    assert_eq!((driver.moves().as_str(), driver.browser.history.index), ("@0+ B1+", GAME));
}

#[test]
fn closing_in_any_other_way_leaves_no_entry_to_go_back_through() {
    let mut driver = Driver::after("@0+");
    for _ in 0..3 {
        driver.open_new_game();
        driver.click_all(&["12 × 12", "Unlimited"]);
        assert_eq!(driver.browser.history.index, GAME + 1);
        driver.act(Action::Close);
    }
    assert_eq!((driver.browser.history.index, driver.browser.history.entries.len()), (GAME, GAME + 2));
}

#[test]
fn a_reload_keeps_the_dialog_and_forward_leaves_no_dead_step() {
    let mut driver = Driver::after("@0+");
    driver.click("Rules");
    let mut driver = driver.reloaded();
    assert!(is_open(&driver, "id", "help") && driver.browser.history.index == GAME + 1);
    driver.go(-1);
    driver.go(1);
    assert!(!is_open(&driver, "id", "help") && driver.browser.history.index == GAME);
}

#[test]
fn going_back_does_not_revive_a_link_that_the_game_has_left() {
    let mut sender = Driver::after("@0+ B1+");
    sender.click_all(&["Share", "Copy the link"]);
    let mut driver = Driver::after("");
    driver.follow_link(&sender.browser.sent);
    driver.open_new_game();
    driver.click_all(&["Start"]);
    assert_eq!((driver.moves().as_str(), driver.fragment()), ("", ""));
}

#[test]
fn back_leaves_a_lesson_for_the_game_even_after_a_reload() {
    let mut driver = follow(Driver::after("@0+ B1+"), "#lesson=loop");
    assert!(is_open(&driver, "data-exercise", "true"));
    let index = driver.browser.history.index;
    assert_eq!(driver.reloaded().browser.history.index, index);
    driver.go(-1);
    assert!(!is_open(&driver, "data-exercise", "true"));
    assert_eq!((driver.moves().as_str(), driver.fragment()), ("@0+ B1+", ""));
}

#[test]
fn back_leads_from_a_game_to_the_first_screen_which_offers_the_game() {
    let mut driver = Driver::after("");
    let (_, tile) = libtrax::board::scene::first_tiles(driver.app.board_view().viewport())[0];
    driver.tap(Device::Touch, tile.centre);
    driver.go(-1);
    assert!(is_open(&driver, "data-home", "true"));
    driver.click("Go on with your game");
    assert_eq!((driver.moves().as_str(), driver.browser.history.index), ("@0+", 1));
}

#[test]
fn back_leads_from_an_exercise_to_its_list_and_then_out() {
    let mut driver = Driver::after("");
    driver.click("Puzzles");
    serve(&mut driver);
    driver.click("Three-minute run");
    assert_eq!(driver.fragment(), "#puzzle=run");
    driver.go(-1);
    assert!(is_open(&driver, "class", "daily") && !is_open(&driver, "data-exercise", "true"));
    driver.go(-1);
    assert!(!is_open(&driver, "class", "daily") && driver.fragment().is_empty());
}
