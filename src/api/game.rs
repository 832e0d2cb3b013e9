//! A position to play on.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::argument::Argument;
use super::boards::with_board;
use super::input::read_record;
use super::output::to_js;
use super::record::Record;
use super::search::{Analysis, Search, solve};
use crate::coach::PositionReport;
use crate::engine::Report;
use crate::record::{self, NodeId, Notation, Summary, play_text};
use crate::rules::{Board, Colour, Move, Rules, Side, attacks};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "GameInput")]
    pub type GameInput;
    #[wasm_bindgen(typescript_type = "PlayOptions")]
    pub type PlayOptions;
    #[wasm_bindgen(typescript_type = "AnalysisOptions")]
    pub type AnalysisOptions;
    #[wasm_bindgen(typescript_type = "SolveOptions")]
    pub type SolveOptions;
}

/// A board, and the moves that led to it. White moves first.
#[wasm_bindgen]
pub struct Game {
    rules: Rules,
    moves: Vec<Move>,
}

#[wasm_bindgen]
impl Game {
    /// Takes the rules and the main line of a record. Throws if any part of it is wrong.
    #[wasm_bindgen(constructor)]
    pub fn new(record: Option<GameInput>) -> Result<Game, JsError> {
        let game = read_record(&Argument::options("record", record))?;
        Ok(Game { rules: game.rules(), moves: game.moves(game.end_of_line(NodeId::START)) })
    }

    /// Every legal move in modern notation; none once the game is over.
    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self) -> Vec<String> {
        self.on_board(|board| {
            let legal = board.legal_moves_in_place();
            legal.into_iter().map(|chosen| Notation::of(chosen, board).to_string()).collect()
        })
    }

    /// Plays a move such as `B1+`. A refused move throws, and leaves the game as it was.
    #[wasm_bindgen(unchecked_return_type = "Turn")]
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] notation: &JsValue,
    ) -> Result<JsValue, JsError> {
        let text = Argument::new("move", notation).text()?;
        let (laid, turn) =
            self.on_board(|board| play_text(board, text.trim()).map(|laid| (laid, Turn::last(laid, board))))?;
        self.moves.push(laid);
        to_js(&turn)
    }

    /// Takes back the last move with its forced tiles, and returns it; null on an empty board.
    #[wasm_bindgen(unchecked_return_type = "string | null")]
    pub fn undo(&mut self) -> JsValue {
        let Some(last) = self.moves.pop() else { return JsValue::NULL };
        self.on_board(|board| Notation::of(last, board)).to_string().into()
    }

    /// How the game stands.
    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn state(&self) -> Result<JsValue, JsError> {
        to_js(&self.on_board(|board| State {
            summary: Summary::of(board),
            no_moves: self.rules.no_moves.name(),
            to_move: board.outcome().is_none().then(|| board.to_move().name()),
        }))
    }

    /// Every tile on the board, in the order laid.
    #[wasm_bindgen(unchecked_return_type = "Tile[]")]
    pub fn tiles(&self) -> Result<JsValue, JsError> {
        to_js(&self.on_board(|board| board.tiles().map(Tile::from).collect::<Vec<_>>()))
    }

    /// The loops and lines that one move could complete, for both colours and whoever is to move.
    #[wasm_bindgen(unchecked_return_type = "Attack[]")]
    pub fn attacks(&self) -> Result<JsValue, JsError> {
        to_js(&self.on_board(|board| Colour::ALL.map(|colour| Attack::all(board, colour)).concat()))
    }

    /// Sixteen hexadecimal digits that are the same for every rotation and reflection of the position, however it
    /// was reached. They stay the same in every release.
    pub fn key(&self) -> String {
        format!("{:016x}", self.on_board(|board| board.key()))
    }

    /// The rules and the moves as plain data, to write, store or send to a worker.
    #[wasm_bindgen(unchecked_return_type = "GameRecord")]
    pub fn record(&self) -> Result<JsValue, JsError> {
        let mut game = record::Game::new(self.rules);
        with_board(self.rules, &[], |board| {
            self.moves.iter().try_fold(NodeId::START, |node, &chosen| {
                board.play(chosen).map_err(record::GameError::Illegal)?;
                game.attach(node, chosen, board)
            })
        })?;
        to_js(&Record::of(&game)?)
    }

    /// The move that the computer would play; null once the game is over. It blocks while it thinks.
    #[wasm_bindgen(js_name = bestMove, unchecked_return_type = "string | null")]
    pub fn best_move(&self, options: Option<PlayOptions>) -> Result<JsValue, JsError> {
        let search = Search::for_play(&Argument::options("options", options))?;
        to_js(&self.on_board(|board| Some(Notation::of(search.run(board)?.best_move(), board).to_string())))
    }

    /// Judges the best moves at full strength. It blocks while it thinks.
    #[wasm_bindgen(unchecked_return_type = "Analysis")]
    pub fn analyse(&self, options: Option<AnalysisOptions>) -> Result<JsValue, JsError> {
        let search = Search::for_analysis(&Argument::options("options", options))?;
        let analysis = self.on_board(|board| Some(Analysis::of(&search.run(board)?, board)));
        to_js(&analysis.unwrap_or_default())
    }

    /// The threats and corners of both colours, and a hint with its reason. It blocks while it thinks.
    #[wasm_bindgen(unchecked_return_type = "Explanation")]
    pub fn explain(&self) -> Result<JsValue, JsError> {
        to_js(&self.on_board(|board| {
            PositionReport::of(board, Search::for_hint().run(board).as_ref().map(Report::best))
        }))
    }

    /// The result under perfect play for the player to move. It blocks while it thinks.
    #[wasm_bindgen(unchecked_return_type = "Solution")]
    pub fn solve(&self, options: Option<SolveOptions>) -> Result<JsValue, JsError> {
        to_js(&self.on_board(|board| solve(board, &Argument::options("options", options)))?)
    }

    fn on_board<T>(&self, work: impl FnOnce(&mut Board) -> T) -> T {
        with_board(self.rules, &self.moves, work)
    }
}

#[derive(Serialize)]
struct Tile {
    column: i32,
    row: i32,
    shape: char,
    white: [&'static str; 2],
}

impl From<Move> for Tile {
    fn from(Move { cell, tile }: Move) -> Tile {
        let white = tile.sides(Colour::White).map(Side::name);
        Tile { column: cell.column, row: cell.row, shape: tile.shape().symbol(), white }
    }
}

#[derive(Clone, Serialize)]
struct Attack {
    colour: &'static str,
    by: &'static str,
    moves: Vec<String>,
}

impl Attack {
    fn all(board: &Board, colour: Colour) -> Vec<Attack> {
        let written =
            |moves: &[Move]| moves.iter().map(|&chosen| Notation::of(chosen, board).to_string()).collect();
        let found = attacks(board, colour).into_iter();
        found
            .map(|it| Attack { colour: colour.name(), by: it.by.name(), moves: written(&it.moves) })
            .collect()
    }
}

#[derive(Serialize)]
struct Turn {
    r#move: String,
    laid: Tile,
    forced: Vec<Tile>,
}

impl Turn {
    fn last(laid: Move, board: &Board) -> Turn {
        Turn {
            r#move: Notation::within(laid, board.previous_bounds()).to_string(),
            laid: laid.into(),
            forced: board.last_turn().skip(1).map(Tile::from).collect(),
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct State {
    #[serde(flatten)]
    summary: Summary,
    no_moves: &'static str,
    to_move: Option<&'static str>,
}
