use super::{MOVES, all, end, main_line, one};

fn last_comment(file: &[u8]) -> String {
    let game = one(file);
    game.comment(end(&game)).to_owned()
}

#[test]
fn utf16_is_read_with_or_without_its_mark() {
    for text in [format!("{MOVES} ;kůň 🐴"), format!("\u{feff}{MOVES} ;kůň 🐴")] {
        for unit in [u16::to_le_bytes, u16::to_be_bytes] {
            let file: Vec<u8> = text.encode_utf16().flat_map(unit).collect();
            assert_eq!((main_line(&one(&file)).as_str(), last_comment(&file).as_str()), (MOVES, "kůň 🐴"));
        }
    }
}

#[test]
fn the_letters_tell_the_code_page() {
    assert_eq!(last_comment(b"@0+ ;P\xf8\xedli\x9a \x9elu\x9dou\xe8k\xfd k\xf9\xf2"), "Příliš žluťoučký kůň");
    assert_eq!(last_comment(b"@0+ ;Tr\xe8s bien jou\xe9 \x96 voil\xe0"), "Très bien joué – voilà");
}

#[test]
fn japanese_files_keep_their_moves_and_kana() {
    assert_eq!(main_line(&one(b"@0+ @1\xa5 B2\xa5 A2+ B0/")), MOVES);
    let file = b"\x81\x97\x82\x4f\x81\x7b\x81\x40@1\x81\x8f \x82\x61\x82\x51\x81\x5f A2+ B0/ ;\x82\xa0\x83\x5c\x95\x5c";
    assert_eq!((main_line(&one(file)).as_str(), last_comment(file).as_str()), (MOVES, "あソ\u{fffd}"));
}

#[test]
fn the_colours_of_a_terminal_are_dropped() {
    assert_eq!(main_line(&one("\x1b[1;32m@0+\x1b[0m \x1b[31mB1+\x1b[m")), "@0+ B1+");
}

#[test]
fn files_joined_together_keep_their_own_encodings() {
    let games =
        all(["\u{feff}@0+ ;kůň\n\u{feff}@0/ ;".as_bytes(), b"\n@0+ ;\x9e\xed\xf8\n\0\0\0\0\0"].concat());
    let comments: Vec<&str> = games.iter().map(|game| game.comment(end(game))).collect();
    assert_eq!(comments, ["kůň", "", "žíř"]);
}

#[test]
fn utf32_is_read_with_or_without_its_mark() {
    for text in [format!("{MOVES} ;kůň 🐴"), format!("\u{feff}{MOVES} ;kůň 🐴")] {
        for unit in [u32::to_le_bytes, u32::to_be_bytes] {
            let file: Vec<u8> = text.chars().map(u32::from).flat_map(unit).collect();
            assert_eq!((main_line(&one(&file)).as_str(), last_comment(&file).as_str()), (MOVES, "kůň 🐴"));
        }
    }
}
