use libtrax::record::{Cause, Ending, Game, GameId, LinkError, find_link, read_link, write_link};
use libtrax::rules::{Colour, Rules, Variant};

use super::{MOVES, end, error, game_of, one, play};
use crate::games::random_game;

/// Links that have been sent must open for ever.
const FROZEN: &str = include_str!("samples/link-1.txt").trim_ascii();

fn sample() -> Game {
    let mut game = one(format!("# Variant: 12x12 (last player loses)\n{MOVES}"));
    (game.starter, game.id) = (Colour::Black, Some(GameId(0x1234_abcd)));
    game.set_ending(end(&game), Some(Ending::Resignation(Colour::Black)));
    game
}

#[test]
fn the_frozen_link_is_read_and_written() {
    assert_eq!(write_link(&sample()), FROZEN);
    assert_eq!(read_link(FROZEN), Ok(sample()));
}

#[test]
fn a_link_is_short_and_only_letters_and_digits() {
    for seed in 0..100 {
        let mut game = game_of(&random_game(Rules::default(), seed));
        game.id = Some(GameId(u32::MAX));
        let link = write_link(&game);
        // A move takes a byte at most, so 64 of them come to 128 characters.
        assert!(link.len() <= 13 + (56 + 8 * game.main_line().count()).div_ceil(5), "{link}");
        assert!(link.strip_prefix("game=").unwrap().bytes().all(|sign| sign.is_ascii_alphanumeric()));
    }
}

#[test]
fn a_link_cut_anywhere_is_known_to_be_cut_short() {
    for length in 1..FROZEN.len() {
        assert_eq!(read_link(&FROZEN[..length]), Err(LinkError::CutShort), "{length}");
    }
}

#[test]
fn a_link_with_any_character_changed_or_added_is_damaged() {
    for index in "game=".len()..FROZEN.len() {
        for sign in ('0'..='9').chain('a'..='z') {
            let (before, after) = FROZEN.split_at(index);
            for link in [format!("{before}{sign}{}", &after[1..]), format!("{before}{sign}{after}")] {
                let is_damaged = matches!(read_link(&link), Err(LinkError::Altered | LinkError::CutShort));
                assert_eq!(is_damaged, link != FROZEN, "{link}");
            }
        }
    }
}

#[test]
fn a_whole_link_of_a_newer_version_is_not_called_damaged() {
    assert_eq!(read_link("game=2abcdef1cdswt9"), Err(LinkError::NewerVersion));
    assert_eq!(read_link("game=2abcdeg1cdswt9"), Err(LinkError::Altered));
}

#[test]
fn other_fragments_are_no_games() {
    assert_eq!(["", "#", "#help"].map(read_link), [const { Err(LinkError::NotAGame) }; 3]);
}

#[test]
fn a_link_is_found_in_text_and_survives_its_punctuation() {
    let address = format!("https://example.org/trax/?lang=cs#{FROZEN}");
    assert_eq!(find_link(&format!("#1: your move ({address}).")), Some(FROZEN));
    assert_eq!(read_link(&format!("#{}).", FROZEN.to_uppercase())), Ok(sample()));
    assert_eq!(one(format!("{address}\n")), sample());
    assert!(one(format!("Your move: {address} - good luck!")).continues(&sample()));
    assert_eq!(error(&address[..address.len() - 1]).cause, Cause::Link(LinkError::CutShort));
}

#[test]
fn the_next_link_continues_the_last() {
    let earlier = one(r"@0+ @1\");
    let mut later = earlier.clone();
    play(&mut later, end(&earlier), r"B2\");
    let later = read_link(&write_link(&later)).unwrap();
    assert!(later.continues(&earlier) && !earlier.continues(&later) && !later.continues(&one("@0+ @1/")));
}

#[test]
fn each_variant_keeps_its_code() {
    let digit = |name: &str| write_link(&Game::new(name.parse::<Variant>().unwrap().into()))[6..7].to_owned();
    // The variant fills the three highest bits of the digit after the version.
    assert_eq!(["8x8", "12x12", "unlimited", "loop"].map(digit), ["0", "4", "8", "c"]);
}
