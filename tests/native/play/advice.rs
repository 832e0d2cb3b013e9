use libtrax::board::view::Device;
use libtrax::play::open_game::GameOptions;
use libtrax::play::{Action, Environment};
use libtrax::record::Notation;
use libtrax::rules::Colour;

use super::browser::RealEngine;
use super::driver::{DESKTOP, Driver};
use super::training::follow;

/// Frozen: visitors' browsers hold text like this.
const SETTINGS: &str = include_str!("samples/settings-1-advice.json");

/// Black has an attack, and White is to move.
pub const ATTACKED: &str = r"@0/ B1\";
pub const IGNORED: &str = r"@0/ B1\ A0+";
/// White's last move has allowed two attacks at once.
pub const BEFORE_L: &str = r"@0+ A0/ A0\ A0+ @1\ C3\ A2+";

/// The real engine answers the last request, by counting positions in place of time.
pub fn think_once(driver: &mut Driver) {
    driver.say("ready");
    let (searches, mut commands): (Vec<String>, Vec<String>) =
        driver.browser.told.iter().cloned().partition(|command| command.starts_with("go "));
    assert!(!searches.is_empty(), "the engine has been asked nothing");
    commands.push("go nodes 20000".to_owned());
    RealEngine::new().reply(&commands).iter().for_each(|line| driver.say(line));
}

fn guarded(moves: &str) -> Driver {
    let mut driver = Driver::after(moves);
    driver.click_all(&["Settings", "Warn me before a move that loses at once"]);
    driver.act(Action::Close);
    driver
}

fn attackers(driver: &Driver) -> Vec<Colour> {
    driver.app.board_view().marks.attacks.iter().map(|attack| attack.colour).collect()
}

pub fn previewed(driver: &Driver) -> Option<String> {
    let table = driver.app.board_view();
    Some(Notation::of(table.marks.preview?, table.board()).to_string())
}

pub fn winner(driver: &Driver) -> Option<Colour> {
    driver.app.board_view().outcome()?.winner()
}

#[test]
fn attacks_are_marked_and_named_only_when_asked_for() {
    let mut driver = Driver::after(ATTACKED);
    let unmarked = driver.scene();
    driver.click("Attacks");
    assert_eq!(attackers(&driver), [Colour::Black]);
    assert!(driver.scene() != unmarked && driver.status().contains("Black attacks at"));
    assert_eq!(attackers(&driver.reloaded()), [Colour::Black]);
    driver.click("Attacks");
    assert_eq!(driver.scene(), unmarked);
}

#[test]
fn turning_attacks_on_in_a_quiet_position_says_why_nothing_is_marked() {
    for (moves, notice) in [("@0+", "Nobody is attacking now. You will see it when they do."), (ATTACKED, "")]
    {
        let mut driver = Driver::after(moves);
        driver.click("Attacks");
        assert_eq!(driver.notices(), notice);
        driver.click("Attacks");
        assert_eq!(driver.notices(), "");
    }
}

#[test]
fn stored_settings_show_attacks_to_one_player_and_turn_the_guard_on() {
    let storage = vec![("trax.settings".to_owned(), SETTINGS.to_owned())];
    let mut driver = Driver::visit(DESKTOP, Environment { storage, ..Default::default() }).with(ATTACKED);
    assert_eq!(attackers(&driver), [Colour::Black]);
    driver.enter("A0+");
    driver.click("Play it anyway");
    assert_eq!((driver.moves().as_str(), attackers(&driver)), (IGNORED, vec![]));
}

#[test]
fn a_hint_gives_the_cell_and_then_the_move_with_its_reason() {
    let mut driver = Driver::after(ATTACKED);
    driver.click("Hint");
    think_once(&mut driver);
    assert_eq!((driver.app.board_view().marks.rings.len(), previewed(&driver)), (1, None));
    assert!(driver.status().starts_with("Hint. Look at"));
    driver.click("Hint");
    let hinted = previewed(&driver).unwrap();
    assert_eq!(driver.status(), format!("Hint. {hinted} stops Black’s loop."));
    driver.click("Play this move");
    assert_eq!(driver.moves(), format!("{ATTACKED} {hinted}"));
    assert!(driver.app.board_view().marks.rings.is_empty());
}

