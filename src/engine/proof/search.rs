//! The search, which asks one question at a time: does the mover reach this goal?

use std::cmp::Reverse;

use super::budget::{Budget, Stopped};
use super::goal::Goal;
use super::key::future_key;
use super::table::ProofTable;
use crate::engine::Value;
use crate::engine::attacks::{Danger, find_danger};
use crate::engine::hashing::last_turn_key;
use crate::engine::outline_features::OutlineFeatures;
use crate::engine::win_detection::WinDetection;
use crate::rules::{Board, Move};

/// With fewer empty cells, a position is solved too soon to be worth sharing between threads.
const FEWEST_SHARED_CELLS: usize = 14;

/// A move whose result needs a search.
#[derive(Clone, Copy)]
struct Child {
    chosen: Move,
    key: u64,
    /// The move with which it threatens to win.
    attack: Option<Move>,
    /// The tiles that it lays, and the axes that are then fixed: both leave less to search.
    progress: usize,
}

/// What is known of a move without a search.
enum Verdict {
    Reaches,
    Misses,
    Open(Child),
}

/// The answer for one position.
enum GoalResult {
    ReachedBy(Move),
    Missed,
    NoMoves,
}

/// The search of one position, in which the game is not over. Once it has been stopped, it cannot go on.
pub struct Proof<'a> {
    board: Board,
    table: &'a ProofTable,
    /// Whether other threads work on the same table.
    is_shared: bool,
    budget: Budget<'a>,
    features: OutlineFeatures,
    /// The open moves of every position on the current line.
    children: Vec<Child>,
    /// The moves of the position that is being listed.
    candidates: Vec<Move>,
    /// For each legal one so far, the key of the tiles that it lays.
    seen: Vec<u64>,
}

