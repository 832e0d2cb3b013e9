use super::Prover;
use crate::rules::{Board, Move, Reason, Track};

/// How a move loses at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blunder {
    /// The opponent's winning answer; `None` if the move itself completes the opponent's track.
    pub reply: Option<Move>,
    /// [`Reason::Loop`] or [`Reason::Line`].
    pub by: Reason,
    /// The opponent's loop or line, as it lies after the move and the reply.
    pub track: Track,
    /// Whether some other move does not lose at once. If none does, there is no point in asking.
    pub avoidable: bool,
}

/// How `chosen` loses at once by a loop or a line, if it is legal and does.
pub fn guard(board: &Board, chosen: Move) -> Option<Blunder> {
    let (reply, end) = defeat(board, chosen)?;
    let avoidable = board.legal_moves().into_iter().any(|other| defeat(board, other).is_none());
    Some(Blunder { reply, by: end.win()?.reason(), track: end.winning_track()?, avoidable })
}

fn defeat(board: &Board, chosen: Move) -> Option<(Option<Move>, Board)> {
    let mut end = board.clone();
    end.play(chosen).ok()?;
    let reply = Prover::new(&end).fastest_win(1);
    if let Some(reply) = reply {
        end.play(reply).ok()?;
    }
    (end.win()?.winner() != Some(board.to_move())).then_some((reply, end))
}
