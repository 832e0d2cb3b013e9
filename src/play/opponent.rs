//! The computer as a player: when it is asked for a move, and when that move is laid.

use fastrand::Rng;

use super::engine_client::{Answer, EngineClient, Request, RequestId, Task};
use super::players::ThinkingTime;
use crate::engine::Level;
use crate::rules::{Board, Move};

/// Milliseconds from the last tile of a move to the computer's reply: the view glides, and the eye follows.
const PAUSE: f64 = 650.0;
/// The milliseconds of the top level's time that are kept for getting its move on to the board.
const OVERHEAD: u32 = 200;
/// Lower levels stop by counting positions, long before so many milliseconds on any device.
const CEILING: u32 = 10_000;

/// A move that the computer owes.
struct Turn {
    id: RequestId,
    request: Request,
    not_before: f64,
    answer: Option<Move>,
}

pub struct Opponent {
    random: Rng,
    seed: u32,
    turn: Option<Turn>,
}

impl Opponent {
    pub fn new(seed: u64) -> Opponent {
        let mut opponent = Opponent { random: Rng::with_seed(seed), seed: 0, turn: None };
        opponent.new_game();
        opponent
    }

    pub fn new_game(&mut self) {
        // The engine takes 0 to mean no variety.
        self.seed = self.random.u32(1..1 << 31);
    }

    /// Has the engine think about this position, unless it is already. `settled` is when its last tile lands.
    pub fn think(
        &mut self,
        engine: &mut EngineClient,
        board: &Board,
        (level, time): (Level, ThinkingTime),
        settled: f64,
        now: f64,
    ) {
        let task = Task::Play { level, seed: self.seed };
        let milliseconds = if level == Level::TOP { time.seconds() * 1000 - OVERHEAD } else { CEILING };
        let is_asked = self.turn.as_ref().is_some_and(|Turn { request, .. }| {
            (request.task, request.milliseconds) == (task, milliseconds)
                && request.board.rules() == board.rules()
                && request.board.moves().eq(board.moves())
        });
        if !is_asked {
            let request = Request { board: board.clone(), task, milliseconds };
            let id = engine.ask(request.clone(), now);
            self.turn = Some(Turn { id, request, not_before: settled.max(now) + PAUSE, answer: None });
        }
    }

    /// Forgets the move that it owed.
    pub fn rest(&mut self, engine: &mut EngineClient, now: f64) {
        if self.turn.take().is_some_and(|turn| turn.answer.is_none()) {
            engine.cancel(now);
        }
    }

    pub fn is_on_turn(&self) -> bool {
        self.turn.is_some()
    }

    pub fn hear(&mut self, answer: &Answer) {
        if let Some(turn) = self.turn.as_mut().filter(|turn| turn.id == answer.id) {
            turn.answer = Some(answer.best);
        }
    }

    /// The move that it has chosen, and the time to lay it.
    pub fn choice(&self) -> Option<(Move, f64)> {
        let turn = self.turn.as_ref()?;
        Some((turn.answer?, turn.not_before))
    }
}
