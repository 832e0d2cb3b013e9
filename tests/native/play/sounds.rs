use libtrax::play::event::Event;
use libtrax::play::open_game::Step;
use libtrax::play::{Action, Preferences};

use super::driver::Driver;

#[test]
fn each_tile_sounds_as_it_lands_and_a_win_chimes_afterwards() {
    let mut driver = Driver::after(r"@0/ B1\");
    driver.enter("A0+");
    assert_eq!(driver.browser.notes.len(), 1);
    driver.enter("B3/");
    let chain = (driver.app.board_view().chain_end().unwrap() - driver.now) / 1000.0;
    let [laid, forced, chimes @ ..] = &driver.browser.notes[..] else { panic!("too few notes") };
    assert!(laid.delay < forced.delay && forced.delay < chain && laid.pitch != forced.pitch);
    assert!(chimes.len() > 1 && chimes.iter().all(|chime| chime.delay > chain));
    assert!(driver.browser.notes.iter().all(|note| note.volume <= 0.2));
}

#[test]
fn a_chain_that_is_cut_short_falls_silent() {
    let mut driver = Driver::after("@0+ B1+");
    driver.enter("B2/");
    assert_eq!(driver.browser.notes.len(), 2);
    driver.act(Action::Step(Step::Undo));
    assert_eq!(driver.browser.notes, []);
}

#[test]
fn without_motion_a_move_is_still_heard() {
    let mut driver = Driver::after("@0+ B1+");
    driver.act(Action::Event(Event::Preferences(Preferences { reduced_motion: true, ..Default::default() })));
    driver.enter("B2/");
    driver.act(Action::Event(Event::Timer));
    assert_eq!(driver.browser.notes.len(), 2);
}

#[test]
fn the_switch_silences_the_page_and_is_remembered() {
    let mut driver = Driver::after("@0+ B1+");
    driver.click_all(&["Settings", "Sounds"]);
    let mut driver = driver.reloaded();
    driver.enter("B2/");
    assert_eq!((driver.moves().as_str(), driver.browser.notes.len()), ("@0+ B1+ B2/", 0));
}
