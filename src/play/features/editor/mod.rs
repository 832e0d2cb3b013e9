//! Sets up a position from tiles that are laid in any order.

mod screen;
mod state;
mod view;

use serde_json::Value;

use self::screen::{EditorScreen, Keeper};
use self::state::Editor;
use crate::play::navigation::{Feature, Host, Screen};
use crate::play::open_game::Draft;
use crate::play::request::Request;
use crate::play::services::choices::Choices;
use crate::play::services::library::Library;
use crate::play::services::open_games::OpenGames;
use crate::play::shared::Shared;

struct EditorFeature {
    choices: Shared<Choices>,
    keeper: Keeper,
}

const MEMORY: &str = "draft";

pub fn feature(choices: &Shared<Choices>, library: &Shared<Library>, games: &OpenGames) -> Box<dyn Feature> {
    let keeper = Keeper { library: library.clone(), games: games.clone(), unfinished: Shared::default() };
    Box::new(EditorFeature { choices: choices.clone(), keeper })
}

impl EditorFeature {
    fn screen(&self, draft: Option<Draft>, is_from_game: bool) -> Box<dyn Screen> {
        let unfinished = self.keeper.unfinished.read().clone();
        let empty = || Draft::empty(self.choices.read().last_options().rules);
        let mut editor = Editor::new(draft.or(unfinished.clone()).unwrap_or_else(empty));
        // Undo brings back the tiles that the new ones have replaced.
        let replaced = unfinished.map(|draft| draft.layout);
        editor
            .earlier
            .extend(replaced.filter(|layout| *layout != editor.draft.layout && !layout.tiles().is_empty()));
        Box::new(EditorScreen { editor, keeper: self.keeper.clone(), is_from_game })
    }
}

impl Feature for EditorFeature {
    fn on_request(&mut self, request: &Request, host: &mut Host) {
        if let Request::Editor(draft) = request {
            host.open(self.screen(draft.clone(), draft.is_some()));
            host.focus_board();
        }
    }

    fn restore(&mut self, name: &str, state: &Value, _: &mut Host) -> Option<Box<dyn Screen>> {
        (name == EditorScreen::NAME).then(|| self.screen(None, *state == true))
    }

    fn open_link(&mut self, text: &str, host: &mut Host) -> bool {
        Draft::read(text).map(|draft| host.open(self.screen(Some(draft), true))).is_some()
    }

    fn memory(&self) -> Option<(&'static str, Value)> {
        Some((MEMORY, self.keeper.unfinished.read().as_ref()?.fragment().into()))
    }

    fn recall(&mut self, name: &str, memory: &Value) {
        if name == MEMORY {
            *self.keeper.unfinished.write() = memory.as_str().and_then(Draft::read);
        }
    }
}
