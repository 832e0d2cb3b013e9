//! Live games, as two players and a watcher see them.

use libtrax::play::effect::SocketEvent;
use libtrax::play::event::{LiveEvent, StorageEvent};
use libtrax::play::open_game::Step;
use libtrax::play::request::Request;
use libtrax::play::widgets::element::{Element, Trigger};
use libtrax::play::{Action, Effect, Environment, Settings};

use super::always::check_presses;
use super::browser::{live_event, new_token, storage_event};
use super::driver::{Driver, PHONE, action_of, descendants, text};
use super::network::{Network, no_rooms};

pub const ANN: usize = 0;
pub const BOB: usize = 1;
pub const THIRD: usize = 2;
pub const INVITE: &str = "Make the invitation";
pub const BLACK_WINS: &str = r"@0/ B1\ A0+ B3/";

/// Ann has invited someone, as White and with these further choices.
pub fn invited(choices: &[&str]) -> (Network, String) {
    let mut network = Network::new(3);
    network.click(ANN, &["Play a friend", "Far away", "White"]);
    network.on(ANN, |ann| ann.fill("Your name, if you like", "Ann"));
    network.click(ANN, &[choices, &[INVITE, "Copy the invitation"]].concat());
    let link = network.pages[ANN].browser.sent.clone();
    (network, link)
}

pub fn join(network: &mut Network, link: &str) {
    network.on(BOB, |bob| bob.follow_link(link));
    network.on(BOB, |bob| bob.fill("Your name, if you like", "Bob"));
    network.click(BOB, &["Join the game"]);
}

pub fn playing(choices: &[&str], moves: &str) -> Network {
    let (mut network, link) = invited(choices);
    join(&mut network, &link);
    play(&mut network, moves);
    network
}

/// Ann has White.
pub fn play(network: &mut Network, moves: &str) {
    for text in moves.split_whitespace() {
        let ply = network.pages[ANN].moves().split_whitespace().count();
        network.on(ply % 2, |driver| driver.enter(text));
    }
}

pub fn seats(driver: &Driver) -> Vec<String> {
    let words = |seat: &Element| {
        let parts = descendants(seat)
            .into_iter()
            .filter(|it| matches!(it.attribute("class"), Some("who" | "clock" | "tally")));
        Vec::from_iter(
            parts.map(|part| part.attribute("data-points").map_or_else(|| text(&part), str::to_owned)),
        )
        .join(" | ")
    };
    let seats = driver.find("class", "seat");
    seats.iter().map(words).collect()
}

pub fn rows(network: &mut Network, page: usize) -> Vec<String> {
    network.click(page, &["Games"]);
    let rows = network.pages[page].rows();
    network.on(page, |driver| _ = driver.act(Action::Close));
    rows
}

#[test]
fn an_invitation_greets_takes_no_seat_until_a_tap_and_a_third_person_watches() {
    let (mut network, link) = invited(&["5\u{A0}+\u{A0}3"]);
    assert_eq!(network.pages[ANN].status(), "Waiting for your friend. 8 × 8 · 5 min + 3 s · You are White");
    network.on(THIRD, |third| third.follow_link(&link));
    assert_eq!(
        network.pages[THIRD].status(),
        "Ann invites you to play Trax. 8 × 8 · 5 min + 3 s · You are Black"
    );
    join(&mut network, &link);
    assert_eq!(seats(&network.pages[BOB]), ["Ann connected | 5:00", "Bob You | 5:00"]);
    assert!(network.pages[THIRD].status().ends_with("You are watching."));
    assert!(!network.pages[THIRD].browser.storage.keys().any(|key| key.starts_with("trax.live.")));
    play(&mut network, BLACK_WINS);
    assert!(network.pages[BOB].status().starts_with("Black wins by a loop."));
    assert_eq!(text(&network.pages[BOB].find("class", "verdict")[0]), "You win!");
    assert_eq!(network.pages[THIRD].moves(), BLACK_WINS);
}

