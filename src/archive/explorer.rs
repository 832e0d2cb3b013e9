//! The moves of a position, with the book's values and the results in an archive.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::index::Archive;
use super::message::{BookScore, ExploredMove, GameResult, QueryResult};
use crate::engine::book::{Book, successors};
use crate::record::Notation;
use crate::rules::Board;

/// Lists the moves that the book or a game has: the most played first, and then the best.
pub fn explore(board: &mut Board, archive: &Archive, book: Option<&Book>) -> QueryResult {
    let (key, own) = (board.key(), board.rules().variant as u8);
    let (mut moves, mut places) = (Vec::new(), HashMap::new());
    for (chosen, after) in successors(board) {
        places.entry(after).or_insert_with(|| {
            let book = book
                .and_then(|book| book.entries.get(&after))
                .map(|entry| BookScore(entry.score.before_move()));
            let notation = Notation::of(chosen, board).to_string();
            moves.push(ExploredMove { notation, book, keys: [key, after], games: 0, results: [0; 3] });
            moves.len() - 1
        });
    }
    for played in archive.moves_from(key) {
        let game = &archive.games[played.game];
        if let Some(&place) = places.get(&played.key_after)
            && game.variant == own
        {
            let results =
                [GameResult::won_by(played.mover), GameResult::Draw, GameResult::won_by(!played.mover)];
            moves[place].games += 1;
            for (count, result) in moves[place].results.iter_mut().zip(results) {
                *count += u32::from(game.result == result);
            }
        }
    }
    moves.retain(|explored| explored.games > 0 || explored.book.is_some());
    moves.sort_by_key(|explored| Reverse((explored.games, explored.book.map(|book| book.0.rank()))));
    QueryResult::Moves(moves, other_variants(archive, own))
}

fn other_variants(archive: &Archive, own: u8) -> Vec<(u8, u32)> {
    let mut counts = BTreeMap::new();
    for game in archive.games.iter().filter(|game| game.variant != own) {
        *counts.entry(game.variant).or_default() += 1;
    }
    counts.into_iter().collect()
}
