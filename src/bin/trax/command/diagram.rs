//! A position in box-drawing characters. White tracks are hollow and black ones solid, so that they can
//! be told apart without colour.

use libtrax::record::CellName;
use libtrax::rules::{Board, Cell, Tile};

/// The lines of one cell.
type Picture = [&'static str; 3];

#[rustfmt::skip]
fn picture(tile: Option<Tile>) -> Picture {
    match tile {
        None => ["     ",
                 "  ·  ",
                 "     "],
        Some(Tile::TopBottom) => ["  ║  ",
                                  "━━║━━",
                                  "  ║  "],
        Some(Tile::LeftRight) => ["  ┃  ",
                                  "══┃══",
                                  "  ┃  "],
        Some(Tile::TopLeft) => [" ╔╝  ",
                                "═╝ ┏━",
                                "  ┏┛ "],
        Some(Tile::BottomRight) => [" ┏┛  ",
                                    "━┛ ╔═",
                                    "  ╔╝ "],
        Some(Tile::TopRight) => ["  ╚╗ ",
                                 "━┓ ╚═",
                                 " ┗┓  "],
        Some(Tile::BottomLeft) => ["  ┗┓ ",
                                   "═╗ ┗━",
                                   " ╚╗  "],
    }
}

/// The tiles, under their columns' letters and beside their rows' numbers.
pub fn diagram(board: &Board) -> String {
    let bounds = board.bounds();
    let name = |column, row| CellName::of(Cell::new(column, row), bounds);
    let columns = || bounds.left..=bounds.right;
    let letters = columns().map(|column| format!("{:^5}", name(column, bounds.top).column_letters()));
    let mut text = labelled_line("", letters.collect());
    for row in bounds.top..=bounds.bottom {
        let number = name(bounds.left, row).row.to_string();
        for (line, label) in ["", &number, ""].into_iter().enumerate() {
            let cells = columns().map(|column| picture(board.tile(Cell::new(column, row)))[line]);
            text += &labelled_line(label, cells.collect());
        }
    }
    text
}

fn labelled_line(label: &str, cells: String) -> String {
    format!("{label:>3} {cells}").trim_end().to_owned() + "\n"
}
