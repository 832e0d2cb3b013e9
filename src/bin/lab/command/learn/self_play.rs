//! `lab self-play`: games from random openings, with every position labelled.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use fastrand::Rng;
use libtrax::engine::learned::Network;
use libtrax::engine::{Engine, Limits, Report, Score, Untimed};
use libtrax::rules::{Board, Move, NoMoves, Rules, Variant};

use super::sample::{self, Label, MOST_MOVES};

/// The share of a position's label that comes from the later course of its game.
const LATER_SHARE: f32 = 0.5;
/// The share of its sharpness that a position passes to the one before.
const SHARPNESS_KEPT: f32 = 0.97;
/// The chance that a game goes on with a random move, and that a random move is labelled on the side.
const EXPLORATION: f32 = 0.08;
const SIDE_STEPS: f32 = 0.5;

#[derive(clap::Args)]
pub struct Arguments {
    /// The file to which samples are written as they come
    out: PathBuf,
    /// The network that plays [default: the built-in one]
    #[arg(long)]
    network: Option<PathBuf>,
    /// Stop after so many samples
    #[arg(long, default_value_t = 200_000)]
    samples: usize,
    /// Nodes searched for each move
    #[arg(long, default_value_t = 500)]
    nodes: u64,
    /// Play only games without a frame
    #[arg(long)]
    frameless: bool,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let network = match &arguments.network {
        Some(path) => {
            Network::from_bytes(&fs::read(path).with_context(|| format!("cannot read {}", path.display()))?)?
        }
        None => Network::built_in(),
    };
    let mut out =
        File::create(&arguments.out).with_context(|| format!("cannot write {}", arguments.out.display()))?;
    let limits = Limits::nodes(arguments.nodes).analysing(1);
    let mut player = Player {
        engine: Engine::with_network(network, 1),
        limits,
        is_frameless: arguments.frameless,
        random: Rng::with_seed(arguments.seed),
        bytes: Vec::new(),
        samples: 0,
    };
    let (mut games, mut decided) = (0, 0);
    while player.samples < arguments.samples {
        games += 1;
        decided += usize::from(player.play_game());
        out.write_all(&std::mem::take(&mut player.bytes))?;
    }
    println!("{} samples from {games} games, {decided} of them decided", player.samples);
    Ok(())
}

struct Player {
    engine: Engine,
    limits: Limits,
    is_frameless: bool,
    random: Rng,
    bytes: Vec<u8>,
    samples: usize,
}

/// A position of the game, and what was found there.
struct JudgedPosition {
    report: Report,
    /// Whether the game went on with a random move, so that its later course says nothing of this position.
    explored: bool,
    /// A random move, and the search of the position after it.
    side_step: Option<(Move, Report)>,
}

impl Player {
    /// Returns whether somebody won.
    fn play_game(&mut self) -> bool {
        let mut board = Board::new(self.random_rules());
        for _ in 0..self.random.usize(1..=7) {
            self.play_random(&mut board);
        }
        let opening = board.move_count();
        let mut steps = Vec::new();
        while let Some(report) = self.think(&board)
            && board.move_count() + 1 < MOST_MOVES
        {
            let is_decided = report.best().score.mate().is_some();
            let side_step =
                (!is_decided && self.random.f32() < SIDE_STEPS).then(|| self.side_step(&mut board)).flatten();
            let is_sound = |(_, reply): &&(Move, Report)| reply.best().score.expectation() < 0.5;
            let detour = side_step
                .as_ref()
                .filter(|step| is_sound(step) && self.random.f32() < EXPLORATION / SIDE_STEPS);
            let next = detour.map_or(report.best_move(), |(chosen, _)| *chosen);
            steps.push(JudgedPosition { explored: detour.is_some(), report, side_step });
            board.play(next).expect("the engine's moves are legal");
        }
        let is_decided = board.outcome().is_some_and(|outcome| outcome.winner().is_some());
        self.label_game(&board, opening, &steps, is_decided);
        is_decided
    }

    /// Most games are 8×8 with the draw rule, which is what most people play.
    fn random_rules(&mut self) -> Rules {
        match self.random.u32(0..100) {
            0..90 if self.is_frameless => Variant::Unlimited.into(),
            _ if self.is_frameless => Variant::Loop.into(),
            0..78 => Rules::default(),
            78..83 => Rules { no_moves: NoMoves::LastLoses, ..Rules::default() },
            83..86 => Variant::TwelveByTwelve.into(),
            86..97 => Variant::Unlimited.into(),
            _ => Variant::Loop.into(),
        }
    }

    fn think(&mut self, board: &Board) -> Option<Report> {
        self.engine.think(board, self.limits, &mut Untimed)
    }

    fn play_random(&mut self, board: &mut Board) -> Option<Move> {
        let chosen = self.random.choice(board.legal_moves())?;
        board.play(chosen).ok().map(|()| chosen)
    }

    /// The search must judge bad moves too, and good play never shows it any.
    fn side_step(&mut self, board: &mut Board) -> Option<(Move, Report)> {
        let chosen = self.play_random(board)?;
        let reply = self.think(board);
        board.undo();
        Some((chosen, reply?))
    }

    /// Works back from the end, blending each search's value with the later ones.
    fn label_game(&mut self, board: &Board, opening: usize, steps: &[JudgedPosition], is_decided: bool) {
        let mut moves: Vec<Move> = board.moves().collect();
        let mut later = None;
        let mut sharpness = f32::from(u8::from(is_decided));
        for (index, step) in steps.iter().enumerate().rev() {
            moves.truncate(opening + index);
            let score = step.report.best().score;
            let own = target(score);
            let trusted = if !step.explored && score.mate().is_none() { later } else { None };
            let value = trusted.map_or(own, |later: f32| own + LATER_SHARE * (-later - own));
            later = Some(value);
            sharpness *= SHARPNESS_KEPT;
            self.write(board.rules(), &moves, &step.report, value, sharpness);
            if let Some((chosen, reply)) = &step.side_step {
                moves.push(*chosen);
                self.write(board.rules(), &moves, reply, target(reply.best().score), sharpness);
            }
        }
    }

    fn write(&mut self, rules: Rules, moves: &[Move], report: &Report, value: f32, sharpness: f32) {
        // A position with a win in one is never evaluated.
        if report.best().score != (Score::Win { plies: 1 }) {
            let label = Label { value, sharpness: sharpness.max(value.abs()), best: report.best_move() };
            sample::write(&mut self.bytes, rules, moves, &label);
            self.samples += 1;
        }
    }
}

/// A sure result is a little short of 1, which `tanh` would need endless weights to reach.
fn target(score: Score) -> f32 {
    score.expectation().clamp(-0.98, 0.98)
}
