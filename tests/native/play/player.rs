//! One player on several devices, games over days, challenges and notifications.

use libtrax::play::event::LiveEvent;
use libtrax::play::request::Request;
use libtrax::play::widgets::element::Trigger;
use libtrax::play::{Action, Calendar, Settings};
use libtrax::text::News;

use super::browser::live_event;
use super::driver::text;
use super::live::{ANN, BLACK_WINS, BOB, INVITE, THIRD, invited, join, play, playing, rows, seats};
use super::network::{Network, rooms_in};

const OVER_DAYS: [&str; 2] = ["Over days", "3 days"];
const CARD: [&str; 2] = ["Settings", "Your player card"];

fn card_of(network: &mut Network, page: usize) -> String {
    network.click(page, &[&CARD[..], &["Copy the link", "Close", "Close"]].concat());
    network.pages[page].browser.sent.clone()
}

fn use_card(network: &mut Network, page: usize, card: &str) {
    network.on(page, |driver| driver.follow_link(card));
    network.click(page, &["Use this card"]);
    network.on(page, |driver| _ = driver.act(Action::Close));
}

fn has_button(network: &Network, page: usize, words: &str) -> bool {
    network.pages[page].buttons().iter().any(|button| button.starts_with(words))
}

fn news(network: &mut Network) -> Vec<(News, String, usize)> {
    let pushes = network.rooms.take_pushes().into_iter().map(|push| push.notification);
    pushes.map(|notification| (notification.news, notification.name, notification.waiting)).collect()
}

#[test]
fn a_card_asks_first_and_carries_games_opponents_and_the_name() {
    let mut network = playing(&OVER_DAYS, "@0+ B1+");
    let card = card_of(&mut network, ANN);
    network.on(THIRD, |third| third.follow_link(&card));
    let third = &network.pages[THIRD];
    assert!(text(&third.find("id", "open-card")[0]).contains("Play on this device as Ann?"));
    assert!(
        third.browser.storage.is_empty()
            && third.browser.history.entries.iter().all(|entry| entry.fragment.is_empty())
    );
    network.click(THIRD, &["Use this card"]);
    assert!(
        network.pages[THIRD].rows()[0]
            .starts_with("Ann – Bob | Your turn · 3 days left | Bob has just moved."),
        "{:?}",
        network.pages[THIRD].rows()
    );
    network.on(THIRD, |third| third.click_in_row(0, "game"));
    network.on(THIRD, |third| third.enter("C1+"));
    assert_eq!([ANN, BOB].map(|page| network.pages[page].moves()), ["@0+ B1+ C1+"; 2]);
    network.on(THIRD, |third| _ = third.act(Request::Friend.into()));
    assert!(has_button(&network, THIRD, "Bob Challenge · Even at 0–0"));
}

#[test]
fn a_card_loses_no_seat_of_the_browser_and_gives_its_owner_none() {
    let mut network = playing(&[], "@0+");
    let card = card_of(&mut network, THIRD);
    use_card(&mut network, BOB, &card);
    network.reload(BOB);
    network.on(BOB, |bob| bob.enter("B1+"));
    assert_eq!(network.pages[ANN].moves(), "@0+ B1+");
    assert!(rows(&mut network, THIRD).is_empty());
}

#[test]
fn a_browser_that_has_lost_its_storage_gets_its_games_back_and_no_export_has_the_key() {
    let mut network = playing(&[], BLACK_WINS);
    let key = card_of(&mut network, ANN).split_once('=').unwrap().1.to_owned();
    network.click(ANN, &["Leave", "Play a friend", "Far away", INVITE]);
    network.pages[ANN].browser.storage.clear();
    network.pages[ANN].browser.tab = None;
    network.reload(ANN);
    assert_eq!(rows(&mut network, ANN).len(), 2);
    network.click(ANN, &["Games", "More", "Export all"]);
    let file = &network.pages[ANN].browser.saved.1;
    assert!(file.contains(BLACK_WINS) && !file.contains(&key));
    network.on(ANN, |ann| ann.click_in_row(1, "Delete"));
    network.reload(ANN);
    assert!(network.pages[ANN].stored_games().is_empty(), "a deleted game stays deleted");
}

