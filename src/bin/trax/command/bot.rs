//! `trax bot`

use libtrax::live::{ClubCode, State};
use std::collections::HashSet;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;
use libtrax::bot::{
    Address, Launch, Program, Seat, SeatEnd, Server, Transcript, key_for, read_option, secret_in,
    usual_secret_file,
};
use libtrax::live::{Phase, RoomId, TimeControl};
use libtrax::rules::{NoMoves, Rules};

use super::failure::{Failure, complain, warn};
use super::options::VariantOption;

const EXAMPLES: &str = r"Given an invitation, it plays that game and its rematches, and ends. Given only a site, it keeps a game open in the lobby
until it is stopped. Given a club's link, it joins that club and plays its games there.
Started again with the same program and options, it goes on with its games. If the program crashes, hangs or plays an illegal move, it says so and resigns.

Examples:
  trax bot 'http://127.0.0.1:8080/#live=ID' python3 examples/bot.py
  trax bot --option Level=4 http://127.0.0.1:8080/ -- trax engine";

/// Between two looks at a club's games.
const CLUB_INTERVAL: Duration = Duration::from_secs(1);
/// Before the lobby is tried again.
const RETRY_DELAY: Duration = Duration::from_secs(5);

#[derive(Args, Clone)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// An invitation, a club's link, or a site that has live games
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
    /// The file with the secret that holds the bot's seats; it is made if it is missing [default: trax/bot-secret in the
    /// user's folder for state]
    #[arg(long, value_name = "FILE")]
    secret: Option<PathBuf>,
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

#[derive(Clone)]
struct Bot {
    arguments: Arguments,
    server: Server,
    transcript: Option<Transcript>,
}

enum News {
    Started,
    Ended(RoomId, SeatEnd),
    /// The thread has no more games to play.
    Left,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<ExitCode, Failure> {
    let transcript = arguments.log.as_deref().map(Transcript::create).transpose()?;
    let file = arguments
        .secret
        .clone()
        .or_else(usual_secret_file)
        .context("there is no home folder, so --secret is needed")?;
    let secret = secret_in(&file)?;
    let options = arguments.option.iter().map(|(name, value)| format!("{name}={value}"));
    let terms =
        serde_json::json!([arguments.variant.variant, arguments.no_moves, arguments.clock]).to_string();
    let identity = Vec::from_iter(
        options.chain([terms]).chain(arguments.name.clone()).chain(arguments.command.iter().cloned()),
    );
    let server = Server::at(&arguments.url, |server| Ok(key_for(&secret, server, &identity)))?;
    let bot = Bot { arguments: arguments.clone(), server, transcript };
    match (&arguments.url.game, &arguments.url.club) {
        (Some(id), _) => bot.accept(id, out),
        (None, Some(code)) => bot.be_member(code, out),
        (None, None) => bot.host(out),
    }
}

impl Bot {
    fn accept(&self, id: &RoomId, out: &mut impl Write) -> Result<ExitCode, Failure> {
        // The program is tried first, so that one which cannot play leaves the seat free.
        let rules = self.server.state(id)?.options.rules;
        let program = self.start(rules)?;
        self.server.join(id, self.arguments.name.as_ref().unwrap_or(&program.name))?;
        writeln!(out, "Playing {}", self.server.invitation(id))?;
        let (sender, news) = mpsc::channel();
        self.play_in_thread(id.clone(), rules, program, sender);
        let mut status = ExitCode::SUCCESS;
        for news in news {
            if let News::Ended(id, end) = news {
                status = self.report(&id, end, out)?;
            }
        }
        Ok(status)
    }

