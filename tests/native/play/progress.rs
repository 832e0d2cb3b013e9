//! The reasons to come back: the rating, the puzzle of the day, the run, the ladder, and carrying them elsewhere.

use libtrax::coach::puzzle::{Grade, Puzzle, Theme};
use libtrax::play::{Calendar, Environment};
use libtrax::record::{Reader, write_game};
use libtrax::rules::Rules;
use libtrax::text::Day;
use serde_json::json;

use super::driver::{DESKTOP, Driver};
use super::training::{PUZZLES, WIN_IN_ONE, follow, play, said, serve, stored};

pub fn shown(driver: &Driver) -> Puzzle {
    let line = PUZZLES.lines().find(|line| line.contains(&format!(", {},", driver.moves())));
    Puzzle::read_all(line.expect("a puzzle is on the board")).unwrap().remove(0)
}

pub fn solve(driver: &mut Driver) {
    let puzzle = shown(driver);
    let mut attempt = libtrax::coach::puzzle::Attempt::new(&puzzle);
    let mut engine = libtrax::engine::Engine::new();
    while let Some(chosen) = attempt.solution() {
        play(driver, &libtrax::record::Notation::of(chosen, attempt.board()).to_string());
        crate::coach::puzzles::try_move(&mut attempt, chosen, &mut engine);
    }
}

fn on_day(driver: &Driver, day: u32) -> Driver {
    let mut later =
        driver.reloaded_on(Calendar { today: Day { day, ..driver.calendar.today }, ..driver.calendar });
    serve(&mut later);
    follow(later, "#puzzle=daily")
}

#[test]
fn a_flawless_solver_meets_a_hard_puzzle_within_ten() {
    let mut driver = follow(Driver::after(""), "#puzzle=rated");
    assert_eq!(shown(&driver).grade(), Grade::Easy);
    let is_hard = |_| {
        solve(&mut driver);
        driver.click("Next puzzle");
        shown(&driver).grade() == Grade::Hard
    };
    assert!((2..=10).any(is_hard));
}

#[test]
fn puzzles_are_chosen_by_theme_and_difficulty() {
    let mut driver = Driver::after("");
    driver.click("Puzzles");
    serve(&mut driver);
    driver.click_all(&["Hard", "Defence 0 solved"]);
    assert_eq!((shown(&driver).grade(), shown(&driver).themes), (Grade::Hard, vec![Theme::Defence]));
    solve(&mut driver);
    assert!(driver.status().starts_with("Solved!"), "{}", driver.status());
}

#[test]
fn a_theme_with_few_easy_puzzles_goes_on_to_harder_ones() {
    let mut driver = Driver::after("");
    driver.click("Puzzles");
    serve(&mut driver);
    driver.click_all(&["Easy", "Quiet moves"]);
    let first = shown(&driver);
    solve(&mut driver);
    driver.click("Next puzzle");
    assert_ne!(shown(&driver), first);
}

#[test]
fn a_missed_puzzle_can_be_tried_again_until_it_is_solved() {
    let mut driver = follow(Driver::after(""), WIN_IN_ONE);
    driver.click("Show me");
    assert_eq!(stored(&driver, "missed"), json!(["zxs5jd"]));
    let mut driver = follow(driver, "#puzzle=missed");
    solve(&mut driver);
    assert_eq!(stored(&driver, "missed"), json!([]));
}

#[test]
fn the_puzzle_of_the_day_is_not_rated_keeps_a_streak_and_is_shared_without_its_answer() {
    let mut driver = follow(Driver::after(""), "#puzzle=daily");
    solve(&mut driver);
    let mut driver = on_day(&driver, 10);
    driver.click("Hint");
    solve(&mut driver);
    driver.click("Share the result");
    assert_eq!(driver.browser.sent, "Trax · Puzzle of the day #69\n💡🟩\nStreak: 2 days\n#puzzle=zxs5jd");
    assert!(stored(&driver, "rating").is_null());
    let mut driver = on_day(&driver, 15);
    solve(&mut driver);
    assert_eq!(stored(&driver, "streak"), 1);
    let mut driver = on_day(&driver, 16);
    driver.click("Show me");
    assert!(!driver.status().contains("in a row"), "{}", driver.status());
}

#[test]
fn a_run_ends_after_three_minutes_and_keeps_the_best() {
    let mut driver = follow(Driver::after(""), "#puzzle=run");
    (0..3).for_each(|_| solve(&mut driver));
    driver.wait(180_000.0);
    assert!(driver.status().starts_with("Time is up! You solved 3."), "{}", driver.status());
    driver.click("Run again");
    driver.wait(180_000.0);
    assert!(driver.status().contains("Your best is 3"), "{}", driver.status());
}

pub fn against_level_one(own: [&str; 2], answer: &str) -> Driver {
    let mut driver = Driver::open(DESKTOP, &[("opponent", "1")]);
    driver.say("ready");
    driver.enter(own[0]);
    driver.answer(answer);
    driver.enter(own[1]);
    driver.wait(5000.0);
    driver
}

#[test]
fn a_win_offers_the_next_level_and_the_ladder_remembers_it() {
    let mut driver = against_level_one(["@0/", "@1/"], r"A0\");
    assert_eq!(said(&driver, "class", "verdict"), "You win!");
    assert_eq!(said(&driver.reloaded(), "data-beaten", "true"), "1");
    driver.click_all(&["Share the result", "Share with a picture"]);
    assert!(driver.browser.sent.starts_with("Trax · I beat the computer at level 1!\n#"));
    driver.click("Close");
    driver.fill("White’s name", "Mia");
    driver.click("Try level 2");
    assert_eq!((driver.moves().as_str(), driver.find("class", "verdict").len()), ("", 0));
    assert_eq!(driver.chips(), ["Mia You", "Computer Level 2"]);
}

#[test]
fn the_lowest_level_that_has_played_is_the_one_that_is_beaten() {
    let mut driver = Driver::open(DESKTOP, &[("opponent", "1")]).with(r"@0/ A0\");
    driver.click_all(&["Computer Level 1", "9 · Master", "Done"]);
    let mut driver = driver.reloaded();
    play(&mut driver, "@1/");
    assert_eq!([said(&driver, "class", "verdict"), said(&driver, "data-beaten", "true")], ["You win!", "1"]);
}

#[test]
fn the_frozen_progress_is_exported_with_the_games_and_added_elsewhere() {
    let sample = include_str!("samples/progress-1-whole.json");
    let storage = vec![("trax.progress".to_owned(), sample.to_owned())];
    let mut driver = Driver::visit(DESKTOP, Environment { storage, ..Default::default() }).with("@0+");
    driver.click_all(&["Games", "More", "Export all"]);
    let mut elsewhere = Driver::after("");
    elsewhere.open_file(&driver.browser.saved.1);
    for (field, value) in serde_json::from_str::<serde_json::Map<_, _>>(sample).unwrap() {
        assert_eq!(stored(&elsewhere, &field), value, "{field}");
    }
    assert_eq!(elsewhere.moves(), "@0+");
    let read = Reader::new(driver.browser.saved.1.as_bytes(), Rules::default()).next().unwrap().unwrap();
    assert!(!write_game(&read).contains("progress"));
}