#[test]
fn a_finished_game_is_saved_once_and_can_be_reviewed() {
    let mut network = playing(&[], BLACK_WINS);
    network.reload(ANN);
    assert_eq!(network.pages[ANN].stored_games(), [BLACK_WINS]);
    assert!(rows(&mut network, ANN)[0].starts_with("Ann – Bob | Black wins by a loop"));
    assert!(network.pages[BOB].buttons().contains(&"Review".to_owned()));
    network.click(ANN, &["See where it went wrong", "Full review"]);
    assert_eq!(
        (network.pages[ANN].find("class", "tabs").len(), network.pages[ANN].stored_games().len()),
        (1, 1)
    );
}

#[test]
fn a_rematch_changes_the_colours_and_keeps_the_score() {
    let mut network = playing(&[], BLACK_WINS);
    network.click(ANN, &["Rematch"]);
    assert!(network.pages[BOB].status().ends_with("Ann wants a rematch."));
    network.click(BOB, &["Accept"]);
    network.on(BOB, |bob| bob.enter("@0+"));
    network.reload(ANN);
    assert_eq!(
        (network.pages[ANN].moves(), seats(&network.pages[ANN])),
        ("@0+".into(), vec!["1 | Bob connected".into(), "0 | Ann You".into()])
    );
    assert_eq!(
        network.pages[ANN].browser.storage.keys().filter(|key| key.starts_with("trax.live.")).count(),
        1
    );
}

#[test]
fn takebacks_draws_and_resigning_need_a_second_word() {
    let mut network = playing(&[], "@0+ B1+ C1+");
    network.click(ANN, &["Take back"]);
    network.click(BOB, &["Decline"]);
    assert_eq!(network.pages[ANN].notices(), "Your offer was declined.");
    play(&mut network, "D1+ E1+");
    network.click(ANN, &["Take back"]);
    network.click(BOB, &["Accept"]);
    assert_eq!([ANN, BOB].map(|page| network.pages[page].moves()), ["@0+ B1+ C1+ D1+"; 2]);
    network.click(BOB, &["Resign", "Keep playing", "Draw"]);
    assert!(network.pages[ANN].status().contains("Bob offers a draw."));
    network.click(ANN, &["Accept"]);
    assert!(network.pages[BOB].status().starts_with("Draw by agreement"));
}

#[test]
fn a_move_shows_at_once_and_is_sent_after_a_silent_cut_and_a_reload() {
    let mut network = playing(&[], "@0+ B1+");
    network.offline = vec![ANN];
    network.drop_sockets_of(ANN);
    assert!(network.pages[BOB].status().ends_with("Ann is disconnected."));
    network.on(ANN, |ann| ann.enter("C1+"));
    network.wait(8_000.0);
    assert_eq!([ANN, BOB].map(|page| network.pages[page].moves()), ["@0+ B1+ C1+", "@0+ B1+"]);
    assert_eq!(
        network.pages[ANN].status(),
        "You are disconnected. Trying again… Your move will be sent then."
    );
    network.reload(ANN);
    network.offline.clear();
    network.on(ANN, |ann| _ = ann.act(live_event(LiveEvent::Woke)));
    assert_eq!(network.pages[BOB].moves(), "@0+ B1+ C1+");
    assert!(network.pages[BOB].is_moving());
}

#[test]
fn a_move_that_the_server_refuses_is_taken_back_with_the_reason() {
    let mut network = playing(&[], "@0+ B1+");
    let ann = &mut network.pages[ANN];
    ann.enter("C1+");
    assert!(matches!(ann.browser.network.pop(), Some(Effect::Socket(_))));
    let game = ann.fragment().strip_prefix("#live=").unwrap();
    let error = serde_json::json!({ "type": "error", "error": "storage", "message": "the disk is full", "game": game });
    ann.act(live_event(LiveEvent::Socket(SocketEvent::Message(error.to_string()))));
    assert_eq!(ann.moves(), "@0+ B1+");
    assert_eq!(ann.status(), "Your move was taken back. The server cannot save just now. Try again soon.");
}

#[test]
fn a_seat_outlasts_a_server_that_was_started_on_the_wrong_file() {
    let mut network = playing(&[], "@0+ B1+");
    let rooms = network.restart_with(no_rooms());
    network.wait(20_000.0);
    assert!(network.pages[ANN].status().starts_with("This game cannot be found"));
    network.click(ANN, &["Leave"]);
    assert_eq!(network.pages[ANN].stored_games(), ["@0+ B1+"]);
    network.restart_with(rooms);
    network.reload(ANN);
    assert_eq!(network.pages[ANN].app.page().tab_note.as_deref(), Some("Your turn"));
}