#[test]
fn a_new_card_shuts_out_the_other_device_even_if_it_was_switched_off() {
    for is_off in [false, true] {
        let mut network = playing(&[], "@0+ B1+");
        let card = card_of(&mut network, ANN);
        use_card(&mut network, THIRD, &card);
        network.offline = if is_off { vec![ANN] } else { Vec::new() };
        network.click(
            THIRD,
            &[&CARD[..], &["I have lost a device", "Make a new card", "Close", "Close"]].concat(),
        );
        network.offline.clear();
        network.reload(ANN);
        network.on(ANN, |ann| ann.enter("C1+"));
        assert_eq!(network.pages[BOB].moves(), "@0+ B1+");
        assert!(!network.pages[ANN].browser.storage.keys().any(|key| key.starts_with("trax.live.")));
        assert!(rows(&mut network, THIRD)[0].contains("Your turn"));
        network.on(ANN, |ann| ann.follow_link(&card));
        assert!(text(&network.pages[ANN].find("id", "open-card")[0]).contains("replaced by a newer one"));
    }
}

#[test]
fn a_player_who_is_forgotten_leaves_no_name_and_no_game_that_waits() {
    let mut network = playing(&[], "@0+ B1+");
    network.click(ANN, &[&CARD[..], &["Forget me", "Forget me"]].concat());
    assert!(network.pages[BOB].status().starts_with("Black wins by resignation"));
    assert!(!seats(&network.pages[BOB]).concat().contains("Ann"));
    network.click(BOB, &["Leave", "Play a friend"]);
    assert!(!has_button(&network, BOB, "Ann"));
}

#[test]
fn a_past_opponent_is_challenged_with_one_tap_and_can_be_hidden() {
    let mut network = playing(&[], BLACK_WINS);
    network.click(BOB, &["Leave"]);
    network.click(ANN, &["Leave", "Play a friend"]);
    assert!(has_button(&network, ANN, "Bob Challenge · You trail 0–1"));
    network.click(ANN, &["Bob"]);
    network.click(BOB, &["A challenge", "Decline"]);
    assert!(network.pages[ANN].status().starts_with("This game cannot be found"));
    network.click(ANN, &["Play a friend", "Bob"]);
    network.click(BOB, &["A challenge", "Join the game"]);
    assert!(seats(&network.pages[ANN])[0].starts_with("1 | Bob"), "{:?}", seats(&network.pages[ANN]));
    network.click(BOB, &["Cancel", "Play a friend", "Hide: Ann"]);
    assert!(!has_button(&network, BOB, "Ann"));
    network.click(ANN, &["Play a friend", "Bob"]);
    assert_eq!(network.pages[ANN].notices(), "You are not allowed to do that.");
}

#[test]
fn next_game_leads_to_another_that_waits_and_the_icon_counts_them() {
    let mut network = playing(&OVER_DAYS, "@0+ B1+");
    network.click(ANN, &["Leave", "Play a friend", "Far away", "White", INVITE, "Copy the invitation"]);
    let link = network.pages[ANN].browser.sent.clone();
    join(&mut network, &link);
    assert_eq!(network.pages[ANN].browser.badge, 2);
    network.on(ANN, |ann| ann.enter("@0/"));
    network.click(ANN, &["Next game"]);
    assert_eq!((network.pages[ANN].moves().as_str(), network.pages[ANN].browser.badge), ("@0+ B1+", 1));
}

#[test]
fn only_a_player_who_is_not_looking_is_notified_and_is_reminded_once() {
    let (mut network, link) = invited(&OVER_DAYS);
    network.click(ANN, &["Tell me when it is my turn"]);
    network.on(ANN, |ann| _ = ann.act(live_event(LiveEvent::Sight(false))));
    join(&mut network, &link);
    assert_eq!(news(&mut network), [(News::Joined, "Bob".to_owned(), 1)]);
    network.on(ANN, |ann| _ = ann.act(live_event(LiveEvent::Sight(true))));
    play(&mut network, "@0+ B1+ C1+");
    assert_eq!(news(&mut network), []);
    network.click(ANN, &["Leave"]);
    network.on(BOB, |bob| bob.enter("D1+"));
    assert_eq!(news(&mut network), [(News::Moved, "Bob".to_owned(), 1)]);
    for (hours, expected) in [(53, None), (2, Some(News::TimeIsShort)), (2, None), (16, Some(News::Lost))] {
        network.leave_for(hours * Calendar::DAY / 24);
        assert_eq!(news(&mut network).pop().map(|(news, ..)| news), expected, "{hours}");
    }
}

