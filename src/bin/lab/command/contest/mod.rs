//! `lab match`: games between two UGI engines.

mod arguments;
mod openings;
mod player;
mod referee;
mod standings;
mod statistics;

use std::fs::File;
use std::io::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use anyhow::{Context, Result};
use fastrand::Rng;
use indicatif::{ProgressBar, ProgressStyle};
use libtrax::rules::Colour;
use serde_json::json;

pub use self::arguments::Arguments;
use self::player::Entrant;
use self::referee::{Fixture, Game, GameEnd, Referee};
use self::standings::Standings;

/// With no terminal there is no bar, and the standings are written once in so many games.
const GAMES_PER_LOG_LINE: u64 = 50;

struct Contest<'a> {
    arguments: &'a Arguments,
    entrants: [Entrant; 2],
    book: Option<Vec<String>>,
    next_pair: AtomicUsize,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let book = arguments.openings.as_ref().map(|path| openings::read(path, arguments.rules())).transpose()?;
    if let Some(count) = book.as_ref().map(Vec::len).filter(|&count| count < arguments.pairs()) {
        eprintln!(
            "warning: the {count} openings will be repeated; if games repeat too, the error is understated"
        );
    }
    let file = File::options().create(true).append(true).open(&arguments.save);
    let mut file = file.with_context(|| format!("cannot open {}", arguments.save.display()))?;
    let contest =
        &Contest { arguments, entrants: arguments.entrants()?, book, next_pair: AtomicUsize::new(0) };
    let mut standings = Standings::new(arguments.sprt);
    let (sender, games) = mpsc::channel();
    let result = thread::scope(|scope| {
        for sender in vec![sender; arguments.concurrency.into()] {
            scope.spawn(move || contest.play_pairs(&sender).or_else(|error| sender.send(Err(error))).ok());
        }
        contest.follow(games, &mut standings, &mut file)
    });
    if standings.has_games() {
        writeln!(io::stdout(), "{}", standings.summary(&contest.entrants))?;
    }
    result
}

impl Contest<'_> {
    /// Plays until no pair is left, or the receiver of the results has gone.
    fn play_pairs(&self, sender: &Sender<Result<Game>>) -> Result<()> {
        let mut referee = Referee::new(self.arguments, &self.entrants);
        let pairs = std::iter::repeat_with(|| self.next_pair.fetch_add(1, Ordering::Relaxed));
        for pair in pairs.take_while(|&pair| pair < self.arguments.pairs()) {
            for fixture in self.fixtures(pair)? {
                if sender.send(Ok(referee.play(fixture)?)).is_err() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// They depend on the seed and the pair alone, whichever thread plays them.
    fn fixtures(&self, pair: usize) -> Result<[Fixture; 2]> {
        let mut random = Rng::with_seed(Rng::with_seed(self.arguments.seed).u64(..) ^ pair as u64).fork();
        let opening = match &self.book {
            Some(book) => book[pair % book.len()].clone(),
            None => openings::random(self.arguments.rules(), self.arguments.opening_moves, &mut random)?,
        };
        Ok(Colour::ALL.map(|colour| Fixture {
            pair,
            opening: opening.clone(),
            colours: [colour, !colour],
            seeds: self.arguments.reseed.then(|| [(); 2].map(|()| random.i32(1..).unsigned_abs())),
        }))
    }

    /// Saves and counts the games as they end.
    fn follow(
        &self,
        games: Receiver<Result<Game>>,
        standings: &mut Standings,
        file: &mut File,
    ) -> Result<()> {
        let style = ProgressStyle::with_template("{bar:20} {pos}/{len}, {eta} left  {wide_msg}")?;
        let bar = ProgressBar::new(2 * self.arguments.pairs() as u64).with_style(style);
        bar.tick();
        for game in games {
            let game = game?;
            standings.add(&game);
            let saved = file.write_all(self.record(&game).as_bytes());
            saved.with_context(|| format!("cannot write to {}", self.arguments.save.display()))?;
            self.show(&game, standings, &bar);
            if standings.is_decided() {
                break;
            }
        }
        Ok(())
    }

    fn show(&self, game: &Game, standings: &Standings, bar: &ProgressBar) {
        if let GameEnd::Fault(colour, fault) = &game.ending {
            let command = &self.entrants[game.fixture.engine(*colour)].command;
            let fault = format!("{fault:#}").replace(char::is_control, "\u{fffd}");
            bar.suspend(|| eprintln!("{command} loses as {colour}: {fault}. The game: {}", game.moves));
        }
        bar.set_message(standings.brief());
        bar.inc(1);
        if bar.is_hidden() && bar.position().is_multiple_of(GAMES_PER_LOG_LINE) {
            eprintln!("{} games: {}", bar.position(), standings.brief());
        }
    }

    fn record(&self, game: &Game) -> String {
        let command = |colour| &self.entrants[game.fixture.engine(colour)].command;
        let (by, fault) = match &game.ending {
            GameEnd::Played(outcome) => (outcome.reason().name(), None),
            GameEnd::MoveCap => ("move-cap", None),
            GameEnd::Fault(_, fault) => ("fault", Some(format!("{fault:#}"))),
        };
        let rules = self.arguments.rules();
        let record = json!({
            "pair": game.fixture.pair + 1,
            "first": game.fixture.colours[0].name(),
            "white": command(Colour::White),
            "black": command(Colour::Black),
            "variant": rules.variant.name(),
            "no_moves": rules.no_moves.name(),
            "opening": game.fixture.opening,
            "moves": game.moves,
            "result": game.ending.winner().map_or("draw", Colour::name),
            "by": by,
            "fault": fault,
        });
        format!("{record}\n")
    }
}
