//! The JavaScript API: a game, its legal moves, and the tiles that a move forces.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::record::{Notation, Summary, play_moves, play_text};
use crate::rules::{Board, Colour, Move, Rules, Side};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Variant = "8x8" | "12x12" | "unlimited" | "loop";
export type NoMoves = "draw" | "last-loses";
export type Colour = "white" | "black";
export type Side = "top" | "right" | "bottom" | "left";

export interface GameOptions {
    /** The default is "8x8". */
    variant?: Variant;
    /** What happens when no legal move is left. The default is "draw". */
    noMoves?: NoMoves;
    /** Moves to start with, separated by spaces. */
    moves?: string;
}

/** Columns grow to the right and rows downwards, from the game's first tile at 0, 0. */
export interface Tile {
    column: number;
    row: number;
    shape: "+" | "/" | "\\";
    /** The two sides that the white track joins. The black one joins the other two. */
    white: [Side, Side];
}

export interface Turn {
    /** The move in modern notation. */
    move: string;
    laid: Tile;
    /** Each comes after the tiles that force it. */
    forced: Tile[];
}

export interface State {
    variant: Variant;
    noMoves: NoMoves;
    /** The moves so far, separated by spaces. */
    moves: string;
    /** Null once the game is over. */
    toMove: Colour | null;
    result: Colour | "draw" | "ongoing";
    by: "loop" | "line" | "no-moves" | null;
    tiles: number;
    width: number;
    height: number;
    legal: string[];
}
"#;

#[wasm_bindgen]
extern "C" {
    /// The constructor's options, as JavaScript passes them.
    #[wasm_bindgen(typescript_type = "GameOptions")]
    pub type GameOptions;
}

/// A game of Trax. White moves first.
#[wasm_bindgen]
pub struct Game {
    board: Board,
}

#[wasm_bindgen]
impl Game {
    /// Starts a game. Throws if an option is wrong or one of the moves is refused.
    #[wasm_bindgen(constructor)]
    pub fn new(options: Option<GameOptions>) -> Result<Game, JsError> {
        let options = options.map(|options| Options::read(&options)).transpose()?.unwrap_or_default();
        let mut board = Board::new(options.rules);
        play_moves(&mut board, &options.moves)?;
        Ok(Game { board })
    }

    /// Every legal move in modern notation; none once the game is over.
    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self) -> Vec<String> {
        Summary::of(&self.board).legal
    }

    /// Plays a move such as `B1+`. A refused move throws, and leaves the game as it was.
    #[wasm_bindgen(unchecked_return_type = "Turn")]
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] notation: &JsValue,
    ) -> Result<JsValue, JsError> {
        let text = notation.as_string().ok_or_else(|| JsError::new("a move is a string, such as \"B1+\""))?;
        let bounds = self.board.bounds();
        let laid = play_text(&mut self.board, text.trim())?;
        to_js(&Turn {
            r#move: Notation::within(laid, bounds).to_string(),
            laid: laid.into(),
            forced: self.board.last_turn().skip(1).map(Tile::from).collect(),
        })
    }

    /// Takes back the last move with its forced tiles, and returns it; null on an empty board.
    #[wasm_bindgen(unchecked_return_type = "string | null")]
    pub fn undo(&mut self) -> JsValue {
        self.board.undo().map_or(JsValue::NULL, |last| Notation::of(last, &self.board).to_string().into())
    }

    /// How the game stands.
    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn state(&self) -> Result<JsValue, JsError> {
        to_js(&State {
            summary: Summary::of(&self.board),
            no_moves: self.board.rules().no_moves.name(),
            to_move: self.board.outcome().is_none().then(|| self.board.to_move().name()),
        })
    }

    /// Every tile on the board, in the order laid.
    #[wasm_bindgen(unchecked_return_type = "Tile[]")]
    pub fn tiles(&self) -> Result<JsValue, JsError> {
        to_js(&self.board.tiles().map(Tile::from).collect::<Vec<_>>())
    }
}

#[derive(Default)]
struct Options {
    rules: Rules,
    moves: String,
}

impl Options {
    /// Goes through the object's own keys, so that a misspelt option is refused and not ignored.
    fn read(options: &JsValue) -> Result<Options, JsError> {
        let object = js_sys::Object::try_from(options)
            .ok_or_else(|| JsError::new("the options are an object, such as { variant: \"8x8\" }"))?;
        let mut options = Options::default();
        for entry in js_sys::Object::entries(object) {
            let entry = js_sys::Array::from(&entry);
            let name = entry.get(0).as_string().unwrap_or_default();
            let set = options.set(&name, &entry.get(1));
            set.map_err(|error| JsError::new(&format!("option \"{name}\": {error}")))?;
        }
        Ok(options)
    }

    fn set(&mut self, name: &str, value: &JsValue) -> Result<(), Box<dyn std::error::Error>> {
        let text = || value.as_string().ok_or("it must be a string");
        match name {
            "variant" | "noMoves" | "moves" if value.is_null_or_undefined() => {}
            "variant" => self.rules.variant = text()?.parse()?,
            "noMoves" => self.rules.no_moves = text()?.parse()?,
            "moves" => self.moves = text()?,
            _ => return Err("the options are variant, noMoves and moves".into()),
        }
        Ok(())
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
        let name = |side| match side {
            Side::Top => "top",
            Side::Right => "right",
            Side::Bottom => "bottom",
            Side::Left => "left",
        };
        let white = tile.sides(Colour::White).map(name);
        Tile { column: cell.column, row: cell.row, shape: tile.shape().symbol(), white }
    }
}

#[derive(Serialize)]
struct Turn {
    r#move: String,
    laid: Tile,
    forced: Vec<Tile>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct State {
    #[serde(flatten)]
    summary: Summary,
    no_moves: &'static str,
    to_move: Option<&'static str>,
}

/// Gives plain objects, with null for what is absent.
fn to_js(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}