#[test]
fn a_hint_names_colours_as_they_are_on_the_screen() {
    let mut driver = Driver::after("");
    let players = GameOptions::default().seats.between_people();
    driver.start_game(GameOptions { starter: Colour::Black, seats: players, ..GameOptions::default() });
    driver.enter("@0/");
    driver.enter(r"B1\");
    driver.click_all(&["Hint", "Hint"]);
    think_once(&mut driver);
    assert!(driver.status().ends_with("stops White’s loop."), "{}", driver.status());
}

#[test]
fn a_hint_that_comes_after_the_move_is_dropped() {
    let mut driver = Driver::after(ATTACKED);
    driver.click("Hint");
    driver.say("ready");
    driver.enter("A0+");
    driver.say("bestmove B3/");
    assert!(driver.app.board_view().marks.rings.is_empty() && driver.status().starts_with("Black to move"));
}

#[test]
fn a_failed_engine_is_reported_and_can_be_tried_again() {
    let mut driver = Driver::after(ATTACKED);
    driver.click("Hint");
    for _ in 0..3 {
        driver.fail_worker();
        driver.wait(1000.0);
    }
    assert_eq!(driver.find("data-tone", "refusal").len(), 1);
    driver.click("Try again");
    think_once(&mut driver);
    assert!(driver.status().starts_with("Hint. Look at"));
}

#[test]
fn the_guard_shows_the_loss_and_leaves_the_game_as_it_was() {
    let mut driver = guarded(ATTACKED);
    driver.enter("A0+");
    driver.tap(Device::Touch, driver.point("A1", 0.0, 0.0));
    driver.wait(5000.0);
    assert_eq!(
        driver.status(),
        "Careful, that move loses. White does not stop the attack. Black could then complete a loop, like this."
    );
    assert_eq!((winner(&driver), driver.stored_games()), (Some(Colour::Black), vec![ATTACKED.to_owned()]));
    driver.click("Choose another");
    assert_eq!(driver.moves(), ATTACKED);
    driver.enter("A2+");
    assert_eq!(driver.move_list(), r"1 @0/ 2 B1\ 3 A2+");
}

#[test]
fn the_guard_warns_of_completing_the_opponents_loop() {
    let mut driver = guarded(ATTACKED);
    driver.enter(r"A2\");
    assert!(driver.status().ends_with("It would complete Black’s loop, like this."));
    driver.press(&["Escape"]);
    assert_eq!(driver.moves(), ATTACKED);
}

#[test]
fn the_guard_is_silent_when_every_move_loses() {
    let mut driver = guarded(BEFORE_L);
    driver.click_all(&["Hint", "Hint"]);
    think_once(&mut driver);
    assert!(driver.status().contains("wins in 2 moves. In an L"), "{}", driver.status());
    driver.click("Play this move");
    let board = driver.app.board_view().board();
    driver.enter(&Notation::of(board.legal_moves()[0], board).to_string());
    assert_eq!(driver.stored_games()[0].split(' ').count(), 9);
}

#[test]
fn advice_rests_during_a_puzzle_and_returns_with_the_game() {
    let mut driver = Driver::after(ATTACKED);
    driver.click_all(&["Attacks", "More", "Review"]);
    think_once(&mut driver);
    let marks = driver.app.board_view().marks.clone();
    let mut driver = follow(driver, "#puzzle=zxs5jd");
    assert_ne!(driver.moves(), ATTACKED);
    assert_eq!((attackers(&driver), previewed(&driver)), (vec![], None));
    driver.click("My game");
    assert_eq!(driver.app.board_view().marks, marks);
}

#[test]
fn analysis_hint_and_review_call_a_position_a_draw_only_when_that_is_proven() {
    let mut board = crate::games::game_ending_by(libtrax::rules::Reason::NoMoves);
    board.undo();
    let ending = libtrax::record::write_moves(board.moves());
    for (moves, is_proven) in [(ending.as_str(), true), ("@0+ B1+", false)] {
        for buttons in [["Hint", "Hint"], ["More", "Review"]] {
            let mut driver = Driver::after(moves);
            driver.click_all(&buttons);
            think_once(&mut driver);
            assert_eq!(driver.status().contains("draw with best play"), is_proven, "{}", driver.status());
        }
    }
}

#[test]
fn a_hint_says_when_every_move_loses() {
    let mut driver = Driver::after(&format!("{BEFORE_L} {}", winning_move(BEFORE_L)));
    driver.click("Hint");
    think_once(&mut driver);
    assert!(driver.status().contains("every move loses"), "{}", driver.status());
}

fn winning_move(moves: &str) -> Notation {
    let board = crate::games::board_after(libtrax::rules::Rules::default(), moves);
    Notation::of(libtrax::coach::Prover::new(&board).fastest_win(3).unwrap(), &board)
}
