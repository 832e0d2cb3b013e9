//! Our own `.trx` files.

use libtrax::record::{Cause, Ending, Game, GameId, NodeId, write_game, write_games};
use libtrax::rules::{Colour, Rules, Variant};

use super::{MOVES, all, error, main_line, one, play, read};

/// Files that have been saved must open for ever.
pub const FROZEN: &str = include_str!("samples/game-1.trx");

fn sample() -> Game {
    let mut game = Game::new(Rules::default());
    (game.starter, game.id) = (Colour::Black, Some(GameId(0x1234_abcd)));
    game.names = ["Žofie ~ 100%".to_owned(), "@0/ B1+\nresign".to_owned()];
    (game.title, game.date) = ("Friday <script>alert(1)</script>".to_owned(), "2025-05-03".to_owned());
    game.set_comment(NodeId::START, "About the game.");
    let second = play(&mut game, NodeId::START, r"@0+ @1\");
    game.set_comment(second, "B1+ is safer.\n\n # Variant: loop");
    let last = play(&mut game, NodeId::START, MOVES);
    game.set_ending(last, Some(Ending::Resignation(Colour::Black)));
    play(&mut game, last, "C1+");
    let quiet = play(&mut game, NodeId::START, "@0+ B1+");
    game.set_comment(quiet, "Quiet.");
    let drawn = play(&mut game, quiet, "C1+");
    game.set_ending(drawn, Some(Ending::Agreement));
    play(&mut game, quiet, "C1/");
    game
}

#[test]
fn the_frozen_file_is_read_and_written() {
    assert_eq!(write_game(&sample()), FROZEN);
    assert_eq!(one(FROZEN), sample());
}

#[test]
fn a_program_that_skips_hash_lines_sees_only_the_main_line() {
    // 8x8-Trax also breaks lines at a tilde.
    let lines: Vec<&str> = FROZEN.split(['\n', '~']).filter(|line| !line.starts_with('#')).collect();
    assert_eq!(lines.join(" ").trim(), MOVES);
}

#[test]
fn a_saved_file_survives_mail() {
    let quoted: String = FROZEN.lines().map(|line| format!("> {line} \r\n")).collect();
    assert_eq!(one(quoted), sample());
}

#[test]
fn games_with_no_moves_are_kept_among_others() {
    let games =
        [Game::new(Variant::Loop.into()), sample(), Game::new(Rules::default()), Game::new(Rules::default())];
    assert_eq!(all(write_games(&games)), games);
}

#[test]
fn other_games_may_stand_before_and_after_a_saved_one() {
    let games = all(format!("@0/\n{FROZEN}# Trax web save\n# Variant: loop (draw)\n@0/ B1+\n"));
    assert_eq!((main_line(&games[0]), &games[1]), ("@0/".to_owned(), &sample()));
    assert_eq!((main_line(&games[2]), games[2].rules().variant), ("@0/ B1+".to_owned(), Variant::Loop));
}

#[test]
fn a_game_from_a_newer_version_is_refused_and_the_next_is_read() {
    let games = read(FROZEN.replace("format 1", "format 2") + FROZEN);
    assert_eq!(games.len(), 2);
    assert_eq!((games[0].as_ref().unwrap_err().cause, &games[1]), (Cause::NewerVersion, &Ok(sample())));
}

#[test]
fn damage_to_a_saved_file_is_named_with_its_line() {
    let cases = [
        ("8x8-draw", "9x9", 2, Cause::UnknownVariant),
        ("1234abcd", "1234", 8, Cause::Malformed),
        ("white resigns", "who knows", 15, Cause::Malformed),
        ("Variation: 6.", "Variation: 7.", 16, Cause::Malformed),
        ("C1/\n", "C1/\nD1+", 22, Cause::Malformed),
    ];
    for (sound, damaged, line, cause) in cases {
        let error = error(FROZEN.replace(sound, damaged));
        assert_eq!((error.line, error.cause), (Some(line), cause), "{damaged}");
    }
}

#[test]
fn a_misspelt_keyword_gets_a_warning_and_a_note_gets_none() {
    for (line, meant) in [
        ("# Varation: 2. B1/", Some("# Variation:")),
        ("# coment: Good", Some("# Comment:")),
        ("#Variation: 2. B1/", Some("# Variation:")),
        ("# Note: Good", None),
        ("# Comment: Good", None),
    ] {
        let text = format!("# Trax record, format 1\n@0+ B1+\n{line}\n");
        let mut reader = libtrax::record::Reader::new(text.as_bytes(), Default::default());
        reader.next();
        assert_eq!(reader.warnings().first().map(|warning| warning.meant.as_str()), meant, "{line}");
    }
}

#[test]
fn an_embedded_text_with_two_games_says_so() {
    for text in ["@0+ B1+\n@0/", "# Trax record, format 1\n@0+\n\n# Trax record, format 1\n@0/"] {
        let error = libtrax::record::import::read_embedded(text).unwrap_err();
        assert_eq!(error.cause, libtrax::record::Cause::SeveralGames);
    }
}
