//! Games by links.

use fastrand::Rng;
use libtrax::play::Environment;
use libtrax::play::action::Action;
use libtrax::play::open_game::Step;
use libtrax::play::widgets::element::Trigger;
use libtrax::record::{NodeId, Notation, find_link, read_link, write_moves};

use super::driver::{DESKTOP, Driver, text};

/// White wins.
const GAME: &str = r"@0+ @1/ @1\ A0\ @1\ B3\ @2+ E4\ F4\ F2\ G3\";

const SEND: [&str; 4] = ["Send your move", "Send the result", "Send the change", "Send the offer"];

fn first_moves(count: usize) -> String {
    Vec::from_iter(GAME.split(' ').take(count)).join(" ")
}

fn share(driver: &mut Driver) -> String {
    driver.click_all(&["Share", "Copy the link"]);
    driver.act(Action::Close);
    driver.browser.sent.clone()
}

fn send(driver: &mut Driver) -> String {
    let button = SEND.into_iter().find(|words| has_button(driver, words)).unwrap_or("Send your move");
    driver.click_all(&[button, "Copy the link"]);
    driver.act(Action::Close);
    driver.browser.sent.clone()
}

fn has_to_send(driver: &Driver) -> bool {
    SEND.iter().any(|words| has_button(driver, words))
}

fn has_button(driver: &Driver, words: &str) -> bool {
    driver.find("class", "pill primary").iter().any(|button| text(button) == words)
}

/// Someone who usually plays the computer.
fn friend() -> Driver {
    Driver::visit(DESKTOP, Environment { seed: 7, ..Default::default() })
}

/// White and Black, after exchanging so many moves of the game.
fn played(count: usize) -> [Driver; 2] {
    let mut players = [Driver::after(""), friend()];
    for (ply, chosen) in GAME.split(' ').take(count).enumerate() {
        players[ply % 2].enter(chosen);
        let link = send(&mut players[ply % 2]);
        players[1 - ply % 2].follow_link(&link);
    }
    players
}

fn result_in_library(driver: &Driver) -> String {
    let mut driver = driver.reloaded();
    driver.click("Games");
    let [row] = &driver.rows()[..] else { panic!("not just one game") };
    row.split(" | ").nth(1).unwrap().to_owned()
}

#[test]
fn two_friends_play_a_whole_game_and_each_keeps_one_game() {
    for player in played(11) {
        assert_eq!(
            (player.stored_games(), result_in_library(&player)),
            (vec![GAME.into()], "White wins by a loop".into())
        );
        assert!(player.browser.last_told("go").is_none() && !has_to_send(&player));
    }
}

#[test]
fn each_side_has_a_seat_and_a_link_plays_its_move_on_the_board() {
    let [white, black] = played(3);
    let chips = |driver: &Driver| driver.reloaded().chips();
    assert_eq!(
        [chips(&white), chips(&black)],
        [["White You", "Black By links"], ["White By links", "Black You"]]
    );
    assert!(white.status().ends_with("Waiting for your friend’s link."), "{}", white.status());
    assert!(black.status().starts_with("Your turn, Black") && black.is_moving());
}

