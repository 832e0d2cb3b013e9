//! The first screen: what the game is, two tiles that start one, and the other ways in.

mod screen;
mod view;

use serde_json::Value;

use self::screen::Home;
use crate::play::navigation::{Feature, Host, Screen, Stack};
use crate::play::request::Request;
use crate::play::services::choices::Choices;
use crate::play::services::library::Library;
use crate::play::services::live::LiveGames;
use crate::play::services::open_games::OpenGames;
use crate::play::services::progress::Progress;
use crate::play::shared::Shared;

pub fn feature(
    choices: &Shared<Choices>,
    progress: &Shared<Progress>,
    library: &Shared<Library>,
    games: &OpenGames,
    live: &Shared<LiveGames>,
) -> Box<dyn Feature> {
    Box::new(Home {
        choices: choices.clone(),
        progress: progress.clone(),
        library: library.clone(),
        games: games.clone(),
        live: live.clone(),
    })
}

impl Feature for Home {
    fn on_request(&mut self, request: &Request, host: &mut Host) {
        if *request == Request::Home {
            host.start(Box::new(self.clone()));
            host.focus_board();
        }
    }

    fn restore(&mut self, name: &str, _: &Value, _: &mut Host) -> Option<Box<dyn Screen>> {
        (name == Stack::HOME).then(|| Box::new(self.clone()) as _)
    }
}
