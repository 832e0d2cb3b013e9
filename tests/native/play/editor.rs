use libtrax::board::geometry::Point;
use libtrax::board::view::Device;
use libtrax::coach::puzzle::Puzzle;
use libtrax::rules::{Board, Cell, Colour, Layout, Move, Rules, Side, Tile};

use super::driver::{Driver, PHONE};
use crate::games::board_after;

fn editor() -> Driver {
    let mut driver = Driver::open(PHONE, &[]);
    driver.click("Who won?");
    driver
}

fn tap(driver: &mut Driver, cell: Cell) {
    tap_towards(driver, cell, Point::default());
}

fn tap_towards(driver: &mut Driver, cell: Cell, direction: Point) {
    driver.rest();
    driver.tap(Device::Touch, driver.app.board_view().lens(driver.now).square(cell).at(direction * 0.3));
}

/// Where a track that enters the cell leaves this tile.
fn exit(driver: &Driver, Move { cell, tile }: Move) -> Point {
    let entering = driver.app.board_view().layout().unwrap().completed.entering(cell);
    let from = Side::ALL.into_iter().find(|&side| entering.colour(side).is_some());
    from.map_or(Point::default(), |from| Point::towards(tile.shape().exit(from)))
}

fn layout(driver: &Driver) -> Layout {
    driver.app.board_view().layout().unwrap().layout.clone()
}

fn pick(driver: &mut Driver, tile: Tile) {
    let button = &driver.find("class", "pick")[tile as usize];
    driver.click(button.attribute("aria-label").unwrap());
}

/// Copies the tiles row by row, passing over those that are offered, and returns the number of taps.
fn copy(driver: &mut Driver, tiles: &[Move]) -> usize {
    let mut taps = 0;
    for laid in tiles {
        if driver.app.board_view().layout().unwrap().completed.tile(laid.cell) != Some(laid.tile) {
            tap_towards(driver, laid.cell, exit(driver, *laid));
            taps += 1;
            if layout(driver).tile(laid.cell) != Some(laid.tile) {
                pick(driver, laid.tile);
                taps += 1;
            }
        }
    }
    if let Some(offered) = tiles.iter().find(|laid| layout(driver).tile(laid.cell).is_none()) {
        tap(driver, offered.cell);
        taps += 1;
    }
    taps
}

/// The tiles in reading order, with the first of them in the middle of an empty editor.
fn tiles_of(board: &Board) -> Vec<Move> {
    let layout = Layout::of(board, Colour::White);
    let first = layout.tiles()[0].cell;
    let moved = |laid: &Move| Move {
        cell: Cell::new(laid.cell.column - first.column, laid.cell.row - first.row),
        ..*laid
    };
    layout.tiles().iter().map(moved).collect()
}

fn with(moves: &str) -> Driver {
    let mut driver = Driver::after(moves);
    driver.click_all(&["More", "Set up a position"]);
    driver
}

#[test]
fn thirty_tiles_take_under_45_taps() {
    let puzzles = Puzzle::read_all(include_str!("../../../www/puzzles.txt")).unwrap();
    let boards = Vec::from_iter(puzzles.iter().map(Puzzle::board).filter(|board| board.tile_count() == 30));
    assert!(boards.len() > 50);
    for board in boards {
        let (mut driver, mut tiles) = (editor(), tiles_of(&board));
        // A tile can be laid only within a cell of those that are down, and a row may start further left.
        let mut ordered = vec![tiles.remove(0)];
        while !tiles.is_empty() {
            let area = Layout::from_iter(ordered.clone()).bounds().unwrap().grown(1, 1);
            ordered.push(tiles.remove(tiles.iter().position(|laid| area.contains(laid.cell)).unwrap()));
        }
        let taps = copy(&mut driver, &ordered);
        assert!(taps < 45 && layout(&driver) == Layout::from_iter(ordered), "{taps} taps");
    }
}

