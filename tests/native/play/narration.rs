//! What a screen reader is given.

use fastrand::Rng;
use libtrax::play::Action;
use libtrax::play::open_game::{GameOptions, Seat, Step};
use libtrax::record::Notation;
use libtrax::rules::{Colour, Side};

use super::driver::{DESKTOP, Driver, descendants, text};
use super::training::follow;

fn hear(driver: &mut Driver, key: &str) -> String {
    driver.press(&[key]);
    driver.heard()
}

#[test]
fn a_move_is_told_with_its_forced_tiles_attacks_and_winning_track() {
    let mut driver = Driver::after("@0/");
    for (chosen, expected) in [
        (r"B1\", "Black played B1 backslash. Black attacks with a loop."),
        (
            "A0+",
            "White played A0 cross. The cells have new names. That tile is now A1. Black attacks with a loop.",
        ),
        (
            "B3/",
            "Black played B3 slash. It forced A3 backslash. The winning black track runs through B3, A3, A2, B2.",
        ),
    ] {
        driver.enter(chosen);
        assert_eq!(driver.heard(), expected);
    }
    assert!(driver.status().starts_with("Black wins by a loop"));
}

#[test]
fn an_attacks_cell_is_told_only_where_it_is_marked() {
    let mut driver = Driver::after(r"@0/ B1\");
    driver.click("Attacks");
    let expected = "After 2 moves: 2 columns and 1 row. Black played B1 backslash. \
        Black attacks with a loop at A2. White to move";
    assert_eq!(hear(&mut driver, "?"), expected);
}

#[test]
fn colours_are_told_as_the_players_see_them() {
    let mut driver = Driver::after("");
    driver.start_game(GameOptions {
        starter: Colour::Black,
        seats: GameOptions::default().seats_against(Seat::Person),
        ..GameOptions::default()
    });
    driver.enter("@0+");
    assert!(driver.heard().starts_with("Black played @0 cross."));
    assert_eq!(hear(&mut driver, "ArrowDown"), "A1: white left to right, black top to bottom.");
}

#[test]
fn the_cursor_tells_each_cell_and_what_a_tile_would_do_there() {
    let mut driver = Driver::after("@0+ B1+");
    for (key, expected) in [
        ("ArrowDown", "B1: white top to bottom, black left to right."),
        (
            "ArrowDown",
            "B2 is empty. White enters at the top. Preview B2 cross: white top to bottom, black left to right.",
        ),
        ("/", "Preview B2 slash: white top to left, black bottom to right. It would force A2 backslash."),
        ("ArrowRight", "C2 is empty."),
    ] {
        assert_eq!(hear(&mut driver, key), expected);
    }
}

#[test]
fn a_track_can_be_followed_from_end_to_end_and_played_on() {
    let mut driver = Driver::after(r"@0/ B1\ A0+");
    let expected = "Track 2 of 4: black, 2 tiles. Its ends lead down to A3 and down to B3. A3 is empty.";
    driver.press(&["PageDown"]);
    assert!(hear(&mut driver, "PageDown").starts_with(expected), "{}", driver.heard());
    for start in ["A2: ", "B2: ", "The track ends here. B3 is empty", "The track ends here. B3 is empty"] {
        assert!(hear(&mut driver, ".").starts_with(start), "{}", driver.heard());
    }
    assert!(hear(&mut driver, ",").starts_with("B2: "));
    driver.press(&[".", "/", "Enter"]);
    assert!(driver.status().starts_with("Black wins"));
}

#[test]
fn the_tracks_of_any_position_have_each_open_end_once() {
    for seed in 0..40 {
        let (mut random, mut driver) = (Rng::with_seed(seed), Driver::after("@0+"));
        while let Some(chosen) = random.choice(driver.app.board_view().board().legal_moves()) {
            driver.enter(&Notation::of(chosen, driver.app.board_view().board()).to_string());
        }
        driver.act(Action::Step(Step::Undo));
        let mut ends = Vec::new();
        driver.press(&["PageUp"]);
        for _ in 0..driver.app.board_view().followed().unwrap().total {
            ends.extend(driver.app.board_view().followed().unwrap().ends().map(|end| (end.cell, end.to)));
            driver.press(&["PageUp"]);
        }
        let board = driver.app.board_view().board();
        let sides = board.tiles().flat_map(|laid| Side::ALL.map(|side| (laid.cell, side)));
        let open = Vec::from_iter(sides.filter(|&(cell, side)| board.tile(cell.neighbour(side)).is_none()));
        assert!(ends.len() == open.len() && open.iter().all(|end| ends.contains(end)), "seed {seed}");
    }
}

#[test]
fn undoing_tells_the_position_and_a_repeated_question_is_answered_again() {
    let mut driver = Driver::after("@0+");
    driver.act(Action::Step(Step::Undo));
    assert_eq!(driver.heard(), "Undone. The board is empty.");
    let told = |driver: &Driver| {
        let log = &driver.find("role", "log")[0];
        log.attribute("data-first").unwrap().parse::<usize>().unwrap() + descendants(log).len()
    };
    let before = told(&driver);
    driver.press(&["?"; 20]);
    assert_eq!(told(&driver), before + 20);
    assert!(descendants(&driver.find("role", "log")[0]).len() < 10, "old lines go");
}

#[test]
fn a_puzzle_keeps_its_secret_until_a_hint_marks_a_cell() {
    let mut driver = follow(Driver::after(""), "#puzzle=zxs5jd");
    assert!(driver.heard().starts_with("After ") && !hear(&mut driver, "?").contains("attacks"));
    driver.click("Hint");
    assert!(driver.heard().ends_with(" is marked."), "{}", driver.heard());
}

#[test]
fn the_cursor_appears_on_a_hint_and_enter_follows_it() {
    let mut driver = Driver::after(r"@0/ B1\");
    driver.click_all(&["Hint", "Hint"]);
    driver.say("ready");
    driver.say("bestmove B0/");
    assert!(hear(&mut driver, "ArrowDown").contains("Preview B0 slash"), "{}", driver.heard());
    driver.press(&["Enter"]);
    assert_eq!(driver.moves(), r"@0/ B1\ B0/");
}

#[test]
fn a_question_after_a_refusal_gets_the_turn_and_no_old_news() {
    let mut driver = Driver::after("@0+ @1+");
    driver.press(&["ArrowDown", "Enter"]);
    assert!(driver.status().starts_with("Not allowed"));
    assert!(hear(&mut driver, "?").ends_with("Black played @1 cross. That tile is now A1. White to move"));
}

#[test]
fn it_is_all_told_in_czech_too() {
    let mut driver = Driver::open(DESKTOP, &[("lang", "cs")]).with("@0/");
    driver.enter(r"B1\");
    assert_eq!(driver.heard(), "Černý zahrál B1 zpětné lomítko. Černý hrozí uzavřít obrazec.");
    assert_eq!(hear(&mut driver, "ArrowDown"), "B1: bílá shora doprava, černá zdola doleva.");
}

#[test]
fn undo_and_redo_are_announced() {
    let mut driver = Driver::after("@0+ B1+");
    for (button, start) in [("Undo", "Undone. After 1 move"), ("Redo", "Redone. Black played B1 cross.")] {
        driver.click(button);
        assert!(driver.heard().starts_with(start), "{}", driver.heard());
    }
}

#[test]
fn a_notice_that_moves_from_a_dialog_to_the_dock_is_not_announced_again() {
    let live =
        |driver: &Driver| driver.find("aria-live", "polite").iter().any(|it| text(it).contains("deleted"));
    let mut driver = Driver::after("@0+");
    driver.click("Games");
    driver.click_in_row(0, "Delete");
    assert!(live(&driver));
    driver.act(Action::Close);
    assert!(!live(&driver) && driver.notices().starts_with("1 game deleted."));
}
