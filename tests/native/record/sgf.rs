use libtrax::record::{Cause, Ending};
use libtrax::rules::{Colour, Variant};

use super::{all, end, error, main_line, one, read};

pub const GAME: &str = r#"(;
GM[16] VV[1]
DT[3 May]
GN[T-one-two]
SU[trax]
P0[id "one"]
P1[id "two"]
; P0[0 Start P0]
; P0[1 dropb 0 @ 0 +]TM[900]
; P0[2 done]
; P1[3 Dropb 3 @ 1 \\]
; P1[4 Done]C[B1+ \] is
safer]
; P0[5 Resign]
; P0[6 done]
;
P0[time 0:00:09 ]
)"#;

fn game(instructions: &str) -> String {
    format!("(;GM[16]SU[trax];P0[1 dropb 0 @ 0 +];P0[2 done]{instructions})")
}

#[test]
fn a_boardspace_game_keeps_its_players_comments_and_ending() {
    let game = one(GAME);
    assert_eq!((main_line(&game).as_str(), game.rules().variant), (r"@0+ @1\", Variant::Unlimited));
    assert_eq!(
        [&game.title, &game.date, &game.names[0], &game.names[1]],
        ["T-one-two", "3 May", "one", "two"]
    );
    assert_eq!(game.comment(end(&game)), "B1+ ] is\nsafer");
    assert_eq!(game.ending(end(&game)), Some(Ending::Resignation(Colour::White)));
}

#[test]
fn a_move_is_the_last_tile_laid_before_done() {
    let cases = [
        (";P1[3 dropb 0 B 1 +];P1[4 pickb B 1];P1[5 dropb 2 A 2 /];P1[6 done]", "@0+ A2/"),
        (r";P1[3 dropb 0 @ 1 +];P1[4 rotateb 3 A 1 \\];P1[5 done]", r"@0+ @1\"),
        (r";P1[3 pick 3];P1[4 dropb 3 B 1];P1[5 done];P0[6 move C 1 \]", r"@0+ B1\ C1\"),
    ];
    for (instructions, moves) in cases {
        assert_eq!(main_line(&one(game(instructions))), moves);
    }
}

#[test]
fn branches_become_variations() {
    let game = one(game("(;P1[3 move B 1 +];P1[4 done];P0[5 move C 1 +])(;P1[3 move B 1 /];P1[4 done])"));
    let moves: Vec<String> = game.nodes().filter_map(|node| Some(game.notation(node)?.to_string())).collect();
    assert_eq!((moves.join(" "), main_line(&game)), ("@0+ B1+ C1+ B1/".to_owned(), "@0+ B1+ C1+".to_owned()));
}

#[test]
fn many_games_may_share_a_file_or_a_line() {
    assert_eq!(all(format!("Two games:\n{GAME}{}\n@0/", game(""))).len(), 3);
}

#[test]
fn a_faulty_game_names_its_line_and_spares_the_next() {
    let illegal = error(GAME.replace("@ 1", "A 1"));
    assert_eq!((illegal.line, illegal.number), (Some(11), Some(2)));
    assert_eq!(error(GAME.replace("GM[16]", "GM[1]")).cause, Cause::UnknownVariant);
    assert_eq!(error(GAME.replace("Resign", "Edit")).cause, Cause::Malformed);
    let games = read(GAME.replace(')', "") + GAME);
    assert_eq!((games[0].as_ref().unwrap_err().cause, &games[1]), (Cause::Unclosed, &Ok(one(GAME))));
}
