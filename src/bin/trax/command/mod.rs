//! Chooses the subcommand, and turns its result into an exit status.

mod admin;
mod bench;
mod bot;
mod desktop;
mod diagram;
mod engine;
mod explain;
mod failure;
mod games;
mod options;
mod perft;
mod puzzles;
mod render;
mod replay;
mod review;
mod serve;
mod setup;
mod solve;

use std::io;
use std::process::ExitCode;

use clap::Parser;
use failure::{Failure, complain};

const EXAMPLES: &str = r"Examples:
  echo '@0/ B1\ A0+ B3/' | trax replay    Draw a game and say who won
  trax replay --json games.txt            Check a file of games
  trax perft 6                            Count the games of six moves";

/// Tools for the tile game Trax
#[derive(Parser)]
#[command(name = "trax", version, after_help = EXAMPLES)]
enum Command {
    /// Check games, and show how each one stands
    Replay(replay::Arguments),
    /// Find the result of each game's last position under perfect play
    Solve(solve::Arguments),
    /// Annotate games with their turning points
    Review(review::Arguments),
    /// Name the threats and corners in each game's last position, and give a hint
    Explain(explain::Arguments),
    /// Make a game that reaches the position of some tiles
    Setup(setup::Arguments),
    /// Draw a position as SVG or PNG, or a game as GIF
    Render(render::Arguments),
    /// List the puzzles, easiest first
    Puzzles(puzzles::Arguments),
    /// Count the games of a given length, to test and time the rules
    Perft(perft::Arguments),
    /// Be the computer player, speaking UGI on standard input and output
    Engine(engine::Arguments),
    /// Seat a UGI program in a live game
    Bot(bot::Arguments),
    /// Search a fixed list of positions, and print the node count and the speed
    Bench(bench::Arguments),
    /// Serve the site, with live games
    Serve(serve::Arguments),
    /// Look after a server: its state, games, clubs and backups
    Admin(admin::Arguments),
}

pub fn main() -> ExitCode {
    let out = &mut io::stdout().lock();
    if std::env::args_os().len() == 1
        && let Some(site) = serve::PACKED_SITE
        && let Some(status) = desktop::run(site, out)
    {
        return status;
    }
    let result = match Command::parse() {
        Command::Replay(arguments) => replay::run(&arguments, out),
        Command::Solve(arguments) => solve::run(&arguments, out),
        Command::Review(arguments) => review::run(&arguments, out),
        Command::Explain(arguments) => explain::run(&arguments, out),
        Command::Setup(arguments) => setup::run(&arguments, out),
        Command::Render(arguments) => render::run(&arguments, out),
        Command::Puzzles(arguments) => puzzles::run(&arguments, out),
        Command::Perft(arguments) => perft::run(&arguments, out),
        Command::Engine(arguments) => engine::run(&arguments, out),
        Command::Bot(arguments) => bot::run(&arguments, out),
        Command::Bench(arguments) => bench::run(&arguments, out),
        Command::Admin(arguments) => admin::run(arguments, out),
        Command::Serve(arguments) => serve::run(&arguments, out),
    };
    match result {
        Ok(status) => status,
        // The reader has all that it wants, as with `| head`.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            complain(&failure);
            ExitCode::from(2)
        }
    }
}
