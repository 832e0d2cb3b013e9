//! `lab reviews`: holds the coach's reviews and hints against fresh games.

use std::time::Instant;

use anyhow::Result;
use fastrand::Rng;
use libtrax::coach::{Effort, MoveReason, Review, Search, TurningPoint, explain_move, search_hint};
use libtrax::engine::{Engine, Level, Limits, Untimed, Value};
use libtrax::record::{Notation, write_moves};
use libtrax::rules::{Board, Variant};

/// The search that tries to refute each recommendation.
const REFUTING_NODES: u64 = 2_000_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// How many games with a loser to review
    #[arg(long, default_value_t = 200)]
    games: usize,
    /// In place of reviews, count the reasons of a hint in one position of each game
    #[arg(long)]
    hints: bool,
    #[arg(long, value_name = "NAME", default_value_t)]
    variant: Variant,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let (mut random, mut engine) = (Rng::with_seed(arguments.seed), Engine::new());
    let games = std::iter::repeat_with(|| play(arguments.variant, &mut random, &mut engine));
    let games = Vec::from_iter(
        games.filter(|end| end.outcome().is_some_and(|it| it.winner().is_some())).take(arguments.games),
    );
    if arguments.hints {
        count_reasons(games, &mut random)
    } else {
        check_reviews(&games)
    }
    Ok(())
}

/// Two levels from 3 to 9 play each other.
fn play(variant: Variant, random: &mut Rng, engine: &mut Engine) -> Board {
    let levels = [(); 2].map(|()| Level::new(random.u8(3..=9)).expect("there is such a level"));
    let mut board = Board::new(variant.into());
    engine.set_seed(random.u64(1..));
    loop {
        engine.set_level(levels[board.move_count() % 2]);
        let Some(report) = engine.think(&board, Limits::default(), &mut Untimed) else { return board };
        board.play(report.best_move()).expect("the engine's moves are legal");
    }
}

fn check_reviews(games: &[Board]) {
    let (mut engine, mut recommended, mut refuted, mut costs) = (Engine::new(), 0, 0, Vec::new());
    for end in games {
        let (mut review, mut searches, started) =
            (Review::new(end, 0, Effort::USUAL), Vec::new(), Instant::now());
        while let Some(search) = { review.wanted().next() } {
            review.search_with(search, &mut engine);
            searches.push(search);
        }
        costs.push(started.elapsed().as_secs_f64());
        for point in review.turning_points() {
            recommended += 1;
            if is_refuted(&review, point, &searches, &mut engine) {
                refuted += 1;
                let better = Notation::of(point.better[0], &review.board(point.position));
                println!("refuted: {better} for move {} of {}", point.position + 1, write_moves(end.moves()));
            }
        }
    }
    costs.sort_by(f64::total_cmp);
    println!("{} games, {recommended} recommendations, {refuted} refuted", games.len());
    if let Some(longest) = costs.last() {
        let [median, most] = [50, 90].map(|share| costs[costs.len() * share / 100]);
        println!("seconds a review: median {median:.1}, nine in ten within {most:.1}, longest {longest:.1}");
    }
}

/// A proof cannot be refuted, and a search that the review has made would only give the same again.
fn is_refuted(review: &Review, point: &TurningPoint, made: &[Search], engine: &mut Engine) -> bool {
    let search =
        Search { position: point.position, tried: Some(point.better[0]), lines: 1, nodes: REFUTING_NODES };
    if point.before.is_some() || made.contains(&search) {
        return false;
    }
    let mut board = review.board(point.position);
    board.play(point.better[0]).expect("the move is legal");
    engine.new_game();
    engine
        .think(&board, search.limits(), &mut Untimed)
        .is_some_and(|it| it.best().score.proven() == Some(Value::Win))
}

fn count_reasons(games: Vec<Board>, random: &mut Rng) {
    let (mut engine, mut names) = (Engine::new(), Vec::new());
    for mut board in games {
        for _ in 0..random.usize(1..board.move_count()) {
            board.undo();
        }
        let Some(report) = search_hint(&board, &mut engine) else {
            continue;
        };
        let reason = explain_move(&board, report.best_move(), Some(report.best().score)).reason;
        let is_won =
            matches!(reason, MoveReason::Wins(_) | MoveReason::Starts(..) | MoveReason::WinsIn(..=4));
        names.extend((!is_won).then(|| reason.name()));
    }
    names.sort();
    names.chunk_by(PartialEq::eq).for_each(|same| println!("{:4} {}", same.len(), same[0]));
    println!("{:4} positions with no win in up to four moves", names.len());
}
