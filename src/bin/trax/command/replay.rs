//! `trax replay`

use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::Args;
use libtrax::record::{Boards, Game, NodeId, Summary, write_moves};
use libtrax::rules::{Board, Colour, Outcome, Reason};
use serde::Serialize;

use super::diagram::diagram;
use super::failure::{Failure, warn};
use super::games::{GamesOptions, print_json, report_bad_game, shown_name, warnings};

const EXAMPLES: &str = r"The first player's tracks are drawn hollow (═), the second's solid (━).
A bad game does not stop the others from being read, and makes the exit status 1.

Examples:
  echo '@0/ B1\ A0+ B3/' | trax replay
  trax replay --variant auto --json games.txt";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    games: GamesOptions,
    /// Print one line of JSON a game
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<ExitCode, Failure> {
    let out = &mut BufWriter::new(out);
    let boards = &mut Boards::default();
    let mut status = ExitCode::SUCCESS;
    let mut reader = arguments.games.read()?;
    for number in 1.. {
        let Some(game) = reader.next() else { break };
        match &game {
            Ok(game) if arguments.json => print_json(out, &Report::of(game, boards))?,
            Ok(game) => print_game(out, number, game, boards)?,
            Err(error) => report_bad_game(out, error, arguments.json)?,
        }
        if game.is_err() {
            status = ExitCode::FAILURE;
            continue;
        }
        for warning in warnings(number, &reader) {
            out.flush()?;
            warn(&warning);
        }
    }
    out.flush()?;
    Ok(status)
}

/// A game, in JSON.
#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    summary: Summary,
    #[serde(skip_serializing_if = "Option::is_none")]
    starts: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    setup: Option<NonZeroUsize>,
}

impl Report {
    fn of(game: &Game, boards: &mut Boards) -> Report {
        let starts = (game.starter == Colour::Black).then_some(game.starter.name());
        Report {
            summary: Summary::of_game(game, boards),
            starts,
            setup: NonZeroUsize::new(game.setup_moves()),
        }
    }
}

fn print_game(out: &mut impl Write, number: usize, game: &Game, boards: &mut Boards) -> io::Result<()> {
    let board = boards.at(game, game.end_of_line(NodeId::START));
    writeln!(out, "Game {number} ({}): {}", board.rules().variant, write_moves(board.moves()))?;
    if game.setup_moves() > 0 {
        writeln!(out, "The moves up to number {} only set the position up.", game.setup_moves())?;
    }
    writeln!(out, "\n{}\n{}\n", diagram(board), standing(game, board))
}

/// The drawing always gives the first player hollow tracks, whichever colour starts.
fn standing(game: &Game, board: &Board) -> String {
    let player = |colour| {
        let name = shown_name(game, colour);
        format!("{name} ({})", if colour == Colour::White { '═' } else { '━' })
    };
    match game.outcome() {
        None => format!("{} to move.", player(board.to_move())),
        Some(Outcome::Win(winner, Reason::NoMoves)) => {
            format!("{} wins: no legal move is left.", player(winner))
        }
        Some(Outcome::Win(winner, Reason::Time)) => format!("{} wins on time.", player(winner)),
        Some(Outcome::Win(winner, reason)) => format!("{} wins by {}.", player(winner), reason.name()),
        Some(Outcome::Draw(Reason::NoMoves)) => "Draw: no legal move is left.".to_owned(),
        Some(Outcome::Draw(reason)) => format!("Draw by {}.", reason.name()),
    }
}
