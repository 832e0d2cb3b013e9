//! `trax engine`

use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;
use std::{fs, thread};

use clap::Args;
use libtrax::engine::Engine;
use libtrax::engine::learned::Network;
use libtrax::engine::ugi::{Message, Port, Session};

use super::Failure;

const EXAMPLES: &str = r"Examples:
  printf '%s\n' 'position startpos moves @0/ B1\' 'go movetime 500' | trax engine
  echo ugi | trax engine    List the options";

const BOOKS: [&str; 2] = [
    include_str!("../../../../www/book-8x8-draw.txt"),
    include_str!("../../../../www/book-unlimited-draw.txt"),
];

const FRAMELESS_NETWORK: &[u8] = include_bytes!("../../../../weights/network-frameless.bin");

static IS_OUTPUT_CLOSED: AtomicBool = AtomicBool::new(false);

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Play with this network, from `lab train`, in place of the built-in ones
    #[arg(long, value_name = "FILE", hide = true)]
    network: Option<PathBuf>,
}

struct Pipes<'a, W> {
    started: Instant,
    input: Receiver<Message>,
    out: &'a mut W,
    written: io::Result<()>,
}

impl<W: Write> Port for Pipes<'_, W> {
    fn now(&self) -> f64 {
        milliseconds_since(self.started)
    }

    fn send(&mut self, line: &str) {
        if self.written.is_ok() {
            self.written = writeln!(self.out, "{line}").and_then(|()| self.out.flush());
        }
    }

    fn poll(&mut self) -> Option<Message> {
        self.input.try_recv().ok()
    }

    fn is_closed(&self) -> bool {
        self.written.is_err() || IS_OUTPUT_CLOSED.load(Ordering::Relaxed)
    }
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<ExitCode, Failure> {
    let mut engine = match &arguments.network {
        Some(path) => Engine::with_network(read_network(path)?, Engine::DEFAULT_HASH),
        None => with_both_networks(),
    };
    BOOKS.iter().for_each(|book| engine.add_book(book.parse().expect("the built-in books can be read")));
    let mut session = Session::new(engine);
    #[cfg(unix)]
    thread::spawn(watch_output);
    let started = Instant::now();
    let mut pipes = Pipes { started, input: read_in_background(started), out, written: Ok(()) };
    while let Ok(message) = pipes.input.recv() {
        if session.receive(&message, &mut pipes).is_break() {
            break;
        }
    }
    pipes.written?;
    Ok(ExitCode::SUCCESS)
}

fn with_both_networks() -> Engine {
    let mut engine = Engine::new();
    engine.set_frameless_network(Network::from_bytes(FRAMELESS_NETWORK).expect("it fits the engine"));
    engine
}

fn read_network(path: &Path) -> Result<Network, Failure> {
    let network = fs::read(path).and_then(|bytes| Network::from_bytes(&bytes).map_err(io::Error::other));
    network.map_err(|error| Failure::Input { name: path.display().to_string(), error })
}

/// Reads on a thread of its own, so that commands are read during a search.
fn read_in_background(started: Instant) -> Receiver<Message> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let messages = io::stdin().lock().split(b'\n').map_while(Result::ok).map(|line| Message {
            text: String::from_utf8_lossy(&line).into_owned(),
            arrived: milliseconds_since(started),
        });
        messages.chain([Message::end_of_input()]).try_for_each(|message| sender.send(message))
    });
    receiver
}

/// A deep search may write nothing for minutes, so a failed write would show too late that the reader has gone.
#[cfg(unix)]
fn watch_output() {
    use rustix::event::{PollFd, PollFlags, poll};

    let output = io::stdout();
    // With no events asked for, this waits for an error or a hang-up.
    let mut watched = [PollFd::new(&output, PollFlags::empty())];
    if poll(&mut watched, None).is_ok() && watched[0].revents().intersects(PollFlags::ERR | PollFlags::HUP) {
        IS_OUTPUT_CLOSED.store(true, Ordering::Relaxed);
    }
}

fn milliseconds_since(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1000.0
}