    fn host(&self, out: &mut impl Write) -> Result<ExitCode, Failure> {
        let (sender, news) = mpsc::channel();
        // Each thread says that it has started once its game has an opponent.
        let (mut playing, mut waiting, mut has_opened) = (0, 0, false);
        for state in self.server.own_games()?.into_iter().filter(|state| state.options.is_listed) {
            let words = if state.phase() == Phase::Waiting { "Waiting in the lobby:" } else { "Playing" };
            writeln!(out, "{words} {}", self.server.invitation(&state.id))?;
            self.play_in_thread(
                state.id,
                state.options.rules,
                self.start(state.options.rules)?,
                sender.clone(),
            );
            waiting += 1;
        }
        loop {
            if waiting == 0 && playing < self.arguments.at_once {
                match self.open_game(sender.clone()) {
                    Ok(id) => {
                        writeln!(out, "Waiting in the lobby: {}", self.server.invitation(&id))?;
                        waiting = 1;
                        has_opened = true;
                    }
                    Err(error) if has_opened => warn(&format!("{error:#}; trying again")),
                    Err(error) => return Err(error.into()),
                }
            }
            match news.recv_timeout(RETRY_DELAY) {
                Ok(News::Started) => {
                    playing += 1;
                    waiting -= 1;
                }
                Ok(News::Ended(id, end)) => _ = self.report(&id, end, out)?,
                Ok(News::Left) => playing -= 1,
                Err(_) => {}
            }
        }
    }

    /// Plays whatever the club has for it: challenges, and the games that the host has paired or entered it for.
    fn be_member(&self, code: &ClubCode, out: &mut impl Write) -> Result<ExitCode, Failure> {
        let name = self.arguments.name.clone().unwrap_or(self.start(Rules::default())?.name.clone());
        let words =
            if self.server.join_club(code, &name)? { "A member of" } else { "Waiting to be let into" };
        writeln!(out, "{words} the club {}", code.spaced())?;
        let ((sender, news), mut taken) = (mpsc::channel(), HashSet::new());
        loop {
            let games =
                self.server.own_games().inspect_err(|error| warn(&format!("{error:#}; trying again")));
            let is_due =
                |state: &State| state.club.as_ref().is_some_and(|club| club.code == *code && !club.is_later);
            for State { id, options, .. } in games.unwrap_or_default().into_iter().filter(is_due) {
                if !taken.contains(&id) && self.server.join(&id, &name).is_ok() {
                    taken.insert(id.clone());
                    self.play_in_thread(id, options.rules, self.start(options.rules)?, sender.clone());
                }
            }
            if let Ok(News::Ended(id, end)) = news.recv_timeout(CLUB_INTERVAL) {
                self.report(&id, end, out)?;
            }
        }
    }

    fn open_game(&self, news: mpsc::Sender<News>) -> Result<RoomId> {
        let rules = Rules { variant: self.arguments.variant.variant, no_moves: self.arguments.no_moves };
        let program = self.start(rules)?;
        let id = self.server.create(rules, self.arguments.clock)?;
        self.play_in_thread(id.clone(), rules, program, news);
        Ok(id)
    }

    fn play_in_thread(&self, id: RoomId, rules: Rules, program: Program, news: mpsc::Sender<News>) {
        let bot = self.clone();
        thread::spawn(move || {
            // The receiver goes only when the process ends.
            let tell = |message| _ = news.send(message);
            let mut seat = bot.seat(&id, program);
            seat.await_opponent();
            tell(News::Started);
            bot.play_series(id, rules, seat, tell).unwrap_or_else(|error| complain(&format!("{error:#}")));
            tell(News::Left);
        });
    }

    /// Plays a game and its rematches.
    fn play_series(&self, mut id: RoomId, rules: Rules, mut seat: Seat, tell: impl Fn(News)) -> Result<()> {
        loop {
            let end = seat.play();
            let was_played = matches!(end, SeatEnd::Played(..));
            tell(News::Ended(id, end));
            let Some(next) = was_played.then(|| seat.await_rematch()).flatten() else { return Ok(()) };
            // In a club, the rematch is found among the bot's games.
            if self.arguments.url.club.is_some() {
                return Ok(());
            }
            seat = self.seat(&next, self.start(rules)?);
            id = next;
        }
    }

    fn seat(&self, id: &RoomId, program: Program) -> Seat {
        let game = self.server.invitation(id);
        let tell = move |is_lost| {
            let news = if is_lost { "is lost; trying again" } else { "is back" };
            warn(&format!("the connection to {game} {news}"));
        };
        Seat::new(&self.server, id, program, self.arguments.movetime.into(), Arc::new(tell))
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
            SeatEnd::Gone => complain(&format!("{game} has been cancelled, or the server has lost it")),
        }
        Ok(ExitCode::FAILURE)
    }
}
