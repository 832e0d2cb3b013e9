//! Two features that meet: a reload and an Undo, a hint and a clock, the explorer and the game under it.

use libtrax::play::request::Request;
use libtrax::play::{Action, Calendar, Environment};
use libtrax::text::Day;

use super::driver::{DESKTOP, Driver, PHONE};
use super::local_match::{texts, timed};
use super::progress::{against_level_one, shown, solve};
use super::training::{follow, play, said, serve, stored};

const BLACK_WINS: &str = r"@0/ B1\ A0+ B3/";
const EXPLORE: [&str; 3] = ["Games", "More", "Explore openings"];

/// The ways of leaving a game and coming back to it.
const RETURNS: [fn(Driver) -> Driver; 3] = [
    |driver| driver.reloaded(),
    |mut driver| {
        driver.click_all(&["Home", "Go on with your game"]);
        driver
    },
    |mut driver| {
        driver.click_all(&EXPLORE);
        driver.wait(9_000.0);
        driver.go(-2);
        driver
    },
];

fn next_day(driver: &Driver, days: u32) -> Calendar {
    let Calendar { milliseconds, today } = driver.calendar;
    Calendar {
        milliseconds: milliseconds + u64::from(days) * Calendar::DAY,
        today: Day { day: today.day + days, ..today },
    }
}

#[test]
fn an_undo_is_still_an_undo_after_coming_back() {
    for come_back in RETURNS {
        let mut driver = Driver::after(r"@0/ B1\ C1+");
        driver.click("Undo");
        let mut driver = come_back(driver);
        driver.enter("A0+");
        driver.enter("B3/");
        driver.click("Games");
        assert!(driver.rows()[0].contains("Black wins by a loop"), "{:?}", driver.rows());
    }
}

#[test]
fn a_paused_clock_keeps_its_time_and_its_pause_after_coming_back() {
    for come_back in RETURNS {
        let mut driver = timed("@0+ B1+");
        driver.wait(20_000.0);
        driver.click("Pause");
        let mut driver = come_back(driver);
        driver.wait(9_000.0);
        assert_eq!(texts(&driver, "clock"), ["4:40", "5:00"]);
    }
}

#[test]
fn a_match_keeps_its_score_clocks_and_names_between_two_games() {
    for come_back in RETURNS {
        let mut driver = timed(BLACK_WINS);
        driver.fill("White’s name", "Ann");
        driver.fill("Black’s name", "Bob");
        driver.click("Play again");
        let driver = come_back(driver);
        assert_eq!([texts(&driver, "tally"), texts(&driver, "clock")], [["1", "0"], ["5:00", "5:00"]]);
        assert!(
            driver.chips()[0].starts_with("Bob") && driver.chips()[1].starts_with("Ann"),
            "{:?}",
            driver.chips()
        );
    }
}

#[test]
fn a_paused_game_between_computers_stays_paused() {
    for come_back in RETURNS {
        let mut driver = Driver::visit(DESKTOP, Environment::default()).with("@0+ B1+");
        driver.click_all(&["White You", "2 · Gentle", "Done", "Play on from here", "Pause"]);
        assert!(come_back(driver).status().ends_with("The computer is paused."));
    }
}

