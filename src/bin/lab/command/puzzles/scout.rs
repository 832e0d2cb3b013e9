//! Plays quick games, and picks out the positions that may be puzzles.

use fastrand::Rng;
use libtrax::coach::patterns::Threat;
use libtrax::coach::puzzle::{Puzzle, Theme};
use libtrax::engine::{Engine, Limits, Score, Solver, Untimed, Value};
use libtrax::rules::{Axis, Board, Move, Rules, attacks};

/// Enough for the engine to see most wins that are short enough.
const SCOUTING_NODES: u64 = 600;
/// By the length of a win: the fewest tiles with which it can be proven soon enough that there is no shorter one.
const FEWEST_TILES: [usize; 8] = [0, 0, 0, 0, 0, 33, 35, 36];
/// With so many tiles the solver finds the wins that are too long for the engine, within so many nodes.
const SOLVER_TILES: usize = 37;
const SOLVER_NODES: u64 = 60_000;
/// With more tiles a puzzle is never easy, however plain it is to the computer.
pub const MOST_EASY_TILES: usize = 20;
/// A win in so many moves is long.
pub const LONG: u32 = 5;
/// Long wins are rare, so a game that gets so far is played out again so many times.
const LATE_TILES: std::ops::Range<usize> = 33..42;
const REPLAYS: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// In so many of the mover's own moves.
    Win(u32),
    Defence,
}

impl Kind {
    pub fn of(puzzle: &Puzzle) -> Kind {
        if puzzle.is_defence() { Kind::Defence } else { Kind::Win(puzzle.own_moves()) }
    }
}

/// A small position is one of a game of so many moves, in which neither player is careful.
const SMALL_GAME_MOVES: usize = 16;

pub struct Scout {
    rules: Rules,
    engine: Engine,
    solver: Solver,
    random: Rng,
}

impl Scout {
    pub fn new(rules: Rules, seed: u64) -> Scout {
        let mut engine = Engine::new();
        engine.set_hash(1);
        Scout {
            rules,
            engine,
            solver: Solver::new(8).expect("there is memory for a small table"),
            random: Rng::with_seed(seed),
        }
    }

    /// A position with few tiles that may be a puzzle of this theme, if one random game has any.
    pub fn next_small(&mut self, theme: Theme) -> Option<(Kind, Board)> {
        let (mut board, mut found) = (Board::new(self.rules), Vec::new());
        while board.move_count() < SMALL_GAME_MOVES && board.tile_count() <= MOST_EASY_TILES {
            let mover = board.to_move();
            let threat = Threat::find(&board, mover, Threat::QUICK_STAGES).filter(|_| is_unattacked(&board));
            let kind = match threat {
                Some(threat) if theme.term().is_none_or(|term| term == threat.kind.term()) => {
                    Some(Kind::Win(threat.stages))
                }
                Some(_) => None,
                None => (theme == Theme::Quiet).then_some(Kind::Win(Threat::QUICK_STAGES)),
            };
            let kind = if theme == Theme::Defence {
                Some(Kind::Defence).filter(|_| !is_unattacked(&board))
            } else {
                kind
            };
            found.extend(kind.map(|kind| (kind, board.clone())));
            board.play(self.careless_move(&board, matches!(theme, Theme::Line | Theme::Edge))?).ok()?;
            if board.outcome().is_some() {
                break;
            }
        }
        self.random.choice(found)
    }

    /// Few tiles reach the frame only if most moves widen the position.
    fn careless_move(&mut self, board: &Board, widens: bool) -> Option<Move> {
        let mut moves = board.legal_moves();
        if widens && board.tile_count() > 0 && !board.is_full(Axis::Across) && self.random.u8(..4) > 0 {
            moves.retain(|chosen| chosen.cell.column > board.bounds().right);
        }
        self.random.choice(moves)
    }

    /// The likely puzzles of one game, the rarest kinds first.
    pub fn next_game(&mut self, is_wanted: &dyn Fn(Kind) -> bool) -> Vec<(Kind, Board)> {
        let mut board = Board::new(self.rules);
        self.engine.new_game();
        let opening = self.random.usize(2..=6);
        self.play_out(&mut board, opening);
        let mut suspects = self.before_win(board.clone());
        let wants_long = (LONG..=7).map(Kind::Win).any(is_wanted)
            && self.rules.variant.frame().is_some()
            && board.tile_count() >= LATE_TILES.end;
        for _ in 0..if wants_long { REPLAYS } else { 0 } {
            let (mut replay, tiles) = (board.clone(), self.random.usize(LATE_TILES));
            while replay.tile_count() > tiles {
                replay.undo();
            }
            self.play_out(&mut replay, 1);
            suspects.extend(self.before_win(replay));
        }
        suspects.retain(|&(kind, _)| is_wanted(kind));
        suspects.sort_by_key(|&(kind, _)| {
            std::cmp::Reverse(if let Kind::Win(moves) = kind { 2 * moves } else { 7 })
        });
        suspects
    }

    /// Plays so many random moves, and then on with so few nodes a move that one side often loses.
    fn play_out(&mut self, board: &mut Board, random_moves: usize) {
        for _ in 0..random_moves {
            if let Some(chosen) = self.random.choice(board.legal_moves()) {
                board.play(chosen).expect("the move is legal");
            }
        }
        let nodes = [self.random.u64(1..100), self.random.u64(50..400)];
        let weaker = self.random.usize(..2);
        while let Some(report) =
            self.engine.think(board, Limits::nodes(nodes[(board.move_count() + weaker) % 2]), &mut Untimed)
        {
            board.play(report.best_move()).expect("the engine's moves are legal");
        }
    }

    /// Goes back through the winner's turns. The move before the first won position may have missed a defence.
    fn before_win(&mut self, mut board: Board) -> Vec<(Kind, Board)> {
        let (winner, mut suspects) = (board.outcome().and_then(|outcome| outcome.winner()), Vec::new());
        let mut last_chance = None;
        while winner.is_some() && board.undo().is_some() {
            if Some(board.to_move()) != winner {
                last_chance = Some((Kind::Defence, board.clone()));
            } else if let Some(moves) = self.moves_to_win(&board) {
                suspects.extend(as_win(&board, moves));
            } else {
                break;
            }
        }
        suspects.into_iter().chain(last_chance).collect()
    }

    /// The most moves that the mover needs, if a win is found.
    fn moves_to_win(&mut self, board: &Board) -> Option<u32> {
        match self.engine.think(board, Limits::nodes(SCOUTING_NODES), &mut Untimed)?.best().score {
            Score::Win { plies } => Some(plies.div_ceil(2)),
            _ if board.tile_count() < SOLVER_TILES || self.rules.variant.frame().is_none() => None,
            _ => {
                let solution = self.solver.solve(board, Limits::nodes(SOLVER_NODES), &mut Untimed);
                (solution.value == Some(Value::Win)).then_some(u32::MAX)
            }
        }
    }
}

pub fn is_unattacked(board: &Board) -> bool {
    attacks(board, !board.to_move()).is_empty()
}

/// In a short puzzle, a mover who is under attack has too few moves to choose from.
fn as_win(board: &Board, moves: u32) -> Option<(Kind, Board)> {
    let moves = moves.min(Puzzle::LONGEST.div_ceil(2));
    let is_fit =
        board.tile_count() >= FEWEST_TILES[moves as usize] && (moves >= LONG || is_unattacked(board));
    is_fit.then(|| (Kind::Win(moves), board.clone()))
}
