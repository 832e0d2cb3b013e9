//! Positions at their largest. The grid wraps round, so a fault would show as one edge touching another.

use libtrax::rules::{Axis, Board, Cell, IllegalMove, Move, Outcome, Reason, Shape, Side, Tile, Variant};

use super::reference::Reference;

const LIMIT: i32 = Variant::SIZE_LIMIT;

fn towards(side: Side, distance: i32) -> Cell {
    let (columns, rows) = side.step();
    Cell::new(columns * distance, rows * distance)
}

fn cross(cell: Cell) -> Move {
    Move { cell, tile: Tile::TopBottom }
}

/// Crosses that run from the first tile towards each side, for so many more tiles.
fn arms(variant: Variant, arms: &[(Side, i32)]) -> Board {
    let mut board = Board::new(variant.into());
    board.play(cross(Cell::ORIGIN)).unwrap();
    for &(side, length) in arms {
        (1..=length).for_each(|distance| board.play(cross(towards(side, distance))).unwrap());
    }
    board
}

/// Two arms of full length, for each corner in which the first tile can lie.
fn corners() -> impl Iterator<Item = (Board, [Side; 2])> {
    let pairs = Side::ALL.into_iter().map(|side| [side, side.clockwise()]);
    pairs.map(|sides| (arms(Variant::Loop, &sides.map(|side| (side, LIMIT - 1))), sides))
}

#[test]
fn a_game_grows_to_128_tiles_each_way_and_no_further() {
    for side in Side::ALL {
        for behind in [0, 1, 64] {
            let mut board = arms(Variant::Loop, &[(side.opposite(), behind), (side, 127 - behind)]);
            assert_eq!(board.bounds().length(side.axis()), 128);
            for beyond in [towards(side, 128 - behind), towards(side.opposite(), behind + 1)] {
                assert_eq!(board.play(cross(beyond)), Err(IllegalMove::SizeLimit { axis: side.axis() }));
            }
            assert_eq!(board.legal_moves().len(), 128 * 2 * 3);
        }
    }
}

#[test]
fn the_refusal_states_the_limit() {
    let refusal = IllegalMove::SizeLimit { axis: Axis::Down };
    assert_eq!(refusal.to_string(), "a game with no frame is limited to 128 rows");
}

#[test]
fn the_largest_bounds_have_the_moves_of_the_reference() {
    for (board, _) in corners() {
        let reference =
            board.moves().fold(Reference::new(board.rules()), |before, chosen| before.after(chosen).unwrap());
        assert_eq!(board.legal_moves(), reference.legal_moves());
    }
}

#[test]
fn the_largest_position_can_be_filled_and_emptied() {
    for (mut board, [first, second]) in corners() {
        for distance in 1..LIMIT {
            let mut cell = towards(first, distance);
            for _ in 1..LIMIT {
                cell = cell.neighbour(second);
                board.play(cross(cell)).unwrap();
            }
        }
        let bounds = board.bounds();
        assert_eq!(board.outcome(), Some(Outcome::Draw(Reason::NoMoves)));
        assert_eq!(board.tiles().filter(|laid| bounds.contains(laid.cell)).count(), 128 * 128);
        assert!(bounds.grown(3, 3).cells().all(|cell| board.tile(cell).is_some() == bounds.contains(cell)));
        while board.undo().is_some() {}
        assert!(board == Board::new(board.rules()));
    }
}

#[test]
fn a_chain_of_forced_tiles_runs_the_whole_length() {
    for side in Side::ALL {
        // Along a run of like curves the colours alternate, so each forced tile forces the next.
        let mut board = Board::new(Variant::Loop.into());
        for distance in 0..LIMIT {
            let cell = towards(side, distance);
            board.play(Move { cell, tile: board.entering(cell).tile_of(Shape::Slash).unwrap() }).unwrap();
        }
        let before = board.clone();
        let cell = Cell::ORIGIN.neighbour(side.clockwise());
        let longest = Tile::ALL.map(|tile| board.preview(Move { cell, tile }).forced.len()).into_iter().max();
        assert_eq!(longest, Some(127));
        for tile in Tile::ALL {
            if board.play(Move { cell, tile }).is_ok() {
                board.undo();
            }
            assert!(board == before);
        }
    }
}

#[test]
fn a_line_across_the_largest_position_wins() {
    for side in Side::ALL {
        // The track along the arm turns aside at its near end, and so is no line until it is turned back.
        let mut board = arms(Variant::Unlimited, &[]);
        let (back, aside) = (side.opposite(), side.clockwise());
        let colour = Tile::TopBottom.colour(side);
        let joining = |sides: [Side; 2]| {
            Tile::ALL.into_iter().find(|tile| sides.iter().all(|&side| tile.colour(side) == colour)).unwrap()
        };
        let corner = Cell::ORIGIN.neighbour(back);
        board.play(Move { cell: corner, tile: joining([side, aside]) }).unwrap();
        (1..LIMIT - 1).for_each(|distance| board.play(cross(towards(side, distance))).unwrap());
        assert_eq!(board.outcome(), None);
        board.play(Move { cell: corner.neighbour(aside), tile: joining([aside.opposite(), back]) }).unwrap();
        assert_eq!(board.outcome(), Some(Outcome::Win(colour, Reason::Line)));
        assert_eq!(board.winning_track().unwrap().pieces.len(), 129);
    }
}
