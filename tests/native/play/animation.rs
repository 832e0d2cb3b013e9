use libtrax::board::scene::{Mark, Paint};
use libtrax::play::event::Event;
use libtrax::play::{Action, Preferences};
use libtrax::record::write_moves;
use libtrax::rules::Rules;

use super::driver::Driver;
use crate::games::random_game;

const BEFORE_FIVE_FORCED: &str = r"@0+ B1+ C1+ A0\ D2/ A0\";

/// A row of curves, along which a turn under the first forces a tile under each of the others.
fn before_chain_of(forced: usize) -> Driver {
    let mut driver = Driver::after("");
    driver.open_new_game();
    driver.click_all(&["Loop Trax", "Start"]);
    driver.with(&format!("@0/{}", " @1/".repeat(forced)))
}

/// How many tiles are drawn, and how many tracks are lit as the cause of the next.
fn tiles_and_causes(driver: &Driver) -> (usize, usize) {
    let marks = driver.scene().marks;
    let casing = 0.3 * driver.app.board_view().lens(driver.now).scale;
    let is_face = |mark: &&Mark| matches!(mark, Mark::Fill(_, Paint::TILE));
    let is_lit =
        |mark: &&Mark| matches!(mark, Mark::Stroke(_, pen) if pen.paint == Paint::GOLD && pen.width > casing);
    (marks.iter().filter(is_face).count(), marks.iter().filter(is_lit).count())
}

/// Each stage of the running animation, and for how many milliseconds it shows.
fn stages(driver: &mut Driver) -> Vec<((usize, usize), usize)> {
    let mut instants = Vec::new();
    while driver.now < driver.app.board_view().chain_end().unwrap() {
        instants.push(tiles_and_causes(driver));
        driver.now += 1.0;
    }
    instants.chunk_by(|one, next| one == next).map(|run| (run[0], run.len())).collect()
}

#[test]
fn two_tracks_light_up_before_each_forced_tile_and_the_chain_quickens() {
    let mut driver = Driver::after(BEFORE_FIVE_FORCED);
    let laid = driver.app.board_view().board().tile_count() + 1;
    driver.enter("D2/");
    let (shown, lengths): (Vec<_>, Vec<_>) = stages(&mut driver).into_iter().unzip();
    let chain = (laid..laid + 5).flat_map(|tiles| [(tiles, 2), (tiles + 1, 0)]);
    assert_eq!(shown, Vec::from_iter([(laid, 0)].into_iter().chain(chain)));
    let steps: Vec<usize> = lengths[1..].chunks(2).map(|step| step.iter().sum()).collect();
    assert!(steps.is_sorted_by(|earlier, later| earlier > later), "{steps:?}");
}

#[test]
fn a_chain_of_any_length_takes_at_most_two_seconds() {
    for forced in [20, 100] {
        let mut driver = before_chain_of(forced);
        driver.enter("A2/");
        assert_eq!(driver.app.board_view().board().last_turn().len(), forced + 1);
        let first_landing = 140.0;
        let chain = driver.app.board_view().chain_end().unwrap() - driver.now - first_landing;
        assert!((1999.0..2001.0).contains(&chain), "{forced} tiles take {chain} ms");
    }
}

#[test]
fn a_key_finishes_the_chain_at_once() {
    let mut driver = Driver::after(BEFORE_FIVE_FORCED);
    driver.enter("D2/");
    driver.now += 200.0;
    assert_eq!(tiles_and_causes(&driver).1, 2);
    driver.press(&["Escape"]);
    assert_eq!(tiles_and_causes(&driver), (driver.app.board_view().board().tile_count(), 0));
}

#[test]
fn the_view_is_still_until_the_chain_has_landed() {
    let mut driver = Driver::after("@0+ B1+ C1+ D1+ E1+ F1+");
    let before = driver.app.board_view().lens(driver.now);
    driver.enter("A2/");
    let table = driver.app.board_view();
    let landed = table.chain_end().unwrap();
    assert_eq!(table.lens(landed - 1.0), before);
    assert_ne!(table.lens(landed + 1000.0), before);
}

#[test]
fn the_board_changes_only_while_it_says_that_it_is_moving() {
    for (seed, reduced_motion) in (0..12).zip([false, false, true].into_iter().cycle()) {
        let mut driver = Driver::after("");
        driver
            .act(Action::Event(Event::Preferences(Preferences { reduced_motion, ..Preferences::default() })));
        for text in write_moves(random_game(Rules::default(), seed).moves()).split(' ') {
            driver.enter(text);
            assert_eq!(driver.is_moving(), !reduced_motion);
            while driver.is_moving() {
                driver.now += 16.0;
            }
            let last_frame = driver.scene();
            driver.rest();
            assert!(driver.scene() == last_frame, "after {}", driver.moves());
        }
    }
}
