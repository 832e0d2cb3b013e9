use libtrax::board::scene::Theme;
use libtrax::play::event::{Event, StorageEvent};
use libtrax::play::{Action, Environment, Preferences};
use libtrax::rules::{NoMoves, Rules, Variant};

use super::driver::{DESKTOP, Driver};

const KEY: &str = "trax.settings";
/// Frozen: visitors' browsers hold text like this.
const VERSION_1: &str = include_str!("samples/settings-1.json");

fn visit_with(entries: &[(&str, &str)], parameters: &[(&str, &str)]) -> Driver {
    let owned =
        |pairs: &[(&str, &str)]| Vec::from_iter(pairs.iter().map(|&(one, other)| (one.into(), other.into())));
    let storage = owned(entries);
    let mut driver =
        Driver::visit(DESKTOP, Environment { storage, parameters: owned(parameters), ..Default::default() });
    driver.browser.storage.extend(owned(entries));
    driver
}

#[test]
fn version_1_is_read() {
    let mut driver = visit_with(&[(KEY, VERSION_1)], &[]);
    assert_eq!((driver.app.page().language.tag(), driver.app.page().theme), ("cs", Theme::Dark));
    assert_eq!(driver.find("data-move-box", "true").len(), 1);
    let rules = Rules { variant: Variant::TwelveByTwelve, no_moves: NoMoves::LastLoses };
    assert_eq!(driver.app.board_view().board().rules(), rules);
    driver.say("ready");
    driver.enter("@0+");
    assert_eq!(driver.chips(), ["Černý Ty", "Počítač Úroveň 10"]);
    assert_eq!(driver.browser.last_told("go"), Some("movetime 14800"));
}

#[test]
fn every_choice_is_written_as_in_version_1() {
    let preferences = Preferences { is_compact: true, ..Default::default() };
    let mut driver = Driver::visit(DESKTOP, Environment { preferences, ..Default::default() });
    driver.open_new_game();
    driver.choose("white", "10 · Full strength");
    driver.choose("black", "Someone here");
    driver.click_all(&["15\u{A0}s", "Black", "12 × 12", "Last to move loses"]);
    assert!(driver.browser.storage.is_empty());
    driver.click_all(&["Start", "Settings", "Dark", "Show notation, and let me type moves", "Čeština"]);
    assert_eq!(driver.browser.storage[KEY], VERSION_1.trim());
}

#[test]
fn the_url_wins_for_the_visit_and_the_person_keeps_their_colour() {
    let mut driver = visit_with(&[(KEY, VERSION_1)], &[("lang", "en"), ("opponent", "3")]);
    assert_eq!(driver.terms(), "You are Black · Level 3 · 12 × 12");
    driver.click_all(&["Settings", "Light"]);
    assert_eq!(driver.browser.storage[KEY], VERSION_1.trim().replace("dark", "light"));
}

#[test]
fn unknown_fields_and_values_survive() {
    let stored = r#"{"language":"de","later":{"list":[1,"two"]},"players":7,"version":1}"#;
    let mut driver = visit_with(&[(KEY, stored)], &[]);
    driver.click_all(&["Settings", "Dark"]);
    assert_eq!(driver.browser.storage[KEY], stored.replace("7,", r#"7,"theme":"dark","#));
}

#[test]
fn a_choice_made_in_another_tab_survives() {
    let mut driver = visit_with(&[], &[]);
    driver.act(Action::Event(Event::Storage(StorageEvent::Changed {
        key: KEY.to_owned(),
        text: Some(VERSION_1.to_owned()),
    })));
    driver.click_all(&["Settings", "Light"]);
    assert_eq!(driver.browser.storage[KEY], VERSION_1.trim().replace("dark", "light"));
}

#[test]
fn damaged_or_newer_data_is_set_aside_beside_any_that_was_before() {
    for stored in ["", "{\"version\":1,\"the", "[1]", "{}", r#"{"version":2,"language":"cs"}"#] {
        let mut driver = visit_with(&[(KEY, stored), ("trax.settings.aside.1", "earlier")], &[]);
        assert_eq!(driver.browser.storage[KEY], stored);
        driver.click_all(&["Settings", "Dark", "Light"]);
        assert_eq!(
            Vec::from_iter(driver.browser.storage.values()),
            [r#"{"theme":"light","version":1}"#, "earlier", stored]
        );
    }
}

#[test]
fn data_that_cannot_be_set_aside_is_not_overwritten() {
    let mut driver = visit_with(&[(KEY, "damaged")], &[]);
    driver.browser.is_full = true;
    driver.click_all(&["Settings", "Light", "Dark"]);
    assert_eq!((driver.app.page().theme, driver.browser.storage[KEY].as_str()), (Theme::Dark, "damaged"));
}

#[test]
fn a_language_that_does_not_come_is_reported_and_not_remembered() {
    let mut driver = visit_with(&[], &[]);
    driver.browser.is_slow = true;
    driver.click_all(&["Settings", "Čeština"]);
    driver.wait(15_000.0);
    assert!(
        driver.notices().starts_with("That language could not be loaded.")
            && driver.browser.storage.is_empty()
    );
}