#[test]
fn a_flag_falls_under_a_hint_and_under_the_guard() {
    let covers: [fn(&mut Driver); 2] = [|driver| driver.click("Hint"), |driver| driver.enter("A0+")];
    for cover in covers {
        let mut driver = timed(r"@0/ B1\");
        driver.click_all(&["Settings", "Warn me before a move that loses at once", "Close"]);
        cover(&mut driver);
        driver.wait(20_000.0);
        assert_eq!(texts(&driver, "clock"), ["4:40", "5:00"]);
        driver.wait(280_000.0);
        assert!(driver.status().starts_with("Black wins on time"), "{}", driver.status());
        driver.enter("A2+");
        assert!(driver.reloaded().status().starts_with("Black wins on time"));
    }
}

#[test]
fn a_move_in_a_pause_earns_its_increment_and_one_after_undo_is_timed() {
    let mut driver = timed("@0+ B1+");
    driver.click("Pause");
    driver.enter("C1+");
    assert_eq!(texts(&driver, "clock"), ["5:03", "5:00"]);
    driver.click("Undo");
    driver.wait(10_000.0);
    assert_eq!(texts(&driver, "clock"), ["4:50", "5:00"]);
}

#[test]
fn the_editor_keeps_its_tiles_after_close() {
    let mut driver = Driver::open(PHONE, &[]);
    driver.click("Who won?");
    driver.press(&["ArrowUp", "Enter"]);
    let tiles = |driver: &Driver| driver.app.board_view().layout().map(|shown| shown.layout.tiles().len());
    for request in [Request::Share, Request::Help] {
        driver.act(request.into());
        driver.click("Close");
        if tiles(&driver).is_none() {
            driver = driver.reloaded();
            driver.click("Who won?");
        }
        assert_eq!(tiles(&driver), Some(1));
    }
}

#[test]
fn the_explorer_takes_typed_moves_keeps_its_line_and_shares_it_without_saving() {
    let mut driver = Driver::after("@0/");
    driver.click_all(&EXPLORE);
    driver.enter("@0+ B1+ C1+");
    let mut driver = driver.reloaded();
    driver.act(Request::Explore(None).into());
    assert_eq!(driver.moves(), "@0+ B1+ C1+");
    driver.click_all(&["Share", "Copy the link"]);
    let mut friend = Driver::after("");
    friend.follow_link(&driver.browser.sent);
    assert_eq!((friend.moves().as_str(), driver.stored_games()), ("@0+ B1+ C1+", vec!["@0/".to_owned()]));
}

#[test]
fn a_file_that_is_dropped_after_an_abandoned_chooser_is_opened_as_a_game() {
    let mut driver = Driver::after("");
    driver.click_all(&EXPLORE);
    driver.click("Open an archive");
    driver.open_file("@0+ B1+");
    assert_eq!(driver.stored_games(), ["@0+ B1+"]);
}

#[test]
fn a_win_stays_a_win_against_its_level() {
    let mut driver = against_level_one(["@0/", "@1/"], r"A0\");
    driver.click_all(&[
        "Computer Level 1",
        "10 · Full strength",
        "Close",
        "Share the result",
        "Share with a picture",
    ]);
    assert!(driver.browser.sent.contains("level 1!"), "{}", driver.browser.sent);
    driver.click_all(&["Close", "Games"]);
    assert!(driver.rows()[0].starts_with("You – Computer (1)"), "{:?}", driver.rows());
}

#[test]
fn the_list_of_puzzles_after_a_run_starts_no_run_when_it_is_reloaded() {
    let mut driver = follow(Driver::after(""), "#puzzle=run");
    driver.wait(180_000.0);
    driver.click("More puzzles");
    let mut driver = driver.reloaded();
    serve(&mut driver);
    assert_eq!(said(&driver, "id", "dialog-title"), "Puzzles");
}

#[test]
fn the_puzzle_of_the_day_counts_for_its_day_when_it_is_reloaded_after_midnight() {
    let driver = follow(Driver::after(""), "#puzzle=daily");
    let puzzle = shown(&driver);
    let mut driver = driver.reloaded_on(next_day(&driver, 1));
    serve(&mut driver);
    assert_eq!(shown(&driver), puzzle);
    solve(&mut driver);
    assert!(stored(&driver, "rating").is_null() && stored(&driver, "streak") == 1);
}

#[test]
fn an_old_tabs_puzzle_of_the_day_leaves_the_streak() {
    let mut old = follow(Driver::after(""), "#puzzle=daily");
    let mut latest = old.new_tab();
    for _ in 0..2 {
        latest = follow(latest.reloaded_on(next_day(&latest, 1)), "#puzzle=daily");
        solve(&mut latest);
    }
    super::tabs::tell(&latest, &mut old);
    old.calendar = latest.calendar;
    solve(&mut old);
    assert!(stored(&old, "streak").as_u64() >= Some(2), "{}", stored(&old, "streak"));
}

#[test]
fn a_puzzle_that_a_link_names_is_not_rated() {
    let mut driver = follow(Driver::after(""), "#puzzle=011d90");
    solve(&mut driver);
    assert!(driver.status().starts_with("Solved!") && stored(&driver, "rating").is_null());
}

#[test]
fn the_first_lesson_takes_any_tile_praises_only_the_learner_and_is_followed_by_the_second() {
    let mut driver = follow(Driver::after(""), "#lesson=tracks");
    play(&mut driver, "@0/");
    driver.click("Continue");
    play(&mut driver, r"A0\");
    assert!(driver.status().starts_with("Good move!"), "{}", driver.status());
    driver.click_all(&["Continue", "Show me"]);
    driver.wait(5000.0);
    assert!(driver.status().starts_with("Here is how it’s done. Both tracks"), "{}", driver.status());
    driver.act(Action::Close);
    driver.click("Keep learning");
    assert_eq!(driver.fragment(), "#lesson=forced");
}

#[test]
fn notation_is_shown_only_to_those_who_ask() {
    let has_notation = |driver: &Driver| {
        driver.app.board_view().shows_coordinates() || !driver.find("class", "moves").is_empty()
    };
    let mut driver = Driver::open(DESKTOP, &[]);
    driver.act(Action::Lay(driver.app.board_view().board().legal_moves()[..1].to_vec()));
    assert!(!has_notation(&driver));
    driver.click_all(&["More", "Review"]);
    assert!(has_notation(&driver));
    driver.click("Close");
    assert!(!has_notation(&driver));
    driver.press(&["ArrowUp"]);
    assert!(has_notation(&driver));
}

#[test]
fn the_room_that_is_left_is_said_until_the_game_is_over() {
    let room = |moves| said(&Driver::after(moves), "class", "room");
    assert_eq!(room("@0+ B1+"), "Room for 6 more columns and 7 more rows");
    assert_eq!(room(BLACK_WINS), "");
    let mut driver = Driver::after("");
    driver.enter("@0+ B1+ C1+ D1+ E1+ F1+ G1+ H1/ A2+ A3+ A4+ A5+ A6+ A7+ A8/");
    assert_eq!(said(&driver, "class", "room"), "All four edges are fixed");
}

#[test]
fn a_phones_review_says_who_is_to_move() {
    let preferences = libtrax::play::Preferences { is_compact: true, ..Default::default() };
    let mut driver = Driver::visit(PHONE, Environment { preferences, ..Default::default() }).with("@0+ B1+");
    driver.click_all(&["More", "Review", "Engine"]);
    super::advice::think_once(&mut driver);
    assert!(driver.status().contains("White to move"), "{}", driver.status());
}

#[test]
fn someone_who_has_played_with_the_usual_level_of_their_day_keeps_it() {
    let game = include_str!("samples/game-1.json").replace(r#""5""#, r#""2""#);
    let storage = vec![("trax.game.00000000000000a1".to_owned(), game)];
    let mut driver = Driver::visit(DESKTOP, Environment { storage, ..Default::default() });
    driver.click_all(&["New", "Start"]);
    assert_eq!(driver.chips()[1], "Computer Level 2");
}
