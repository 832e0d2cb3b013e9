use libtrax::play::action::MoveBoxAction;
use libtrax::play::effect::HistoryEntry;
use libtrax::play::{Action, Effect, Environment};
use serde_json::Map;

use super::driver::{DESKTOP, Driver, text};

const KEY: &str = "trax.game.00000000000000a1";
/// Frozen: visitors' browsers hold text like these.
const GAME_1: &str = include_str!("samples/game-1.json");
const TAB_1: &str = include_str!("samples/tab-1.json");

fn visit_with(stored: &str) -> Driver {
    let mut driver = Driver::visit(DESKTOP, Environment::default());
    driver.browser.storage.insert(KEY.to_owned(), stored.to_owned());
    driver.browser.tab = Some(TAB_1.to_owned());
    driver.reloaded()
}

#[test]
fn version_1_is_read_and_written() {
    let mut driver = visit_with(GAME_1);
    assert_eq!((driver.moves().as_str(), driver.move_list().as_str()), ("@0+ B1/", "1 @0+ 2 B1+ (2 B1/)"));
    assert_eq!(driver.chips()[1], "Computer Level 5");
    assert!(driver.browser.tab.as_ref().unwrap().contains(&format!(r#""game":"{KEY}""#)));
    driver.click("2 B1/");
    let [stored, frozen] =
        [&driver.browser.storage[KEY], GAME_1].map(|text| serde_json::from_str::<Map<_, _>>(text).unwrap());
    for (field, value) in frozen.iter().filter(|(field, _)| !["linked", "used"].contains(&field.as_str())) {
        assert_eq!(&stored[field], value, "{field}");
    }
}

#[test]
fn a_move_is_stored_by_the_action_that_makes_it() {
    let mut driver = Driver::after("@0/ @1/ C1+");
    driver.act(Action::MoveBox(MoveBoxAction::Type("A2+".to_owned())));
    assert!(
        driver
            .act(Action::MoveBox(MoveBoxAction::Submit))
            .iter()
            .any(|effect| matches!(effect, Effect::Swap(_)))
    );
    assert!(driver.is_moving());
    let reloaded = driver.reloaded();
    assert_eq!((reloaded.moves().as_str(), reloaded.is_moving()), ("@0/ @1/ C1+ A2+", false));
}

#[test]
fn a_reload_in_the_computers_turn_gets_its_answer_and_that_is_stored_too() {
    let mut driver = Driver::visit(DESKTOP, Environment::default());
    driver.enter("@0+");
    let mut driver = driver.reloaded();
    driver.say("ready");
    driver.answer("B1/");
    assert_eq!(driver.stored_games(), ["@0+ B1/"]);
}

#[test]
fn the_url_changes_the_opponent_and_keeps_the_game() {
    let storage = Driver::after("@0+ B1+").browser.storage.into_iter().collect();
    let parameters = vec![("opponent".to_owned(), "4".to_owned())];
    let driver = Driver::visit(DESKTOP, Environment { storage, parameters, ..Default::default() });
    assert_eq!([driver.moves(), driver.chips()[1].clone()], ["@0+ B1+", "Computer Level 4"]);
}

#[test]
fn with_no_room_the_page_plays_on_offers_the_file_and_saves_once_it_can() {
    let mut driver = Driver::after("");
    driver.browser.is_full = true;
    driver.enter("@0+ B1+");
    driver.enter("@0/ B1/");
    assert!(driver.notices().starts_with("Cannot save") && driver.stored_games().is_empty());
    driver.click("Download");
    assert!(["\n@0+ B1+\n", "\n@0/ B1/\n"].iter().all(|moves| driver.browser.saved.1.contains(moves)));
    driver.wait(10_000.0);
    assert!(driver.browser.warns_on_leaving);
    driver.browser.is_full = false;
    driver.wait(3000.0);
    assert_eq!(driver.stored_games(), ["@0+ B1+", "@0/ B1/"]);
    assert_eq!(
        (driver.notices().as_str(), driver.browser.warns_on_leaving, driver.browser.timer),
        ("", false, None)
    );
}

#[test]
fn a_damaged_or_newer_game_is_reported_and_never_overwritten() {
    let changed = |from, to| GAME_1.replace(from, to);
    let newer = [changed("\"version\":1", "\"version\":2"), changed("format 1", "format 2")];
    for stored in newer.into_iter().chain([GAME_1[..60].to_owned(), changed("B1+", "F7+")]) {
        let mut driver = visit_with(&stored);
        assert!(driver.notices().contains("It is kept"), "{stored}");
        driver.enter("@0/ B1/");
        assert_eq!(driver.browser.storage[KEY], stored);
        assert_eq!(driver.reloaded().moves(), "@0/ B1/");
    }
}

#[test]
fn a_game_that_a_newer_page_rewrites_goes_on_here_under_a_new_key() {
    let mut driver = visit_with(GAME_1);
    driver.browser.storage.insert(KEY.to_owned(), r#"{"version":2}"#.to_owned());
    driver.enter("C1+");
    assert_eq!(driver.browser.storage[KEY], r#"{"version":2}"#);
    assert_eq!(driver.reloaded().moves(), "@0+ B1/ C1+");
}

#[test]
fn a_damaged_game_can_be_deleted_and_put_back_as_it_was() {
    for stored in [GAME_1[..60].to_owned(), GAME_1.trim().replace("B1+", "F7+")] {
        let mut driver = visit_with(&stored);
        driver.click("Games");
        driver.click_in_row(0, "Delete");
        assert!(driver.rows().is_empty() && !driver.browser.storage.contains_key(KEY));
        driver.click("Undo that");
        assert_eq!(driver.browser.storage[KEY], stored);
    }
}

#[test]
fn the_library_says_so_if_the_browser_will_not_promise_to_keep_it() {
    for is_granted in [true, false] {
        let mut driver = Driver::after("@0+");
        driver.browser.grants_persistence = is_granted;
        driver.click("Games");
        let warns =
            text(&driver.find("id", "library")[0]).contains("Your games are kept only in this browser");
        assert_eq!(warns, !is_granted);
    }
}

#[test]
fn the_frozen_samples_of_the_added_fields_open_whole() {
    let mut driver = visit_with(include_str!("samples/game-1-paused.json"));
    assert_eq!(driver.moves(), "@0+ B1+");
    driver.click("Games");
    assert!(driver.rows()[0].starts_with("You – Computer (3)"), "{:?}", driver.rows());
    assert!(
        ["takenBack", "paused", "1773000000000"]
            .iter()
            .all(|field| driver.browser.storage[KEY].contains(field))
    );

    let mut driver = visit_with(include_str!("samples/game-1-offer.json"));
    assert!(driver.status().contains("offers a draw"), "{}", driver.status());
    driver.click("Rules");
    driver.click("Close");
    driver.browser.tab = Some(include_str!("samples/tab-1-screens.json").to_owned());
    driver.browser.history.entries =
        (0..3).map(|depth| HistoryEntry { depth: Some(depth), fragment: String::new() }).collect();
    driver.browser.history.index = 2;
    let driver = driver.reloaded();
    assert!(driver.find("id", "settings").len() == 1 && driver.move_list() == "1 @0+ 2 B1+");

    let mut driver = Driver::after("");
    let file = include_str!("samples/exported-1.trx");
    driver.open_file(file);
    driver.click_all(&["Games", "More", "Export all"]);
    assert!(file.lines().all(|line| driver.browser.saved.1.contains(line)), "{}", driver.browser.saved.1);
}
