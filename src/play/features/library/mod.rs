//! The list of games, its menu of tools, and the bin.

mod bin;
mod list;
mod menu;
mod tools;

use serde_json::Value;

use self::bin::Bin;
use self::list::GameList;
use self::menu::ToolMenu;
use self::tools::GameTools;
use crate::play::message::Message;
use crate::play::navigation::{Feature, Host, Screen};
use crate::play::request::Request;
use crate::play::services::library::Library;
use crate::play::services::live::LiveGames;
use crate::play::services::open_games::OpenGames;
use crate::play::services::progress::Progress;
use crate::play::shared::Shared;

struct LibraryFeature {
    tools: GameTools,
}

pub fn feature(
    progress: &Shared<Progress>,
    library: &Shared<Library>,
    games: &OpenGames,
    live: &Shared<LiveGames>,
) -> Box<dyn Feature> {
    let tools = GameTools {
        progress: progress.clone(),
        library: library.clone(),
        games: games.clone(),
        live: live.clone(),
    };
    Box::new(LibraryFeature { tools })
}

impl Feature for LibraryFeature {
    fn on_request(&mut self, request: &Request, host: &mut Host) {
        match request {
            Request::Games => host.open(Box::new(GameList::new(self.tools.clone()))),
            Request::Bin => {
                host.open(Box::new(GameList::new(self.tools.clone())));
                host.open(Box::new(Bin::new(self.tools.library.clone())));
            }
            Request::ExportUnsaved => self.tools.export(|entry| entry.is_unsaved, host),
            _ => {}
        }
    }

    fn restore(&mut self, name: &str, _: &Value, _: &mut Host) -> Option<Box<dyn Screen>> {
        Some(match name {
            GameList::NAME => Box::new(GameList::new(self.tools.clone())),
            ToolMenu::NAME => Box::new(ToolMenu(self.tools.clone())),
            Bin::NAME => Box::new(Bin::new(self.tools.library.clone())),
            _ => return None,
        })
    }

    fn open_link(&mut self, text: &str, host: &mut Host) -> bool {
        let is_own = text.trim_end().ends_with(GameList::FRAGMENT);
        if is_own {
            host.follow_up(Request::Games);
        }
        is_own
    }

    fn update(&mut self, message: &Message, host: &mut Host) {
        if let Some(deleted) = message.get() {
            self.tools.restore_last(deleted, host);
        }
    }
}