#[test]
fn an_unplayed_game_is_called_off_and_a_deserted_one_put_away_until_the_opponent_moves() {
    let mut network = playing(&[], "@0+");
    network.click(ANN, &["Cancel"]);
    network.click(BOB, &["Leave"]);
    assert!(rows(&mut network, ANN).is_empty() && rows(&mut network, BOB).is_empty());
    let mut network = playing(&[], "@0+ B1+ C1+");
    network.click(ANN, &["More", "Put this game away"]);
    network.reload(ANN);
    let listed = rows(&mut network, ANN);
    assert!(listed.len() == 1 && listed[0].contains("Unfinished"), "{listed:?}");
    network.on(BOB, |bob| bob.enter("D1+"));
    assert!(has_button(&network, ANN, "Your turn Bob"));
}

#[test]
fn time_can_be_given_and_a_clock_is_not_shown_stale_after_a_reload_offline() {
    let mut network = playing(&["5\u{A0}+\u{A0}3"], "@0+ B1+");
    assert!(network.pages[BOB].browser.is_awake && !network.pages[THIRD].browser.is_awake);
    network.click(BOB, &["More", "Give your opponent time"]);
    assert_eq!(seats(&network.pages[ANN])[1], "Ann You | 5:15");
    assert_eq!(network.pages[ANN].notices(), "Your opponent has given you more time.");
    network.offline = vec![ANN];
    network.reload(ANN);
    assert!(seats(&network.pages[ANN])[1].ends_with("–:––"));
}

#[test]
fn one_move_is_queued_if_that_is_turned_on_and_dropped_if_it_no_longer_fits() {
    let mut network = playing(&["5\u{A0}+\u{A0}3"], "@0+ B1+");
    network.on(BOB, |bob| bob.enter("C1+"));
    assert!(network.pages[BOB].status().contains("not your turn"));
    network.on(BOB, |bob| {
        _ = bob.act(Request::ChangeSettings(Settings { queues_move: true, ..Settings::default() }).into())
    });
    network.on(BOB, |bob| bob.enter("C1+"));
    network.reload(BOB);
    network.on(ANN, |ann| ann.enter("@1+"));
    assert_eq!(network.pages[ANN].moves(), "@0+ B1+ @1+ D1+");
    network.on(BOB, |bob| bob.enter("E1+"));
    network.on(ANN, |ann| ann.enter("E1/"));
    assert_eq!(network.pages[BOB].notices(), "The move that you chose no longer fits.");
}

#[test]
fn an_invitation_starts_from_a_set_up_position() {
    let mut network = Network::new(2);
    network.on(ANN, |ann| _ = ann.act(Request::Editor(None).into()));
    network.on(ANN, |ann| ann.press(&["Enter", "ArrowRight", "Enter"]));
    network.click(ANN, &["Invite", "White", INVITE, "Copy the invitation"]);
    let link = network.pages[ANN].browser.sent.clone();
    join(&mut network, &link);
    assert_eq!(network.pages[BOB].app.board_view().board().tile_count(), 2);
    assert!(network.pages[ANN].status().starts_with("Your turn") && has_button(&network, BOB, "Cancel"));
}

#[test]
fn two_who_wait_in_the_lobby_are_matched_wherever_they_are_and_leaving_unlists() {
    let mut network = Network::new(3);
    network.click(THIRD, &["Play a friend", "Anyone", "Wait for an opponent", "Leave"]);
    network.click(ANN, &["Play a friend", "Anyone", "Wait for an opponent", "Puzzles"]);
    assert!(network.pages[ANN].browser.is_awake);
    network.click(BOB, &["Play a friend", "Anyone", "Wait for an opponent"]);
    assert!(network.pages[ANN].notices().contains("is ready to play"));
    assert_eq!([ANN, BOB, THIRD].map(|page| rows(&mut network, page).len()), [1, 1, 0]);
    network.wait(61_000.0);
    assert!(network.pages[BOB].status().starts_with("This game cannot be found"), "nobody has moved");
}

#[test]
fn two_who_tap_each_other_in_the_lobby_get_one_game() {
    let mut network = Network::new(2);
    network.click(ANN, &["Play a friend", "Anyone", "5\u{A0}+\u{A0}3", "Wait for an opponent"]);
    network.click(BOB, &["Play a friend", "Anyone", "Wait for an opponent"]);
    network.wait(3_000.0);
    [ANN, BOB].into_iter().for_each(|page| network.click(page, &["Someone is waiting to play"]));
    [ANN, BOB].into_iter().for_each(|page| network.pages[page].fire(Trigger::Click, "class", "way"));
    network.wait(0.0);
    assert_eq!(network.pages[ANN].fragment(), network.pages[BOB].fragment());
    assert_eq!([ANN, BOB].map(|page| rows(&mut network, page).len()), [1, 1]);
}

