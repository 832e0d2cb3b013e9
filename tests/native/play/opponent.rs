use libtrax::board::view::{Device, Phase};
use libtrax::play::action::MoveBoxAction;
use libtrax::play::open_game::Step;
use libtrax::play::{Action, Environment};

use super::browser::RealEngine;
use super::driver::{DESKTOP, Driver, PHONE};

const SEED: &str = "setoption name Seed value";
const LEVEL: &str = "setoption name Level value";

/// A first visit, with the worker loaded.
fn first_visit() -> Driver {
    let mut driver = Driver::visit(DESKTOP, Environment::default());
    driver.say("ready");
    driver
}

/// The person has played `@0+` and `C1+`, and the computer `B1+` and `D1+`.
fn after_two_rounds() -> Driver {
    let mut driver = first_visit();
    for (own, reply) in [("@0+", "B1+"), ("C1+", "D1+")] {
        driver.enter(own);
        driver.answer(reply);
    }
    assert_eq!(driver.moves(), "@0+ B1+ C1+ D1+");
    driver
}

fn is_thinking(driver: &Driver) -> bool {
    !driver.find("data-thinking", "true").is_empty()
}

#[test]
fn on_a_first_visit_the_person_starts_against_level_one() {
    let mut driver = first_visit();
    assert_eq!([driver.terms(), driver.status()], ["You are White · Level 1", "Your turn, White"]);
    driver.enter("@0/");
    assert_eq!(driver.chips(), ["White You", "Computer Level 1"]);
    assert_eq!(driver.browser.last_told(LEVEL), Some("1"));
    assert_eq!(driver.browser.last_told("position"), Some("startpos moves @0/"));
    assert!(is_thinking(&driver) && driver.status().starts_with("Black is thinking"));
}

#[test]
fn a_friend_is_one_tap_away_and_so_is_the_computer() {
    let mut driver = first_visit();
    driver.click_all(&["Play a friend", "At this screen", "Start"]);
    assert_eq!(driver.chips(), ["White to move", "Black Type a name"]);
    driver.click("Home");
    driver.click("Play the computer");
    assert_eq!(driver.terms(), "You are White · Level 1");
}

#[test]
fn two_people_never_load_the_engine() {
    assert_eq!(Driver::after("@0+ B1+").browser.workers_started, 0);
}

#[test]
fn the_url_chooses_the_opponent_and_an_unknown_one_is_ignored() {
    for (value, chip) in
        [("human", "Type a name"), ("1", "Level 1"), ("10", "Level 10"), ("0", "Level 1"), ("11", "Level 1")]
    {
        assert_eq!(
            Driver::open(DESKTOP, &[("opponent", value)]).with("@0+ B1+").chips()[1],
            format!("{} {chip}", if value == "human" { "Black" } else { "Computer" })
        );
    }
}

#[test]
fn a_move_made_while_the_worker_loads_is_answered_once_it_is_ready() {
    let mut driver = Driver::visit(DESKTOP, Environment::default());
    driver.enter("@0+");
    assert!(driver.browser.told.is_empty());
    assert_eq!(driver.status(), "Black is thinking. The computer is loading.");
    driver.say("ready");
    driver.answer("B1/");
    assert_eq!(driver.moves(), "@0+ B1/");
}

#[test]
fn the_reply_waits_until_the_players_chain_has_landed_and_is_then_animated() {
    let mut driver = first_visit();
    driver.enter("@0/ @1/");
    driver.enter("C1+");
    driver.answer("A2+");
    assert!(driver.is_moving() && driver.status().contains("A2+ forced 2 tiles"));
    driver.enter("A3/");
    driver.say("bestmove D1+");
    let landed = driver.app.board_view().chain_end().expect("the move is animated");
    driver.wait(landed + 500.0 - driver.now);
    assert_eq!(driver.moves(), "@0/ @1/ C1+ A2+ A3/");
    driver.wait(200.0);
    assert_eq!(driver.moves(), "@0/ @1/ C1+ A2+ A3/ D1+");
    assert_eq!(driver.browser.timer, None);
}

#[test]
fn while_the_computer_is_to_move_the_board_takes_no_move() {
    let mut driver = first_visit();
    driver.enter("@0+");
    driver.wait(1000.0);
    let at = driver.point("B1", 0.0, 0.0);
    for device in [Device::Mouse, Device::Touch, Device::Touch] {
        driver.hover("B1", 0.0, 0.0);
        driver.tap(device, at);
        assert_eq!(driver.aimed(), None);
    }
    driver.press(&["ArrowDown", "ArrowRight", "+", "Enter"]);
    assert_eq!(driver.moves(), "@0+");
    driver.answer("B1/");
    driver.press(&["ArrowRight", "+", "Enter"]);
    assert_eq!(driver.moves(), "@0+ B1/ C1+");
}

