//! The study: the review, and the engine's lines.

use libtrax::play::Environment;
use libtrax::play::widgets::element::Trigger;
use libtrax::rules::Colour;

use super::advice::{ATTACKED, BEFORE_L, IGNORED, previewed, think_once, winner};
use super::driver::{DESKTOP, Driver, text};

const LOST: &str = r"@0/ B1\ A0+ B3/";
/// Move 11 misses White's win in 1, and allows Black's.
const BOTH_WINS: &str = r"@0+ B1/ B0+ @2/ D1/ B0+ E2/ F2/ G2+ G3\ B0\ A2+";

fn finish_review(driver: &mut Driver) {
    while driver.elements().iter().any(|element| element.tag == "progress") {
        think_once(driver);
    }
}

pub fn finish_check(driver: &mut Driver) {
    while driver.status().starts_with("Checking") {
        think_once(driver);
    }
}

fn reviewed(moves: &str) -> Driver {
    let mut driver = Driver::after(moves);
    driver.click_all(&["More", "Review"]);
    finish_review(&mut driver);
    driver
}

fn is_open(driver: &Driver) -> bool {
    !driver.find("class", "tabs").is_empty()
}

#[test]
fn a_review_opens_at_the_move_that_lost_and_shows_both_lines() {
    let mut driver = reviewed(LOST);
    assert_eq!(driver.status(), "White lost the game here. Black can now win in\u{a0}1.");
    assert_eq!(driver.find("data-mark", "??").iter().map(text).collect::<Vec<_>>(), ["3 A0+"; 2]);
    driver.click_all(&["Show why", "Next move"]);
    assert_eq!(winner(&driver), Some(Colour::Black));
    driver.click_all(&["Back", "Better move"]);
    driver.wait(1000.0);
    assert!(driver.moves().starts_with(ATTACKED) && driver.app.board_view().board().move_count() == 3);
    assert_ne!(driver.moves(), IGNORED);
    assert_eq!(driver.stored_games(), [LOST]);
}

