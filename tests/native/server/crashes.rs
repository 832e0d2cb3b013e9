//! The server is killed in the middle of play.

use std::thread;
use std::time::{Duration, Instant};

use fastrand::Rng;
use libtrax::record::{Notation, play_moves};
use libtrax::rules::{Board, Rules, Variant};
use serde_json::{Value, json};

use super::process::{Server, Socket, move_count, move_message};

const KILLS: usize = 50;
const GAMES: usize = 4;
const CLOCK: u64 = 3_600_000;
const DOWNTIME: Duration = Duration::from_millis(300);

/// A move that does not end the game, if there is one.
pub fn quiet_move(board: &mut Board, random: &mut Rng) -> Option<libtrax::rules::Move> {
    let mut moves = board.legal_moves();
    random.shuffle(&mut moves);
    moves.into_iter().find(|&chosen| {
        board.play(chosen).unwrap();
        (board.outcome().is_none(), board.undo()).0
    })
}

/// Plays until the server dies, and gives the last state that either player was told.
fn play_on(mut sockets: [Socket; 2], mut told: Value, seed: u64) -> Value {
    let (mut random, mut board) = (Rng::with_seed(seed), Board::new(Rules::from(Variant::Unlimited)));
    play_moves(&mut board, told["moves"].as_str().unwrap()).unwrap();
    for _ in 0..15 {
        let (ply, chosen) = (board.move_count(), quiet_move(&mut board, &mut random).unwrap());
        let message = move_message(ply, &Notation::of(chosen, &board).to_string());
        _ = sockets[ply % 2].0.send(message.to_string().into());
        let heard = sockets
            .each_mut()
            .map(|socket| std::iter::from_fn(|| socket.try_next()).find(|it| move_count(it) > ply));
        let Some(state) = heard.into_iter().flatten().next() else { break };
        told = state;
        board.play(chosen).unwrap();
    }
    told
}

#[test]
fn fifty_kills_lose_no_move_that_was_told_and_charge_no_clock_for_the_gap() {
    let (mut server, mut random) = (Server::start(&["--no-limits"]), Rng::with_seed(10));
    let games = [(); GAMES]
        .map(|()| server.game(json!({ "variant": "unlimited", "clock": { "seconds": CLOCK / 1000 } })));
    let (start, mut downtime, mut moves_told) = (Instant::now(), Duration::ZERO, 0);
    for _ in 0..KILLS {
        let players = games.each_ref().map(|(id, tokens)| {
            let (sockets, state, seed) = (server.seat_both(id, tokens), server.state(id), random.u64(..));
            move || play_on(sockets, state, seed)
        });
        let players = players.map(thread::spawn);
        thread::sleep(Duration::from_micros(random.u64(..15_000)));
        server.kill();
        let (killed, told) = (Instant::now(), players.map(|player| player.join().unwrap()));
        thread::sleep(DOWNTIME);
        downtime += killed.elapsed();
        server.restart();
        for ((id, _), told) in games.iter().zip(&told) {
            let state = server.state(id);
            assert!(
                state["moves"].as_str().unwrap().starts_with(told["moves"].as_str().unwrap()),
                "{state} {told}"
            );
            assert!(state["version"].as_u64() >= told["version"].as_u64());
            let charged: u64 =
                [0, 1].iter().map(|&seat| CLOCK - state["clock"][seat].as_u64().unwrap()).sum();
            assert!(u128::from(charged) <= (start.elapsed() - downtime).as_millis(), "{state}");
        }
        moves_told = told.iter().map(move_count).sum();
    }
    assert!(moves_told > KILLS, "only {moves_told} moves were played");
}

#[test]
fn time_used_before_a_crash_stays_used_and_a_flag_falls_with_no_player_connected() {
    let mut server = Server::start(&[]);
    let (id, tokens) = server.game(json!({ "clock": { "seconds": 4 } }));
    super::process::play(&mut server.seat_both(&id, &tokens), "@0+ B1+");
    thread::sleep(Duration::from_millis(2_000));
    server.restart();
    let left = server.state(&id)["clock"][0].as_u64().unwrap();
    thread::sleep(Duration::from_millis(200));
    assert!(left < 3_500 && server.state(&id)["clock"][0] == left, "the clock waits for its player");
    drop(server.hello(&id, Some(&tokens[0])));
    let mut watcher = server.connect(&id);
    watcher.send(json!({ "type": "hello" }));
    let end = watcher.until(|state| state["result"] != "ongoing");
    assert_eq!(end["by"], "time");
}
