//! A class in its club, on the pages of its host and members.

use libtrax::play::Action;
use libtrax::play::request::Request;
use libtrax::play::widgets::element::Trigger;

use super::driver::text;
use super::network::Network;

const HOST: usize = 0;

fn shown(network: &Network, page: usize, id: &str) -> String {
    text(&network.pages[page].find("id", id)[0])
}

fn open_entry(network: &mut Network, page: usize) {
    network.on(page, |driver| _ = driver.act(Request::Friend.into()));
    network.click(page, &["A club or a class"]);
}

fn join(network: &mut Network, page: usize, name: &str) {
    let code = text(&network.pages[HOST].find("class", "code")[0]).to_lowercase();
    open_entry(network, page);
    network.on(page, |driver| driver.fill("The club’s code", &code));
    network.on(page, |driver| driver.fill("Your name", name));
    network.click(page, &["Join the club"]);
    network.wait(500.0);
}

/// With Anna and Ben, and a page for a third.
fn class() -> Network {
    let mut network = Network::new(4);
    open_entry(&mut network, HOST);
    network.click(HOST, &["Start a club"]);
    network.on(HOST, |host| host.fill("The name of the club or class", "3B"));
    network.click(HOST, &["Start a club"]);
    network.wait(500.0);
    join(&mut network, 1, "Anna");
    join(&mut network, 2, "Ben");
    network
}

fn start(network: &mut Network) {
    network.click(HOST, &["New tournament", "Start the tournament"]);
    network.wait(500.0);
}

#[test]
fn boards_open_by_themselves_once_and_the_end_has_a_podium() {
    let mut network = class();
    network.on(2, |ben| _ = ben.act(Request::Games.into()));
    start(&mut network);
    assert!([1, 2].iter().all(|&page| network.pages[page].fragment().starts_with("#live=")));
    assert!(!network.pages[1].buttons().iter().any(|button| button == "Take back"));
    network.on(1, |anna| anna.enter("@0+"));
    network.on(2, |ben| ben.enter("B1+"));
    network.on(2, |ben| _ = ben.act(Action::Close));
    network.reload(2);
    assert!(!network.pages[2].fragment().starts_with("#live="));
    network.click(1, &["Resign"]);
    network.on(1, |anna| anna.fire(Trigger::Click, "class", "pill"));
    network.wait(2_000.0);
    network.click(1, &["Back to the club"]);
    assert_eq!(text(&network.pages[HOST].find("class", "podium")[0]), "1Ben");
    assert!(shown(&network, 1, "club").contains("Your place: 2 of 2"));
}

#[test]
fn a_member_goes_on_with_their_game_on_another_tablet_once_the_host_agrees() {
    let mut network = class();
    start(&mut network);
    join(&mut network, 3, "anna");
    assert!(network.pages[3].notices().contains("has that name"));
    network.click(3, &["That is me, on another device"]);
    network.wait(500.0);
    network.click(HOST, &["Let in", "Let in"]);
    network.wait(500.0);
    network.on(3, |anna| anna.enter("@0+"));
    assert_eq!(network.pages[2].moves(), "@0+");
    assert!(network.pages[1].notices().contains("no longer in the club"));
    assert!(!format!("{:?}", network.pages[1].browser.storage).contains("Ben"));
}

#[test]
fn signing_out_leaves_nothing_to_play_with() {
    let mut network = class();
    network.click(1, &["Sign out of this device", "Sign out of this device"]);
    network.reload(1);
    assert!(!network.pages[1].buttons().iter().any(|button| button.contains("3B")));
    assert!(!format!("{:?}", network.pages[1].browser.storage).contains("Anna"));
    network.on(2, |ben| _ = ben.act(Action::Close));
    assert!(network.pages[2].buttons().iter().any(|button| button.contains("3B")));
}

#[test]
fn the_club_and_its_big_screen_say_when_the_server_is_out_of_reach() {
    let mut network = class();
    network.click(HOST, &["Big screen"]);
    let titles = |network: &Network| [HOST, 1].map(|page| shown(network, page, "dialog-title"));
    network.offline = vec![HOST, 1];
    [HOST, 1].into_iter().for_each(|page| network.drop_sockets_of(page));
    // A connection that has gone silent is noticed at the next heartbeat.
    network.wait(20_000.0);
    assert_eq!(titles(&network), ["You are disconnected · 3B"; 2]);
    network.offline.clear();
    network.wait(30_000.0);
    assert_eq!(titles(&network), ["3B"; 2]);
}
