use libtrax::play::storage::Storage;
use libtrax::play::{Action, Effect, Environment};

use super::driver::{DESKTOP, Driver, text};

const KEY: &str = "trax.game.00000000000000a1";
/// Frozen: visitors' browsers hold text like these.
const GAME_1: &str = include_str!("samples/game-1.json");
const TAB_1: &str = include_str!("samples/tab-1.json");

fn visit_with(stored: &str) -> Driver {
    let mut driver = Driver::after("");
    driver.browser.storage.insert(KEY.to_owned(), stored.to_owned());
    driver.browser.tab = Some(TAB_1.to_owned());
    driver.reloaded()
}

/// What `from` has written is in the storage, but `to` has not been told.
fn share_storage(from: &Driver, to: &mut Driver) {
    to.browser.storage = from.browser.storage.clone();
}

fn tell(from: &Driver, to: &mut Driver) {
    let keys = Vec::from_iter(from.browser.storage.keys().chain(to.browser.storage.keys()).cloned());
    share_storage(from, to);
    for key in keys {
        to.act(Action::Stored { text: to.browser.storage.get(&key).cloned(), key });
    }
}

#[test]
fn version_1_is_read_and_written() {
    let mut driver = visit_with(GAME_1);
    assert_eq!((driver.moves().as_str(), driver.move_list().as_str()), ("@0+ B1/", "1 @0+ 2 B1+ (2 B1/)"));
    assert_eq!(text(&driver.find("class", "player")[1]), "Computer Level 5");
    assert_eq!(driver.browser.tab.as_deref(), Some(TAB_1.trim()));
    driver.act(Action::GoTo(2));
    assert_eq!(driver.browser.storage[KEY], GAME_1.trim().replace("000,", "001,"));
}

#[test]
fn a_move_is_stored_by_the_action_that_makes_it() {
    let mut driver = Driver::after("@0/ @1/ C1+");
    driver.act(Action::Type("A2+".to_owned()));
    assert!(driver.act(Action::Submit).iter().any(|effect| matches!(effect, Effect::Swap(_))));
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
fn a_reload_keeps_the_tabs_own_game_and_a_new_tab_takes_the_latest() {
    let mut first = Driver::after("@0+ B1+");
    let mut second = first.new_tab();
    second.click_all(&["New", "Start"]);
    assert_eq!((second.reloaded().moves().as_str(), second.stored_games().len()), ("", 1));
    second.enter("@0/");
    tell(&second, &mut first);
    assert_eq!([first.reloaded().moves(), first.new_tab().moves()], ["@0+ B1+", "@0/"]);
}

#[test]
fn the_url_changes_the_opponent_and_keeps_the_game() {
    let storage = Storage::new(Driver::after("@0+ B1+").browser.storage.into_iter().collect());
    let parameters = vec![("opponent".to_owned(), "4".to_owned())];
    let driver = Driver::visit(DESKTOP, Environment { storage, parameters, ..Default::default() });
    assert_eq!([driver.moves(), text(&driver.find("class", "player")[1])], ["@0+ B1+", "Computer Level 4"]);
}

#[test]
fn a_tab_follows_the_moves_of_another_and_leaves_the_reply_to_its_computer() {
    let mut first = Driver::visit(DESKTOP, Environment::default());
    first.enter("@0+ B1+");
    let mut second = first.new_tab();
    second.say("ready");
    first.enter("C1+");
    tell(&first, &mut second);
    assert_eq!((second.moves().as_str(), second.browser.last_told("go")), ("@0+ B1+ C1+", None));
    assert_eq!(second.browser.storage, first.browser.storage);
}

#[test]
fn two_tabs_that_change_one_game_unheard_keep_both() {
    let mut first = Driver::after("@0+ B1+");
    let mut second = first.new_tab();
    first.enter("C1+");
    share_storage(&first, &mut second);
    second.enter("C1/");
    assert_eq!(second.stored_games(), ["@0+ B1+ C1+", "@0+ B1+ C1/"]);
    assert!(second.notices().starts_with("Another tab changed this game too"), "{}", second.notices());
    assert_eq!(second.reloaded().moves(), "@0+ B1+ C1/");
}

#[test]
fn a_tab_that_only_looks_back_neither_forks_the_game_nor_undoes_a_move() {
    for is_looker_first in [true, false] {
        let mut player = Driver::after("@0+ B1+");
        let mut looker = player.new_tab();
        let last = if is_looker_first {
            looker.press(&["Home"]);
            share_storage(&looker, &mut player);
            player.enter("C1+");
            player
        } else {
            player.enter("C1+");
            share_storage(&player, &mut looker);
            looker.press(&["Home"]);
            looker
        };
        assert_eq!((last.stored_games(), last.notices()), (vec!["@0+ B1+ C1+".to_owned()], String::new()));
    }
}

#[test]
fn deleting_does_not_take_a_move_that_another_tab_has_just_made() {
    let mut first = Driver::after("@0+ B1+");
    let mut second = first.new_tab();
    first.enter("C1+");
    share_storage(&first, &mut second);
    second.click("Games");
    second.click_in_row(0, "Delete");
    assert_eq!((second.stored_games(), second.rows().len()), (vec!["@0+ B1+ C1+".to_owned()], 1));
}

#[test]
fn a_game_that_is_removed_from_the_storage_is_saved_again_as_it_leaves_the_hand() {
    for is_told in [true, false] {
        let mut driver = Driver::after("@0+ B1+");
        if is_told {
            tell(&Driver::after(""), &mut driver);
        }
        driver.browser.storage.clear();
        driver.click_all(&["New", "Start"]);
        assert_eq!(driver.stored_games(), ["@0+ B1+"]);
    }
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
    driver.browser.is_full = false;
    driver.enter("C1+");
    assert_eq!(driver.stored_games(), ["@0+ B1+", "@0/ B1/ C1+"]);
    assert_eq!(driver.notices(), "");
}

#[test]
fn a_damaged_or_newer_game_is_reported_and_never_overwritten() {
    let changed = |from, to| GAME_1.replace(from, to);
    let newer = [changed("\"version\":1", "\"version\":2"), changed("format 1", "format 2")];
    for stored in newer.into_iter().chain([GAME_1[..60].to_owned(), changed("B1+", "F7+")]) {
        let mut driver = visit_with(&stored);
        assert!(driver.notices().contains("set aside"), "{stored}");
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
