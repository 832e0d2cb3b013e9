//! The two players of one game.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use fastrand::Rng;
use futures_util::{SinkExt, StreamExt};
use libtrax::live::{ClientMessage, Token};
use libtrax::record::Notation;
use libtrax::rules::{Board, Rules};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};
use ureq::Agent;

pub type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

const LONGEST_WAIT: Duration = Duration::from_secs(20);
/// As in the yardstick's games.
const MOVES: usize = 24;

pub struct Pair {
    id: String,
    keys: [Token; 2],
    address: String,
    sockets: Vec<Socket>,
    moves: Vec<Notation>,
    /// From when each move was due until the opponent had it.
    pub delays: Vec<Duration>,
}

impl Pair {
    /// Makes a game and joins it.
    pub fn seat(agent: &Agent, address: &str, seed: u64) -> Result<Pair> {
        let [token, white, black] = [0, 1, 2].map(|number| Token::of([seed, number]));
        let clock = json!({ "seconds": 600, "increment": 5 });
        let made = post(
            agent,
            address,
            &white,
            "games",
            &json!({ "token": token, "colour": "white", "clock": clock }),
        )?;
        let id = made["id"].as_str().context("the new game has no id")?.to_owned();
        post(agent, address, &black, &format!("games/{id}/join"), &json!({}))?;
        let (address, moves) = (address.to_owned(), random_game(&mut Rng::with_seed(seed)));
        Ok(Pair { id, keys: [white, black], address, sockets: Vec::new(), moves, delays: Vec::new() })
    }

    pub fn id(&self) -> String {
        self.id.clone()
    }

    pub async fn connect(&mut self) -> Result<()> {
        for key in &self.keys {
            let mut socket = open_socket(&self.address, &format!("games/{}/socket", self.id)).await?;
            socket
                .send(Message::text(ClientMessage::Hello { token: None, key: Some(key.clone()) }.write()))
                .await?;
            await_moves(&mut socket, 0).await?;
            self.sockets.push(socket);
        }
        Ok(())
    }

    /// The sockets stay open until the pair is dropped.
    pub async fn play(mut self, count: usize, first: Instant, interval: Duration) -> Result<Pair> {
        for (ply, &notation) in self.moves[..count].iter().enumerate() {
            // Timing from when it was due counts a stall in full, even one that has held up the sending too.
            let due = if interval.is_zero() { Instant::now() } else { first + interval * ply as u32 };
            if !interval.is_zero() {
                sleep_until(due).await;
            }
            let (mover, opponent) = (ply % 2, 1 - ply % 2);
            self.sockets[mover].send(Message::text(ClientMessage::Move { ply, notation }.write())).await?;
            await_moves(&mut self.sockets[opponent], ply + 1).await?;
            self.delays.push(due.elapsed());
            await_moves(&mut self.sockets[mover], ply + 1).await?;
        }
        Ok(self)
    }
}

pub fn post(agent: &Agent, address: &str, key: &Token, path: &str, body: &Value) -> Result<Value> {
    let request = agent
        .post(format!("http://{address}/api/{path}"))
        .header("Authorization", format!("Bearer {}", key.as_str()));
    Ok(serde_json::from_str(&request.send(body.to_string())?.body_mut().read_to_string()?)?)
}

pub fn count_stored_moves(agent: &Agent, address: &str, ids: &[String]) -> Result<usize> {
    let count = |id| {
        let text =
            agent.get(format!("http://{address}/api/games/{id}")).call()?.body_mut().read_to_string()?;
        count_moves(&text)
    };
    ids.iter().map(count).sum()
}

pub async fn open_socket(address: &str, path: &str) -> Result<Socket> {
    let config = WebSocketConfig::default().read_buffer_size(1024);
    Ok(connect_async_with_config(format!("ws://{address}/api/{path}"), Some(config), true).await?.0)
}

pub fn count_moves(text: &str) -> Result<usize> {
    #[derive(serde::Deserialize)]
    struct State {
        moves: String,
    }
    let state: State = serde_json::from_str(text).with_context(|| format!("the server said {text}"))?;
    Ok(state.moves.split_whitespace().count())
}

async fn await_moves(socket: &mut Socket, count: usize) -> Result<()> {
    await_text(socket, |text| Ok(count_moves(text)? >= count)).await.map(drop)
}

pub async fn await_text(socket: &mut Socket, is_awaited: impl Fn(&str) -> Result<bool>) -> Result<String> {
    loop {
        match timeout(LONGEST_WAIT, socket.next()).await.context("the server did not answer")? {
            Some(Ok(Message::Text(text))) if text.starts_with(r#"{"type":"error""#) => {
                bail!("the server said {text}")
            }
            Some(Ok(Message::Text(text))) if is_awaited(&text)? => return Ok(text.to_string()),
            Some(Ok(_)) => {}
            Some(Err(error)) => return Err(error.into()),
            None => bail!("the server closed a socket"),
        }
    }
}

/// Legal moves, of which none ends the game.
pub fn random_game(random: &mut Rng) -> Vec<Notation> {
    let (mut board, mut moves) = (Board::new(Rules::default()), Vec::new());
    while moves.len() < MOVES {
        let chosen = random.choice(board.legal_moves()).expect("the game is not over");
        moves.push(Notation::of(chosen, &board));
        board.play(chosen).expect("the move is legal");
        if board.outcome().is_some() {
            // A few moves back, so that a position in which every move ends the game is left too.
            for _ in 0..random.usize(1..=3) {
                board.undo();
                moves.pop();
            }
        }
    }
    moves
}