#[test]
fn the_clock_runs_warns_and_falls() {
    let mut network = playing(&["5\u{A0}+\u{A0}3"], "@0+ B1+");
    network.wait(289_000.0);
    assert!(network.pages[ANN].find("data-low", "true").is_empty());
    network.wait(1_000.0);
    assert_eq!(
        (seats(&network.pages[ANN])[1].as_str(), network.pages[ANN].heard().as_str()),
        ("Ann You | 0:10", "Ten seconds left.")
    );
    assert_eq!([ANN, BOB].map(|page| network.pages[page].browser.notes[0].length == 0.04), [true, false]);
    network.wait(10_500.0);
    assert!(network.pages[ANN].status().starts_with("Black wins on time"));
}

#[test]
fn a_player_who_waits_can_play_the_computer_and_is_called() {
    let (mut network, link) = invited(&[]);
    network.click(ANN, &["Computer"]);
    network.on(ANN, |ann| ann.enter("@0/"));
    join(&mut network, &link);
    let ann = &network.pages[ANN];
    assert_eq!(
        (ann.notices().as_str(), ann.browser.notes.len(), ann.moves().as_str()),
        ("Bob is ready to play.Go to the game", 2, "@0/")
    );
    assert_eq!(
        [ANN, BOB].map(|page| network.pages[page].app.page().tab_note),
        [Some("Your turn".to_owned()), None]
    );
    assert!(rows(&mut network, ANN)[0].starts_with("Ann – Bob | Your turn | 8 × 8"));
    network.click(ANN, &["Go to the game"]);
    play(&mut network, "@0+ B1+");
    network.click(ANN, &["Leave"]);
    assert_eq!(network.pages[ANN].moves(), "@0/");
}

#[test]
fn a_player_who_has_left_is_told_of_a_running_clock_of_the_result_and_of_a_rematch() {
    let mut network = playing(&["5\u{A0}+\u{A0}3"], "@0+ B1+");
    network.click(ANN, &["Leave"]);
    assert!(
        network.pages[ANN].buttons().contains(&"Your turn Bob · 5 min left".to_owned())
            && network.pages[ANN].notices().is_empty()
    );
    network.click(ANN, &["Who won?"]);
    assert!(network.pages[ANN].notices().starts_with("Bob is waiting for your move."));
    network.reload(ANN);
    assert!(network.pages[ANN].notices().starts_with("Bob is waiting for your move."));
    network.wait(301_000.0);
    assert!(network.pages[ANN].notices().starts_with("Bob has won your game."));
    network.click(ANN, &["Go to the game"]);
    network.click(BOB, &["Rematch"]);
    network.click(ANN, &["See where it went wrong"]);
    assert!(network.pages[ANN].notices().starts_with("Bob wants a rematch."));
}

#[test]
fn games_that_wait_for_a_move_are_listed_first() {
    let mut network = playing(&[], "@0+");
    network.click(ANN, &["Leave", "Play a friend", "Far away", "White", INVITE, "Copy the invitation"]);
    let link = network.pages[ANN].browser.sent.clone();
    network.on(THIRD, |third| third.follow_link(&link));
    network.click(THIRD, &["Join the game"]);
    let standing = Vec::from_iter(
        rows(&mut network, ANN).iter().map(|row| row.rsplit_once(" | ").unwrap().0.to_owned()),
    );
    assert_eq!(standing, ["Ann – Friend | Your turn", "Ann – Bob | Bob to move"]);
}

#[test]
fn strangers_meet_in_the_lobby_under_made_up_names() {
    let mut network = Network::new(2);
    for page in [ANN, BOB] {
        network.click(page, &["Play a friend", "Far away"]);
        network.on(page, |driver| driver.fill("Your name, if you like", "Typed"));
        network.click(page, &["Back", "Anyone"]);
        assert!(text(&network.pages[page].find("id", "lobby")[0]).contains("Nobody is waiting just now."));
    }
    [ANN, BOB].into_iter().for_each(|page| network.click(page, &["Wait for an opponent"]));
    assert!([ANN, BOB].iter().all(|&page| seats(&network.pages[page]).len() == 2
        && !seats(&network.pages[page]).concat().contains("Typed")));
    assert_eq!(rows(&mut network, BOB).len(), 1, "his own game in the lobby is cancelled");
}

