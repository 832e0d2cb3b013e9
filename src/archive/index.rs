//! Many games, with an index of their positions. `docs/contributing/formats.md` has the stored form.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::message::GameResult;
use crate::record::{Boards, Game, write_game};
use crate::rules::{Colour, Outcome};

const VERSION: u8 = 1;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Archive {
    pub(super) games: Vec<IndexedGame>,
    /// The key of each position of each main line, game after game.
    keys: Vec<u64>,
    /// Every place in `keys`, in the order of the keys there.
    by_key: Vec<u32>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct IndexedGame {
    /// Its `.trx` text.
    pub text: String,
    /// The names, title and date, as [`searchable`] gives them.
    pub words: String,
    pub variant: u8,
    pub result: GameResult,
    black_starts: bool,
    setup_moves: u32,
    /// Where its positions start in `keys`. The first is the one after the set-up.
    start: u32,
}

/// A move that a game has made from some position.
pub(super) struct Occurrence {
    pub game: usize,
    /// The number of moves before it.
    pub ply: usize,
    /// As the players of that game saw it.
    pub mover: Colour,
    pub key_after: u64,
}

impl Archive {
    pub fn of(games: impl Iterator<Item = Game>) -> Archive {
        let (mut archive, mut boards) = (Archive::default(), Boards::default());
        games.for_each(|game| archive.add(&game, &mut boards));
        let mut sorted = Vec::from_iter(archive.keys.iter().copied().zip(0..));
        sorted.sort_unstable();
        archive.by_key = sorted.into_iter().map(|(_, place)| place).collect();
        archive
    }

    fn add(&mut self, game: &Game, boards: &mut Boards) {
        let setup_moves = game.setup_moves();
        self.games.push(IndexedGame {
            text: write_game(game),
            words: searchable(
                &[&game.names[0], &game.names[1], &game.title, &game.date].map(String::as_str).join("\n"),
            ),
            variant: game.rules().variant as u8,
            result: match game.outcome().map(|outcome| outcome.shown_with(game.starter)) {
                Some(Outcome::Win(winner, _)) => GameResult::won_by(winner),
                Some(Outcome::Draw(_)) => GameResult::Draw,
                None => GameResult::Unfinished,
            },
            black_starts: game.starter == Colour::Black,
            setup_moves: setup_moves as u32,
            start: self.keys.len() as u32,
        });
        let board = boards.empty(game.rules());
        self.keys.extend((setup_moves == 0).then(|| board.key()));
        for chosen in game.main_line().filter_map(|node| game.move_to(node)) {
            board.play(chosen).expect("every move of a game is legal");
            self.keys.extend((board.move_count() >= setup_moves).then(|| board.key()));
        }
    }

    /// Lets the search find each game by more words.
    pub(super) fn add_words<'a>(&mut self, words: impl Iterator<Item = &'a str>) {
        for (game, words) in self.games.iter_mut().zip(words) {
            game.words = format!("{}\n{}", searchable(words), game.words);
        }
    }

    pub fn game_count(&self) -> usize {
        self.games.len()
    }

    /// In the order of the games.
    pub(super) fn moves_from(&self, key: u64) -> impl Iterator<Item = Occurrence> {
        let key_at = |place: &u32| self.keys[*place as usize];
        let first = self.by_key.partition_point(|place| key_at(place) < key);
        self.by_key[first..].iter().take_while(move |place| key_at(place) == key).filter_map(|&place| {
            let game = self.games.partition_point(|entry| entry.start <= place).checked_sub(1)?;
            let IndexedGame { start, setup_moves, black_starts, .. } = self.games[game];
            let ply = (place - start + setup_moves) as usize;
            let is_last = self.games.get(game + 1).is_some_and(|next| next.start == place + 1);
            if is_last {
                return None;
            }
            let key_after = *self.keys.get(place as usize + 1)?;
            Some(Occurrence {
                game,
                ply,
                mover: Colour::to_move_after(ply + usize::from(black_starts)),
                key_after,
            })
        })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(&(VERSION, self)).expect("postcard can hold any archive")
    }

    /// `None` if it is damaged, or of another version.
    pub fn from_bytes(bytes: &[u8]) -> Option<Archive> {
        let mut archive: Archive = postcard::from_bytes(bytes.strip_prefix(&[VERSION])?).ok()?;
        // Version 1 allows letters such as "ł" there.
        for game in archive.games.iter_mut().filter(|game| !game.words.is_ascii()) {
            game.words = searchable(&game.words);
        }
        let is_sound = archive.by_key.iter().all(|&place| (place as usize) < archive.keys.len())
            && archive.games.is_sorted_by_key(|entry| entry.start);
        is_sound.then_some(archive)
    }
}

impl GameResult {
    pub fn won_by(winner: Colour) -> GameResult {
        if winner == Colour::White { GameResult::White } else { GameResult::Black }
    }
}

/// In plain letters of lower case, so that "dvorak" finds "Dvořák" and "weiss" finds "Weiß".
pub(super) fn searchable(text: &str) -> String {
    let unmarked: String = text.nfkd().filter(|&sign| !is_combining_mark(sign)).collect();
    deunicode::deunicode(&unmarked).to_lowercase()
}
