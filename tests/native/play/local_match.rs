//! Clocks and the score at one screen.

use libtrax::play::{Action, Environment};

use super::driver::{Driver, PHONE, text};

pub fn timed(moves: &str) -> Driver {
    let mut driver = Driver::visit(PHONE, Environment::default());
    driver.click_all(&["Play a friend", "At this screen", "5\u{A0}+\u{A0}3", "Start"]);
    moves.split(' ').for_each(|text| driver.enter(text));
    driver
}

pub fn texts(driver: &Driver, class: &str) -> Vec<String> {
    driver
        .find("class", class)
        .iter()
        .map(|it| it.attribute("data-points").map_or_else(|| text(it), str::to_owned))
        .collect()
}

#[test]
fn the_clocks_start_once_both_have_moved_and_a_flag_ends_the_game() {
    let mut driver = timed("@0+");
    driver.wait(60_000.0);
    driver.enter("B1+");
    driver.wait(20_000.0);
    driver.enter("C1+");
    driver.wait(1_000.0);
    assert_eq!(texts(&driver, "clock"), ["4:43", "4:59"]);
    driver.wait(299_000.0);
    assert!(driver.status().starts_with("White wins on time"));
    assert!(driver.reloaded().status().starts_with("White wins on time"));
    driver.click_all(&["More", "Take back the result"]);
    driver.wait(600_000.0);
    assert!(driver.status().starts_with("Black to move"));
}

#[test]
fn the_clocks_stand_in_a_pause_and_under_a_dialog_and_run_on_after_a_reload() {
    let mut driver = timed("@0+ B1+");
    driver.click("Pause");
    driver.wait(9_000.0);
    driver.click_all(&["Start the clock", "Rules"]);
    driver.wait(9_000.0);
    driver.act(Action::Close);
    driver.wait(5_000.0);
    driver.enter("C1+");
    let mut again = driver.reloaded();
    assert_eq!(texts(&again, "clock"), ["4:58", "5:00"]);
    again.wait(2_000.0);
    assert_eq!(texts(&again, "clock"), ["4:58", "4:58"]);
}

#[test]
fn the_players_take_turns_to_start_and_the_score_runs_on() {
    let mut driver = timed(r"@0/ B1\ A0+ B3/");
    assert_eq!(texts(&driver, "tally"), ["0", "1"]);
    driver.click("Play again");
    assert!(driver.status().starts_with("Black to move"));
    driver.enter("@0+");
    driver.click_all(&["More", "Agree a draw"]);
    assert_eq!(texts(&driver.reloaded(), "tally"), ["1½", "½"]);
}

#[test]
fn the_frozen_sample_of_a_match_opens() {
    let storage =
        vec![("trax.game.0000000000000001".to_owned(), include_str!("samples/game-1-match.json").to_owned())];
    let driver = Driver::visit(PHONE, Environment { storage, ..Environment::default() });
    assert_eq!([texts(&driver, "tally"), texts(&driver, "clock")], [["1½", "½"], ["1:01", "5:00"]]);
}
