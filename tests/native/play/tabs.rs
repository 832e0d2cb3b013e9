//! Two tabs that share one storage.

use libtrax::play::event::{Event, StorageEvent};
use libtrax::play::{Action, Environment};

use super::browser::storage_event;
use super::driver::{DESKTOP, Driver};

/// What `from` has written is in the storage, but `to` has not been told.
fn share_storage(from: &Driver, to: &mut Driver) {
    to.browser.storage = from.browser.storage.clone();
}

pub fn tell(from: &Driver, to: &mut Driver) {
    let keys = Vec::from_iter(from.browser.storage.keys().chain(to.browser.storage.keys()).cloned());
    share_storage(from, to);
    for key in keys {
        to.act(storage_event(StorageEvent::Changed { text: to.browser.storage.get(&key).cloned(), key }));
    }
}

fn reload_storage(driver: &mut Driver) {
    driver.act(storage_event(StorageEvent::Reloaded(driver.browser.storage.clone().into_iter().collect())));
}

#[test]
fn a_reload_keeps_the_tabs_own_game_and_a_new_tab_takes_the_latest() {
    let mut first = Driver::after("@0+ B1+");
    let mut second = first.new_tab();
    second.open_new_game();
    second.click_all(&["Start"]);
    assert_eq!((second.reloaded().moves().as_str(), second.stored_games().len()), ("", 1));
    second.enter("@0/");
    tell(&second, &mut first);
    assert_eq!([first.reloaded().moves(), first.new_tab().moves()], ["@0+ B1+", "@0/"]);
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
fn a_write_that_another_tab_replaces_in_the_same_instant_is_not_lost() {
    let moved: fn(&mut Driver) = |it| it.enter("C1/");
    let looked: fn(&mut Driver) = |it| it.press(&["Home"]);
    for earlier_writes in [0, 8] {
        for (act, games) in [(moved, &["@0+ B1+ C1+", "@0+ B1+ C1/"][..]), (looked, &["@0+ B1+ C1+"])] {
            let mut first = Driver::after("@0+ B1+");
            (0..earlier_writes).for_each(|_| first.press(&["End"]));
            let mut second = first.new_tab();
            first.enter("C1+");
            act(&mut second);
            tell(&second, &mut first);
            assert_eq!(
                (first.stored_games(), first.moves()),
                (Vec::from_iter(games.iter().map(|it| it.to_string())), games[0].into())
            );
        }
    }
}

#[test]
fn a_tab_that_has_missed_many_writes_follows_them_and_forks_nothing() {
    for count in [1, 4, 5, 6] {
        let mut first = Driver::after("@0+");
        first.enter("B1+");
        let mut second = first.new_tab();
        ["C1+", "D1+", "E1+", "F1+", "G1+", "A2+"][..count].iter().for_each(|chosen| second.enter(chosen));
        share_storage(&second, &mut first);
        reload_storage(&mut first);
        assert_eq!((first.stored_games(), first.moves()), (vec![second.moves()], second.moves()));
    }
}

#[test]
fn a_game_that_one_tab_deletes_does_not_come_back_from_another() {
    for hear in [tell, |from: &Driver, to: &mut Driver| {
        share_storage(from, to);
        reload_storage(to);
    }] {
        let mut first = Driver::after("@0+ B1+");
        let mut second = first.new_tab();
        first.click("Games");
        first.click_in_row(0, "Delete");
        hear(&first, &mut second);
        assert!(second.notices().starts_with("Another tab has deleted this game."), "{}", second.notices());
        second.press(&["Home"]);
        second.open_new_game();
        second.click_all(&["Start"]);
        assert!(second.stored_games().is_empty());
        second.click_all(&["Games", "More", "Bin"]);
        assert_eq!(second.rows().len(), 1);
    }
}

#[test]
fn after_the_storage_is_cleared_only_the_current_game_is_left_and_it_is_saved_again() {
    let mut driver = Driver::after("@0/").with("@0+ B1+");
    driver.browser.storage.clear();
    reload_storage(&mut driver);
    driver.click("Games");
    assert_eq!((driver.stored_games(), driver.rows().len()), (vec!["@0+ B1+".to_owned()], 1));
}

#[test]
fn a_comment_stays_with_its_move_while_another_tab_plays() {
    let mut writer = Driver::after("@0+ B1+");
    writer.click("More");
    writer.fill("Comment on move 2, B1+", "Half");
    let mut player = writer.new_tab();
    player.enter("C1+");
    tell(&player, &mut writer);
    writer.fill("Comment on move 2, B1+", "Half a thought");
    assert!(
        writer.browser.storage.values().any(|stored| stored.contains(r"B1+\n# Comment: Half a thought\nC1+"))
    );
}

#[test]
fn a_page_that_was_frozen_asks_the_computer_again_and_reports_no_failure() {
    let mut driver = Driver::visit(DESKTOP, Environment::default());
    driver.say("ready");
    driver.enter("@0+");
    driver.now += 60_000.0;
    driver.act(Action::Event(Event::Resumed));
    driver.say("ready");
    assert!(driver.status().starts_with("Black is thinking"), "{}", driver.status());
    driver.answer("B1+");
    assert_eq!(driver.moves(), "@0+ B1+");
}

#[test]
fn a_tab_follows_a_change_of_seats() {
    let mut first = Driver::after("@0+ B1+");
    let mut second = first.new_tab();
    first.click_all(&["Black Type a name", "5 · Crafty", "Done"]);
    tell(&first, &mut second);
    assert_eq!(second.chips()[1], "Computer Level 5");
}
