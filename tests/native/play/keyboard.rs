use libtrax::play::Action;
use libtrax::play::action::MoveBoxAction;
use libtrax::play::input::{Focus, KeyPress};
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
    assert_eq!(driver.status(), "Not allowed. That is outside the frame. The game has 8 columns already.");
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
    driver.act(Action::MoveBox(MoveBoxAction::Type("b1/".to_owned())));
    assert_eq!(driver.aimed().unwrap(), "B1/");
    driver.act(Action::MoveBox(MoveBoxAction::TypeShape(Shape::Backslash)));
    driver.act(Action::MoveBox(MoveBoxAction::Submit));
    assert_eq!(driver.moves(), r"@0+ B1\");
}

#[test]
fn escape_leaves_the_move_box_and_undo_works_there_while_it_is_empty() {
    let in_box = |key, command| KeyPress { command, focus: Focus::Field, ..key_press(key) };
    let mut driver = Driver::after("@0+ B1+");
    driver.press(&["c"]);
    assert_eq!((driver.browser.focus, driver.app.key_action(&in_box("z", true))), ("move", None));
    driver.act(driver.app.key_action(&in_box("Escape", false)).unwrap());
    assert_eq!(driver.browser.focus, "board");
    driver.act(driver.app.key_action(&in_box("z", true)).unwrap());
    assert_eq!(driver.moves(), "@0+");
}

#[test]
fn the_boards_keys_work_from_a_button_and_take_the_focus_to_the_board() {
    let mut driver = Driver::after("@0+");
    let on_button = |key| KeyPress { focus: Focus::Control, ..key_press(key) };
    assert_eq!(driver.app.key_action(&on_button("Enter")), None);
    driver.browser.focus = "";
    driver.act(driver.app.key_action(&on_button("ArrowDown")).unwrap());
    assert!(driver.app.board_view().aim().is_some() && driver.browser.focus == "board");
}

#[test]
fn the_digit_row_chooses_a_tile_on_any_layout() {
    let mut driver = Driver::after("@0+");
    driver.press(&["ArrowDown", "ArrowRight"]);
    for (digit, czech) in [("1", "+"), ("2", "ě"), ("3", "š")] {
        driver.act(
            driver.app.key_action(&KeyPress { code: format!("Digit{digit}"), ..key_press(czech) }).unwrap(),
        );
        let aimed = driver.aimed();
        driver.press(&[digit]);
        assert_eq!(driver.aimed(), aimed);
    }
}