#[test]
fn an_offer_of_a_rematch_lapses_when_its_maker_leaves() {
    let mut network = playing(&[], BLACK_WINS);
    network.click(ANN, &["Rematch", "Leave"]);
    assert!(!has_button(&network, BOB, "Accept"));
}

#[test]
fn a_resigned_game_that_a_backup_opens_again_keeps_its_seat_and_loses_its_result() {
    let folder = tempfile::tempdir().unwrap();
    let [file, backup] = ["trax.sqlite", "backup.sqlite"].map(|name| folder.path().join(name));
    let mut network = Network::with(rooms_in(&file), 2);
    network.click(ANN, &["Play a friend", "Far away", "White", INVITE, "Copy the invitation"]);
    let link = network.pages[ANN].browser.sent.clone();
    join(&mut network, &link);
    play(&mut network, "@0+ B1+");
    rusqlite::Connection::open(&file).unwrap().execute("VACUUM INTO ?", [backup.to_str()]).unwrap();
    network.click(ANN, &["Resign", "Resign", "Leave"]);
    network.restart_with(rooms_in(&backup));
    network.pages[ANN].calendar.milliseconds += Calendar::DAY;
    network.leave_for(0);
    let listed = rows(&mut network, ANN);
    assert!(listed.len() == 1 && listed[0].contains("Your turn"), "{listed:?}");
}

#[test]
fn a_seat_that_cannot_be_saved_is_tried_again_and_a_reload_asks_meanwhile() {
    let (mut network, link) = invited(&[]);
    network.pages[BOB].browser.is_full = true;
    join(&mut network, &link);
    assert!(network.pages[BOB].browser.warns_on_leaving);
    network.pages[BOB].browser.is_full = false;
    network.wait(3_000.0);
    let bob = &network.pages[BOB].browser;
    assert!(
        !bob.warns_on_leaving
            && bob.storage.contains_key("trax.player")
            && bob.storage.keys().any(|key| key.starts_with("trax.live."))
    );
}

#[test]
fn the_released_database_and_seat_open_whole_and_the_seat_is_adopted_without_a_tap() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("trax.sqlite");
    rusqlite::Connection::open(&file)
        .unwrap()
        .execute_batch(include_str!("../server/samples/database-1.sql"))
        .unwrap();
    let mut network = Network::with(rooms_in(&file), 2);
    // The sample's token has a seat in this game of the database.
    let id = "c7027510d5d7bbb77367";
    let seat = include_str!("samples/seat-1.json").replace("0123456789abcdef0123", id);
    network.pages[ANN].browser.storage.insert(format!("trax.live.{id}"), seat);
    network.reload(ANN);
    let card = card_of(&mut network, ANN);
    use_card(&mut network, BOB, &card);
    assert_eq!(rows(&mut network, BOB).len(), 1);
    assert_eq!(rows(&mut network, BOB), rows(&mut network, ANN));
}

#[test]
fn the_frozen_samples_of_a_player_and_of_a_seat_without_a_token_open() {
    let mut network = Network::new(1);
    network.offline = vec![ANN];
    let samples = [
        ("trax.player", include_str!("samples/player-1.json")),
        ("trax.live.0123456789abcdef0123", include_str!("samples/seat-1-player.json")),
    ];
    network.pages[ANN].browser.storage.extend(samples.map(|(key, text)| (key.to_owned(), text.to_owned())));
    network.reload(ANN);
    assert!(card_of(&mut network, ANN).ends_with(&"b".repeat(32)));
    assert!(rows(&mut network, ANN)[0].starts_with("Ann – Friend | Your turn"));
}

#[test]
fn a_challenge_has_the_terms_of_the_last_game_with_that_opponent() {
    let mut network = playing(&OVER_DAYS, "@0+ B1+");
    network.on(BOB, |bob| _ = bob.act(Request::Friend.into()));
    network.click(BOB, &["Ann"]);
    assert!(network.pages[BOB].status().contains("3 days"), "{}", network.pages[BOB].status());
}
