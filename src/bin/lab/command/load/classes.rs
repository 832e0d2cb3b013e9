//! Classes that each play one round of a tournament.

use std::time::Duration;

use anyhow::{Context, Result};
use fastrand::Rng;
use futures_util::SinkExt;
use futures_util::future::try_join_all;
use libtrax::live::{ClientMessage, PlayerMessage, RoomId, Token};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};
use tokio_tungstenite::tungstenite::Message;
use ureq::Agent;

use super::players::{Socket, await_text, count_moves, open_socket, post, random_game};

pub struct Class {
    host: Token,
    tournament: String,
    members: Vec<Token>,
    sockets: Vec<Socket>,
}

pub struct Played {
    /// From the host's request until its answer.
    pub paired: Duration,
    /// From the same until the last member had their game.
    pub boards: Duration,
    /// They stay open until this is dropped.
    _sockets: Vec<Socket>,
}

impl Class {
    pub fn enrol(agent: &Agent, address: &str, number: u64, size: u64) -> Result<Class> {
        let key = |member| Token::of([u64::MAX - number, member]);
        let club = post(agent, address, &key(0), "clubs", &json!({ "name": "Class" }))?;
        let club = format!("clubs/{}", club["code"].as_str().context("the club has no code")?);
        let settings =
            json!({ "name": "Cup", "format": "swiss", "clock": { "seconds": 600, "increment": 5 } });
        let made = post(agent, address, &key(0), &format!("{club}/tournaments"), &settings)?;
        let tournament = format!("tournaments/{}", made["id"].as_str().context("the tournament has no id")?);
        for member in 1..=size {
            post(
                agent,
                address,
                &key(member),
                &format!("{club}/join"),
                &json!({ "name": format!("Player {member}") }),
            )?;
            post(agent, address, &key(member), &format!("{tournament}/join"), &json!({}))?;
        }
        Ok(Class { host: key(0), tournament, members: (1..=size).map(key).collect(), sockets: Vec::new() })
    }

    pub async fn connect(&mut self, address: &str) -> Result<()> {
        for key in &self.members {
            let mut socket = open_socket(address, "me/socket").await?;
            send(&mut socket, PlayerMessage::Hello { key: Some(key.clone()) }).await?;
            self.sockets.push(socket);
        }
        Ok(())
    }

    pub async fn play(
        self,
        agent: Agent,
        address: String,
        delay: Duration,
        moves: usize,
        interval: Duration,
    ) -> Result<Played> {
        let Class { host, tournament, sockets, members } = self;
        let members = try_join_all(
            sockets
                .into_iter()
                .zip(members)
                .map(|(socket, key)| tokio::spawn(play(socket, key, moves, interval))),
        );
        sleep(delay).await;
        let start = Instant::now();
        let next = move || {
            post(&agent, &address, &host, &format!("{tournament}/next"), &json!({ "round": 1 }))
                .map(|_| start.elapsed())
        };
        let paired = tokio::task::spawn_blocking(next).await??;
        let (sockets, arrivals): (Vec<_>, Vec<_>) = members.await?.into_iter().collect::<Result<_>>()?;
        Ok(Played { paired, boards: arrivals.into_iter().max().unwrap_or(start) - start, _sockets: sockets })
    }
}

async fn send(socket: &mut Socket, message: PlayerMessage) -> Result<()> {
    Ok(socket.send(Message::text(message.write())).await?)
}

/// Returns when the member was told of their game.
async fn play(mut socket: Socket, key: Token, count: usize, interval: Duration) -> Result<(Socket, Instant)> {
    let me = await_text(&mut socket, |text| {
        Ok(text.starts_with(r#"{"type":"me""#) && !text.contains(r#""games":[]"#))
    })
    .await?;
    let (arrival, state) = (Instant::now(), &serde_json::from_str::<Value>(&me)?["games"][0]);
    let game = state["id"].as_str().and_then(RoomId::parse).context("the game has no id")?;
    let (first, moves) =
        (usize::from(state["you"] == "black"), random_game(&mut Rng::with_seed(game.number())));
    let to_game = |message| PlayerMessage::Game { game: game.clone(), message };
    send(&mut socket, to_game(ClientMessage::Hello { token: None, key: Some(key) })).await?;
    for ply in (first..=count).step_by(2) {
        await_text(&mut socket, |text| {
            Ok(text.starts_with(r#"{"type":"state""#) && count_moves(text)? >= ply)
        })
        .await?;
        if ply < count {
            sleep(interval).await;
            send(&mut socket, to_game(ClientMessage::Move { ply, notation: moves[ply] })).await?;
        }
    }
    Ok((socket, arrival))
}