#[test]
fn a_move_that_misses_a_win_and_loses_says_and_shows_both() {
    let mut driver = reviewed(BOTH_WINS);
    let words = "White lost the game here. White missed a win in\u{a0}1. This move loses. Black can now win in\u{a0}1.";
    assert_eq!(driver.status(), words);
    assert_eq!(text(&driver.find("class", "point")[0]), r"11 B0\");
    for (button, colour) in [("White’s win", Colour::White), ("Black’s win", Colour::Black)] {
        driver.click(button);
        driver.wait(5000.0);
        assert_eq!(winner(&driver), Some(colour));
        driver.click("Back");
    }
}

#[test]
fn a_proven_line_is_shown_to_its_end() {
    let mut driver = reviewed(BEFORE_L);
    assert!(driver.status().contains("Black can now win in\u{a0}2. In an L"), "{}", driver.status());
    driver.click("Show why");
    driver.wait(10_000.0);
    assert_eq!((winner(&driver), driver.app.board_view().board().move_count()), (Some(Colour::Black), 10));
}

#[test]
fn trying_again_judges_the_new_move_and_makes_a_variation() {
    let mut driver = reviewed(LOST);
    driver.click("Try again");
    assert_eq!(driver.status(), "White to move. Find a better move than A0+.");
    assert!(driver.find("class", "line").is_empty());
    driver.enter("A0+");
    assert_eq!(driver.status(), "Not this one. That is the move from the game.");
    driver.click("Try again");
    driver.enter("B0+");
    finish_check(&mut driver);
    assert_eq!(driver.status(), "Not this one. Black can now win in\u{a0}1.");
    driver.click("Try again");
    driver.enter("A2+");
    finish_check(&mut driver);
    assert!(driver.status().starts_with("Yes, that is better!"), "{}", driver.status());
    assert_eq!(driver.move_list(), r"1 @0/ 2 B1\ 3 A0+ (3 B0+) (3 A2+) 4 B3/");
    driver.fire(Trigger::Click, "data-turning", "??");
    assert_eq!(driver.moves(), IGNORED);
}

#[test]
fn findings_are_saved_once_as_comments_and_variations_and_can_be_undone() {
    let mut driver = reviewed(LOST);
    driver.click("Notes");
    driver.fill("Comment on move 3, A0+", "Oops");
    driver.click_all(&["Save as notes", "Save as notes"]);
    let comment = text(&driver.find("class", "comment")[0]);
    assert!(
        comment.starts_with("Oops\n[Trax] White lost the game here. Black can")
            && comment.lines().count() == 2,
        "{comment}"
    );
    assert!(driver.reloaded().move_list().contains("3 A0+ (3 "));
    let mut driver = reviewed(LOST);
    driver.click("Save as notes");
    driver.act(libtrax::play::Action::Revert);
    assert_eq!(driver.move_list(), r"1 @0/ 2 B1\ 3 A0+ 4 B3/");
}

#[test]
fn a_review_fills_in_as_it_goes_and_ends_when_it_is_closed() {
    let mut driver = Driver::after(LOST);
    let judged = |driver: &Driver| {
        driver.find("class", "column").iter().filter(|column| column.attribute("style").is_some()).count()
    };
    driver.click("Review");
    assert_eq!(judged(&driver), 1);
    think_once(&mut driver);
    assert_eq!(judged(&driver), 2);
    driver.click("Close");
    driver.say("ready");
    assert!(!is_open(&driver) && driver.browser.last_told("go").is_none());
}

#[test]
fn the_study_closes_when_its_moves_are_deleted() {
    let mut driver = reviewed(LOST);
    driver.click_all(&["More", "Delete from here"]);
    assert!(!is_open(&driver));
}

#[test]
fn closing_a_mode_brings_back_the_one_under_it_untouched() {
    let mut driver = reviewed(LOST);
    let study = (driver.moves(), driver.status());
    driver.click("Show why");
    driver.go(-1);
    assert_eq!((driver.moves(), driver.status()), study);
    driver.go(-1);
    assert!(driver.moves() == LOST && !is_open(&driver));
}

#[test]
fn analysis_of_a_game_that_is_over_has_moves_to_show() {
    let mut driver = Driver::after(LOST);
    driver.click_all(&["More", "Review", "Previous move"]);
    think_once(&mut driver);
    assert_eq!((driver.moves().as_str(), driver.find("class", "line").len()), (IGNORED, 3));
    let mut driver = Driver::after("@0+ B1+");
    driver.click_all(&["More", "White resigns", "More", "Review"]);
    think_once(&mut driver);
    assert_eq!(driver.find("class", "line").len(), 3);
    driver.enter("C1+");
    assert_eq!(driver.moves(), "@0+ B1+ C1+");
}

#[test]
fn a_variation_says_why_it_cannot_be_resigned() {
    let mut driver = Driver::after("@0+ B1+");
    driver.click_all(&["More", "Review"]);
    driver.enter("C1+");
    driver.click("More");
    assert!(text(&driver.find("id", "study")[0]).contains("only being tried, so there is nothing to resign"));
}

#[test]
fn in_analysis_the_player_moves_for_the_computer_too() {
    let mut driver = Driver::visit(DESKTOP, Environment::default());
    driver.say("ready");
    driver.enter("@0+ B1+");
    driver.click_all(&["More", "Review"]);
    driver.enter("C1+");
    driver.say("ready");
    driver.enter("D1+");
    driver.say("ready");
    assert_eq!(driver.browser.last_told("setoption name Analyse value"), Some("true"));
    assert_eq!(driver.browser.last_told("position"), Some("startpos moves @0+ B1+ C1+ D1+"));
}

#[test]
fn analysis_is_live_and_previews_any_move_of_a_line() {
    let mut driver = Driver::after("@0+");
    driver.click_all(&["More", "Review"]);
    driver.say("ready");
    for line in ["1 score mate 4 pv B1/ C1+", "2 score cp 9000 pv A2+", "3 score mate -2 pv A0/"] {
        driver.say(&format!("info depth 9 multipv {line}"));
    }
    let standings = Vec::from_iter(driver.find("class", "standing").iter().map(text));
    assert_eq!(standings, ["Black wins in\u{A0}4", "Black 99%", "White wins in\u{A0}2"]);
    assert_eq!(previewed(&driver).as_deref(), Some("B1/"));
    driver.say("info depth 10 multipv 1 score mate 4 pv B1/ C1+");
    assert_eq!(text(&driver.find("class", "note depth")[0]), "Depth 9");
    driver.click("A0/");
    assert_eq!(previewed(&driver).as_deref(), Some("A0/"));
    driver.click("C1+");
    assert_eq!((driver.moves().as_str(), previewed(&driver).as_deref()), ("@0+ B1/", Some("C1+")));
    assert_eq!(driver.status(), "Just a preview. B1/ C1+");
    driver.enter("A2+");
    assert_eq!((driver.moves().as_str(), previewed(&driver)), ("@0+ A2+", None));
    think_once(&mut driver);
    assert_eq!(driver.find("class", "line").len(), 3);
}

#[test]
fn the_computer_waits_under_the_analysis_and_moves_once_it_is_closed() {
    let mut driver = Driver::visit(DESKTOP, Environment::default());
    driver.enter("@0+");
    driver.click_all(&["More", "Review"]);
    driver.say("ready");
    assert_eq!(driver.browser.last_told("setoption name MultiPV value"), Some("3"));
    driver.click("Close");
    driver.say("ready");
    driver.answer("B1+");
    assert_eq!(driver.stored_games(), ["@0+ B1+"]);
}

#[test]
fn moves_tried_in_a_review_leave_the_game_as_it_was() {
    let game = "@0+ A0/ @1+ A0+ @2+ B3+";
    let mut driver = Driver::visit(DESKTOP, Environment::default()).with(game);
    driver.click_all(&["More", "Review"]);
    ["C0/", "C0+", r"D2\"].into_iter().for_each(|chosen| driver.enter(chosen));
    assert!(winner(&driver).is_some() && !driver.status().contains("Well played"), "{}", driver.status());
    driver.click("Close");
    assert!(driver.moves() == game && driver.status().starts_with("Your turn, White"));
    let mut driver = driver.reloaded();
    assert!(driver.move_list().ends_with(r"6 B3+ (7 C0/ 8 C0+ 9 D2\)"), "{}", driver.move_list());
    driver.click("Games");
    assert!(driver.rows()[0].contains("Unfinished | 9 Mar 2026 · 6 moves"), "{:?}", driver.rows());
}

#[test]
fn only_the_player_who_has_lost_is_said_to_have_lost_the_game() {
    let won_for_white = "@0+ B1/ B0+ @2/ D1/ B0+ E2/ F2/";
    for (ending, is_named) in [("Black resigns", true), ("White resigns", false), ("Done", false)] {
        let mut driver = Driver::after(won_for_white);
        driver.click_all(&["More", ending, "More", "Review"]);
        finish_review(&mut driver);
        assert_eq!(driver.status().contains("lost the game"), is_named, "{}", driver.status());
    }
}
