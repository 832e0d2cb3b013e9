use libtrax::board::scene::export_svg;
use libtrax::play::{Action, Environment};
use libtrax::record::{NodeId, Reader};
use libtrax::rules::Rules;

use super::driver::{DESKTOP, Driver};

fn link(driver: &mut Driver) -> String {
    driver.click_all(&["Share", "Copy the link"]);
    driver.act(Action::Close);
    driver.browser.sent.clone()
}

/// Someone who usually plays the computer.
fn friend() -> Driver {
    Driver::visit(DESKTOP, Environment { seed: 7, ..Default::default() })
}

#[test]
fn a_link_keeps_the_current_game_and_the_usual_opponent() {
    let mut driver = friend().with("@0/ B1/");
    driver.follow_link(&link(&mut Driver::after("@0+ B1+")));
    assert_eq!(driver.stored_games(), ["@0+ B1+", "@0/ B1/"]);
    driver.open_new_game();
    driver.click_all(&["Start"]);
    assert_eq!(driver.status(), "Your turn, White");
}

#[test]
fn opening_a_games_own_file_keeps_its_players() {
    let mut driver = friend().with("@0+ B1+");
    link(&mut driver);
    driver.click_all(&["Share", "Game (.trx)"]);
    driver.open_file(driver.browser.saved.1.clone());
    assert!(driver.status().starts_with("Your turn, White") && driver.stored_games().len() == 1);
    assert_eq!(driver.chips()[1], "Computer Level 1");
}

#[test]
fn a_link_holds_the_whole_game_wherever_it_is_shown_and_its_ending() {
    let (mut first, mut second) = (Driver::after("@0+ B1+"), friend());
    first.click_all(&["More", "White resigns", "Undo"]);
    second.follow_link(&link(&mut first));
    assert!(second.moves() == "@0+ B1+" && second.status().starts_with("Black wins by resignation"));
}

#[test]
fn a_damaged_link_is_named_as_such_and_any_other_fragment_is_ignored() {
    let whole = link(&mut Driver::after("@0+ B1+ C1+"));
    let last = if whole.ends_with('0') { '1' } else { '0' };
    for (link, status) in [
        (&whole[..whole.len() - 3], "The link cannot be opened. It has been cut short."),
        (&format!("{}{last}", &whole[..whole.len() - 1]), "The link cannot be opened. It has been changed."),
        ("#top", "White to move"),
    ] {
        let mut driver = Driver::after("@0/ B1/");
        driver.follow_link(link);
        assert!(driver.status().starts_with(status) && driver.moves() == "@0/ B1/", "{}", driver.status());
    }
}

#[test]
fn the_saved_file_holds_the_game_and_the_picture_is_that_of_the_position_shown() {
    let mut driver = Driver::after("@0+ B1+ C1+");
    driver.click_all(&["Undo", "Share", "Game (.trx)"]);
    let (name, file) = driver.browser.saved.clone();
    let game = Reader::new(file.as_bytes(), Rules::default()).next().unwrap().unwrap();
    assert_eq!((name.as_str(), game.number(game.end_of_line(NodeId::START))), ("trax-2026-03-09.trx", 3));
    driver.click("SVG");
    assert_eq!(
        driver.browser.saved.1,
        export_svg(&game, game.main_line().nth(1).unwrap(), Default::default())
    );
    driver.act(Action::Close);
    driver.enter("C1+");
    assert!(driver.find("class", "pill primary").is_empty(), "saving a file starts no game by links");
}

#[test]
fn a_link_that_differs_from_a_game_played_here_is_a_variation_and_an_old_one_loses_nothing() {
    let (mut first, mut second) = (Driver::after("@0+ B1+"), friend());
    let opening = link(&mut first);
    first.enter("C1+");
    link(&mut first);
    second.follow_link(&opening);
    second.enter("C1/");
    first.follow_link(&link(&mut second));
    assert_eq!([first.moves(), first.move_list()], ["@0+ B1+ C1/", "1 @0+ 2 B1+ 3 C1+ (3 C1/)"]);
    assert!(first.notices().contains("a variation"));
    second.follow_link(&opening);
    assert_eq!([second.moves(), second.move_list()], ["@0+ B1+", "1 @0+ 2 B1+ 3 C1/"]);
    assert!(second.notices().contains("further than this link"));
}

#[test]
fn a_reply_to_the_last_link_is_the_main_line_and_what_was_tried_meanwhile_a_variation() {
    let (mut first, mut second) = (Driver::after("@0+"), friend());
    second.follow_link(&link(&mut first));
    first.enter("B1+");
    second.enter("B1/");
    let mut first = first.reloaded();
    first.follow_link(&link(&mut second));
    assert_eq!([first.move_list(), first.notices()], ["1 @0+ 2 B1/ (2 B1+)", ""]);
}

#[test]
fn links_from_the_servers_own_machine_lead_to_its_address_in_the_network() {
    let network_address = Some("http://192.168.1.5:8080/".to_owned());
    for (opened, linked) in [
        ("http://127.0.0.1:8080/", "http://192.168.1.5:8080/"),
        ("https://example.org/trax/", "https://example.org/trax/"),
    ] {
        let (address, network_address) = (opened.to_owned(), network_address.clone());
        let browser =
            libtrax::play::Browser::of(&Environment { address, network_address, ..Default::default() });
        assert_eq!((browser.address.as_str(), browser.is_local()), (linked, false));
    }
}
