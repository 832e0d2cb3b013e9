//! The games of an archive that a filter lets through.

use super::index::{Archive, IndexedGame, searchable};
use super::message::{Filter, FoundGame, QueryResult, Vocabulary};

/// The most games in one answer: several screens of a list.
const MOST_FOUND: usize = 90;

pub fn search(archive: &Archive, filter: &Filter, first: u32, vocabulary: &Vocabulary) -> QueryResult {
    let mut found: Vec<(usize, Option<u32>)> = match filter.played {
        Some([before, after]) => {
            let played = archive.moves_from(before).filter(|played| played.key_after == after);
            played.map(|played| (played.game, Some(played.ply as u32 + 1))).collect()
        }
        None => (0..archive.game_count()).map(|place| (place, None)).collect(),
    };
    let text = searchable(&filter.text);
    let words = Vec::from_iter(text.split_whitespace().map(|word| Word::new(word, vocabulary)));
    found.retain(|&(place, _)| {
        let game = &archive.games[place];
        filter.result.is_none_or(|result| result == game.result)
            && filter.variant.is_none_or(|variant| variant == game.variant)
            && words.iter().all(|word| word.is_in(game))
    });
    let game = |&(place, ply): &(usize, _)| FoundGame {
        place: place as u32,
        ply,
        text: archive.games[place].text.clone(),
    };
    let games = found.iter().skip(first as usize).take(MOST_FOUND).map(game).collect();
    QueryResult::Games { total: found.len() as u32, first, games }
}

/// A word that is searched for, and the results, variants and months whose names hold it.
struct Word<'a> {
    text: &'a str,
    results: Vec<usize>,
    variants: Vec<usize>,
    /// As a date has them: `-03-`.
    months: Vec<String>,
}

impl<'a> Word<'a> {
    fn new(text: &'a str, vocabulary: &Vocabulary) -> Word<'a> {
        // Only by the start of a name's word, or "in" would find every game that someone wins.
        let holds = |name: &String| searchable(name).split_whitespace().any(|word| word.starts_with(text));
        let places =
            |names: &[String]| Vec::from_iter((0..names.len()).filter(|&place| holds(&names[place])));
        let months = places(&vocabulary.months).iter().map(|place| format!("-{:02}-", place + 1)).collect();
        Word { text, results: places(&vocabulary.results), variants: places(&vocabulary.variants), months }
    }

    fn is_in(&self, game: &IndexedGame) -> bool {
        game.words.contains(self.text)
            || self.results.contains(&(game.result as usize))
            || self.variants.contains(&usize::from(game.variant))
            || self.months.iter().any(|month| game.words.contains(month))
    }
}
