//! The thread that owns the rooms and the database.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::command::Command;
use super::push::Pusher;
use super::rooms::Rooms;

/// A longer batch would keep its first commands waiting.
const LONGEST_BATCH: usize = 1_000;
/// A commit costs the processor as much as several moves, so a busy server lets them gather for this long.
const BUSY_INTERVAL: Duration = Duration::from_millis(5);
/// No more of a slow commit is charged to the players, whose moves may be waiting behind it.
const LONGEST_CHARGED_BATCH: Duration = Duration::from_millis(50);

/// The time by which games are played. It passes only while the server can take a move.
struct GameTime {
    elapsed: Duration,
    read_at: Instant,
}

impl GameTime {
    /// Adds the time since it was last read, but no more than `most`, and returns the milliseconds.
    fn advance(&mut self, most: Duration) -> u64 {
        let before = std::mem::replace(&mut self.read_at, Instant::now());
        self.elapsed += most.min(self.read_at - before);
        self.elapsed.as_millis() as u64
    }
}

/// The thread ends once every sender has been dropped.
pub fn start(rooms: Rooms, pusher: Arc<Pusher>, time: u64) -> Result<(Sender<Command>, JoinHandle<()>)> {
    let (sender, commands) = mpsc::channel();
    let time = GameTime { elapsed: Duration::from_millis(time), read_at: Instant::now() };
    Ok((
        sender,
        thread::Builder::new()
            .name("writer".to_owned())
            .spawn(move || run(rooms, &commands, &pusher, time))?,
    ))
}

fn run(mut rooms: Rooms, commands: &Receiver<Command>, pusher: &Pusher, mut time: GameTime) {
    loop {
        let charged = |most| if rooms.is_failing() { Duration::ZERO } else { most };
        let wait = Duration::from_millis(rooms.longest_wait(time.advance(charged(LONGEST_CHARGED_BATCH))));
        let received = commands.recv_timeout(wait);
        let (now, started) = (time.advance(charged(wait + LONGEST_CHARGED_BATCH)), Instant::now());
        if matches!(received, Err(RecvTimeoutError::Disconnected)) {
            // A failure has been logged, and costs the players no time.
            _ = rooms.commit(now);
            return;
        }
        let batch = Vec::from_iter(received.into_iter().chain(commands.try_iter().take(LONGEST_BATCH)));
        let is_busy = batch.len() > 1;
        pusher.take_ended().iter().for_each(|endpoint| rooms.drop_subscription(endpoint));
        rooms.handle(batch, now);
        if rooms.take_subscriptions_changed() {
            pusher.keep_only(|endpoint| rooms.is_subscribed(endpoint));
        }
        rooms.take_pushes().into_iter().for_each(|push| pusher.send(push));
        if is_busy {
            thread::sleep(BUSY_INTERVAL.saturating_sub(started.elapsed()));
        }
    }
}