#[test]
fn a_link_with_a_token_carries_a_seat_to_another_device_and_a_second_tab_and_never_stays_in_the_address() {
    let mut network = playing(&[], "@0+ B1+");
    let (key, seat) =
        network.pages[ANN].browser.storage.iter().find(|(key, _)| key.starts_with("trax.live.")).unwrap();
    let seat: serde_json::Value = serde_json::from_str(seat).unwrap();
    let link = format!("#live={}&seat={}", &key["trax.live.".len()..], seat["token"].as_str().unwrap());
    network.on(THIRD, |third| third.follow_link(&link));
    assert!(
        link.contains("&seat=")
            && network.pages[THIRD].browser.history.entries.iter().all(|it| !it.fragment.contains("seat"))
    );
    network.on(THIRD, |third| third.enter("C1+"));
    assert_eq!(network.pages[ANN].moves(), "@0+ B1+ C1+");
    network.on(BOB, |bob| bob.follow_link(&link));
    assert!(
        network.pages[BOB].status().starts_with("Your turn, Black")
            && network.pages[BOB].notices().contains("other colour")
    );
    let mut tab = Driver::visit(PHONE, Environment { token: Some(new_token()), ..Environment::default() });
    tab.act(storage_event(StorageEvent::Reloaded(
        network.pages[BOB].browser.storage.clone().into_iter().collect(),
    )));
    assert_eq!(tab.app.page().tab_note.as_deref(), Some("Your turn"));
}

