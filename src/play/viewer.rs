//! A game to step through and nothing else, as `<trax-board>` shows it on another site.

use serde::Serialize;

use super::open_game::{Cursor, GameTree, Listed, Step, in_list_order};
use super::services::playback::Playback;
use crate::board::geometry::Viewport;
use crate::board::scene::{Appearance, Palette, Scene, Theme};
use crate::board::view::BoardView;
use crate::record::import::{embedded_place, read_embedded};
use crate::record::{Ending, Game, NodeId, ReadError, study_link, write_game};
use crate::rules::Colour;

pub struct Viewer {
    game: Game,
    /// The game's study link.
    link: String,
    listed: Vec<Listed>,
    cursor: Cursor,
    playback: Playback,
    pub board: BoardView,
}

/// What does not change. Colours are those that the players see.
#[derive(Serialize)]
pub struct Contents<'a> {
    title: &'a str,
    /// White's and Black's.
    names: [&'a str; 2],
    comment: &'a str,
    moves: Vec<ListedMove<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ListedMove<'a> {
    number: usize,
    notation: String,
    colour: &'static str,
    /// 0 for the main line.
    depth: usize,
    starts_variation: bool,
    comment: &'a str,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct State<'a> {
    /// The place among the listed moves of the one that was played last.
    pub current: Option<usize>,
    pub comment: &'a str,
    /// The winner or `draw`, and the reason.
    pub result: Option<[&'static str; 2]>,
    pub is_at_start: bool,
    pub is_at_end: bool,
    pub is_playing: bool,
    /// For the link to the full page.
    pub fragment: String,
}

impl Viewer {
    pub fn open(text: &str, viewport: Viewport, now: f64) -> Result<Viewer, ReadError> {
        let mut game = read_embedded(text)?;
        // A reader's copy must not be taken for a game by links.
        game.id = None;
        let at = embedded_place(text).and_then(|place| game.nodes().nth(place));
        let cursor = Cursor::at(&game, at.unwrap_or_else(|| game.end()));
        let mut board = BoardView::new(viewport);
        board.is_view_only = true;
        board.setup_moves = game.setup_moves();
        let (listed, link) = (in_list_order(&game), study_link::pack(&write_game(&game)));
        let mut viewer = Viewer { game, link, listed, cursor, playback: Playback::default(), board };
        viewer.tick(now);
        viewer.board.stop_moving();
        Ok(viewer)
    }

    pub fn step(&mut self, step: Step) {
        self.playback.stop();
        self.cursor.step(step, &self.game);
    }

    /// Goes to the move at this place among the listed ones.
    pub fn visit(&mut self, place: usize) {
        if let Some(listed) = self.listed.get(place) {
            self.step(Step::Visit(listed.node));
        }
    }

    pub fn toggle_playback(&mut self) {
        if self.playback.is_running() { self.playback.stop() } else { self.playback.start() }
    }

    /// Does what is due and brings the board up to date. Returns when to do so again.
    pub fn tick(&mut self, now: f64) -> Option<f64> {
        if let Some(step) = self.playback.next_step(Some(&self.cursor), now) {
            self.cursor.step(step, &self.game);
        }
        self.board.show(self.game.rules(), self.cursor.moves(), now);
        self.board.set_ending(self.game.ending(self.node()).map(Ending::outcome));
        self.playback.on_shown(Some(&self.cursor), &self.board, now);
        self.playback.due()
    }

    pub fn scene(&self, theme: Theme, now: f64) -> Scene {
        if self.cursor.ply() == 0 {
            return Scene::new(self.board.viewport().rect().size());
        }
        self.board.scene(Appearance { palette: Palette::of(theme, false), starter: self.game.starter }, now)
    }

    pub fn contents(&self) -> Contents<'_> {
        let (game, setup_moves) = (&self.game, self.game.setup_moves());
        let listed = |&Listed { node, depth, starts_variation }: &Listed| ListedMove {
            number: game.number(node) - setup_moves,
            notation: game.notation(node).map(|notation| notation.to_string()).unwrap_or_default(),
            colour: game.shown(!Colour::to_move_after(game.number(node))).name(),
            depth,
            starts_variation,
            comment: game.comment(node),
        };
        let names = Colour::ALL.map(|colour| game.names[game.shown(colour) as usize].as_str());
        let comment = game.comment(game.main_line_at(setup_moves).unwrap_or_default());
        Contents { title: &game.title, names, comment, moves: self.listed.iter().map(listed).collect() }
    }

    pub fn state(&self) -> State<'_> {
        let (game, node) = (&self.game, self.node());
        let outcome = game.outcome_at(node).map(|outcome| outcome.shown_with(game.starter));
        State {
            current: self.listed.iter().position(|listed| listed.node == node),
            comment: game.comment(node),
            result: outcome
                .map(|outcome| [outcome.winner().map_or("draw", Colour::name), outcome.reason().name()]),
            is_at_start: self.cursor.is_at_start(),
            is_at_end: self.cursor.next_move().is_none(),
            is_playing: self.playback.is_running(),
            fragment: format!("{}{}{}", self.link, study_link::AT, game.place(node).unwrap_or_default()),
        }
    }

    fn node(&self) -> NodeId {
        self.cursor.node(&self.game)
    }
}