#[test]
fn a_tile_is_turned_removed_and_brought_back() {
    let mut driver = editor();
    tap(&mut driver, Cell::ORIGIN);
    tap(&mut driver, Cell::ORIGIN);
    assert_eq!(layout(&driver).tile(Cell::ORIGIN), Some(Tile::LeftRight));
    driver.click("Remove");
    assert!(layout(&driver).tiles().is_empty());
    driver.click_all(&["Undo", "Undo", "Redo"]);
    assert_eq!(layout(&driver).tile(Cell::ORIGIN), Some(Tile::LeftRight));
    driver.press(&["ArrowRight", "Enter", "ArrowLeft", "Delete"]);
    assert_eq!(Vec::from_iter(layout(&driver).tiles().iter().map(|laid| laid.cell)), [Cell::new(1, 0)]);
    assert_eq!(driver.heard(), "D4 is empty.");
}

#[test]
fn the_editor_says_what_it_sees() {
    let mut driver = with("@0+ B1+");
    assert!(driver.status().starts_with("Nobody has won yet"));
    tap(&mut driver, Cell::ORIGIN);
    pick(&mut driver, Tile::LeftRight);
    assert!(driver.status().starts_with("The tracks do not match"));
    driver.click("Undo");
    tap(&mut driver, Cell::new(3, 0));
    assert!(driver.status().starts_with("A forced tile is missing"), "{}", driver.status());
    driver.click("Undo");
    tap(&mut driver, Cell::new(2, 2));
    assert!(driver.status().starts_with("The tiles are in separate groups"));
    assert_eq!(with(r"@0/ B1\ A0+ B3/").status(), "Black wins by a loop");
}

#[test]
fn a_reload_or_back_loses_no_tile() {
    let mut driver = editor();
    copy(&mut driver, &tiles_of(&board_after(Rules::default(), "@0+ B1/ C1+")));
    let tiles = layout(&driver);
    assert_eq!(layout(&driver.reloaded()), tiles);
    driver.go(-1);
    driver.click("Who won?");
    assert_eq!(layout(&driver), tiles);
}

#[test]
fn a_set_up_game_is_played_saved_and_linked_without_its_set_up_moves() {
    let mut driver = with(r"@0+ A0/ @1+ A0+ @2+ B3+");
    driver.click_all(&["Black to move", "Play on"]);
    assert_eq!(driver.status(), "Black to move");
    let position = driver.moves();
    let board = driver.app.board_view().board();
    let chosen = libtrax::record::Notation::of(board.legal_moves()[0], board).to_string();
    driver.enter(&chosen);
    driver.click_all(&["Share", "Copy the link", "Close"]);
    let mut friend = Driver::after("");
    friend.follow_link(&driver.browser.sent);
    for mut page in [driver.reloaded(), friend] {
        page.click_all(&["Settings", "Show notation, and let me type moves", "Close"]);
        assert_eq!(page.move_list(), format!("1 {chosen}"));
        page.press(&["Home", "ArrowLeft"]);
        assert_eq!(page.moves(), position);
        page.click("Games");
        assert!(page.rows()[0].contains("1 move"), "{:?}", page.rows());
    }
}

#[test]
fn the_only_player_who_can_be_to_move_is_chosen_and_asking_for_the_other_is_explained() {
    let mut driver = editor();
    pick(&mut driver, Tile::ALL[2]);
    assert!(driver.status().contains("Tap again to turn"), "{}", driver.status());
    driver.click("White to move");
    assert!(driver.status().ends_with("the other player’s turn."), "{}", driver.status());
    driver.click("Play on");
    assert!(driver.status().starts_with("Black to move"), "{}", driver.status());
}

#[test]
fn a_position_is_saved_once_however_often_it_is_set_up_and_back_leads_to_the_first_screen() {
    let mut driver = editor();
    pick(&mut driver, Tile::ALL[2]);
    driver.click_all(&["Play on", "More", "Set up a position", "Play on"]);
    assert_eq!(driver.stored_games().len(), 1);
    driver.go(-1);
    assert_eq!(driver.find("class", "welcome").len(), 1);
}
