//! Chooses the subcommand, and turns its result into an exit status.

mod beginner;
mod book;
mod contest;
mod files;
mod learn;
mod load;
mod puzzles;
mod reviews;

use std::process::ExitCode;

use clap::Parser;

/// Tools for improving the Trax engine, and for timing the server
#[derive(Parser)]
#[command(name = "lab", version)]
enum Command {
    /// Play a match between two UGI engines
    Match(Box<contest::Arguments>),
    /// Be an opponent that takes a win in one, and otherwise plays almost at random
    Beginner(beginner::Arguments),
    /// Play the engine against itself, and save its judgements as samples
    SelfPlay(learn::self_play::Arguments),
    /// Find puzzles in self-play, prove them, and print the list
    Puzzles(puzzles::Arguments),
    /// Hold the coach's reviews or hints against fresh games
    Reviews(reviews::Arguments),
    /// Grow an opening book by the engine's own analysis
    Book(book::Arguments),
    /// Train a network on samples
    Train(learn::train::Arguments),
    /// Start a server on this machine, play many live games on it at once, and time it
    Load(load::Arguments),
}

pub fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Match(arguments) => contest::run(&arguments),
        Command::Beginner(arguments) => beginner::run(&arguments),
        Command::SelfPlay(arguments) => learn::self_play::run(&arguments),
        Command::Puzzles(arguments) => puzzles::run(&arguments),
        Command::Reviews(arguments) => reviews::run(&arguments),
        Command::Book(arguments) => book::run(&arguments),
        Command::Train(arguments) => learn::train::run(&arguments),
        Command::Load(arguments) => load::run(&arguments),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}
