use libtrax::play::{Action, Focus, KeyPress};
use libtrax::rules::Shape;

use super::driver::{Driver, key_press};

#[test]
fn the_keyboard_opens_with_either_tile() {
    for (keys, expected) in
        [(&["Enter"][..], "@0+"), (&["ArrowRight", "Enter"], "@0/"), (&["/", "Enter"], "@0/")]
    {
        let mut driver = Driver::after("");
        driver.press(keys);
        assert_eq!(driver.moves(), expected);
    }
}

#[test]
fn space_goes_round_the_tiles_and_digits_and_symbols_choose_one() {
    let mut driver = Driver::after("@0+");
    driver.press(&["ArrowDown", "ArrowRight"]);
    for (key, expected) in
        [(" ", r"B1\"), (" ", "B1/"), (" ", "B1+"), ("1", "B1/"), ("3", r"B1\"), ("+", "B1+")]
    {
        driver.press(&[key]);
        assert_eq!(driver.aimed().unwrap(), expected);
    }
    driver.press(&["Escape"]);
    assert_eq!((driver.aimed(), driver.moves().as_str()), (None, "@0+"));
}

#[test]
fn the_cursor_stops_at_the_playable_cells_and_says_why_at_the_frame() {
    let mut driver = Driver::after(&format!("@0/{}", " @1+".repeat(7)));
    driver.press(&["ArrowUp"; 5]);
    assert_eq!(driver.aimed().unwrap(), "A0+");
    driver.press(&["ArrowDown", "ArrowLeft"]);
    assert_eq!(driver.status(), "Not allowed. The frame is full: it has 8 columns already.");
}

#[test]
fn without_a_cursor_the_arrows_step_through_the_game() {
    let mut driver = Driver::after("@0+ B1+");
    for (key, expected) in [("ArrowLeft", "@0+"), ("Home", ""), ("ArrowRight", "@0+"), ("End", "@0+ B1+")] {
        driver.press(&[key]);
        assert_eq!(driver.moves(), expected);
    }
}

#[test]
fn keys_that_belong_to_the_browser_a_field_or_a_dialog_are_left_alone() {
    let mut driver = Driver::after("@0+");
    for press in [
        key_press("Tab"),
        KeyPress { command: true, ..key_press("r") },
        KeyPress { alt: true, ..key_press("ArrowLeft") },
        KeyPress { focus: Focus::Field, ..key_press("ArrowLeft") },
        KeyPress { focus: Focus::Control, ..key_press("Enter") },
    ] {
        assert_eq!(driver.app.key_action(&press), None, "{press:?}");
    }
    driver.click("Rules");
    assert_eq!(driver.app.key_action(&key_press("ArrowDown")), None);
}

#[test]
fn a_typed_move_is_previewed_and_a_shape_key_replaces_its_shape() {
    let mut driver = Driver::after("@0+");
    driver.act(Action::Type("b1/".to_owned()));
    assert_eq!(driver.aimed().unwrap(), "B1/");
    driver.act(Action::TypeShape(Shape::Backslash));
    driver.act(Action::Submit);
    assert_eq!(driver.moves(), r"@0+ B1\");
}