#[test]
fn a_press_that_began_in_the_computers_turn_lays_nothing() {
    let mut driver = first_visit();
    driver.enter("@0+");
    driver.wait(1000.0);
    let at = driver.point("A2", 0.0, 0.0);
    driver.pointer(Device::Mouse, Phase::Down, at);
    driver.answer("B1/");
    driver.pointer(Device::Mouse, Phase::Up, at);
    assert_eq!(driver.moves(), "@0+ B1/");
}

#[test]
fn a_move_typed_too_early_is_explained_and_stays_in_the_box() {
    for (typed, expected) in [("A2+", "@0+ B1/ A2+"), ("A2+ A3+", "@0+ B1/ A2+ A3+")] {
        let mut driver = first_visit();
        driver.enter("@0+");
        driver.enter(typed);
        assert_eq!(driver.status(), "It is the computer’s turn. Wait for its move, then make yours.");
        driver.answer("B1/");
        assert_eq!(driver.find("name", "move")[0].attribute("value"), Some(typed));
        driver.act(Action::MoveBox(MoveBoxAction::Submit));
        assert_eq!(driver.moves(), expected);
    }
}

#[test]
fn undo_and_redo_go_to_the_players_turn() {
    let mut driver = after_two_rounds();
    for (button, moves) in
        [("Undo", "@0+ B1+"), ("Undo", ""), ("Redo", "@0+ B1+"), ("Redo", "@0+ B1+ C1+ D1+")]
    {
        driver.click(button);
        assert_eq!(driver.moves(), moves);
        assert!(driver.status().starts_with("Your turn"));
    }
}

#[test]
fn undo_a_new_game_or_another_opponent_stops_the_search_and_its_answer_is_never_played() {
    for (clicks, moves) in [
        (&["Undo"][..], "@0+ B1+ C1+ D1+"),
        (&["New", "Start"], ""),
        (&["Computer Level 1", "Someone here", "Done"], "@0+ B1+ C1+ D1+ A2+"),
        (&["Computer Level 1", "5 · Crafty", "Done"], "@0+ B1+ C1+ D1+ A2+"),
    ] {
        let mut driver = after_two_rounds();
        driver.enter("A2+");
        driver.browser.is_slow = true;
        clicks.iter().for_each(|words| driver.click(words));
        assert_eq!(driver.browser.told.last().unwrap(), "stop", "{clicks:?}");
        driver.say("bestmove E1+");
        driver.wait(2000.0);
        assert_eq!(driver.moves(), moves, "{clicks:?}");
    }
}

#[test]
fn an_answer_that_is_waiting_out_its_pause_is_dropped_by_undo() {
    let mut driver = first_visit();
    driver.enter("@0+");
    driver.say("bestmove B1+");
    driver.click("Undo");
    driver.enter("@0/");
    driver.wait(2000.0);
    assert_eq!(driver.moves(), "@0/");
}

#[test]
fn looking_back_leaves_the_computer_paused_until_it_is_asked() {
    let mut driver = after_two_rounds();
    driver.browser.told.clear();
    driver.click("1 @0+");
    driver.wait(60_000.0);
    assert!(driver.browser.told.is_empty() && !is_thinking(&driver));
    assert_eq!(driver.status(), "Black to move. The last move was @0+. The computer is paused.");
    driver.click("Play on from here");
    driver.answer("B1/");
    assert_eq!(driver.moves(), "@0+ B1/");
}

#[test]
fn coming_back_to_an_unanswered_move_gets_it_answered() {
    let mut driver = after_two_rounds();
    driver.enter("A2+");
    driver.press(&["Home", "End"]);
    driver.say("ready");
    driver.answer("E1+");
    assert_eq!(driver.moves(), "@0+ B1+ C1+ D1+ A2+ E1+");
}

#[test]
fn a_pasted_game_is_answered_if_the_computer_is_to_move_and_it_is_not_over() {
    let mut driver = first_visit();
    driver.enter(r"@0/ A0\ @1/");
    assert!(driver.browser.told.is_empty());
    assert_eq!(driver.status(), "White wins by a loop. 3 moves, 4 tiles.");
    driver.enter("@0+ B1+ C1+");
    driver.answer("D1/");
    assert_eq!(driver.moves(), "@0+ B1+ C1+ D1/");
}

#[test]
fn the_person_keeps_their_colour_when_black_starts() {
    let mut driver = first_visit();
    driver.open_new_game();
    driver.click_all(&["Black", "Start"]);
    assert_eq!(driver.chips(), ["Computer Level 1", "White You"]);
    driver.tap(Device::Touch, DESKTOP.rect().centre());
    assert_eq!(driver.browser.last_told("position"), Some("startpos"));
    driver.answer("@0/");
    assert!(driver.status().starts_with("Your turn, White"));
    driver.act(Action::Step(Step::Undo));
    assert_eq!(driver.moves(), "@0/");
}

