//! Exploring openings on a board of its own, and searching the library and the archives.

mod search;

use serde_json::Value;

use self::search::SearchDialog;
use crate::archive::Filter;
use crate::play::event::Event;
use crate::play::message::Message;
use crate::play::navigation::{Feature, Host, Screen, restored, state_of};
use crate::play::open_game::{Cursor, CursorPlace, GameKey, Keeping, SharedGame};
use crate::play::request::{Request, ReviewTab};
use crate::play::services::archives::{ArchiveChange, Archives};
use crate::play::services::choices::Choices;
use crate::play::services::library::Library;
use crate::play::services::open_games::OpenGames;
use crate::play::shared::Shared;
use crate::play::widgets::archives::ChooseCollection;
use crate::record::Game;
use crate::rules::{Rules, Variant};
use crate::text::StudyLabel;

struct Explorer {
    choices: Shared<Choices>,
    library: Shared<Library>,
    games: OpenGames,
    archives: Shared<Archives>,
    /// The board that was explored last, so that its line is still there the next time.
    explored: Option<SharedGame>,
}

const MEMORY: &str = "explorer";

pub fn feature(
    choices: &Shared<Choices>,
    library: &Shared<Library>,
    games: &OpenGames,
    archives: &Shared<Archives>,
) -> Box<dyn Feature> {
    Box::new(Explorer {
        choices: choices.clone(),
        library: library.clone(),
        games: games.clone(),
        archives: archives.clone(),
        explored: None,
    })
}

impl Explorer {
    fn explore(&mut self, variant: Option<Variant>, host: &mut Host) {
        let usual = self.choices.read().last_options().rules;
        let is_wanted = |game: &SharedGame| {
            let game = game.read();
            game.keeping == Keeping::Viewed
                && variant.is_none_or(|variant| variant == game.game().rules().variant)
        };
        let empty =
            || self.games.view(Game::new(Rules { variant: variant.unwrap_or(usual.variant), ..usual }));
        let game = self.explored.take().filter(is_wanted).unwrap_or_else(empty);
        let node = game.read().node();
        host.follow_up(Request::ReviewGame(self.explored.insert(game).clone(), node, ReviewTab::Explorer));
    }

    fn search(&self) -> Box<dyn Screen> {
        Box::new(SearchDialog::new(self.library.clone(), self.games.clone(), self.archives.clone()))
    }
}

impl Feature for Explorer {
    fn on_request(&mut self, request: &Request, host: &mut Host) {
        match request {
            Request::Explore(variant) => self.explore(*variant, host),
            Request::Search(filter) => {
                let mut archives = self.archives.write();
                archives.retry();
                // The list of games names no collection, and the one that was chosen last stays.
                archives.filter = Filter { collection: archives.filter.collection, ..filter.clone() };
                host.open(self.search());
            }
            _ => {}
        }
    }

    fn restore(&mut self, name: &str, _: &Value, _: &mut Host) -> Option<Box<dyn Screen>> {
        (name == SearchDialog::NAME).then(|| self.search())
    }

    fn update(&mut self, message: &Message, _: &mut Host) {
        if let Some(&ChooseCollection(collection)) = message.get() {
            self.archives.write().retry();
            self.archives.write().filter.collection = collection;
        }
    }

    fn on_event(&mut self, event: &Event, host: &mut Host) {
        let Event::ArchiveWorker(worker, event) = event else { return };
        host.tell_news(match self.archives.write().on_event(*worker, event.clone()) {
            Some(ArchiveChange::Kept) => StudyLabel::ArchiveKept,
            Some(ArchiveChange::NotStored) => StudyLabel::ArchiveNotStored,
            Some(ArchiveChange::Removed) => StudyLabel::ArchiveRemoved,
            Some(ArchiveChange::Failed) => StudyLabel::WorkerFailed,
            None => return,
        });
    }

    fn memory(&self) -> Option<(&'static str, Value)> {
        let explored =
            self.explored.as_ref().map(|game| game.read()).map(|it| (it.key, it.cursor().place(it.game())));
        let filter = &self.archives.read().filter;
        let has_memory = explored.is_some() || *filter != Filter::default();
        if has_memory { Some((MEMORY, state_of((explored, filter))?)) } else { None }
    }

    fn recall(&mut self, name: &str, memory: &Value) {
        let (MEMORY, Some((explored, filter))) =
            (name, restored::<(Option<(GameKey, CursorPlace)>, Filter)>(memory))
        else {
            return;
        };
        self.archives.write().filter = filter;
        self.explored = explored.and_then(|(key, place)| {
            let game = self.games.get(key)?;
            let cursor = Cursor::at_place(game.read().game(), place);
            game.write().set_cursor(&cursor);
            Some(game)
        });
    }
}
