use libtrax::play::Action;
use libtrax::play::open_game::Step;

use super::driver::Driver;

#[test]
fn replaying_an_undone_move_keeps_those_after_it_and_another_move_starts_its_own_line() {
    for (played, expected) in [("B1+", "@0+ B1+ C1+"), ("B1/", "@0+ B1/")] {
        let mut driver = Driver::after("@0+ B1+ C1+");
        driver.click("Undo");
        driver.click("Undo");
        driver.enter(played);
        driver.act(Action::Step(Step::Redo));
        assert_eq!(driver.moves(), expected);
    }
}

#[test]
fn undo_reopens_a_finished_game() {
    let mut driver = Driver::after(r"@0/ A0\ @1/");
    driver.click("Undo");
    driver.enter("@1+");
    assert!(driver.status().starts_with("Black to move"), "{}", driver.status());
}

#[test]
fn several_typed_moves_go_on_with_the_game_unless_they_start_one() {
    let mut driver = Driver::after("@0+");
    driver.enter("B1+ C1+");
    assert_eq!(driver.moves(), "@0+ B1+ C1+");
    driver.enter("@0/ B1/");
    assert_eq!(driver.moves(), "@0/ B1/");
}