#[test]
fn there_is_no_advice_and_attacks_are_marked_only_for_whom_the_invitation_says() {
    let mut network = Network::new(2);
    network.click(ANN, &["Play a friend", "Far away", "White"]);
    network.on(ANN, |ann| ann.choose("handicap", "Only my friend"));
    network.click(ANN, &[INVITE, "Copy the invitation"]);
    let link = network.pages[ANN].browser.sent.clone();
    network.on(ANN, |ann| {
        _ = ann.act(
            Request::ChangeSettings(Settings { attacks: true, guard: true, ..Settings::default() }).into(),
        )
    });
    join(&mut network, &link);
    play(&mut network, r"@0/ B1\");
    assert_eq!([ANN, BOB].map(|page| network.pages[page].app.board_view().marks.attacks.len()), [0, 1]);
    assert_eq!([ANN, BOB].map(|page| network.pages[page].heard().contains("attack")), [false, true]);
    for action in [Request::Review.into(), Action::Step(Step::Undo)] {
        network.on(ANN, |ann| _ = ann.act(action));
    }
    play(&mut network, "A0+");
    assert_eq!(network.pages[BOB].moves(), r"@0/ B1\ A0+");
}

#[test]
fn phrases_are_shown_for_a_while_and_can_be_muted() {
    let mut network = playing(&[], "@0+");
    network.click(ANN, &["Say", "Good luck!"]);
    assert_eq!(
        (seats(&network.pages[BOB])[0].as_str(), network.pages[BOB].heard().as_str()),
        ("Ann Good luck!", "Ann: Good luck!")
    );
    network.wait(6_000.0);
    network.click(BOB, &["Say", "The other player’s messages"]);
    network.click(ANN, &["Say", "Oops!"]);
    assert_eq!(seats(&network.pages[BOB])[0], "Ann connected");
}

#[test]
fn failures_before_a_game_name_their_cause() {
    let (mut network, link) = invited(&[]);
    network.click(ANN, &["Cancel"]);
    network.on(BOB, |bob| bob.follow_link(&link));
    assert!(
        network.pages[BOB].status().starts_with("This game cannot be found")
            && rows(&mut network, ANN).is_empty()
    );
    network.offline = vec![ANN];
    network.click(ANN, &["Play a friend", "Far away", INVITE]);
    assert_eq!(network.pages[ANN].notices(), "The server cannot be reached. Check your connection.");
    network.offline.clear();
    network.pages[ANN].browser.is_full = true;
    network.click(ANN, &[INVITE, "Copy the invitation"]);
    let link = network.pages[ANN].browser.sent.clone();
    join(&mut network, &link);
    assert!(network.pages[ANN].status().contains("cannot save your seat"));
}

#[test]
fn a_site_without_a_server_offers_links_and_asks_nothing_of_the_network() {
    let mut driver = Driver::visit(PHONE, Environment::default());
    driver.click("Play a friend");
    assert_eq!(
        descendants(&driver.find("id", "friend")[0])
            .iter()
            .filter(|it| it.attribute("class") == Some("way"))
            .count(),
        2
    );
    driver.click_all(&["Far away", "Start"]);
    driver.enter("@0+");
    driver.click_all(&["Send your move", "Copy the link"]);
    let mut friend = Driver::visit(PHONE, Environment::default());
    friend.follow_link(&driver.browser.sent);
    assert_eq!(friend.notices(), "A friend invites you to play Trax. 8 × 8 · No clock · You are Black");
    driver.follow_link("#live=abc");
    assert!(driver.status().ends_with("This site has no live games.") && driver.browser.network.is_empty());
}

#[test]
fn the_frozen_sample_of_a_seat_opens() {
    let storage =
        vec![("trax.live.0123456789abcdef0123".to_owned(), include_str!("samples/seat-1.json").to_owned())];
    let mut driver =
        Driver::visit(PHONE, Environment { token: Some(new_token()), storage, ..Environment::default() });
    driver.click("Games");
    assert_eq!(driver.rows(), ["Ann – Friend | Your turn | 8 × 8 · 5 min + 3 s"]);
}

#[test]
fn whatever_two_players_press_they_end_with_the_same_game() {
    let mut changed_buttons = 0;
    for seed in 0..6 {
        let (mut network, mut random) = (playing(&[], ""), fastrand::Rng::with_seed(seed));
        for _ in 0..150 {
            let page = random.usize(..2);
            let others_page = network.pages[1 - page].app.page().root;
            let driver = &mut network.pages[page];
            let stays =
                |control: &Element| !["Leave", "Review", "Cancel", "More"].contains(&text(control).as_str());
            let controls = Vec::from_iter(
                driver.elements().into_iter().filter(stays).filter_map(|it| action_of(&it, Trigger::Click)),
            );
            let is_live = |action: &Action| matches!(action, Action::Message(_));
            match random.u8(..10) {
                0..4 => {
                    _ = random
                        .choice(driver.app.board_view().board().legal_moves())
                        .map(|it| driver.act(Action::Lay(vec![it])))
                }
                4..7 => {
                    _ = random
                        .choice(Vec::from_iter(controls.into_iter().filter(is_live)))
                        .map(|it| driver.act(it))
                }
                7 => network.reload(page),
                _ => network.offline = if random.bool() { vec![page] } else { Vec::new() },
            }
            network.wait(500.0);
            changed_buttons += check_presses(&others_page, &network.pages[1 - page]);
        }
        network.offline.clear();
        network.wait(30_000.0);
        for page in [ANN, BOB] {
            let driver = &mut network.pages[page];
            // A review may lie over the game.
            while driver.fragment().is_empty() {
                driver.go(-1);
            }
            driver.act(Action::Step(Step::Last));
        }
        let [ann, bob] =
            [ANN, BOB].map(|page| (network.pages[page].moves(), network.pages[page].fragment().to_owned()));
        assert_eq!(ann, bob, "seed {seed}");
    }
    assert!(changed_buttons >= 3, "{changed_buttons}");
}

#[test]
fn a_review_leads_back_to_the_rematch() {
    let mut network = playing(&[], BLACK_WINS);
    network.click(ANN, &["See where it went wrong", "Close", "Rematch"]);
    assert!(network.pages[BOB].status().ends_with("Ann wants a rematch."));
}

#[test]
fn a_watcher_who_has_stepped_back_stays_there() {
    let (mut network, link) = invited(&[]);
    join(&mut network, &link);
    play(&mut network, "@0+ B1+");
    network.on(THIRD, |third| third.follow_link(&link));
    network.on(THIRD, |third| third.press(&["ArrowLeft"]));
    play(&mut network, "C1+");
    assert_eq!(network.pages[THIRD].moves(), "@0+");
    network.on(THIRD, |third| third.press(&["End"]));
    play(&mut network, "D1+");
    assert_eq!(network.pages[THIRD].moves(), "@0+ B1+ C1+ D1+");
}