impl<'a> Proof<'a> {
    pub fn new(board: &Board, table: &'a ProofTable, is_shared: bool, budget: Budget<'a>) -> Proof<'a> {
        Proof {
            board: board.clone(),
            table,
            is_shared,
            budget,
            features: OutlineFeatures::default(),
            children: Vec::new(),
            candidates: Vec::new(),
            seen: Vec::new(),
        }
    }

    pub fn nodes(&self) -> u64 {
        self.budget.nodes
    }

    /// The mover's result after a legal move, if it is better than `known`, the result of another.
    pub fn value_above(&mut self, chosen: Move, known: Value) -> Result<Option<Value>, Stopped> {
        if known == Value::Win || known == Value::Loss && !self.reaches_with(chosen, Goal::Draw)? {
            return Ok(None);
        }
        let value = if self.reaches_with(chosen, Goal::Win)? { Value::Win } else { Value::Draw };
        Ok((value > known).then_some(value))
    }

    fn reaches_with(&mut self, chosen: Move, goal: Goal) -> Result<bool, Stopped> {
        self.board.make(chosen).expect("the move is legal");
        let verdict = self.judge(chosen, goal, None);
        self.board.unmake();
        Ok(match verdict {
            Verdict::Reaches => true,
            Verdict::Misses => false,
            Verdict::Open(child) => !self.opponent_reaches(child, goal.opposite())?,
        })
    }

    /// The mover's result, and a move that keeps it.
    pub fn solve(&mut self) -> Result<(Value, Move), Stopped> {
        for (goal, value) in [(Goal::Win, Value::Win), (Goal::Draw, Value::Draw)] {
            if let GoalResult::ReachedBy(best) = self.answer(goal, None)? {
                return Ok((value, best));
            }
        }
        Ok((Value::Loss, self.losing_move()))
    }

    /// All moves lose, but one that completes the opponent's track would look like a mistake.
    fn losing_move(&self) -> Move {
        let loses_at_once = |&chosen: &Move| {
            let mut board = self.board.clone();
            board.play(chosen).is_ok() && board.win().is_some()
        };
        self.board.legal_moves().into_iter().min_by_key(loses_at_once).expect("the game is not over")
    }

    /// `attack` is a move with which the opponent would win. It only saves time.
    fn answer(&mut self, goal: Goal, attack: Option<Move>) -> Result<GoalResult, Stopped> {
        let first = self.children.len();
        let answer = match self.list_children(goal, attack)? {
            GoalResult::Missed => self.search_children(goal, first)?,
            settled => settled,
        };
        self.children.truncate(first);
        Ok(answer)
    }

    /// Looks once at every move, and pushes those that need a search. `Missed` says only that the others miss.
    fn list_children(&mut self, goal: Goal, attack: Option<Move>) -> Result<GoalResult, Stopped> {
        self.candidates.clear();
        self.board.add_candidates(&mut self.candidates);
        self.seen.clear();
        for index in 0..self.candidates.len() {
            let chosen = self.candidates[index];
            if !self.make_if_new(chosen) {
                continue;
            }
            self.budget.count_node()?;
            let verdict = self.judge(chosen, goal, attack);
            self.board.unmake();
            match verdict {
                Verdict::Reaches => return Ok(GoalResult::ReachedBy(chosen)),
                Verdict::Misses => {}
                Verdict::Open(child) => self.children.push(child),
            }
        }
        Ok(if self.seen.is_empty() { GoalResult::NoMoves } else { GoalResult::Missed })
    }

    /// Plays a move unless it is illegal, or lays the same tiles as an earlier one.
    fn make_if_new(&mut self, chosen: Move) -> bool {
        if self.board.make(chosen).is_err() {
            return false;
        }
        let tiles = last_turn_key(&self.board);
        if self.seen.contains(&tiles) {
            self.board.unmake();
            return false;
        }
        self.seen.push(tiles);
        true
    }

    /// Judges the move that has just been made.
    fn judge(&mut self, chosen: Move, goal: Goal, attack: Option<Move>) -> Verdict {
        let opponent = self.board.to_move();
        if let Some(winner) = self.board.winner_after(!opponent) {
            return if winner == opponent { Verdict::Misses } else { Verdict::Reaches };
        }
        if attack.is_some_and(|attack| self.wins_at_once(attack)) {
            return Verdict::Misses;
        }
        self.features.read(&self.board, opponent);
        let key = future_key(&self.board, &self.features);
        match self.table.find(key, goal.opposite()) {
            Some(true) => return Verdict::Misses,
            Some(false) => return Verdict::Reaches,
            None => {}
        }
        // A win that this finds has been played on the board. One that it misses is found by the search.
        let attack = match find_danger(&mut self.board, &self.features, opponent, &WinDetection::Perfect) {
            Danger::Win(_) => return Verdict::Misses,
            Danger::Attack(attack) => Some(attack),
            Danger::None => None,
        };
        let fixed_axes = self.features.frame.spare.iter().filter(|&&spare| spare == 0).count();
        Verdict::Open(Child { chosen, key, attack, progress: self.board.last_turn().len() + fixed_axes })
    }

    fn wins_at_once(&mut self, chosen: Move) -> bool {
        let mover = self.board.to_move();
        if self.board.play(chosen).is_err() {
            return false;
        }
        let wins = self.board.winner_after(mover) == Some(mover);
        self.board.unmake();
        wins
    }

    fn search_children(&mut self, goal: Goal, first: usize) -> Result<GoalResult, Stopped> {
        // An attack leaves few replies. Ordering by the network would save no nodes.
        self.children[first..].sort_by_key(|child| Reverse((child.attack.is_some(), child.progress)));
        let (mut index, listed) = (first, self.children.len());
        while let Some(&child) = self.children.get(index) {
            index += 1;
            // Threads follow the first move together, since it often settles the position. They share out the others.
            if self.is_shared && (first + 2..=listed).contains(&index) && self.table.is_claimed(child.key) {
                self.children.push(child);
                continue;
            }
            if !self.opponent_reaches(child, goal.opposite())? {
                return Ok(GoalResult::ReachedBy(child.chosen));
            }
        }
        Ok(GoalResult::Missed)
    }

    fn opponent_reaches(&mut self, child: Child, goal: Goal) -> Result<bool, Stopped> {
        // The search of an earlier move may have come through this position.
        if let Some(known) = self.table.find(child.key, goal) {
            return Ok(known);
        }
        let nodes_before = self.budget.nodes;
        self.board.make(child.chosen).expect("the move has been made before");
        let is_reached = match self.claim_and_answer(child, goal)? {
            GoalResult::ReachedBy(_) => true,
            GoalResult::Missed => false,
            GoalResult::NoMoves => {
                goal.accepts(Value::of(self.board.outcome_without_moves(), self.board.to_move()))
            }
        };
        self.board.unmake();
        self.table.store(child.key, goal, is_reached, self.budget.nodes - nodes_before);
        Ok(is_reached)
    }

    fn claim_and_answer(&mut self, child: Child, goal: Goal) -> Result<GoalResult, Stopped> {
        if !self.is_shared || self.board.cells_left() < FEWEST_SHARED_CELLS {
            return self.answer(goal, child.attack);
        }
        self.table.set_claimed(child.key, true);
        let answer = self.answer(goal, child.attack);
        self.table.set_claimed(child.key, false);
        answer
    }
}
