//! Two of the page's clients play through a network that drops, repeats and delays messages and connections.

use std::thread;
use std::time::Duration;

use fastrand::Rng;
use libtrax::live::{Client, ClientMessage, Connection, OfferKind, SocketCommand, State, Token};
use libtrax::record::Boards;
use libtrax::rules::{Board, Rules};
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use super::crashes::quiet_move;
use super::process::{Server, Socket};

/// The clients' milliseconds in one step.
const STEP: u64 = 250;

enum Packet {
    Connect,
    ToServer(String),
    ToClient(String),
}

struct Player {
    client: Client,
    socket: Option<Socket>,
    /// Each with the time at which it arrives.
    in_flight: Vec<(u64, Packet)>,
}

struct Network {
    random: Rng,
    is_faulty: bool,
    now: u64,
    faults: usize,
}

impl Network {
    fn fails(&mut self, one_in: u32) -> bool {
        let fails = self.is_faulty && self.random.u32(..one_in) == 0;
        self.faults += usize::from(fails);
        fails
    }

    fn carry(&mut self, packet: impl Fn() -> Packet, in_flight: &mut Vec<(u64, Packet)>) {
        let copies = if self.fails(10) { 0 } else { 1 + usize::from(self.fails(8)) };
        for _ in 0..copies {
            let delay = if self.fails(5) { self.random.u64(..4_000) } else { 0 };
            in_flight.push((self.now + delay, packet()));
        }
    }
}

impl Player {
    fn step(&mut self, network: &mut Network, server: &Server, id: &str, boards: &mut Boards) {
        self.client.tick(network.now);
        for command in self.client.take_commands(network.now) {
            match command {
                SocketCommand::Send(text) => {
                    network.carry(|| Packet::ToServer(text.clone()), &mut self.in_flight)
                }
                SocketCommand::Close => self.cut(),
                SocketCommand::Open => {
                    self.cut();
                    network.carry(|| Packet::Connect, &mut self.in_flight);
                }
            }
        }
        while let Some(Ok(Message::Text(text))) = self.socket.as_mut().map(|socket| socket.0.read()) {
            network.carry(|| Packet::ToClient(text.to_string()), &mut self.in_flight);
        }
        let arrived = Vec::from_iter(self.in_flight.extract_if(.., |(time, _)| *time <= network.now));
        for (_, packet) in arrived {
            match (packet, &mut self.socket) {
                (Packet::Connect, None) => {
                    self.socket.insert(server.connect(id)).0.get_ref().set_nonblocking(true).unwrap();
                    self.client.on_opened(network.now);
                }
                (Packet::ToServer(text), Some(socket)) => socket.send_text(&text),
                (Packet::ToClient(text), Some(_)) => _ = self.client.on_message(&text, network.now, boards),
                _ => {}
            }
        }
        if self.socket.is_some() && network.fails(60) {
            self.cut();
            // The other half die in silence.
            if network.random.bool() {
                self.client.on_closed(network.now);
            }
        }
    }

    fn cut(&mut self) {
        self.socket = None;
        self.in_flight.clear();
    }

    fn act(&mut self, random: &mut Rng, now: u64) {
        let mut board = Board::new(Rules::default());
        self.client.game.moves().iter().for_each(|&chosen| board.play(chosen).unwrap());
        match random.u32(..1_000) {
            0..150 => {
                quiet_move(&mut board, random).into_iter().for_each(|chosen| self.client.game.play(chosen))
            }
            150..200 => self.client.game.send(ClientMessage::Offer { kind: OfferKind::Takeback }),
            200..203 => self.client.game.send(ClientMessage::Offer { kind: OfferKind::Draw }),
            203..210 => self.client.game.send(ClientMessage::Decline),
            216..226 => self.client.game.send(ClientMessage::Accept { kind: OfferKind::Takeback }),
            226..230 => self.client.game.send(ClientMessage::Withdraw),
            230..234 => self.client.game.send(ClientMessage::GiveTime),
            234..238 => self.client.game.send(ClientMessage::PutAway),
            210..215 => self.client.wake(now),
            215 => self.client.game.send(ClientMessage::Resign),
            _ => {}
        }
    }

    fn agrees_with(&self, state: &State) -> bool {
        let is_settled = self.client.game.connection() == Connection::Connected
            && !self.client.game.has_unconfirmed_move();
        is_settled && self.client.game.state() == Some(state)
    }
}

#[test]
fn both_clients_and_the_server_always_end_in_agreement() {
    let (server, mut boards) = (Server::start(&["--no-limits"]), Boards::default());
    let (mut moves, mut faults) = (0, 0);
    for seed in 0..12 {
        let (id, tokens) = server.game(json!({}));
        let mut players = tokens.map(|token| Player {
            client: Client::new(Token::parse(&token), None),
            socket: None,
            in_flight: Vec::new(),
        });
        let mut network = Network { random: Rng::with_seed(seed), is_faulty: true, now: 0, faults: 0 };
        for step in 0.. {
            assert!(
                step < 5_000,
                "seed {seed} never comes to agree: {:?}",
                players.each_ref().map(|it| it.client.game.state())
            );
            (network.now, network.is_faulty) = (step * STEP, step < 400);
            for player in &mut players {
                if network.is_faulty {
                    player.act(&mut network.random, network.now);
                }
                player.step(&mut network, &server, &id, &mut boards);
            }
            thread::sleep(Duration::from_millis(1));
            if !network.is_faulty && players.iter().all(|player| player.in_flight.is_empty()) {
                let state = libtrax::live::read_state(&server.state(&id), 0, &mut boards).unwrap().0;
                if players.iter().all(|player| player.agrees_with(&state)) {
                    (moves, faults) = (moves + state.moves.len(), faults + network.faults);
                    break;
                }
            }
        }
    }
    assert!(moves > 24 && faults > 200, "{moves} moves and {faults} faults show too little");
}
