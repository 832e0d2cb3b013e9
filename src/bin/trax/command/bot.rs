//! `trax bot`

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;
use libtrax::bot::{Address, Launch, Program, Seat, SeatEnd, Server, Transcript, read_option};
use libtrax::live::{RoomId, TimeControl, Token};
use libtrax::rules::{NoMoves, Rules};

use super::failure::{Failure, complain, warn};
use super::options::VariantOption;

const EXAMPLES: &str = r"Given an invitation, it plays that game and ends. Given only a site, it keeps a game open in the lobby until it
is stopped. If the program crashes, hangs or plays an illegal move, it says so and resigns.

Examples:
  trax bot 'http://127.0.0.1:8080/#live=ID' python3 examples/bot.py
  trax bot --option Level=4 http://127.0.0.1:8080/ -- trax engine";

/// Before the lobby is tried again.
const RETRY_DELAY: Duration = Duration::from_secs(5);

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// An invitation, or a site that has live games
    url: Address,
    /// The UGI program and its arguments
    #[arg(required = true, trailing_var_arg = true, allow_hyphen_values = true)]
    command: Vec<String>,
    /// The name that an invitation's maker sees [default: the program's own]
    #[arg(long)]
    name: Option<String>,
    /// The most milliseconds for a move. A clock may allow fewer
    #[arg(long, value_name = "MS", default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..))]
    movetime: u32,
    /// Set one of the program's options; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = read_option)]
    option: Vec<(String, String)>,
    /// Write every line to and from the program to this file
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    #[command(flatten, next_help_heading = "In the lobby")]
    variant: VariantOption,
    /// What happens when no legal move is left: draw or last-loses
    #[arg(long, value_name = "RULE", default_value_t)]
    no_moves: NoMoves,
    /// Each player's minutes, and the seconds that a move adds
    #[arg(long, value_name = "MINUTES+SECONDS", default_value = "10+5", value_parser = read_clock)]
    clock: TimeControl,
    /// The most games at once, each with a process of its own
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u16).range(1..))]
    at_once: u16,
}

fn read_clock(text: &str) -> Result<TimeControl, &'static str> {
    let read = |(minutes, increment): (&str, &str)| {
        TimeControl::new(60 * u64::from(minutes.parse::<u32>().ok()?), increment.parse().ok()?)
    };
    text.split_once('+').and_then(read).ok_or("expected minutes and seconds, such as 5+3")
}

struct Bot<'a> {
    arguments: &'a Arguments,
    server: Server,
    transcript: Option<Transcript>,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<ExitCode, Failure> {
    let transcript = arguments.log.as_deref().map(Transcript::create).transpose()?;
    let bot = Bot { arguments, server: Server::at(&arguments.url), transcript };
    match &arguments.url.game {
        Some(id) => bot.accept(id, out),
        None => bot.host(out),
    }
}

impl Bot<'_> {
    fn accept(&self, id: &RoomId, out: &mut impl Write) -> Result<ExitCode, Failure> {
        // The program is tried first, so that one which cannot play leaves the seat free.
        let program = self.start(self.server.state(id)?.options.rules)?;
        let token = self.server.join(id, self.arguments.name.as_ref().unwrap_or(&program.name))?;
        writeln!(out, "Playing {}", self.server.invitation(id))?;
        self.report(id, self.seat(id, token, program).play(), out)
    }

    fn host(&self, out: &mut impl Write) -> Result<ExitCode, Failure> {
        let (sender, news) = mpsc::channel();
        let (mut playing, mut is_waiting, mut has_opened) = (0, false, false);
        loop {
            if !is_waiting && playing < self.arguments.at_once {
                match self.open_game(sender.clone()) {
                    Ok(id) => {
                        writeln!(out, "Waiting in the lobby: {}", self.server.invitation(&id))?;
                        is_waiting = true;
                        has_opened = true;
                    }
                    Err(error) if has_opened => warn(&format!("{error:#}; trying again")),
                    Err(error) => return Err(error.into()),
                }
            }
            match news.recv_timeout(RETRY_DELAY) {
                Ok(News::Started) => (playing, is_waiting) = (playing + 1, false),
                Ok(News::Ended(id, ending)) => {
                    playing -= 1;
                    self.report(&id, ending, out)?;
                }
                Err(_) => {}
            }
        }
    }

    /// Makes a game in the lobby, which a thread of its own then plays.
    fn open_game(&self, news: mpsc::Sender<News>) -> Result<RoomId> {
        let Arguments { variant, no_moves, clock, .. } = self.arguments;
        let rules = Rules { variant: variant.variant, no_moves: *no_moves };
        let program = self.start(rules)?;
        let (id, token) = self.server.create(rules, *clock)?;
        let (mut seat, own_id) = (self.seat(&id, token, program), id.clone());
        thread::spawn(move || {
            seat.await_opponent();
            news.send(News::Started).and_then(|()| news.send(News::Ended(own_id, seat.play()))).ok();
        });
        Ok(id)
    }

    fn seat(&self, id: &RoomId, token: Token, program: Program) -> Seat {
        let game = self.server.invitation(id);
        let tell = move |is_lost| {
            let news = if is_lost { "is lost; trying again" } else { "is back" };
            warn(&format!("the connection to {game} {news}"));
        };
        Seat::new(&self.server, id, token, program, self.arguments.movetime.into()).on_lost(Box::new(tell))
    }

    fn start(&self, Rules { variant, no_moves }: Rules) -> Result<Program> {
        let rules = [("Variant", variant.name()), ("NoMoves", no_moves.name())];
        let rules = rules.map(|(name, value)| (name.to_owned(), value.to_owned()));
        let launch = Launch {
            command: self.arguments.command.clone(),
            options: [&rules[..], &self.arguments.option].concat(),
            transcript: self.transcript.clone().map(|file| (file, 1)),
        };
        let started =
            Program::start(&launch).and_then(|mut program| program.send("uginewgame").map(|()| program));
        started.with_context(|| format!("cannot start {:?}", launch.command.join(" ")))
    }

    fn report(&self, id: &RoomId, ending: SeatEnd, out: &mut impl Write) -> Result<ExitCode, Failure> {
        let game = self.server.invitation(id);
        match ending {
            SeatEnd::Played(outcome, own) => {
                let result =
                    outcome.winner().map_or("Drew", |winner| if winner == own { "Won" } else { "Lost" });
                writeln!(out, "{result} as {own} ({}): {game}", outcome.reason().name())?;
                return Ok(ExitCode::SUCCESS);
            }
            SeatEnd::Failed(error) => {
                complain(&format!("resigned {game}, because the program failed: {error:#}"))
            }
            SeatEnd::Gone => complain(&format!("the server no longer has {game}")),
        }
        Ok(ExitCode::FAILURE)
    }
}

enum News {
    Started,
    Ended(RoomId, SeatEnd),
}
