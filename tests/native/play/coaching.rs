//! The coach after a game: where it turned, the player's own puzzles, and their progress.

use libtrax::play::Calendar;
use libtrax::play::request::Request;
use libtrax::play::{Action, Environment};
use libtrax::rules::{Colour, Variant};
use libtrax::text::Day;
use serde_json::{Value, json};

use super::advice::{previewed, think_once, winner};
use super::driver::{DESKTOP, Driver, text};
use super::progress::{shown, solve};
use super::study::finish_check;
use super::training::{follow, said, serve, stored};

const FASTEST_LOSS: [(&str, &str); 2] = [("@0/", r"B1\"), ("A0+", "B3/")];

fn against_computer(rounds: &[(&str, &str)]) -> Driver {
    let mut driver = Driver::open(DESKTOP, &[("opponent", "1")]);
    driver.say("ready");
    for (own, reply) in rounds {
        driver.enter(own);
        driver.answer(reply);
    }
    examine(&mut driver);
    driver
}

/// Lets the engine search the finished games for mistakes.
fn examine(driver: &mut Driver) {
    while stored(driver, "unexamined").as_array().is_some_and(|games| !games.is_empty()) {
        think_once(driver);
    }
    driver.wait(10_000.0);
}

fn try_defence(driver: &mut Driver, chosen: &str) {
    driver.enter(chosen);
    think_once(driver);
    driver.wait(10_000.0);
}

fn where_it_turned(mut driver: Driver) -> Driver {
    assert_eq!(text(&driver.find("class", "pill primary")[0]), "See where it went wrong");
    driver.click("See where it went wrong");
    while driver.status().starts_with("Looking") {
        think_once(&mut driver);
    }
    driver
}

/// White resigns after the move that lets Black's L win.
fn lost_to_l() -> Driver {
    let mut driver = against_computer(&[("@0+", "A0/"), (r"A0\", "A0+"), (r"@1\", r"C3\")]);
    driver.enter("A2+");
    driver.click_all(&["More", "Resign"]);
    examine(&mut driver);
    driver
}

fn days_later(driver: &Driver, days: u32) -> Driver {
    let today = Day { day: driver.calendar.today.day + days, ..driver.calendar.today };
    let mut later = driver.reloaded_on(Calendar { today, ..driver.calendar });
    later.act(Request::Puzzles(None).into());
    serve(&mut later);
    later
}

#[test]
fn a_loss_leads_to_one_position_one_sentence_and_its_lesson() {
    let driver = where_it_turned(lost_to_l());
    let sentence = "Here the computer had an L. Your last tile allowed it. In an L, one move makes two attacks, and only one can be stopped.";
    assert_eq!(driver.status(), sentence);
    let marks = &driver.app.board_view().marks;
    assert_eq!((marks.tracks.len(), marks.rings.len(), driver.find("class", "tabs").len()), (2, 1, 0));
    let mut driver = driver.reloaded();
    while driver.status().starts_with("Looking") {
        think_once(&mut driver);
    }
    driver.click("What is an L?");
    serve(&mut driver);
    assert_eq!(driver.fragment(), "#lesson=l-threat");
    driver.go(-1);
    assert_eq!(driver.status(), sentence);
    driver.click("Full review");
    assert!(driver.status().starts_with("White lost the game here"), "{}", driver.status());
}

#[test]
fn show_me_says_what_each_step_does_and_can_be_stepped_through() {
    let mut driver = where_it_turned(lost_to_l());
    driver.click("Show me");
    for words in [
        "Black makes two attacks at once.",
        "White can stop only one of the attacks.",
        "Black closes the loop, and wins.",
    ] {
        driver.click("Next move");
        driver.wait(10_000.0);
        assert_eq!(driver.status(), format!("Black wins like this. {words}"));
    }
    assert_eq!(winner(&driver), Some(Colour::Black));
    driver.click("Previous move");
    assert_eq!((winner(&driver), driver.app.board_view().marks.tracks.len()), (None, 1));
}

#[test]
fn trying_again_judges_each_move_and_leaves_the_result() {
    let mut driver = where_it_turned(against_computer(&FASTEST_LOSS));
    assert!(driver.status().starts_with("Here the computer had an attack."), "{}", driver.status());
    for (tried, verdict) in [("B0+", "Not this one"), ("A2+", "Yes, that is better!")] {
        driver.click("Try again");
        driver.enter(tried);
        finish_check(&mut driver);
        assert!(driver.status().starts_with(verdict), "{}", driver.status());
    }
    driver.click("Done");
    assert_eq!(said(&driver, "class", "verdict"), said(&against_computer(&FASTEST_LOSS), "class", "verdict"));
}

#[test]
fn a_hint_draws_its_reason_and_links_to_its_lesson() {
    let mut driver = Driver::after("@0+ A0+ B1+ C1+ D1+ D2+");
    driver.click_all(&["Hint", "Hint"]);
    think_once(&mut driver);
    let words = format!("Hint. {} wins in 2 moves. A cave attack leads", previewed(&driver).unwrap());
    assert!(driver.status().starts_with(&words), "{}", driver.status());
    assert_eq!(driver.app.board_view().marks.tracks.len(), 2);
    driver.click("What is a cave?");
    assert_eq!(driver.fragment(), "#lesson=caves");
}

#[test]
fn an_own_mistake_returns_after_growing_gaps_until_it_is_solved() {
    let mut driver = days_later(&against_computer(&FASTEST_LOSS), 0);
    for gap in [1, 2, 4] {
        driver.click("From your games");
        assert_eq!(driver.moves(), r"@0/ B1\");
        try_defence(&mut driver, "A0+");
        assert!(
            said(&days_later(&driver, gap - 1), "aria-disabled", "true")
                .contains("They come back on another day")
        );
        driver = days_later(&driver, gap);
    }
    driver.click("From your games");
    let mut driver = driver.reloaded();
    serve(&mut driver);
    try_defence(&mut driver, "A2+");
    assert_eq!(driver.status(), "Solved! The computer finds no win against that. ");
    assert!(!days_later(&driver, 9).buttons().concat().contains("From your games"));
    assert_eq!([stored(&driver, "rating"), stored(&driver, "puzzles")], [Value::Null, Value::Null]);
}

#[test]
fn a_game_is_examined_even_if_the_page_is_closed_at_once_and_counts_only_once() {
    let mut driver = against_computer(&FASTEST_LOSS[..1]);
    driver.enter("A0+");
    driver.answer("B3/");
    let mut driver = driver.reloaded();
    examine(&mut driver);
    driver.click("Undo");
    driver.enter("B0+");
    driver.answer("B3/");
    examine(&mut driver);
    let count = |field| stored(&driver, field).as_array().unwrap().len();
    assert_eq!([count("results"), count("mistakes"), count("unexamined")], [1, 1, 0]);
}

#[test]
fn the_progress_shows_the_rating_the_results_and_what_to_train() {
    let mut driver = follow(lost_to_l(), "#puzzle=rated");
    solve(&mut driver);
    driver.click_all(&["Puzzles", "Your progress"]);
    let rating = stored(&driver, "rating");
    assert_eq!(
        driver.find("class", "chart")[0].attribute("aria-label").unwrap(),
        format!("Your rating has gone from 600 to {rating}.")
    );
    assert_eq!(said(&driver, "class", "level-results"), "WonDrawnLostLevel 1001");
    assert_eq!(said(&driver, "class", "weakness"), "Defence Missed 2 timesTrain it");
    driver.click("Train it");
    assert!(shown(&driver).is_defence());
}

#[test]
fn a_strong_player_starts_higher_in_unlimited_and_sees_why_a_solution_works() {
    let mut driver = days_later(&Driver::after(""), 0);
    driver.click_all(&["Unlimited", "Strong player", "L threats"]);
    assert!(shown(&driver).rules.variant == Variant::Unlimited && shown(&driver).difficulty > 1500);
    let mut driver = driver.reloaded();
    serve(&mut driver);
    solve(&mut driver);
    assert!(driver.status().starts_with("Solved! In an L, one move"), "{}", driver.status());
    driver.click("Show why");
    assert!(
        driver.app.board_view().marks.tracks.len() >= 2
            && driver.buttons().contains(&"What is an L?".to_owned())
    );
    driver.act(Action::Close);
    assert!(driver.status().starts_with("Solved!"), "{}", driver.status());
}

#[test]
fn the_frozen_progress_with_mistakes_is_exported_and_added_elsewhere_only_once() {
    let sample = include_str!("samples/progress-1-mistakes.json");
    let storage = vec![("trax.progress".to_owned(), sample.to_owned())];
    let mut driver = Driver::visit(DESKTOP, Environment { storage, ..Default::default() });
    driver.click_all(&["Games", "More", "Export all"]);
    let mut elsewhere = Driver::after("");
    (0..2).for_each(|_| elsewhere.open_file(&driver.browser.saved.1));
    for (field, value) in serde_json::from_str::<serde_json::Map<_, _>>(sample).unwrap() {
        assert_eq!(stored(&elsewhere, &field), value, "{field}");
    }
    examine(&mut elsewhere);
    assert_eq!(
        (stored(&elsewhere, "unexamined"), stored(&elsewhere, "mistakes").as_array().unwrap().len()),
        (json!([]), 2)
    );
}
