//! A puzzle, and the file that lists them.

use std::fmt;

use strum::{IntoStaticStr, VariantArray};

use super::theme::Theme;
use crate::coach::{DataError, data_lines};
use crate::record::{Boards, play_moves};
use crate::rules::{Board, Rules, Variant};

/// Where the page fetches the list, relative to itself.
pub const FILE: &str = "puzzles.txt";

/// A position in which the mover can force a win, or must find a move that does not lose.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Puzzle {
    /// Letters and digits that depend on the position alone, so links outlive changes to the list.
    pub id: String,
    pub rules: Rules,
    /// In moves of both players: the length of the shortest forced win, which is odd; or that within which every
    /// move but the defence loses, which is even.
    pub plies: u32,
    /// On the scale of [`Rating`](super::Rating).
    pub difficulty: i32,
    /// The moves that lead to the position.
    pub moves: String,
    /// Every first move that wins so fast, or the one that defends, separated by spaces.
    pub wins: String,
    pub themes: Vec<Theme>,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    IntoStaticStr,
    VariantArray,
    serde::Serialize,
    serde::Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    /// The least difficulty of each of the others.
    pub const MEDIUM: i32 = 1150;
    pub const HARD: i32 = 1550;
}

impl Puzzle {
    /// The variants that the list has puzzles of.
    pub const VARIANTS: [Variant; 2] = [Variant::EightByEight, Variant::Unlimited];

    /// The most plies of a puzzle.
    pub const LONGEST: u32 = 13;

    /// Reads [`FILE`]. The list is never empty.
    pub fn read_all(text: &str) -> Result<Vec<Puzzle>, DataError> {
        let (mut puzzles, mut boards) = (Vec::new(), Boards::default());
        for (line, fields) in data_lines(text) {
            let cause = "a puzzle is: id, plies, difficulty, legal moves, wins, themes, variant";
            let is_legal = |puzzle: &Puzzle| play_moves(boards.empty(puzzle.rules), &puzzle.moves).is_ok();
            let puzzle = Puzzle::read(fields).filter(is_legal);
            puzzles.push(puzzle.ok_or(DataError { line, cause })?);
        }
        if puzzles.is_empty() {
            Err(DataError { line: 1, cause: "there are no puzzles" })
        } else {
            Ok(puzzles)
        }
    }

    fn read(line: &str) -> Option<Puzzle> {
        let mut fields = line.split(',').map(str::trim_ascii);
        Some(Puzzle {
            id: fields.next()?.to_owned(),
            plies: fields.next()?.parse().ok().filter(|plies| (1..=Puzzle::LONGEST).contains(plies))?,
            difficulty: fields.next()?.parse::<u16>().ok()?.into(),
            moves: fields.next()?.to_owned(),
            wins: fields.next()?.to_owned(),
            themes: fields
                .next()
                .unwrap_or_default()
                .split_whitespace()
                .map(Theme::named)
                .collect::<Option<_>>()?,
            rules: fields.next().map_or(Ok(Variant::default()), str::parse).ok()?.into(),
        })
    }

    /// Its place in the list, which is in the order of the ids.
    pub fn index_of(id: &str, puzzles: &[Puzzle]) -> Option<usize> {
        puzzles.binary_search_by(|puzzle| puzzle.id.as_str().cmp(id)).ok()
    }

    pub fn is_defence(&self) -> bool {
        self.plies.is_multiple_of(2)
    }

    /// The N of "win in N", or 1 for a defence.
    pub fn own_moves(&self) -> u32 {
        if self.is_defence() { 1 } else { self.plies.div_ceil(2) }
    }

    pub fn grade(&self) -> Grade {
        match self.difficulty {
            ..Grade::MEDIUM => Grade::Easy,
            Grade::HARD.. => Grade::Hard,
            _ => Grade::Medium,
        }
    }

    pub fn board(&self) -> Board {
        let mut board = Board::new(self.rules);
        // Reading has checked the moves.
        play_moves(&mut board, &self.moves).ok();
        board
    }
}

/// Its line in the file.
impl fmt::Display for Puzzle {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Puzzle { id, rules, plies, difficulty, moves, wins, themes } = self;
        let themes = Vec::from_iter(themes.iter().map(|theme| theme.name())).join(" ");
        write!(formatter, "{id}, {plies}, {difficulty}, {moves}, {wins}, {themes}")?;
        if *rules == Rules::default() { Ok(()) } else { write!(formatter, ", {}", rules.variant) }
    }
}
