//! `trax review`

use std::io::Write;
use std::process::ExitCode;

use clap::Args;
use indicatif::ProgressBar;
use libtrax::coach::patterns::{Term, ThreatKind};
use libtrax::coach::{Effort, Remark, Review, Slip, TurningPoint};
use libtrax::engine::Engine;
use libtrax::record::{Game, NodeId, Notation, write_games};
use serde::Serialize;

use super::failure::Failure;
use super::games::{GamesOptions, print_json, report_bad_game, shown_name, with_warnings};

const EXAMPLES: &str = r"Each turning point gets a comment, and the better line as a variation.
A bad game is left out, and makes the exit status 1.

Examples:
  echo '@0/ B1\ A0+ B3/' | trax review
  trax review --nodes 2000 games.txt > reviewed.trx";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    games: GamesOptions,
    /// How many nodes to search in each position; a better move is checked with up to 40 times as many
    #[arg(long, value_name = "N", default_value_t = Effort::USUAL.0)]
    nodes: u64,
    /// Print one line of JSON a game, in place of the annotated games
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<ExitCode, Failure> {
    let games: Vec<_> = with_warnings(arguments.games.read()?).collect();
    let moves = games.iter().flatten().map(|game| (game.main_line().count() - game.setup_moves()) as u64);
    let bar = ProgressBar::new(moves.sum());
    let status = if games.iter().all(Result::is_ok) { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    let mut engine = Engine::new();
    let mut annotated = Vec::new();
    for game in games {
        match game {
            Ok(game) => {
                let review = judge(&game, &mut engine, arguments.nodes, &bar);
                if arguments.json {
                    bar.suspend(|| print_json(out, &ReviewJson::of(&review)))?;
                } else {
                    annotated.push(annotate(&game, &review));
                }
            }
            Err(error) => bar.suspend(|| report_bad_game(out, &error, arguments.json))?,
        }
    }
    bar.finish_and_clear();
    if !annotated.is_empty() {
        write!(out, "{}", write_games(&annotated))?;
    }
    Ok(status)
}

/// Reviews the main line. The result does not depend on the games before it.
fn judge(game: &Game, engine: &mut Engine, nodes: u64, bar: &ProgressBar) -> Review {
    let mut review = Review::of_line(game, game.end_of_line(NodeId::START), Effort(nodes));
    let start = bar.position();
    while let Some(search) = { review.wanted().next() } {
        review.search_with(search, engine);
        bar.set_position(start + review.progress().0.min(review.moves().len() - review.first()) as u64);
    }
    review
}

fn annotate(game: &Game, review: &Review) -> Game {
    let mut annotated = game.clone();
    review.annotate(&mut annotated, game.end_of_line(NodeId::START), &|point| remark(point, game, review));
    annotated
}

fn better_move(point: &TurningPoint, review: &Review) -> Notation {
    Notation::of(point.better[0], &review.board(point.position))
}

fn remark(point: &TurningPoint, game: &Game, review: &Review) -> String {
    let opponent = shown_name(game, !point.mover);
    let sentence = |remark| match remark {
        Remark::Slip(Slip::MissedWin(Some(moves))) => format!("This misses a win in {moves}."),
        Remark::Slip(Slip::MissedWin(None)) => "This misses a win.".to_owned(),
        Remark::Slip(Slip::LostAtOnce) => "This loses at once.".to_owned(),
        Remark::Slip(Slip::AllowedWin(Some(moves))) => format!("This lets {opponent} win in {moves}."),
        Remark::Slip(Slip::AllowedWin(None)) => format!("This lets {opponent} win with best play."),
        Remark::Slip(Slip::Mistake) => "This looks like a mistake.".to_owned(),
        Remark::Threat(kind) => format!("That is {}.", threat_name(kind)),
        Remark::MoveLoses => "The move loses.".to_owned(),
        Remark::AnotherMoveDrew => "It was a draw with best play.".to_owned(),
    };
    let is_decisive = review.decisive() == Some(point.position);
    let mut sentences = Vec::from_iter(is_decisive.then(|| "The game was lost here.".to_owned()));
    sentences.extend(point.remarks().into_iter().map(sentence));
    if let Some(start) = review.slide().filter(|_| review.last_slip() == Some(point)) {
        sentences.push(format!("The game began to slide away at move {}.", start + 1 - review.first()));
    }
    sentences.push(format!("Better was {}", better_move(point, review)));
    sentences.join(" ")
}

fn threat_name(kind: ThreatKind) -> &'static str {
    match kind {
        ThreatKind::Attack => "an attack",
        ThreatKind::L => "an L",
        ThreatKind::Cave => "a cave attack",
        ThreatKind::Edge => "an edge threat",
        ThreatKind::Line => "a line threat",
        ThreatKind::Stages => "a run of attacks",
    }
}

/// A review, in JSON.
#[derive(Serialize)]
struct ReviewJson {
    values: Vec<f32>,
    turning_points: Vec<TurningPointJson>,
    /// The number of the move that lost the game.
    decisive: Option<usize>,
    /// The number of the move at which the game began to slide away.
    slide: Option<usize>,
}

#[derive(Serialize)]
struct TurningPointJson {
    number: usize,
    kind: &'static str,
    win_in: Option<u32>,
    better: String,
    threat: Option<&'static str>,
}

impl ReviewJson {
    fn of(review: &Review) -> ReviewJson {
        let number = |position: usize| position + 1 - review.first();
        let turning_point = |point: &TurningPoint| {
            let (kind, win_in) = match point.slip {
                Slip::LostAtOnce => ("lost-at-once", None),
                Slip::AllowedWin(moves) => ("allowed-win", moves),
                Slip::MissedWin(moves) => ("missed-win", moves),
                Slip::Mistake => ("mistake", None),
            };
            TurningPointJson {
                number: number(point.position),
                kind,
                win_in,
                better: better_move(point, review).to_string(),
                threat: point.term().map(Term::name),
            }
        };
        ReviewJson {
            values: review
                .values()
                .into_iter()
                .flatten()
                .map(|value| (value * 100.0).round() / 100.0)
                .collect(),
            turning_points: review.turning_points().iter().map(turning_point).collect(),
            decisive: review.decisive().map(number),
            slide: review.slide().map(number),
        }
    }
}