#[test]
fn a_move_stays_to_be_sent_until_its_link_has_left_the_page() {
    let [mut white, _] = played(2);
    white.enter(r"@1\");
    white.press(&["Home"]);
    let mut white = white.reloaded();
    assert!(!has_to_send(&white), "the board does not show the move that would be sent");
    white.click("Back to the game");
    white.browser.cancels_sharing = true;
    let link = send(&mut white);
    assert!(has_to_send(&white));
    white.click("Send your move");
    white.fire(Trigger::Copy, "value", &link);
    assert!(!has_to_send(&white));
}

#[test]
fn another_move_replaces_one_that_was_not_sent() {
    let [mut white, mut black] = played(10);
    white.enter("B0+");
    white.press(&["ArrowLeft"]);
    white.enter(r"G3\");
    black.follow_link(&send(&mut white));
    assert_eq!([white.stored_games(), black.stored_games()], [[GAME]; 2]);
}

#[test]
fn moves_that_were_tried_and_undone_do_not_decide_the_result() {
    let [mut white, mut black] = played(9);
    [r"F2\", r"G3\"].into_iter().for_each(|chosen| black.enter(chosen));
    assert_eq!(result_in_library(&black), "Unfinished");
    black.click_all(&["Undo", "Undo"]);
    assert!(!has_to_send(&black) && black.stored_games() == [first_moves(9)]);
    black.enter("B0+");
    white.follow_link(&send(&mut black));
    white.click_all(&["More", "White resigns"]);
    black.follow_link(&send(&mut white));
    assert_eq!([result_in_library(&white), result_in_library(&black)], ["Black wins by resignation"; 2]);
}

#[test]
fn a_line_that_was_only_tried_is_never_sent_even_if_it_wins() {
    for clicks in [&[][..], &["More", "Review"]] {
        let [mut white, _] = played(9);
        white.click_all(clicks);
        [r"F2\", r"G3\"].into_iter().for_each(|chosen| white.enter(chosen));
        assert!(
            white.status().ends_with("trying these moves out.") && !has_to_send(&white),
            "{}",
            white.status()
        );
        let sent = read_link(find_link(&share(&mut white)).unwrap()).unwrap();
        assert_eq!(write_moves(sent.moves(sent.end_of_line(NodeId::START))), first_moves(9));
    }
}

#[test]
fn a_link_to_a_tried_position_opens_as_a_game_of_its_own() {
    let [mut white, mut black] = played(1);
    white.enter("B1+");
    white.click_all(&["Share", "The moves up to here", "Copy the link"]);
    black.follow_link(&white.browser.sent);
    assert_eq!(black.stored_games(), ["@0+", "@0+ B1+"]);
}

#[test]
fn a_move_that_is_taken_back_changes_both_games_and_its_old_link_changes_neither() {
    let [mut white, mut black] = played(9);
    black.enter("B0+");
    let old = send(&mut black);
    white.follow_link(&old);
    black.click_all(&["More", "Take back my move"]);
    black.enter(r"F2\");
    white.act(Action::Paste(format!("Sorry! {}.", send(&mut black))));
    assert!(white.notices().starts_with("Your friend has changed the game."), "{}", white.notices());
    white.enter(r"G3\");
    black.follow_link(&send(&mut white));
    for mut player in [white, black] {
        player.follow_link(&old);
        assert_eq!(
            (player.stored_games(), result_in_library(&player)),
            (vec![GAME.into()], "White wins by a loop".into())
        );
    }
}

#[test]
fn the_main_line_of_a_game_by_links_cannot_be_edited() {
    let [mut white, _] = played(3);
    white.click("More");
    let words = Vec::from_iter(white.find("class", "pill").iter().map(text));
    assert!(
        ["Delete from here", "Black resigns"].iter().all(|missing| !words.contains(&missing.to_string()))
    );
    white.act(Action::Close);
    white.enter("A0+");
    assert_eq!(text(&white.find("class", "row variation-tools")[0]), "Delete variation");
}

#[test]
fn opening_ones_own_link_keeps_the_computer() {
    let mut driver = friend().with("@0+ B1+");
    let link = share(&mut driver);
    driver.follow_link(&link);
    assert_eq!(driver.chips()[1], "Computer Level 1");
    assert_eq!((driver.stored_games(), driver.notices()), (vec!["@0+ B1+".into()], String::new()));
}

#[test]
fn two_people_at_one_screen_who_share_their_game_play_on() {
    let mut driver = Driver::after("@0+ B1+");
    share(&mut driver);
    ["C1+", "D1+"].into_iter().for_each(|chosen| driver.enter(chosen));
    assert!(driver.stored_games() == ["@0+ B1+ C1+ D1+"] && !has_to_send(&driver));
}

#[test]
fn a_link_stays_in_the_address_until_the_game_moves_on() {
    let [_, black] = played(1);
    let mut black = black.reloaded();
    assert!(!black.fragment().is_empty());
    black.enter("B1+");
    assert_eq!(black.fragment(), "");
}

#[test]
fn a_reload_with_an_old_link_in_the_address_shows_the_game_as_it_is_now() {
    let [_, mut black] = played(1);
    let mut other_tab = black.new_tab();
    other_tab.enter("B1+");
    black.browser.storage = other_tab.browser.storage;
    assert!(!black.fragment().is_empty());
    assert_eq!(black.reloaded().moves(), "@0+ B1+");
}

#[test]
fn a_game_by_links_of_the_first_release_goes_on() {
    let stored = include_str!("samples/game-1-links.json");
    let mut white = Driver::after("");
    white.browser.storage.insert("trax.game.00000000000000a1".to_owned(), stored.to_owned());
    let (mut white, mut black) = (white.new_tab(), friend());
    white.enter("C1+");
    black.follow_link(&send(&mut white));
    black.enter("D1+");
    white.follow_link(&send(&mut black));
    assert_eq!([white.stored_games(), black.stored_games()], [["@0+ B1+ C1+ D1+"]; 2]);
}

fn lay_any(driver: &mut Driver, random: &mut Rng) {
    let board = driver.app.board_view().board();
    if let Some(chosen) = random.choice(board.legal_moves()) {
        driver.enter(&Notation::of(chosen, board).to_string());
    }
}

fn click_if_there(driver: &mut Driver, words: &[&str]) {
    driver.click("More");
    match words.iter().find(|&&words| driver.find("class", "pill").iter().any(|button| text(button) == words))
    {
        Some(words) => driver.click(words),
        None => _ = driver.act(Action::Close),
    }
}

fn send_if_needed(driver: &mut Driver) -> Option<String> {
    if !driver.find("class", "tabs").is_empty() {
        driver.click("Close");
    }
    if driver.buttons().iter().any(|words| words == "Back to the game") {
        driver.click("Back to the game");
    }
    has_to_send(driver).then(|| send(driver))
}

/// Links may wait, cross, and be opened again long afterwards.
#[test]
fn two_players_who_try_undo_reload_and_send_at_random_end_in_agreement() {
    let (mut longest, mut takebacks) = (0, 0);
    for seed in 0..60 {
        let mut random = Rng::with_seed(seed);
        let mut players = played(2);
        let (mut waiting, mut opened): ([Vec<String>; 2], [Vec<String>; 2]) = Default::default();
        for _ in 0..70 {
            let side = random.usize(..2);
            let player = &mut players[side];
            match random.u8(..40) {
                0..12 => lay_any(player, &mut random),
                12..16 => {
                    let steps = [Step::Undo, Step::Undo, Step::Redo, Step::Previous, Step::Next, Step::Last];
                    player.act(Action::Step(random.choice(steps).unwrap()));
                }
                16..18 => *player = player.reloaded(),
                18 => click_if_there(player, &["Review", "Take back my move"][random.usize(..2)..]),
                19 => click_if_there(
                    player,
                    &["White resigns", "Black resigns", "Take back the result", "Delete variation"],
                ),
                20 => random.choice(&opened[side]).into_iter().for_each(|link| player.follow_link(link)),
                21..30 => waiting[1 - side].extend(send_if_needed(player)),
                _ => {
                    waiting[side].iter().for_each(|link| player.follow_link(link));
                    opened[side].append(&mut waiting[side]);
                }
            }
        }
        for side in [0, 1, 0, 1] {
            std::mem::take(&mut waiting[side]).iter().for_each(|link| players[side].follow_link(link));
            waiting[1 - side].extend(send_if_needed(&mut players[side]));
        }
        let [white, black] = players.map(|player| (player.stored_games(), result_in_library(&player)));
        assert_eq!(white, black, "seed {seed}");
        longest = longest.max(white.0[0].split(' ').count());
        takebacks += opened.iter().flatten().filter(|link| link.contains("&revision=")).count();
    }
    assert!(longest >= 6 && takebacks >= 10, "{longest} moves, {takebacks} links after a takeback");
}

#[test]
fn looking_back_and_trying_a_move_takes_nothing_back() {
    let [mut white, _] = played(4);
    white.click_all(&["Previous move", "Previous move"]);
    white.enter("C1+");
    assert!(!has_to_send(&white));
    assert_eq!(white.stored_games(), [first_moves(4)]);
}

#[test]
fn a_first_tile_that_is_undone_is_not_sent_and_the_next_game_goes_by_links_too() {
    let mut white = friend();
    white.click_all(&["Play a friend", "Far away", "Start"]);
    white.enter("@0/");
    white.click("Undo");
    assert!(!has_to_send(&white));
    let [mut white, _] = played(11);
    white.click("Play again");
    white.enter("@0+");
    assert!(has_to_send(&white));
}

#[test]
fn a_draw_takes_both_players_and_a_link_can_be_sent_again() {
    let [mut white, mut black] = played(4);
    white.click("More");
    assert!(!white.buttons().contains(&"Agree a draw".to_owned()));
    white.click("Offer a draw");
    let link = send(&mut white);
    white.click_all(&["Send again", "Copy the link", "Close"]);
    assert_eq!(white.browser.sent, link);
    black.follow_link(&link);
    black.click("Agree a draw");
    white.follow_link(&send(&mut black));
    assert_eq!([white, black].map(|player| result_in_library(&player)), ["Draw by agreement"; 2]);
}

#[test]
fn a_draw_that_one_player_agrees_alone_arrives_as_an_offer() {
    let [mut white, mut black] = played(4);
    white.act(libtrax::play::request::Request::ChooseSeat(libtrax::rules::Colour::Black).into());
    white.click_all(&["Someone here", "Done", "More", "Agree a draw"]);
    black.follow_link(&share(&mut white));
    assert!(black.status().contains("offers a draw"), "{}", black.status());
}

#[test]
fn the_frozen_sample_of_a_link_with_an_offer_opens() {
    let mut driver = friend();
    driver.follow_link("#game=1033asy3b0010f2jv7kn6&offer=draw");
    assert!(driver.status().contains("offers a draw"), "{}", driver.status());
}
