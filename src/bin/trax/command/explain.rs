//! `trax explain`

use std::io::Write;
use std::process::ExitCode;

use clap::Args;
use libtrax::coach::{PositionReport, search_hint};
use libtrax::engine::Engine;
use libtrax::record::{Game, NodeId};

use super::failure::Failure;
use super::games::{GamesOptions, print_json, report_bad_game, shown_name, with_warnings};

const EXAMPLES: &str = r"A threat is a colour's fastest win by a run of attacks, if it were that colour's turn.
A bad game does not stop the others from being explained, and makes the exit status 1.

Examples:
  echo '@0+ A0/ A0/ @3/' | trax explain
  trax explain --variant unlimited --json games.txt";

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
    let games = with_warnings(arguments.games.read()?);
    let (mut engine, mut status) = (Engine::new(), ExitCode::SUCCESS);
    for (number, game) in (1..).zip(games) {
        match game {
            Ok(game) if arguments.json => print_json(out, &explain(&game, &mut engine))?,
            Ok(game) => describe(out, number, &game, &explain(&game, &mut engine))?,
            Err(error) => {
                status = ExitCode::FAILURE;
                report_bad_game(out, &error, arguments.json)?;
            }
        }
    }
    Ok(status)
}

fn explain(game: &Game, engine: &mut Engine) -> PositionReport {
    let board = game.board(game.end_of_line(NodeId::START));
    let report = search_hint(&board, engine);
    PositionReport::of(&board, report.as_ref().map(|report| report.best()))
}

fn describe(
    out: &mut impl Write,
    number: usize,
    game: &Game,
    report: &PositionReport,
) -> std::io::Result<()> {
    match report.best.as_ref().zip(report.reason.as_ref()) {
        Some((best, reason)) => writeln!(out, "Game {number}: the hint is {best} ({reason})")?,
        None => writeln!(out, "Game {number}: it is over")?,
    }
    for threat in &report.threats {
        let (player, moves) = (shown_name(game, threat.colour), threat.moves.join(" or "));
        writeln!(out, "  {player}, given the turn, wins in {} by {moves} ({})", threat.stages, threat.kind)?;
    }
    for corner in &report.corners {
        let (player, moves) = (shown_name(game, corner.colour), corner.moves.join(" or "));
        writeln!(out, "  {player} has a {}, which attacks after {moves}", corner.kind)?;
    }
    Ok(())
}
