//! `lab load`

mod classes;
mod players;
mod process;

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use futures_util::future::try_join_all;
use libtrax::server::raise_file_limit;
use serde_json::{Value, json};
use tokio::time::Instant;

use self::classes::Class;
use self::players::{Pair, count_stored_moves};
use self::process::ServerProcess;

const EXAMPLES: &str = "It prints one line of JSON. Times and memory are read from /proc, so it needs Linux.

Examples:
  lab load --games 5000
  lab load --games 200 --interval 0 --peer 'node yardstick.cjs'";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The games that are played at once, each with two sockets and a clock
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u32).range(1..=14_000))]
    games: u32,
    /// The classes that each play one round of a Swiss beside those games
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u32).range(0..=400))]
    classes: u32,
    /// The players of each class: an even number
    #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u32).range(2..=512))]
    class_size: u32,
    /// The moves of each game
    #[arg(long, default_value_t = 24, value_parser = clap::value_parser!(u8).range(1..=24))]
    moves: u8,
    /// Milliseconds between the moves of a game; with 0, each is made as soon as the last has arrived
    #[arg(long, default_value_t = 2000)]
    interval: u32,
    /// Where the database is made, and deleted again. A folder in memory would leave out the cost of the disk.
    #[arg(long, default_value = ".")]
    folder: PathBuf,
    /// A command to run afterwards, which prints JSON with its own serverMicrosecondsPerMove
    #[arg(long)]
    peer: Option<String>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    ensure!(arguments.class_size.is_multiple_of(2), "--class-size must be even, so that everyone has a game");
    raise_file_limit();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let mut report = runtime.block_on(measure(arguments))?;
    if let Some(peer) = &arguments.peer {
        let theirs = run_peer(peer)?;
        let ours = report["serverMicrosecondsPerMove"].as_f64().unwrap_or_default();
        report["peerMicrosecondsPerMove"] = theirs.into();
        report["ratioToPeer"] = rounded(ours / theirs, 1000.0).into();
    }
    println!("{report}");
    Ok(())
}

async fn measure(arguments: &Arguments) -> Result<Value> {
    let mut server = ServerProcess::start(&arguments.folder)?;
    let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
    let seat = |number: u32| Pair::seat(&agent, &server.address, number.into());
    let mut pairs = (0..arguments.games).map(seat).collect::<Result<Vec<_>>>()?;
    let enrol =
        |number: u32| Class::enrol(&agent, &server.address, number.into(), arguments.class_size.into());
    let mut classes = (0..arguments.classes).map(enrol).collect::<Result<Vec<_>>>()?;
    try_join_all(classes.iter_mut().map(|class| class.connect(&server.address))).await?;
    // Many at once, so that the first sockets are not taken for dead before the last are open.
    for some in pairs.chunks_mut(100) {
        try_join_all(some.iter_mut().map(Pair::connect)).await?;
    }
    let (interval, ids) =
        (Duration::from_millis(arguments.interval.into()), Vec::from_iter(pairs.iter().map(Pair::id)));
    let (time_before, start) = (server.processor_time()?, Instant::now());
    // The games' turns are spread evenly over the interval.
    let first_move = |number: u32| start + interval.mul_f64(f64::from(number) / f64::from(arguments.games));
    let games = pairs
        .into_iter()
        .zip(0..)
        .map(|(pair, number)| tokio::spawn(pair.play(arguments.moves.into(), first_move(number), interval)));
    let games = try_join_all(games);
    // The rounds start one after another while the other games make their second moves.
    let delay = |number: u32| interval.mul_f64(1.0 + f64::from(number) / f64::from(arguments.classes));
    let rounds = classes.into_iter().zip(0..).map(|(class, number)| {
        tokio::spawn(class.play(
            agent.clone(),
            server.address.clone(),
            delay(number),
            arguments.moves.into(),
            interval,
        ))
    });
    let rounds = try_join_all(rounds).await?.into_iter().collect::<Result<Vec<_>>>()?;
    let played = games.await?.into_iter().collect::<Result<Vec<_>>>()?;
    let worst = |time: fn(&classes::Played) -> Duration| {
        rounds.iter().map(time).max().map(|time| time.as_millis() as u64)
    };
    let players = arguments.classes * arguments.class_size;
    let class_moves = players as usize / 2 * usize::from(arguments.moves);
    let tournaments = json!({
        "players": players,
        "pairedMilliseconds": worst(|round| round.paired),
        "boardsMilliseconds": worst(|round| round.boards),
        "moves": class_moves,
    });
    let (time, memory) = (server.processor_time()? - time_before, server.peak_memory()?);
    let mut delays = Vec::from_iter(played.iter().flat_map(|pair| pair.delays.iter().copied()));
    delays.sort();
    let within =
        |share: f64| rounded(delays[((delays.len() - 1) as f64 * share) as usize].as_secs_f64() * 1e3, 10.0);
    server.kill_and_restart()?;
    Ok(json!({
        "games": arguments.games,
        "moves": delays.len(),
        "lostMoves": delays.len() - count_stored_moves(&agent, &server.address, &ids)?,
        "milliseconds": { "median": within(0.5), "p99": within(0.99), "worst": within(1.0) },
        "serverMicrosecondsPerMove": rounded(time.as_secs_f64() * 1e6 / (delays.len() + class_moves) as f64, 1.0),
        "serverSeconds": rounded(time.as_secs_f64(), 100.0),
        "tournaments": (players > 0).then_some(tournaments),
        "serverMegabytes": rounded(memory as f64 / 1e6, 10.0),
    }))
}

fn run_peer(command: &str) -> Result<f64> {
    let words = shlex::split(command).filter(|words| !words.is_empty()).context("--peer is not a command")?;
    let output = Command::new(&words[0])
        .args(&words[1..])
        .output()
        .with_context(|| format!("cannot run {command}"))?;
    ensure!(output.status.success(), "{command} failed: {}", String::from_utf8_lossy(&output.stderr));
    let text = String::from_utf8_lossy(&output.stdout);
    let read = |line| serde_json::from_str::<Value>(line).ok()?["serverMicrosecondsPerMove"].as_f64();
    text.lines()
        .rev()
        .find_map(read)
        .with_context(|| format!("{command} printed no serverMicrosecondsPerMove"))
}

fn rounded(number: f64, steps_in_one: f64) -> f64 {
    (number * steps_in_one).round() / steps_in_one
}
