//! `trax puzzles`

use std::io::Write;
use std::process::ExitCode;

use clap::{Args, ValueEnum};
use libtrax::coach::puzzle::Puzzle;
use libtrax::rules::Variant;
use serde::Serialize;

use super::failure::Failure;

const PUZZLES: &str = include_str!("../../../../www/puzzles.txt");

const EXAMPLES: &str = "Examples:
  trax puzzles | head -n 5    The five easiest
  trax puzzles --json         All of them, with their solutions
  trax puzzles --kind defend    Those that ask for a defence";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Print one line of JSON a puzzle, with its solutions
    #[arg(long)]
    json: bool,
    /// Those that ask for a win, or for the one move that defends
    #[arg(long, value_enum, default_value_t = Kind::Win)]
    kind: Kind,
    /// Those of 8x8, or of unlimited
    #[arg(long, value_name = "NAME", default_value_t, value_parser = parse_variant)]
    variant: Variant,
}

fn parse_variant(name: &str) -> Result<Variant, &'static str> {
    let variant = name.parse().ok().filter(|variant| Puzzle::VARIANTS.contains(variant));
    variant.ok_or("there are puzzles of 8x8 and of unlimited")
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Kind {
    Win,
    Defend,
}

#[derive(Serialize)]
struct Listed<'a> {
    id: &'a str,
    variant: &'a str,
    moves: &'a str,
    plies: u32,
    wins: Vec<&'a str>,
    difficulty: i32,
    themes: Vec<&'a str>,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<ExitCode, Failure> {
    let mut puzzles = Puzzle::read_all(PUZZLES).expect("the tests read the same list");
    puzzles.retain(|puzzle| puzzle.is_defence() == (arguments.kind == Kind::Defend));
    puzzles.retain(|puzzle| puzzle.rules.variant == arguments.variant);
    puzzles.sort_by_key(|puzzle| puzzle.difficulty);
    for puzzle in &puzzles {
        let &Puzzle { ref id, rules, ref moves, ref wins, plies, difficulty, ref themes } = puzzle;
        if arguments.json {
            let (variant, wins) = (rules.variant.name(), wins.split_whitespace().collect());
            let themes = themes.iter().map(|theme| theme.name()).collect();
            let listed = Listed { id, variant, moves, plies, wins, difficulty, themes };
            writeln!(out, "{}", serde_json::to_string(&listed).expect("it is plain data"))?;
        } else {
            let task = if puzzle.is_defence() {
                "defend".to_owned()
            } else {
                format!("win in {}", puzzle.own_moves())
            };
            writeln!(out, "{id}  {} to {task}  {moves}", puzzle.board().to_move())?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
