//! What is asked of the engine and what it answers, and both as UGI.

use crate::engine::{Level, Line, Score, Value};
use crate::record::{play_text, write_moves};
use crate::rules::{Board, Move, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EngineTask {
    /// Choose a move. The seed also tells one game from the next.
    Play { level: Level, seed: u32 },
    /// Judge the best few moves, at full strength.
    Analyse { lines: usize },
    /// The same for so many nodes and from an empty table, which gives one answer on every device.
    Judge { lines: usize, nodes: u64 },
    /// Prove whether the mover wins within so many moves or, if that is negative, loses.
    Prove { mate: i8 },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EngineRequest {
    pub rules: Rules,
    /// A game that is not over.
    pub moves: Vec<Move>,
    pub task: EngineTask,
    pub milliseconds: u32,
}

/// Every move in an answer is legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub request: EngineRequest,
    /// The depth of its best line.
    pub depth: u32,
    pub best: Move,
    /// The last that the engine said of each line, best first.
    pub lines: Vec<Line>,
}

pub(super) struct OpenRequest {
    pub request: EngineRequest,
    board: Board,
    pub lines: Vec<Line>,
    pub depth: u32,
    pub failures: u32,
}

impl Answer {
    /// With no time for even one depth, the engine gives a move and no opinion.
    pub fn lines_or_move(&self) -> Vec<Line> {
        let bare = || vec![Line { score: Score::Estimate(0), moves: vec![self.best] }];
        if self.lines.is_empty() { bare() } else { self.lines.clone() }
    }
}

impl EngineRequest {
    pub fn of(board: &Board, task: EngineTask, milliseconds: u32) -> EngineRequest {
        EngineRequest { rules: board.rules(), moves: board.moves().collect(), task, milliseconds }
    }

    /// Its time is only that after which the slowest device counts as stuck.
    pub fn judging(rules: Rules, moves: Vec<Move>, lines: usize, nodes: u64) -> EngineRequest {
        const FEWEST_NODES_A_MILLISECOND: u64 = 20;
        let milliseconds = (nodes / FEWEST_NODES_A_MILLISECOND) as u32;
        EngineRequest { rules, moves, task: EngineTask::Judge { lines, nodes }, milliseconds }
    }

    pub(super) fn options(&self) -> Vec<String> {
        let rules = self.rules;
        let (level, seed, lines, is_analysis) = match self.task {
            EngineTask::Play { level, seed } => (level, seed, 1, false),
            EngineTask::Analyse { lines } | EngineTask::Judge { lines, .. } => (Level::TOP, 0, lines, true),
            EngineTask::Prove { .. } => (Level::TOP, 0, 1, true),
        };
        let options: [(&str, &dyn std::fmt::Display); 6] = [
            ("Variant", &rules.variant),
            ("NoMoves", &rules.no_moves),
            ("Level", &level.number()),
            ("Seed", &seed),
            ("MultiPV", &lines),
            ("Analyse", &is_analysis),
        ];
        options.iter().map(|(name, value)| format!("setoption name {name} value {value}\n")).collect()
    }

    pub(super) fn search(&self) -> String {
        let moves = write_moves(self.moves.iter().copied());
        let keyword = if moves.is_empty() { "" } else { " moves " };
        // A proof has no limit, since one that was cut short would say nothing.
        let limit = match self.task {
            EngineTask::Prove { mate } => format!("mate {mate}"),
            EngineTask::Judge { nodes, .. } => format!("nodes {nodes}"),
            EngineTask::Play { .. } | EngineTask::Analyse { .. } => format!("movetime {}", self.milliseconds),
        };
        let forget = if matches!(self.task, EngineTask::Judge { .. }) { "uginewgame\n" } else { "" };
        format!("{forget}position startpos{keyword}{moves}\ngo {limit}")
    }
}

impl OpenRequest {
    pub fn new(request: EngineRequest) -> OpenRequest {
        let mut board = Board::new(request.rules);
        board.go_to(&request.moves);
        OpenRequest { request, board, lines: Vec::new(), depth: 0, failures: 0 }
    }

    /// The written moves, as far as they can be played.
    pub fn legal_start(&self, words: &[&str]) -> Vec<Move> {
        let mut board = self.board.clone();
        words.iter().map_while(|word| play_text(&mut board, word).ok()).collect()
    }

    /// Keeps what an `info` says of a line, if it says anything.
    pub fn read_info(&mut self, words: &[&str]) -> Option<()> {
        if let ["string", text @ ..] = words {
            let ["solved", value] = text else { return None };
            self.lines.last_mut()?.score = Score::Solved(Value::named(value)?);
            return Some(());
        }
        let after = |name: &str| Some(&words[words.iter().position(|&word| word == name)? + 1..]);
        let number = |name: &str| after(name)?.first()?.parse::<i32>().ok();
        // UGI counts the mover's own moves, and either player's tile can end the game.
        let score = match number("mate") {
            Some(moves @ 1..) => Score::Win { plies: moves.unsigned_abs().saturating_mul(2) },
            Some(moves) => Score::Loss { plies: moves.unsigned_abs().saturating_mul(2) },
            None => Score::Estimate(number("cp")?),
        };
        let moves = Some(self.legal_start(after("pv")?)).filter(|moves| !moves.is_empty())?;
        let rank = usize::try_from(number("multipv").unwrap_or(1)).ok()?.checked_sub(1)?;
        // Each depth lists its lines from the best, and they replace those of the depth before.
        self.depth = number("depth").map_or(self.depth, i32::unsigned_abs);
        self.lines.truncate(rank);
        self.lines.push(Line { score, moves });
        Some(())
    }
}