#[test]
fn the_top_level_answers_within_two_seconds_unless_it_is_given_longer() {
    let mut driver = Driver::open(PHONE, &[("opponent", "10")]);
    driver.say("ready");
    driver.enter("@0+");
    assert_eq!(driver.browser.last_told("go"), Some("movetime 1800"));
    ["Computer Level 10", "15\u{A0}s"].into_iter().for_each(|words| driver.click(words));
    driver.say("ready");
    assert_eq!(driver.browser.last_told("go"), Some("movetime 14800"));
}

#[test]
fn a_computer_that_is_given_the_persons_seat_waits_to_be_asked() {
    let mut driver = first_visit();
    driver.open_new_game();
    driver.click_all(&["Start", "White You", "1 · First steps"]);
    driver.wait(2000.0);
    assert_eq!(driver.moves(), "");
    driver.click_all(&["Done", "Play on from here"]);
    driver.answer("@0+");
    assert_eq!(driver.moves(), "@0+");
}

#[test]
fn each_game_and_each_visit_has_its_own_seed() {
    let mut seeds = std::collections::BTreeSet::new();
    for seed in [1, 2] {
        let mut driver = Driver::visit(DESKTOP, Environment { seed, ..Default::default() });
        for _ in 0..3 {
            driver.say("ready");
            driver.enter("@0+");
            seeds.insert(driver.browser.last_told(SEED).expect("a seed is set").to_owned());
            driver.open_new_game();
            driver.click_all(&["Start"]);
        }
    }
    assert_eq!(seeds.len(), 6);
}

#[test]
fn the_real_engine_plays_itself_to_the_end_and_can_be_paused() {
    let (mut driver, mut engine) = (first_visit(), RealEngine::new());
    driver.open_new_game();
    driver.choose("white", "1 · First steps");
    ["Last to move loses", "Start"].into_iter().for_each(|words| driver.click(words));
    for moves in 1..=64 {
        let commands = std::mem::take(&mut driver.browser.told);
        engine.reply(&commands).iter().for_each(|line| driver.say(line));
        driver.wait(driver.browser.timer.expect("a move is due") - driver.now);
        assert_eq!(driver.app.board_view().board().move_count(), moves);
        if driver.app.board_view().outcome().is_some() {
            break;
        }
        driver.click("Pause");
        driver.say("ready");
        assert!(driver.browser.last_told("go").is_none() && driver.browser.timer.is_none());
        driver.click("Play on from here");
    }
    assert!(driver.status().contains(" wins"), "{}", driver.status());
}

#[test]
fn a_worker_that_fails_hangs_or_answers_illegally_is_started_again_and_the_game_kept() {
    let faults: [fn(&mut Driver); 4] = [
        Driver::fail_worker,
        |driver| driver.wait(15_000.0),
        |driver| driver.say("bestmove A1+"),
        |driver| driver.say("bestmove none"),
    ];
    for fault in faults {
        let mut driver = first_visit();
        driver.enter("@0+");
        fault(&mut driver);
        assert!(driver.status().starts_with("The computer has stopped"), "{}", driver.status());
        driver.wait(1000.0);
        driver.say("ready");
        assert_eq!(driver.browser.last_told(LEVEL), Some("1"));
        driver.answer("B1/");
        assert_eq!(driver.moves(), "@0+ B1/");
        assert!(driver.status().starts_with("Your turn"));
    }
}

#[test]
fn a_worker_that_never_loads_is_given_up_until_the_player_tries_again() {
    let mut driver = Driver::visit(DESKTOP, Environment::default());
    driver.enter("@0+");
    driver.wait(3_600_000.0);
    assert_eq!((driver.browser.workers_started, driver.browser.worker), (3, None));
    assert!(driver.status().starts_with("The computer cannot play") && !is_thinking(&driver));
    driver.click("Try again");
    driver.say("ready");
    driver.answer("B1/");
    assert_eq!(driver.moves(), "@0+ B1/");
}

#[test]
fn a_worker_that_fails_before_it_is_needed_is_started_when_it_is() {
    let mut driver = Driver::visit(DESKTOP, Environment::default());
    driver.fail_worker();
    driver.wait(60_000.0);
    assert_eq!((driver.status().as_str(), driver.browser.workers_started), ("Your turn, White", 1));
    driver.enter("@0+");
    driver.say("ready");
    driver.answer("B1/");
    assert_eq!(driver.moves(), "@0+ B1/");
}

