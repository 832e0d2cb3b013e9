use super::Prover;
use crate::engine::{Score, Value};
use crate::rules::{Board, Colour, Move, Outcome, Reason, attacks};

/// Why a move is played. Where several are true, the first of these is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveReason {
    /// It completes the mover's loop or line.
    Wins(Reason),
    /// It makes two attacks at once, and no move stops both.
    DoubleAttack,
    /// It wins, as is proven, within so many of the mover's own moves, this one included.
    WinsIn(u32),
    /// It wins, as the solver has proven, in a number of moves that is not known.
    WinsWithBestPlay,
    /// Every move is proven to lose, and this one does so late.
    AllLose,
    /// The position is proven to be a draw, and this move keeps that.
    KeepsDraw,
    /// It stops that colour's loop or line.
    Stops(Colour, Reason),
    /// That colour could have won in two moves, and now cannot.
    StopsThreat(Colour),
    Attacks,
    /// Left alone, the mover would win in two moves.
    ThreatensL,
    /// A search of a few moves finds no reason.
    Quiet,
}

/// The reason for `chosen`, given the engine's score for it if there is one.
pub fn move_reason(board: &Board, chosen: Move, score: Option<Score>) -> MoveReason {
    let (mover, mut after) = (board.to_move(), board.clone());
    if after.play(chosen).is_err() {
        return MoveReason::Quiet;
    }
    match after.win() {
        Some(Outcome::Win(winner, by)) if winner == mover => return MoveReason::Wins(by),
        Some(_) if score.and_then(Score::proven) == Some(Value::Loss) => return MoveReason::AllLose,
        Some(_) => return MoveReason::Quiet,
        None => {}
    }
    let made = attacks(&after, mover).len();
    if Prover::new(board).wins_with(chosen, 3) {
        return if made >= 2 { MoveReason::DoubleAttack } else { MoveReason::WinsIn(2) };
    }
    match score {
        Some(Score::Win { plies }) => return MoveReason::WinsIn(plies.div_ceil(2)),
        Some(Score::Solved(Value::Win)) => return MoveReason::WinsWithBestPlay,
        Some(Score::Solved(Value::Draw)) => return MoveReason::KeepsDraw,
        Some(Score::Loss { .. } | Score::Solved(Value::Loss)) => return MoveReason::AllLose,
        Some(Score::Estimate(_)) | None => {}
    }
    let wins_within = |board, colour, plies| Prover::with_mover(board, colour).shortest_win(plies).is_some();
    if wins_within(&after, !mover, 1) {
        MoveReason::Quiet
    } else if let Some(stopped) = attacks(board, !mover).first() {
        MoveReason::Stops(!mover, stopped.by)
    } else if wins_within(board, !mover, 3) && !wins_within(&after, !mover, 3) {
        MoveReason::StopsThreat(!mover)
    } else if made > 0 {
        MoveReason::Attacks
    } else if wins_within(&after, mover, 3) {
        MoveReason::ThreatensL
    } else {
        MoveReason::Quiet
    }
}
