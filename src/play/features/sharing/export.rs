//! A game as a file or a picture.

use crate::board::scene::{PictureOptions, export_scene, export_svg};
use crate::play::calendar::Calendar;
use crate::play::effect::Effect;
use crate::play::open_game::{Cursor, CursorPlace, GameKey, GameTree, SharedGame};
use crate::play::services::open_games::OpenGames;
use crate::record::{Game, write_game};

/// The game that is being shared, at the position that was shown when that began.
#[derive(Clone)]
pub struct Subject {
    pub game: SharedGame,
    pub cursor: Cursor,
    pub games: OpenGames,
}

#[derive(Default)]
pub struct Pictures {
    pub options: PictureOptions,
    pub is_making_gif: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Export {
    Record,
    Png,
    Svg,
    /// The moves of the line shown.
    Gif,
}

impl Subject {
    pub fn state(&self) -> (GameKey, CursorPlace) {
        let open = self.game.read();
        (open.key, self.cursor.place(open.game()))
    }

    /// Another tab may delete its move.
    pub fn is_gone(&self) -> bool {
        self.game.read().game().find(self.cursor.moves()).is_none()
    }

    /// As its file has it.
    pub fn record(&self) -> Game {
        self.games.exported(&self.game.read())
    }

    pub fn export(&self, format: Export, options: PictureOptions, calendar: Calendar) -> Effect {
        let open = self.game.read();
        let (game, node) = (open.game(), self.cursor.node(open.game()));
        match format {
            Export::Record => {
                Effect::SaveText { name: file_name("trx", calendar), text: write_game(&self.record()) }
            }
            Export::Svg => {
                Effect::SaveText { name: file_name("svg", calendar), text: export_svg(game, node, options) }
            }
            Export::Png => {
                Effect::SavePng { name: file_name("png", calendar), scene: export_scene(game, node, options) }
            }
            Export::Gif => {
                let place = game.place(game.follow(self.cursor.line())).unwrap_or_default();
                Effect::SaveGif { name: file_name("gif", calendar), text: write_game(game), place, options }
            }
        }
    }
}

pub fn file_name(extension: &str, calendar: Calendar) -> String {
    format!("trax-{}.{extension}", calendar.today)
}
