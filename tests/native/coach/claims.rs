//! The `claim` lines of the lessons. `docs/contributing/coach.md` lists them.

use libtrax::coach::Prover;
use libtrax::coach::lesson::Goal;
use libtrax::coach::patterns::{Threat, corners, is_in_cave};
use libtrax::engine::{Engine, Limits, Untimed};
use libtrax::record::Notation;
use libtrax::rules::{Board, Cell, Colour, IllegalMove, Track, attacks};

use super::after;

pub fn holds(claim: &str, board: &Board) -> bool {
    let words: Vec<&str> = claim.split_whitespace().collect();
    let number = |word: &str| word.parse::<usize>().unwrap();
    let cell = |word: &str| format!("{word}+").parse::<Notation>().unwrap().cell.locate(board.bounds());
    let count =
        |goal: Goal| board.legal_moves().into_iter().filter(|&tried| goal.is_met(board, tried)).count();
    match words[..] {
        ["to-move", who] => board.to_move() == colour(who),
        ["width", columns] => board.bounds().width() as usize == number(columns),
        ["forced", tiles] => board.last_turn().len() == 1 + number(tiles),
        ["fitting", name, tiles] => {
            board.legal_moves().iter().filter(|legal| legal.cell == cell(name)).count() == number(tiles)
        }
        ["third-track", text, who, name] => {
            let refusal = board.preview(text.parse::<Notation>().unwrap().resolve(board).unwrap()).refusal;
            refusal == Some(IllegalMove::ThreeTracks { cell: cell(name), colour: colour(who) })
        }
        ["won", who, by] => {
            board.outcome().is_some_and(|end| end.winner() == Some(colour(who)) && end.reason().name() == by)
        }
        ["attacks", who, how_many] => attacks(board, colour(who)).len() == number(how_many),
        ["could-attack", who, ref names @ ..] => {
            could_attack(board, colour(who), &names.iter().map(|name| cell(name)).collect::<Vec<_>>())
        }
        ["cannot-attack", who, ref names @ ..] => {
            !could_attack(board, colour(who), &names.iter().map(|name| cell(name)).collect::<Vec<_>>())
        }
        ["corners", who, how_many] => corners(board, colour(who)).len() == number(how_many),
        ["cave", name] => is_in_cave(board, cell(name)),
        ["threat", who, kind] => Threat::find(board, colour(who), Threat::MOST_STAGES)
            .is_some_and(|it| it.kind.term().name() == kind),
        ["defences", moves, how_many] => count(Goal::Survive(number(moves) as u32)) == number(how_many),
        ["wins", who, moves] => wins_in(board, colour(who), number(moves) as u32),
        ["wins-not", who, moves] => {
            Prover::with_mover(board, colour(who)).shortest_win(2 * number(moves) as u32 - 1).is_none()
        }
        _ => panic!("unknown claim: {claim}"),
    }
}

fn colour(word: &str) -> Colour {
    Colour::ALL.into_iter().find(|colour| colour.name() == word).unwrap()
}

/// Whether one move makes an attack of the tracks through all these cells.
fn could_attack(board: &Board, colour: Colour, cells: &[Cell]) -> bool {
    let passes =
        |track: &Track| cells.iter().all(|&cell| track.pieces.iter().any(|piece| piece.cell == cell));
    let made = board.legal_moves().into_iter().flat_map(|tried| attacks(&after(board, &[tried]), colour));
    made.flat_map(|attack| attack.tracks).any(|track| passes(&track))
}

/// The engine must agree, where it can be asked: it cannot pass.
fn wins_in(board: &Board, colour: Colour, moves: u32) -> bool {
    let plies = 2 * moves - 1;
    let engine_agrees = || {
        let report = Engine::new().think(board, Limits::depth(plies + 2).analysing(1), &mut Untimed).unwrap();
        report.best().score.mate() == Some(moves as i32)
    };
    Prover::with_mover(board, colour).shortest_win(plies) == Some(plies)
        && (colour != board.to_move() || engine_agrees())
}