#[test]
fn no_move_is_laid_while_a_player_is_being_chosen() {
    let mut driver = Driver::after("@0+");
    driver.click_all(&["Black to move", "1 · First steps"]);
    ["ready", "bestmove B1+"].into_iter().for_each(|line| driver.say(line));
    driver.wait(2000.0);
    assert_eq!(driver.moves(), "@0+");
    driver.click("Done");
    assert_eq!(driver.moves(), "@0+ B1+");
}

#[test]
fn colours_are_swapped_in_one_step() {
    let mut driver = after_two_rounds();
    driver.click_all(&["White You", "Swap colours"]);
    assert_eq!(driver.chips(), ["Computer Level 1", "Black You"]);
    driver.answer("E1+");
    assert!(driver.status().starts_with("Your turn, Black"));
}

#[test]
fn a_paused_game_between_computers_stays_paused_through_undo_and_redo() {
    let mut driver = after_two_rounds();
    driver.click_all(&["White You", "1 · First steps", "Done", "Play on from here"]);
    driver.answer("E1+");
    driver.click_all(&["Pause", "Undo", "Redo"]);
    assert!(!is_thinking(&driver) && driver.status().ends_with("The computer is paused."));
}

#[test]
fn playing_a_friend_keeps_the_level_for_later() {
    let mut driver = first_visit();
    driver.open_new_game();
    driver.click_all(&[
        "Start",
        "Computer Level 1",
        "5 · Crafty",
        "Done",
        "Home",
        "Play a friend",
        "At this screen",
        "Start",
    ]);
    let mut driver = driver.reloaded();
    driver.click_all(&["Home", "Play the computer"]);
    assert_eq!(driver.terms(), "You are White · Level 5");
}

#[test]
fn swapping_colours_after_a_result_starts_the_next_game() {
    let mut driver = Driver::open(DESKTOP, &[("opponent", "2")]).with("@0/ B1\\ A0+ B3/");
    driver.click_all(&["White You", "Swap colours"]);
    assert_eq!((driver.moves().as_str(), driver.chips()[1].as_str()), ("", "Black You"));
    driver.click("Games");
    assert!(driver.rows()[0].starts_with("You – Computer (2) | Black wins"), "{:?}", driver.rows());
}

#[test]
fn moves_typed_for_both_sides_against_the_computer_are_only_tried() {
    let mut driver = Driver::open(DESKTOP, &[("opponent", "2")]).with("@0+ A0/ @1+ A0+ @2+ B3+");
    driver.enter("C0/ C0+ D2\\");
    assert!(driver.status().starts_with("White wins"));
    driver.click("Games");
    assert!(driver.rows()[0].contains("Unfinished"), "{:?}", driver.rows());
}

#[test]
fn the_top_level_thinks_about_the_reply_that_it_expects_only_if_that_is_turned_on() {
    let mut driver = Driver::open(DESKTOP, &[("opponent", "10")]);
    driver.say("ready");
    driver.enter("@0+");
    driver.say("info depth 9 score cp 3 pv B1/ A2+ C1+");
    driver.answer("B1/");
    assert_eq!(driver.browser.last_told("position"), Some("startpos moves @0+"));
    driver.click_all(&["Computer Level 10", "Think during my turn too", "Done"]);
    assert_eq!(driver.browser.last_told("position"), Some("startpos moves @0+ B1/ A2+"));
    assert!(driver.status().starts_with("Your turn") && !is_thinking(&driver));

    driver.browser.is_slow = true;
    driver.enter("A2+");
    driver.say("bestmove C1+");
    driver.wait(1000.0);
    assert_eq!(
        (driver.moves().as_str(), driver.browser.last_told("go")),
        ("@0+ B1/ A2+", Some("movetime 1800"))
    );
    assert_eq!(driver.browser.workers_started, 1);
    assert!(driver.browser.storage["trax.settings"].contains(r#""ponder":true"#));
}

#[test]
fn the_top_level_answers_sooner_only_when_it_has_guessed_the_move() {
    for (thought, played, time) in
        [(1000.0, "A2+", "movetime 800"), (9000.0, "A2+", "movetime 225"), (9000.0, "A0+", "movetime 1800")]
    {
        let mut driver = Driver::open(DESKTOP, &[("opponent", "10")]);
        driver.say("ready");
        driver.enter("@0+");
        driver.click_all(&["Computer Level 10", "Think during my turn too", "Done"]);
        driver.say("info depth 9 score cp 3 pv B1/ A2+ C1+");
        driver.answer("B1/");
        driver.wait(thought);
        driver.browser.is_slow = true;
        driver.enter(played);
        driver.say("bestmove C1+");
        assert_eq!(driver.browser.last_told("go"), Some(time));
    }
}
