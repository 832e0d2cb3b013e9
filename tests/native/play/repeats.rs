//! Double taps.

use libtrax::board::geometry::Point;
use libtrax::play::input::{Press, RepeatFilter, Target};
use libtrax::play::widgets::element::{Element, Trigger};

use super::driver::{Driver, action_of, text};
use super::training::follow;

const FINGER: Press = Press::Finger(Point::new(100.0, 100.0));

fn board(driver: &Driver) -> Target {
    Target::Board(driver.app.board_view().board().moves().collect())
}

/// Whether the second half of a double tap counts, if it lands on the first button that `is_button` finds.
fn second_tap_counts(mut driver: Driver, is_button: fn(&Element) -> bool) -> bool {
    let action = |driver: &Driver| {
        driver.elements().iter().filter(|it| is_button(it)).find_map(|it| action_of(it, Trigger::Click))
    };
    let (mut filter, first) = (RepeatFilter::default(), action(&driver).unwrap());
    assert!(filter.accepts(FINGER, Target::Control(first.clone()), 0.0));
    driver.act(first);
    filter.accepts(FINGER, Target::Control(action(&driver).expect("a button has taken its place")), 500.0)
}

#[test]
fn a_button_that_has_replaced_another_ignores_the_second_tap() {
    let mut library = Driver::after("@0+").with("@0/ B1/");
    library.click("Games");
    assert!(!second_tap_counts(library, |it| text(it) == "Delete"));
    assert!(!second_tap_counts(Driver::after(""), |it| it.attribute("class") == Some("way")));
    let mut lesson = follow(Driver::after(""), "#lesson=frame");
    lesson.click("Show me");
    assert!(!second_tap_counts(lesson, |it| it.attribute("id") == Some("proceed")));
}

#[test]
fn a_button_that_stays_can_be_pressed_as_fast_as_one_likes() {
    let game = || Driver::after("@0+ B1+ C1+");
    assert!(second_tap_counts(game(), |it| text(it) == "Undo"));
    assert!(second_tap_counts(game(), |it| text(it) == "Hint"));
    assert!(second_tap_counts(game(), |it| it.attribute("title") == Some("Previous move")));
}

#[test]
fn the_board_takes_a_second_press_unless_the_first_has_changed_it_under_the_finger() {
    let (before, after) = (board(&Driver::after("@0/")), board(&Driver::after("@0/ A0/")));
    let beside = |press: fn(Point) -> Press, pixels: f32| press(Point::new(100.0 + pixels, 100.0));
    for (first, second, target, gap, counts) in [
        (FINGER, FINGER, &before, 100.0, true),
        (FINGER, beside(Press::Finger, 25.0), &after, 500.0, false),
        (FINGER, FINGER, &after, 501.0, true),
        (FINGER, beside(Press::Finger, 35.0), &after, 50.0, true),
        (beside(Press::Mouse, 0.0), beside(Press::Mouse, 4.0), &after, 300.0, false),
        (beside(Press::Mouse, 0.0), beside(Press::Mouse, 20.0), &after, 50.0, true),
        (Press::Key { is_held: false }, Press::Key { is_held: true }, &after, 5000.0, false),
    ] {
        let mut filter = RepeatFilter::default();
        filter.accepts(first, before.clone(), -200.0);
        filter.on_release(0.0);
        assert_eq!(filter.accepts(second, target.clone(), gap), counts, "{second:?} after {gap}");
    }
}
