//! `trax replay`

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use libtrax::record::{Summary, write_moves};
use libtrax::rules::{Board, Colour, Outcome, Reason};
use serde::Serialize;

use super::diagram::diagram;
use super::games::{BadGame, read_games, read_text};
use super::options::RulesOptions;
use super::{Failure, complain};

const EXAMPLES: &str = r"White tracks are drawn hollow (═), black ones solid (━).
A bad game does not stop the others from being read, and makes the exit status 1.

Examples:
  echo '@0/ B1\ A0+ B3/' | trax replay
  trax replay --variant unlimited --json games.txt";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A file with one game a line, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    rules: RulesOptions,
    /// Print one line of JSON a game
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<ExitCode, Failure> {
    let text = read_text(&arguments.file)?;
    let mut status = ExitCode::SUCCESS;
    for (index, game) in read_games(&text, arguments.rules.rules()).enumerate() {
        match &game {
            Ok(board) if arguments.json => print_json(out, &Summary::of(board))?,
            Ok(board) => print_board(out, index + 1, board)?,
            Err(bad) if arguments.json => print_json(out, &Refusal::of(bad))?,
            Err(bad) => complain(&format_args!("line {}: {}", bad.line, bad.error)),
        }
        if game.is_err() {
            status = ExitCode::FAILURE;
        }
    }
    Ok(status)
}

/// A bad game, in JSON.
#[derive(Serialize)]
struct Refusal {
    error: String,
    line: usize,
    illegal: usize,
}

impl Refusal {
    fn of(bad: &BadGame) -> Refusal {
        Refusal { error: bad.error.to_string(), line: bad.line, illegal: bad.error.number }
    }
}

fn print_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    writeln!(out, "{}", serde_json::to_string(value)?)
}

fn print_board(out: &mut impl Write, number: usize, board: &Board) -> io::Result<()> {
    writeln!(out, "Game {number} ({}): {}\n", board.rules().variant, write_moves(board.moves()))?;
    writeln!(out, "{}\n{}\n", diagram(board), standing(board))
}

fn standing(board: &Board) -> String {
    let player = |colour| if colour == Colour::White { "White (═)" } else { "Black (━)" };
    match board.outcome() {
        None => format!("{} to move.", player(board.to_move())),
        Some(Outcome::Win(winner, Reason::NoMoves)) => {
            format!("{} wins: no legal move is left.", player(winner))
        }
        Some(Outcome::Win(winner, reason)) => format!("{} wins by {}.", player(winner), reason.name()),
        Some(Outcome::Draw(Reason::NoMoves)) => "Draw: no legal move is left.".to_owned(),
        Some(Outcome::Draw(reason)) => format!("Draw by {}.", reason.name()),
    }
}
