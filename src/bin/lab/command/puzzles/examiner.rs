//! Proves a puzzle, and finds its themes and its difficulty.

use libtrax::coach::puzzle::{Grade, Puzzle, Theme, id_of};
use libtrax::engine::mate::MateSearch;
use libtrax::engine::{Engine, Level, Limits, Untimed};
use libtrax::record::{Notation, write_moves};
use libtrax::rules::{Board, Move};

use super::scout::{Kind, LONG, MOST_EASY_TILES, is_unattacked};

/// In a short puzzle, and in a long one.
const MOST_WINNING_MOVES: [usize; 2] = [2, 4];
/// For the whole proof of a puzzle. The page proves one try at a time, and must be quick about it on a phone.
const MOST_NODES: u64 = 3_000_000;
/// In a defence every other move loses within so many plies. The right one holds for two more, and the engine
/// finds no loss after it with each of these numbers of nodes. The smaller rejects most, and sooner.
const LONGEST_LOSS: u8 = 6;
const HOLDING_NODES: [u64; 2] = [10_000, 400_000];
/// After a defence the opponent's estimate is below this, since a higher one mostly ends in a win.
const CLEAR_ADVANTAGE: i32 = 300;
/// Each level tries a puzzle with so many seeds.
const TRIES: u64 = 3;
/// Difficulty is a base, plus so much for each of those tries that fails, and for each tile.
const BASE: i32 = 350;
const PER_FAILURE: i32 = 60;
const PER_TILE: i32 = 5;

pub struct Examiner {
    /// Every level, from the weakest.
    levels: Vec<Engine>,
}

impl Examiner {
    pub fn new() -> Examiner {
        let player = |level| {
            let mut engine = Engine::new();
            engine.set_hash(1);
            engine.set_level(level);
            engine
        };
        Examiner { levels: Level::all().map(player).collect() }
    }

    /// `None` if the position is no puzzle of a wanted kind, or takes too long to prove.
    pub fn prove(&mut self, board: &Board, kind: Kind, is_wanted: &dyn Fn(Kind) -> bool) -> Option<Puzzle> {
        let host = &mut Untimed;
        match kind {
            Kind::Win(moves) => {
                let mut search = MateSearch::new(board, board.to_move(), Some(MOST_NODES), host);
                let plies = search.shortest_win(2 * moves as u8 - 1).ok()?.filter(|plies| plies % 2 == 1)?;
                let moves = u32::from(plies).div_ceil(2);
                (is_wanted(Kind::Win(moves)) && (moves >= LONG || is_unattacked(board))).then_some(())?;
                self.win(&mut search, plies)
            }
            Kind::Defence => {
                self.defence(&mut MateSearch::new(board, !board.to_move(), Some(MOST_NODES), host))
            }
        }
    }

    pub fn regrade(&mut self, puzzle: &mut Puzzle) {
        let (board, host) = (puzzle.board(), &mut Untimed);
        let regraded = if puzzle.is_defence() {
            self.defence(&mut MateSearch::new(&board, !board.to_move(), None, host))
        } else {
            self.win(&mut MateSearch::new(&board, board.to_move(), None, host), puzzle.plies as u8)
        };
        *puzzle = regraded.unwrap_or(puzzle.clone());
    }

    fn win(&mut self, search: &mut MateSearch, plies: u8) -> Option<Puzzle> {
        let board = search.board().clone();
        let right = right_moves(
            search,
            true,
            plies,
            MOST_WINNING_MOVES[usize::from(u32::from(plies).div_ceil(2) >= LONG)],
        )?;
        let line = search.winning_line(plies).ok()??;
        let mut steps = vec![(board.clone(), right.clone())];
        for (pair, left) in line.as_chunks::<2>().0.iter().zip((1..plies - 1).rev().step_by(2)) {
            pair.iter().for_each(|&chosen| search.board().play(chosen).expect("the line is legal"));
            steps.push((search.board().clone(), right_moves(search, true, left, usize::MAX)?));
        }
        Some(self.puzzle(&steps, plies, Theme::of_win(&board, &line)))
    }

    fn defence(&mut self, search: &mut MateSearch) -> Option<Puzzle> {
        let board = search.board().clone();
        let (mut plies, mut right) = (0, board.legal_moves());
        while right.len() > 1 && plies < LONGEST_LOSS {
            plies += 2;
            right = right_moves(search, false, plies, usize::MAX)?;
        }
        (right.len() == 1 && plies > 0).then_some(())?;
        let holds = !search.wins_after(right[0], plies + 2).ok()? && self.holds(&board, right[0]);
        holds.then(|| self.puzzle(&[(board, right)], plies, vec![Theme::Defence]))
    }

    fn holds(&mut self, board: &Board, defence: Move) -> bool {
        let (mut board, top) = (board.clone(), self.levels.last_mut().expect("there are levels"));
        board.play(defence).expect("the defence is legal");
        HOLDING_NODES.into_iter().all(|nodes| {
            let report = top.think(&board, Limits::nodes(nodes).analysing(1), &mut Untimed);
            report.is_some_and(|report| report.best().score.rank() < CLEAR_ADVANTAGE)
        })
    }

    /// `steps` are the positions of the solution in which the solver moves, each with its right moves.
    fn puzzle(&mut self, steps: &[(Board, Vec<Move>)], plies: u8, themes: Vec<Theme>) -> Puzzle {
        let (board, right) = &steps[0];
        let difficulty = BASE + PER_FAILURE * self.failures(steps) + PER_TILE * board.tile_count() as i32;
        Puzzle {
            id: id_of(board),
            rules: board.rules(),
            plies: plies.into(),
            difficulty: difficulty.max(if board.tile_count() > MOST_EASY_TILES { Grade::MEDIUM } else { 0 }),
            moves: write_moves(board.moves()),
            wins: Vec::from_iter(right.iter().map(|&chosen| Notation::of(chosen, board).to_string()))
                .join(" "),
            themes,
        }
    }

    /// How often levels 1 to 9 go wrong at some step.
    fn failures(&mut self, steps: &[(Board, Vec<Move>)]) -> i32 {
        let solves = |engine: &mut Engine, seed| {
            engine.set_seed(seed);
            engine.new_game();
            steps.iter().all(|(board, right)| {
                engine
                    .think(board, Limits::default(), &mut Untimed)
                    .is_some_and(|it| right.contains(&it.best_move()))
            })
        };
        let limited = self.levels.iter_mut().rev().skip(1);
        limited.map(|engine| (1..=TRIES).filter(|&seed| !solves(engine, seed)).count() as i32).sum()
    }
}

/// The moves after which the attacker wins within `plies`, or does not, if there are from one to `most`.
fn right_moves(search: &mut MateSearch, wins: bool, plies: u8, most: usize) -> Option<Vec<Move>> {
    let mut right = Vec::new();
    for chosen in search.board().legal_moves() {
        right.extend((search.wins_after(chosen, plies).ok()? == wins).then_some(chosen));
        if right.len() > most {
            return None;
        }
    }
    (!right.is_empty()).then_some(right)
}
