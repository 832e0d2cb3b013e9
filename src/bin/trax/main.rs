//! The command line.

use libtrax::rules::{Board, Rules, perft};

fn main() {
    let depth = std::env::args().nth(2).and_then(|text| text.parse().ok()).expect("usage: trax perft DEPTH");
    println!("{}", perft(&Board::new(Rules::default()), depth));
}
