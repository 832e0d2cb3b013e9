//! What `<trax-board>` reads. The `Reader` of every dialect would be too large for other people's pages.

use super::simple::read_study;
use crate::record::builder::Builder;
use crate::record::saved::{OwnSpelling, Spelling, read_saved, signature};
use crate::record::{
    Boards, Cause, Game, LinkError, ReadError, find_link, number_after, read_link, study_link,
};
use crate::rules::{Rules, Variant};

/// The place among the game's moves at which a link asks to open. A link that a file only quotes asks nothing.
pub fn embedded_place(text: &str) -> Option<usize> {
    if is_file(text) { None } else { number_after(text, study_link::AT) }
}

fn is_file(text: &str) -> bool {
    text.trim_start().starts_with("# ")
}

/// Reads a study link, a game's link, a file of our own, or a list of moves that may be numbered.
pub fn read_embedded(text: &str) -> Result<Game, ReadError> {
    let of_link = |error: LinkError| ReadError::of_file(Cause::Link(error));
    let text = text.trim();
    if has_several_games(text) {
        Err(ReadError::of_file(Cause::SeveralGames))
    } else if is_file(text) {
        // HTML is often indented.
        read_saved(&mut Boards::default(), &Vec::from_iter(text.lines().map(str::trim)).join("\n"))
    } else if let Some(fragment) = study_link::find(text) {
        read_study(fragment).map_err(of_link)
    } else if text.contains('#') || text.is_empty() {
        read_link(find_link(text).unwrap_or(text)).map_err(of_link)
    } else {
        read_moves(text, Rules::default()).or_else(|_| read_moves(text, Variant::Unlimited.into()))
    }
}

fn has_several_games(text: &str) -> bool {
    let starts = if is_file(text) {
        text.lines().filter(|line| signature(line.trim()).is_some()).count()
    } else {
        let starts_game =
            |word: &&str| word.starts_with("@0") || find_link(word).or(study_link::find(word)).is_some();
        text.split_whitespace().filter(starts_game).count()
    };
    starts > 1
}

fn read_moves(text: &str, rules: Rules) -> Result<Game, ReadError> {
    let boards = &mut Boards::default();
    let mut builder = Builder::new(rules, boards);
    for (line, words) in (1..).zip(text.lines()) {
        for word in words.split_whitespace().filter(|word| !is_number(word)) {
            builder.play(line, word, |board| OwnSpelling::notation(word, board));
        }
    }
    builder.error.map_or(Ok(builder.game), Err)
}

fn is_number(word: &str) -> bool {
    word.trim_end_matches('.').parse::<u32>().is_ok()
}
