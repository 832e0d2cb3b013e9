//! The computer as a player: when it is asked for a move, and when that move is laid.
//!
//! No action starts or stops it. After each one, the move that it owes is worked out from the game.

use crate::board::view::BoardView;
use crate::engine::Level;
use crate::play::open_game::{OpenGame, Seat, Turn};
use crate::play::services::engine::{Answer, EngineRequest, EngineTask};
use crate::play::services::timer::Pause;
use crate::rules::{Board, Move};

/// Milliseconds from the last tile of a move to the computer's reply: the view glides, and the eye follows.
const PAUSE: f64 = 650.0;
/// The milliseconds of the top level's time that are kept for getting its move on to the board.
const OVERHEAD: u32 = 200;
/// Lower levels stop by counting positions, long before so many milliseconds on any device.
const CEILING: u32 = 10_000;
/// The most milliseconds for which the top level thinks on the player's time, which spares the battery.
const LONGEST_PONDER: u32 = 60_000;

/// However long it has thought already, the top level takes this share of its time.
const SHORTEST_SHARE: u32 = 8;

struct OwedMove {
    request: EngineRequest,
    /// The milliseconds for which its position was searched on the player's time.
    pondered: u32,
    pause: Pause,
    answer: Option<Move>,
}

pub struct Opponent {
    seed: u32,
    owed: Option<OwedMove>,
    /// The position after the reply that the top level expects. If that is played, its search starts from what the
    /// engine has learned meanwhile.
    expected: Option<EngineRequest>,
    /// The moves that lead to the position that it has begun to think about, and when it began.
    pondering: Option<(Vec<Move>, f64)>,
}

impl Opponent {
    pub fn new(random: u32) -> Opponent {
        // The engine takes a positive 32-bit number, and 0 to mean no variety.
        Opponent { seed: (random >> 1).max(1), owed: None, expected: None, pondering: None }
    }

    pub fn follow(&mut self, game: &OpenGame, board: &BoardView, ponders: bool, now: f64) {
        let wanted = self.wanted(game);
        if wanted.as_ref() != self.owed.as_ref().map(|owed| &owed.request) {
            let mut pause = Pause::default();
            pause.start(PAUSE, board, now);
            let pondering = self.pondering.take();
            self.owed = wanted.map(|request| {
                let guessed = pondering.filter(|(moves, _)| *moves == request.moves);
                let pondered = guessed.map_or(0, |(_, since)| (now - since) as u32);
                OwedMove { request, pondered, pause, answer: None }
            });
        }
        self.pondering.take_if(|_| !ponders);
        if let (None, Some(expected)) = (&self.owed, self.request(game, ponders)) {
            self.pondering.get_or_insert((expected.moves, now));
        }
    }

    fn wanted(&self, game: &OpenGame) -> Option<EngineRequest> {
        let (Turn::Computer(level), false) = (game.turn(), game.is_computer_waiting()) else { return None };
        let top_time = game.seats().thinking_time.seconds() * 1000 - OVERHEAD;
        Some(EngineRequest {
            rules: game.game().rules(),
            moves: game.cursor().moves().to_vec(),
            task: EngineTask::Play { level, seed: self.seed },
            milliseconds: if level == Level::TOP { top_time } else { CEILING },
        })
    }

    pub fn request(&self, game: &OpenGame, ponders: bool) -> Option<EngineRequest> {
        match &self.owed {
            Some(owed) => owed.answer.is_none().then(|| owed.shortened()),
            None => self.expected.clone().filter(|expected| ponders && may_ponder(expected, game)),
        }
    }

    pub fn on_answer(&mut self, answer: Answer) {
        self.expected = self.owed.as_ref().and_then(|owed| expected_after(&owed.request, &answer));
        if let Some(owed) = &mut self.owed {
            owed.answer = Some(answer.best);
        }
    }

    /// When its move is to be laid.
    pub fn due(&self) -> Option<f64> {
        self.owed.as_ref().filter(|owed| owed.answer.is_some())?.pause.end()
    }

    /// Its move, once that is due and if the game still waits for it.
    pub fn take_move(&mut self, game: &OpenGame, now: f64) -> Option<Move> {
        self.due().filter(|&due| due <= now)?;
        let owed = self.owed.take()?;
        if Some(owed.request) == self.wanted(game) { owed.answer } else { None }
    }
}

impl OwedMove {
    fn shortened(&self) -> EngineRequest {
        let whole = self.request.milliseconds;
        let milliseconds = whole.saturating_sub(self.pondered).max(whole / SHORTEST_SHARE);
        EngineRequest { milliseconds, ..self.request.clone() }
    }
}

fn expected_after(request: &EngineRequest, answer: &Answer) -> Option<EngineRequest> {
    let mut board = Board::new(request.rules);
    board.go_to(&[&request.moves, answer.lines.first()?.moves.get(..2)?].concat());
    board.outcome().is_none().then(|| EngineRequest::of(&board, request.task, LONGEST_PONDER))
}

fn may_ponder(expected: &EngineRequest, game: &OpenGame) -> bool {
    game.turn() == Turn::Person
        && game.seats().include(Seat::Computer(Level::TOP))
        && expected.moves.split_last().is_some_and(|(_, before)| before == game.cursor().moves())
}
