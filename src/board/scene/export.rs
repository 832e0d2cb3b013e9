//! A position or a game as a picture to keep. The page and `trax render` both get their scenes here.

use super::{
    Appearance, ChainStep, Details, Figure, LastMove, Mark, Palette, Path, Progress, Scene, Stage, SvgElement,
};
use crate::board::geometry::{Lens, Viewport};
use crate::record::{Game, NodeId};
use crate::rules::{Board, Colour};

/// A PNG has twice the scene's pixels each way, to stay sharp on a phone.
pub const PNG_DENSITY: f32 = 2.0;
/// The side of a cell, in pixels.
const CELL: f32 = 64.0;
/// A larger position gets smaller cells, so that every browser can make a PNG of it.
const MOST_FULL_CELLS: i32 = 30;
/// The same for an animation, which must stay small enough to send.
const MOST_ANIMATED_CELLS: i32 = 10;
/// Of a longer game only the end is animated.
const MOST_ANIMATED_MOVES: usize = 200;
/// The forced tiles of a longer chain appear at once.
const LONGEST_ANIMATED_CHAIN: usize = 12;
// In milliseconds.
const MOVE_TIME: u16 = 800;
const FORCED_TIME: u16 = 250;
const END_TIME: u16 = 3_000;

/// What a picture shows besides the tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PictureOptions {
    pub coordinates: bool,
    /// Each move's number, on the tile that was chosen.
    pub numbers: bool,
}

/// What all the pictures of one game share.
struct Export {
    appearance: Appearance,
    details: Details,
    viewport: Viewport,
    lens: Lens,
    setup_moves: usize,
    has_numbers: bool,
}

impl Export {
    fn new(game: &Game, last: &Board, options: PictureOptions, most_full_cells: i32) -> Export {
        let playable = last.tile_count() == 0;
        let details =
            Details { last_move: LastMove::Dots, playable, coordinates: options.coordinates && !playable };
        let cells = last.bounds().width().max(last.bounds().height()).max(most_full_cells);
        let scale = (CELL * most_full_cells as f32 / cells as f32).floor();
        let (viewport, lens) = Figure { board: last, details, aimed: None }.framing(scale);
        let appearance = Appearance { palette: &Palette::LIGHT, starter: game.starter };
        Export {
            appearance,
            details,
            viewport,
            lens,
            setup_moves: game.setup_moves(),
            has_numbers: options.numbers,
        }
    }

    fn scene(&self, board: &Board, progress: Progress) -> Scene {
        let mut stage = Stage::new(board, self.viewport, self.lens, self.appearance);
        stage.details = self.details;
        stage.progress = progress;
        if board.move_count() <= self.setup_moves {
            stage.details.last_move = LastMove::Unmarked;
        }
        let mut scene = stage.scene();
        scene.marks.insert(0, Mark::Fill(Path::rounded(scene.rect(), 0.0), self.appearance.palette.page));
        if !self.has_numbers {
            return scene;
        }
        for (ply, laid) in board.moves().enumerate().skip(self.setup_moves) {
            let paints = [ply, ply + 1].map(|ply| self.appearance.track(Colour::to_move_after(ply)));
            scene.number(self.lens.square(laid.cell), laid.tile, ply + 1 - self.setup_moves, paints);
        }
        scene
    }
}

/// The position at `node` on the light theme's background, whatever the settings.
pub fn export_scene(game: &Game, node: NodeId, options: PictureOptions) -> Scene {
    let board = game.board(node);
    Export::new(game, &board, options, MOST_FULL_CELLS).scene(&board, Progress::DONE)
}

/// The moves up to `node`, a tile at a time. Each scene comes with the milliseconds for which it is shown.
pub fn export_frames(
    game: &Game,
    node: NodeId,
    options: PictureOptions,
) -> impl Iterator<Item = (Scene, u16)> {
    let (moves, mut board) = (game.moves(node), game.board(node));
    let export = Export::new(game, &board, options, MOST_ANIMATED_CELLS);
    let first =
        export.setup_moves.max(moves.len().saturating_sub(MOST_ANIMATED_MOVES)).max(1).min(moves.len());
    (first..=moves.len()).flat_map(move |ply| {
        board.go_to(&moves[..ply]);
        let tiles = board.last_turn().len();
        let chain = if ply == first || tiles > LONGEST_ANIMATED_CHAIN { 0..0 } else { 1..tiles };
        let cause = |index| Progress { step: Some(ChainStep::Cause(index, 1.0)), lock: 0.0, win: 0.0 };
        let mut frames = Vec::from_iter(chain.map(|index| (export.scene(&board, cause(index)), FORCED_TIME)));
        frames.push((
            export.scene(&board, Progress::DONE),
            if ply == moves.len() { END_TIME } else { MOVE_TIME },
        ));
        frames
    })
}

/// [`export_scene`] as an SVG file, with the game's title and players as its title.
pub fn export_svg(game: &Game, node: NodeId, options: PictureOptions) -> String {
    let mut svg = export_scene(game, node, options).to_svg().set("xmlns", "http://www.w3.org/2000/svg");
    svg.children.insert(0, SvgElement::new("title").text(title(game)));
    svg.to_string()
}

/// In no language, so that the bytes are the same everywhere.
fn title(game: &Game) -> String {
    let name = |colour| match game.names[game.shown(colour) as usize].as_str() {
        "" => "?",
        name => name,
    };
    let title = if game.title.is_empty() { "Trax" } else { &game.title };
    if game.names.iter().all(String::is_empty) {
        return title.to_owned();
    }
    format!("{title}: {} – {}", name(Colour::White), name(Colour::Black))
}
