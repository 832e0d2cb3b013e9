//! A position as training needs it: the same rows that the search would look up.

use super::features::{Detail, RowBuffer, exit_rows};
use crate::engine::attacks::{Danger, find_danger};
use crate::engine::hashing::last_turn_key;
use crate::engine::outline_features::OutlineFeatures;
use crate::engine::win_detection::WinDetection;
use crate::rules::{Board, Move};

#[derive(Default)]
pub struct Surveyor {
    detail: Detail,
    features: OutlineFeatures,
    rows: RowBuffer,
    survey: Survey,
}

#[derive(Default)]
pub struct Survey {
    pub value_rows: Vec<u16>,
    pub choices: Vec<Choice>,
    /// Indices into the flattened table of exits. Each choice owns a range of them.
    pub exit_weights: Vec<u32>,
}

pub struct Choice {
    pub weights: std::ops::Range<usize>,
    /// Whether it leads to the same position as the best move.
    pub is_best: bool,
}

impl Surveyor {
    pub fn new(detail: Detail) -> Surveyor {
        Surveyor { detail, ..Surveyor::default() }
    }

    /// `None` for a position that the network is never asked about: one with an attack, or no tile.
    pub fn survey(&mut self, board: &mut Board, best: Option<Move>) -> Option<&Survey> {
        if board.tile_count() == 0 {
            return None;
        }
        let mover = board.to_move();
        self.features.read(board, mover);
        if find_danger(board, &self.features, mover, &WinDetection::Perfect) != Danger::None {
            return None;
        }
        self.rows.list(board, &self.features, self.detail).clone_into(&mut self.survey.value_rows);
        self.survey.choices.clear();
        self.survey.exit_weights.clear();
        if let Some(best) = best {
            self.list_choices(board, best);
        }
        Some(&self.survey)
    }

    fn list_choices(&mut self, board: &mut Board, best: Move) {
        let mut result_of = |chosen| {
            board.play(chosen).ok()?;
            let key = last_turn_key(board);
            board.unmake();
            Some(key)
        };
        let best_result = result_of(best);
        let Survey { choices, exit_weights, .. } = &mut self.survey;
        let rows_of = |index| exit_rows(&self.features, index);
        self.features.for_each_move(rows_of, |chosen, exits| {
            let first = exit_weights.len();
            for &(rows, exit) in exits {
                exit_weights.extend(rows.iter().map(|row| {
                    (3 * usize::from(row.row) + if row.is_mirrored { 2 - exit } else { exit }) as u32
                }));
            }
            // Only a move in line with the best one can be part of the same chain.
            let is_near = chosen.cell.row == best.cell.row || chosen.cell.column == best.cell.column;
            choices.push(Choice {
                weights: first..exit_weights.len(),
                is_best: is_near && result_of(chosen) == best_result,
            });
        });
    }
}
