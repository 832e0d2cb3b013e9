//! One game as it is stored, and the note of which game a tab holds. `docs/formats.md` describes both.

use std::rc::Rc;

use serde_json::Value;

use super::GameKey;
use crate::play::calendar::Calendar;
use crate::play::session::Session;
use crate::play::storage::{read_fields, write_fields};
use crate::play::{Player, Players};
use crate::record::{Game, GameId, NodeId, Reader, write_game};
use crate::rules::Rules;

const GAME_VERSION: u64 = 1;
const TAB_VERSION: u64 = 1;

/// A game's file, with what it takes to order, find and resume it.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    pub text: Rc<str>,
    pub id: Option<GameId>,
    pub is_linked: bool,
    /// Where the last link ended, as a place in [`Game::nodes`].
    pub link_end: Option<usize>,
    /// The position shown, as a place in [`Game::nodes`]; `None` is the end of the main line.
    pub node: Option<usize>,
    /// White and Black as on the screen.
    pub players: [Player; 2],
    /// When it was last used, in milliseconds since 1970.
    pub used: u64,
    /// The day on which it came to the library.
    pub added: String,
}

/// Reads what [`write_game`] wrote.
pub fn read_own(text: &str) -> Option<Game> {
    Reader::new(text.as_bytes(), Rules::default()).next()?.ok()
}

impl SavedGame {
    /// A game between people, at its end.
    pub fn new(text: Rc<str>, id: Option<GameId>, calendar: Calendar) -> SavedGame {
        let (used, added) = (calendar.milliseconds, calendar.today.to_string());
        SavedGame {
            text,
            id,
            is_linked: false,
            link_end: None,
            node: None,
            players: [Player::Person; 2],
            used,
            added,
        }
    }

    pub fn of(session: &Session, calendar: Calendar) -> SavedGame {
        let (game, players) = (session.game(), session.players());
        SavedGame {
            is_linked: session.is_linked,
            link_end: game.nodes().position(|node| Some(node) == session.link_end),
            node: game.nodes().position(|node| node == session.node()),
            players: [players.white, players.black],
            ..SavedGame::new(write_game(game).into(), game.id, calendar)
        }
    }

    /// `None` if the file is damaged, or too new. `usual` gives the computer's time.
    pub fn resume(&self, usual: Players) -> Option<Session> {
        let game = read_own(&self.text)?;
        let node = self.node.and_then(|index| game.nodes().nth(index));
        let node = node.unwrap_or_else(|| game.end_of_line(NodeId::START));
        let [white, black] = self.players;
        let mut session = Session::at(game, node, Players { white, black, ..usual });
        session.is_linked = self.is_linked;
        session.link_end = self.link_end.and_then(|index| session.game().nodes().nth(index));
        Some(session)
    }

    pub fn read(stored: &str) -> Option<SavedGame> {
        let fields = read_fields(stored, GAME_VERSION)?;
        let field = |name: &str| fields.get(name).unwrap_or(&Value::Null);
        let place = |name| field(name).as_u64().and_then(|index| index.try_into().ok());
        let player = |index: usize| Player::from_name(field("players")[index].as_str()?);
        Some(SavedGame {
            text: field("game").as_str()?.into(),
            id: field("id").as_str().and_then(GameId::parse),
            is_linked: field("linked").as_bool().unwrap_or_default(),
            link_end: place("linkEnd"),
            node: place("node"),
            players: [0, 1].map(|index| player(index).unwrap_or(Player::Person)),
            used: field("used").as_u64().unwrap_or_default(),
            added: field("added").as_str().unwrap_or_default().to_owned(),
        })
    }

    pub fn write(&self) -> String {
        let mut fields = vec![
            ("game", (*self.text).into()),
            ("id", self.id.map(|id| id.to_string()).into()),
            ("linked", self.is_linked.into()),
            ("node", self.node.into()),
            ("players", Value::Array(self.players.map(|player| player.name().into()).into())),
            ("used", self.used.into()),
            ("added", self.added.as_str().into()),
        ];
        fields.extend(self.link_end.map(|index| ("linkEnd", index.into())));
        write_fields(Default::default(), fields, GAME_VERSION)
    }
}

pub fn read_tab(stored: &str) -> Option<GameKey> {
    GameKey::parse(read_fields(stored, TAB_VERSION)?.get("game")?.as_str()?)
}

pub fn write_tab(key: GameKey) -> String {
    write_fields(Default::default(), vec![("game", key.to_string().into())], TAB_VERSION)
}
