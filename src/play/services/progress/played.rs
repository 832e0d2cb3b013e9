//! A game that the one player here has played to its end, and the results against the computer.

use serde::{Deserialize, Serialize};

use crate::engine::{Level, Value};
use crate::play::open_game::{GameKey, GameTree, OpenGame};
use crate::record::{Game, write_moves};
use crate::rules::{Colour, Rules};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayedGame {
    pub rules: Rules,
    /// The colour in which the first player is shown.
    pub starter: Colour,
    pub moves: String,
    /// So many of those only set the position up.
    pub setup: usize,
    /// As the rules name it.
    pub you: Colour,
    pub result: GameResult,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub game: GameKey,
    /// The number of the level, if the result counts against one.
    pub level: Option<u8>,
    /// 1 for a win, 0 for a draw and −1 for a loss.
    pub score: i8,
}

impl PlayedGame {
    /// `None` if it is not over, or has no one player.
    pub fn of(open: &OpenGame) -> Option<PlayedGame> {
        let you = open.game().shown(open.seats().you()?);
        let mut played = PlayedGame::of_record(open.key, open.game(), you)?;
        played.result.level = open.counted_level().map(Level::number);
        Some(played)
    }

    pub fn of_record(key: GameKey, game: &Game, you: Colour) -> Option<PlayedGame> {
        Some(PlayedGame {
            rules: game.rules(),
            starter: game.starter,
            moves: write_moves(game.moves(game.end())),
            setup: game.setup_moves(),
            you,
            result: GameResult {
                game: key,
                level: None,
                score: Value::of(game.outcome()?, you).sign() as i8,
            },
        })
    }
}
