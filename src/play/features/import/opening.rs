//! Puts one game that has been read on the board: the saved game that it is a version of, or else a new one.

use std::hash::Hasher;

use fnv::FnvHasher;

use crate::play::calendar::Calendar;
use crate::play::navigation::Host;
use crate::play::open_game::{GameKey, GameTree, Step};
use crate::play::request::{Request, ReviewTab, Source};
use crate::play::services::choices::Choices;
use crate::play::services::library::{Added, Library, SavedGame, TakenIn, find_same_game, take_in};
use crate::play::services::open_games::OpenGames;
use crate::play::shared::Shared;
use crate::record::{Game, GameId, write_game};

pub struct Opener {
    pub choices: Shared<Choices>,
    pub library: Shared<Library>,
    pub games: OpenGames,
}

impl Opener {
    /// Returns what it takes to undo it, if a saved game has been updated.
    pub fn open(&self, mut game: Game, source: Source, host: &mut Host) -> Option<Added> {
        let is_study = matches!(source, Source::Study(_));
        if is_study && game.id.is_none() {
            game.id = Some(id_of_text(&write_game(&game)));
        }
        let (key, updated) = self.save(&game, is_study, host.calendar());
        self.games.follow_library(false);
        let open = self.games.get(key)?;
        let place = if let Source::Study(place) = source { place } else { None };
        let shown = game.moves(place.and_then(|place| game.nodes().nth(place)).unwrap_or_else(|| game.end()));
        let node = open.read().game().follow(&shown);
        open.write().step(Step::Visit(node));
        host.follow_up(Request::Play(open.clone()));
        if is_study {
            host.follow_up(Request::ReviewGame(open, node, ReviewTab::Notes));
        }
        updated.map(|before| Added { updated: vec![(key, before)], ..Added::default() })
    }

    /// Where the game is now saved, and how the game there was if it has been updated.
    fn save(&self, game: &Game, is_study: bool, calendar: Calendar) -> (GameKey, Option<SavedGame>) {
        let mut library = self.library.write();
        if is_study && let Some(own) = library.fetch_by_id(|id| Some(id.published()) == game.id) {
            return (own, None);
        }
        let known = library.fetch_by_id(|id| Some(id) == game.id).or_else(|| find_same_game(&library, game));
        match known.map(|key| (key, take_in(&mut library, key, game, calendar))) {
            Some((key, TakenIn::NothingNew)) => (key, None),
            Some((key, TakenIn::Updated(before))) => (key, Some(*before)),
            Some((_, TakenIn::Apart)) | None => (library.add(SavedGame::new(game.clone(), calendar)), None),
        }
    }
}

/// For a study that carries none, so that opening its link again finds the reader's copy.
fn id_of_text(text: &str) -> GameId {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    GameId(hasher.finish() as u32)
}
