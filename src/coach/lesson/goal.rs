use crate::coach::Prover;
use crate::coach::patterns::corners;
use crate::record::CellName;
use crate::rules::{Axis, Board, IllegalMove, Move, attacks};

/// What a task asks of a move. The rules judge it, so every move that does it is accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Be legal.
    Any,
    /// Lie in this cell.
    Cell(CellName),
    /// Force at least so many tiles.
    Force(u32),
    /// Leave the position as wide as the frame.
    FillWidth,
    /// Be refused for a third track.
    ThirdTrack,
    /// Leave the mover with an attack.
    Attack,
    /// Leave the mover with a track that one more move would turn into an attack.
    Corner,
    /// Leave the opponent with no corner and no pair.
    Spoil,
    /// Leave the mover with no attack.
    Quiet,
    /// Win within so many of the mover's moves.
    Win(u32),
    /// Leave the opponent no win within so many moves.
    Survive(u32),
}

impl Goal {
    pub fn is_met(&self, board: &Board, chosen: Move) -> bool {
        let (mover, mut after) = (board.to_move(), board.clone());
        if let Err(refusal) = after.play(chosen) {
            return *self == Goal::ThirdTrack && matches!(refusal, IllegalMove::ThreeTracks { .. });
        }
        match self {
            Goal::Any => true,
            Goal::Cell(name) => name.locate(board.bounds()) == chosen.cell,
            Goal::Force(tiles) => after.last_turn().len() > *tiles as usize,
            Goal::FillWidth => after.is_full(Axis::Across),
            Goal::ThirdTrack => false,
            Goal::Attack => !attacks(&after, mover).is_empty(),
            Goal::Corner => !corners(&after, mover).is_empty(),
            Goal::Spoil => corners(&after, !mover).is_empty(),
            Goal::Quiet => attacks(&after, mover).is_empty(),
            Goal::Win(moves) => Prover::new(board).wins_with(chosen, 2 * moves - 1),
            Goal::Survive(moves) => {
                after.winner_after(mover) != Some(!mover)
                    && Prover::new(&after).shortest_win(2 * moves - 1).is_none()
            }
        }
    }

    /// How many plies of the opponent's win are worth showing after a move that misses this.
    pub(super) fn horizon(&self) -> u32 {
        match self {
            Goal::Survive(moves) => 2 * moves - 1,
            Goal::Win(_) | Goal::Attack => 1,
            _ => 0,
        }
    }
}
