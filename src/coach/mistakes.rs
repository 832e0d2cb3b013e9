//! Puzzles out of a player's own game: the wins that they missed, and the losses that they allowed.

use super::patterns::{Threat, ThreatKind, ThreatSearch};
use super::prover::Prover;
use super::puzzle::{Puzzle, Theme, id_of};
use crate::record::{Notation, write_moves};
use crate::rules::{Board, Move, Reason, attacks};

/// The puzzle in the move that follows `board`, if that move is proven wrong by a short run of attacks. `later` are the
/// game's moves from there on.
pub fn puzzle_from(board: &Board, later: &[Move]) -> Option<Puzzle> {
    match Threat::find(board, board.to_move(), Threat::QUICK_STAGES) {
        Some(threat) => is_missed(board, &threat, later).then(|| missed_win(board, &threat)),
        None => allowed_loss(board, *later.first()?),
    }
}

/// A slower run of attacks is no mistake, unless one move would have won.
fn is_missed(board: &Board, threat: &Threat, later: &[Move]) -> bool {
    let Some(&played) = later.first() else { return false };
    let mut next_turn = board.clone();
    later.iter().take(2).for_each(|&chosen| next_turn.play(chosen).expect("the game's moves are legal"));
    let goes_on_winning = || {
        next_turn.outcome().is_some_and(|outcome| outcome.winner() == Some(threat.colour))
            || ThreatSearch::new(&next_turn, threat.colour).stages(Threat::QUICK_STAGES).is_some()
    };
    !Prover::new(board).wins_with(played, 2 * threat.stages - 1) && (threat.stages == 1 || !goes_on_winning())
}

fn missed_win(board: &Board, threat: &Threat) -> Puzzle {
    let is_line = attacks(board, threat.colour).iter().all(|attack| attack.by == Reason::Line);
    let theme = match threat.kind {
        ThreatKind::Attack if is_line => Theme::Line,
        kind => Theme::of_threat(kind).unwrap_or(Theme::Loop),
    };
    puzzle(board, 2 * threat.stages - 1, &threat.moves, theme)
}

/// There must be a move that does better, or the mistake was made earlier.
fn allowed_loss(board: &Board, played: Move) -> Option<Puzzle> {
    let (opponent, mut after) = (!board.to_move(), board.clone());
    after.play(played).ok()?;
    let threat = Threat::find(&after, opponent, Threat::QUICK_STAGES);
    let has_lost = after.win().is_some_and(|win| win.winner() == Some(opponent));
    let stages = threat.as_ref().map(|threat| threat.stages).or(has_lost.then_some(1))?;
    let holds = |&defence: &Move| {
        after.undo();
        after.play(defence).expect("the move is legal");
        after.win().is_none()
            && ThreatSearch::new(&after, opponent).stages(Threat::QUICK_STAGES).is_none()
            && Prover::new(&after).shortest_win(2 * stages - 1).is_none()
    };
    let defence = board.legal_moves().into_iter().find(holds)?;
    let theme = threat.and_then(|threat| Theme::of_threat(threat.kind)).unwrap_or(Theme::Defence);
    Some(puzzle(board, 2 * stages, &[defence], theme))
}

fn puzzle(board: &Board, plies: u32, right: &[Move], theme: Theme) -> Puzzle {
    Puzzle {
        id: id_of(board),
        rules: board.rules(),
        plies,
        difficulty: 0,
        moves: write_moves(board.moves()),
        wins: Vec::from_iter(right.iter().map(|&chosen| Notation::of(chosen, board).to_string())).join(" "),
        themes: vec![theme],
    }
}
