use libtrax::record::{CellName, Notation, NotationError, play_moves, write_moves};
use libtrax::rules::{Board, Rules, Shape, Variant};

use crate::games::{board_after, random_games};

#[test]
fn columns_run_from_the_at_sign_through_z_to_two_letters() {
    for (column, letters) in [(0, "@"), (1, "A"), (26, "Z"), (27, "AA"), (52, "AZ"), (53, "BA"), (129, "DY")]
    {
        let notation = Notation { cell: CellName { column, row: 12 }, shape: Shape::Slash };
        assert_eq!(notation.to_string(), format!("{letters}12/"));
        assert_eq!(notation.to_string().parse(), Ok(notation));
    }
}

#[test]
fn letters_are_read_in_either_case_and_written_as_capitals() {
    assert_eq!(r"aB3\".parse::<Notation>().unwrap().to_string(), r"AB3\");
}

#[test]
fn malformed_text_names_the_part_at_fault() {
    let cases: [(NotationError, &[&str]); 3] = [
        (NotationError::Column, &["", "1A+", "AAA1+", "Č1+", "+"]),
        (NotationError::Row, &["A", "A+", "@@1+", "A-1+", "A1000+", "A99999999999999999999+"]),
        (NotationError::Shape, &["A1", "A1x", "A1++", "A1 +", "A1¥¥"]),
    ];
    for (error, texts) in cases {
        for text in texts {
            assert_eq!(text.parse::<Notation>(), Err(error), "{text}");
        }
    }
}

#[test]
fn a_cell_is_named_from_the_position_before_the_move() {
    let board = board_after(Variant::EightByEight, "@0+ @1+ A0+ C2+");
    let cells = Vec::from_iter(board.moves().map(|chosen| (chosen.cell.column, chosen.cell.row)));
    assert_eq!(cells, [(0, 0), (-1, 0), (-1, -1), (1, 0)]);
}

#[test]
fn a_written_game_reads_back_the_same() {
    for game in random_games(4) {
        let moves = write_moves(game.moves());
        assert!(board_after(game.rules(), &moves) == game, "{moves}");
    }
}

#[test]
fn a_list_stops_at_its_first_bad_move_and_says_which() {
    let mut board = Board::new(Rules::default());
    let error = play_moves(&mut board, " @0+\tB1+\nC1 C1+").unwrap_err();
    assert_eq!(error.to_string(), r"move 3 (C1): a move ends with its shape: +, / or \");
    assert_eq!(board.move_count(), 2);
}
