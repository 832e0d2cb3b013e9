//! What the server's log says, and what it keeps out.

use serde_json::json;

use super::api::BLACK_WINS;
use super::process::{Server, new_token, play};

#[test]
fn a_game_has_a_line_for_its_start_and_its_end_with_no_name_key_or_whole_id() {
    let (mut server, keys) = (Server::start(&[]), [(); 2].map(|()| new_token()));
    let id = server.game_of([&keys[0], &keys[1]], json!({}));
    play(&mut keys.each_ref().map(|key| server.hello_as(&id, key)), BLACK_WINS);
    let log = server.log();
    let lines = Vec::from_iter(
        log.lines().filter_map(|line| Some(line.split_once(&format!("game {} ", &id[..6]))?.1)),
    );
    assert_eq!(lines, ["has started: 8x8", "has ended: black, by loop, after 4 moves"]);
    assert!(![&id, &keys[0], &keys[1], "Ann", "Bob"].iter().any(|secret| log.contains(secret)), "{log}");
}

#[test]
fn a_proxy_that_is_not_trusted_is_warned_of_once() {
    for (options, warnings) in [(&[][..], 1), (&["--trust-proxy"], 0)] {
        let mut server = Server::start(options);
        for _ in 0..3 {
            server.agent.get(server.url("api/lobby")).header("X-Forwarded-For", "192.0.2.7").call().unwrap();
        }
        let log = server.log();
        assert_eq!(
            (log.matches("--trust-proxy").count(), log.contains("192.0.2.7")),
            (warnings, false),
            "{log}"
        );
    }
}

#[test]
fn a_log_that_nobody_reads_holds_up_no_game() {
    // These lines are more than a pipe holds.
    let server = Server::start(&["--no-limits"]);
    let last = (0..1_200).fold(String::new(), |_, _| server.game(json!({})).0);
    assert_eq!(server.state(&last)["result"], "ongoing");
}
