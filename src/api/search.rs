//! The engine, which all games share.

use std::cell::RefCell;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::argument::Argument;
use crate::coach::HINT_NODES;
use crate::engine::{Engine, Host, Level, Limits, Line, Report, Solver, Value};
use crate::record::{Notation, write_line};
use crate::rules::Board;

const LIMIT_KEYS: &[&str] = &["milliseconds", "nodes", "depth"];
const USUAL_MILLISECONDS: f64 = 1000.0;

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::default();
}

#[wasm_bindgen]
extern "C" {
    /// Node, windows and workers all have it.
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;
}

struct Clock;

impl Host for Clock {
    fn now(&self) -> f64 {
        performance_now()
    }
}

pub struct Search {
    level: Level,
    seed: u64,
    limits: Limits,
}

impl Search {
    pub fn for_play(options: &Argument) -> Result<Search, JsError> {
        options.allow_keys(&[&["level", "seed"], LIMIT_KEYS])?;
        let levels = Level::FIRST.number().into()..=Level::TOP.number().into();
        let level = options.optional("level", |level| level.integer(levels))?;
        let seed = options.optional("seed", |seed| seed.integer(0..=Argument::LARGEST_INTEGER))?;
        Ok(Search {
            level: level.and_then(|number| Level::new(number as u8)).unwrap_or(Level::TOP),
            seed: seed.unwrap_or(0),
            limits: read_limits(options)?,
        })
    }

    pub fn for_analysis(options: &Argument) -> Result<Search, JsError> {
        options.allow_keys(&[&["lines"], LIMIT_KEYS])?;
        let lines =
            options.optional("lines", read_count)?.map_or(1, |lines| lines.try_into().unwrap_or(usize::MAX));
        Ok(Search { level: Level::TOP, seed: 0, limits: read_limits(options)?.analysing(lines) })
    }

    pub fn for_hint() -> Search {
        Search { level: Level::TOP, seed: 0, limits: Limits::nodes(HINT_NODES).analysing(1) }
    }

    /// Starts afresh, so that the answer does not depend on what was asked before.
    pub fn run(&self, board: &Board) -> Option<Report> {
        ENGINE.with_borrow_mut(|engine| {
            engine.set_level(self.level);
            engine.set_seed(self.seed);
            engine.new_game();
            engine.think(board, self.limits, &mut Clock)
        })
    }
}

#[derive(Serialize)]
pub struct Solution {
    value: &'static str,
    best: Option<String>,
    nodes: u64,
}

/// Each call has a new solver, so that the answer does not depend on what was asked before.
pub fn solve(board: &Board, options: &Argument) -> Result<Solution, JsError> {
    options.allow_keys(&[&["milliseconds", "nodes"]])?;
    let solution = Solver::new(Engine::DEFAULT_HASH)?.solve(board, read_limits(options)?, &mut Clock);
    Ok(Solution {
        value: solution.value.map_or("unknown", Value::name),
        best: solution.best.map(|best| Notation::of(best, board).to_string()),
        nodes: solution.nodes,
    })
}

fn read_limits(options: &Argument) -> Result<Limits, JsError> {
    let limits = Limits {
        milliseconds: options.optional("milliseconds", Argument::amount)?,
        nodes: options.optional("nodes", read_count)?,
        depth: options.optional("depth", read_count)?.map(|depth| depth.try_into().unwrap_or(u32::MAX)),
        ..Limits::default()
    };
    Ok(if limits == Limits::default() { Limits::milliseconds(USUAL_MILLISECONDS) } else { limits })
}

fn read_count(count: &Argument) -> Result<u64, JsError> {
    count.integer(1..=Argument::LARGEST_INTEGER)
}

#[derive(Default, Serialize)]
pub struct Analysis {
    depth: u32,
    nodes: u64,
    lines: Vec<AnalysisLine>,
}

#[derive(Serialize)]
struct AnalysisLine {
    r#move: String,
    moves: String,
    score: f32,
    mate: Option<i32>,
    proven: Option<&'static str>,
}

impl Analysis {
    pub fn of(report: &Report, board: &Board) -> Analysis {
        let line = |Line { score, moves, .. }: &Line| AnalysisLine {
            r#move: Notation::of(moves[0], board).to_string(),
            moves: write_line(board.bounds(), moves.iter().copied()),
            score: score.expectation(),
            mate: score.mate(),
            proven: score.proven().map(Value::name),
        };
        Analysis { depth: report.depth, nodes: report.nodes, lines: report.lines.iter().map(line).collect() }
    }
}
