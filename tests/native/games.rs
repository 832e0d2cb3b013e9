//! Games for tests to start from.

use fastrand::Rng;
use libtrax::record::{MoveFault, play_moves, play_text};
use libtrax::rules::{Board, IllegalMove, Move, NoMoves, Outcome, Reason, Rules, Variant};

/// The board after `moves`, which must all be legal.
pub fn board_after(rules: impl Into<Rules>, moves: &str) -> Board {
    let mut board = Board::new(rules.into());
    play_moves(&mut board, moves).unwrap_or_else(|error| panic!("{error} in {moves}"));
    board
}

/// Why the rules refuse `text`, which must leave the board as it was.
pub fn refusal(board: &Board, text: &str) -> IllegalMove {
    let mut tried = board.clone();
    let fault = play_text(&mut tried, text).expect_err("the move should be refused").fault;
    assert!(tried == *board, "{text} changed the board");
    let MoveFault::Illegal(refusal, _) = fault else { panic!("{text} is not a move") };
    refusal
}

/// Every variant under each no-move rule.
pub fn all_rules() -> impl Iterator<Item = Rules> {
    Variant::ALL
        .iter()
        .flat_map(|&variant| NoMoves::ALL.iter().map(move |&no_moves| Rules { variant, no_moves }))
}

/// A random game. Left to chance, most would end early in a small loop, so the seed also chooses how hard
/// the players try to go on.
pub fn random_game(rules: Rules, seed: u64) -> Board {
    const LONGEST_UNFRAMED: usize = 40;
    let mut random = Rng::with_seed(seed);
    let mut board = Board::new(rules);
    let second_thoughts = [0, 1, 3, 50][seed as usize % 4];
    while board.outcome().is_none()
        && (rules.variant.frame().is_some() || board.move_count() < LONGEST_UNFRAMED)
    {
        let mut moves = board.legal_moves();
        random.shuffle(&mut moves);
        let quiet =
            moves.iter().take(second_thoughts).find(|&&chosen| !completes_a_track(&mut board, chosen));
        board.play(*quiet.unwrap_or(&moves[0])).unwrap();
    }
    board
}

fn completes_a_track(board: &mut Board, chosen: Move) -> bool {
    board.play(chosen).unwrap();
    let completes = matches!(board.outcome(), Some(Outcome::Win(_, Reason::Loop | Reason::Line)));
    board.undo();
    completes
}

/// So many random games under each of [`all_rules`], the same on every run.
pub fn random_games(count: u64) -> impl Iterator<Item = Board> {
    all_rules()
        .zip(0..)
        .flat_map(move |(rules, index)| (0..count).map(move |game| random_game(rules, index * count + game)))
}

/// The first random 8×8 game that ends for this reason.
pub fn game_ending_by(reason: Reason) -> Board {
    let mut games = (0..1000).map(|seed| random_game(Rules::default(), seed));
    games.find(|game| game.outcome().is_some_and(|outcome| outcome.reason() == reason)).unwrap()
}
