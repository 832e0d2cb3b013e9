use libtrax::board::view::Device;
use libtrax::play::widgets::element::Trigger;

use super::driver::{Driver, PHONE, text};

fn tapped(moves: &str, cell: &str, across: f32) -> Driver {
    let mut driver = Driver::open(PHONE, &[]).with(moves);
    driver.tap(Device::Touch, driver.point(cell, across, 0.0));
    driver
}

/// Each card's move and badge.
fn cards(driver: &Driver) -> Vec<String> {
    let cards = driver.find("class", "card");
    cards.iter().map(|card| format!("{} {}", card.attribute("data-move").unwrap(), text(card))).collect()
}

#[test]
fn a_near_miss_snaps_to_a_playable_cell_and_a_far_one_does_not() {
    // Cells are 64 pixels wide here, and a finger may miss by 22.
    for (across, expected) in [(0.8, Some("B1+")), (0.9, None), (-0.8, Some("B1+")), (-1.0, None)] {
        assert_eq!(tapped("@0+", "B1", across).aimed().as_deref(), expected, "at {across}");
    }
}

#[test]
fn cards_count_the_tiles_that_they_would_force() {
    assert_eq!(cards(&tapped("@0/ B1/ C1/", "A2", 0.0)), ["A2/ +2", "A2+ +2", r"A2\ "]);
}

#[test]
fn an_illegal_card_is_crossed_and_never_the_first_preview() {
    let driver = tapped("@0+ A2/ A3/ B1/ C1+ D1/ D2+ D3/", "C3", 0.0);
    assert!(cards(&driver).contains(&"C3/ ✕".to_owned()), "{:?}", cards(&driver));
    assert_eq!(driver.app.board_view().aim().unwrap().refusal, None);
}

#[test]
fn a_tapped_card_is_laid_and_a_held_one_only_tried() {
    for (held, moves, aimed) in [(349.0, "@0+ B1/", None), (350.0, "@0+", Some("B1/"))] {
        let mut driver = tapped("@0+", "B1", 0.0);
        driver.fire(Trigger::Press, "data-move", "B1/");
        driver.now += held;
        driver.fire(Trigger::Release, "data-move", "B1/");
        driver.fire(Trigger::Click, "data-move", "B1/");
        assert_eq!((driver.moves().as_str(), driver.aimed().as_deref()), (moves, aimed));
    }
}

#[test]
fn another_cell_moves_the_choice_and_elsewhere_cancels_it() {
    let mut driver = tapped("@0+", "B1", 0.0);
    driver.tap(Device::Touch, driver.point("A2", 0.0, 0.0));
    assert_eq!(driver.aimed().unwrap(), "A2+");
    driver.tap(Device::Touch, driver.point("C3", 0.0, 0.0));
    assert_eq!((driver.moves().as_str(), cards(&driver).len()), ("@0+", 0));
}

#[test]
fn a_tap_during_a_glide_holds_the_view_for_the_second_tap() {
    let mut driver = Driver::open(PHONE, &[]).with("@0+ B1+ C1+ D1+");
    driver.enter("E1+");
    driver.now += 280.0;
    let at = driver.point("E2", 0.0, 0.0);
    driver.tap(Device::Touch, at);
    driver.now += 400.0;
    assert_eq!(driver.point("E2", 0.0, 0.0), at);
    driver.tap(Device::Touch, at);
    assert_eq!(driver.moves(), "@0+ B1+ C1+ D1+ E1+ E2+");
}
