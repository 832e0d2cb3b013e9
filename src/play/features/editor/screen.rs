//! What the editor does with taps and keys, and with the position once it is set up.

use serde_json::Value;

use super::state::{Editor, EditorAction, Next};
use super::view::{courses, panel};
use crate::board::view::Input;
use crate::play::message::Message;
use crate::play::navigation::{AttackMarks, Cover, Host, Layer, Screen, Shown, View, state_of};
use crate::play::open_game::{Draft, GameTree, Position, Step};
use crate::play::request::{Request, ReviewTab};
use crate::play::services::library::{Library, find_same_game};
use crate::play::services::open_games::OpenGames;
use crate::play::shared::Shared;
use crate::play::widgets::ui::Ui;
use crate::record::{CellName, Game, write_moves};
use crate::text::{Narration, Sentence, StudyLabel};

pub struct EditorScreen {
    pub editor: Editor,
    pub keeper: Keeper,
    /// It was opened with a position, and not to copy a table.
    pub is_from_game: bool,
}

/// Where the tiles go: to a game, or else aside until the editor is next opened.
#[derive(Clone)]
pub struct Keeper {
    pub library: Shared<Library>,
    pub games: OpenGames,
    pub unfinished: Shared<Option<Draft>>,
}

impl EditorScreen {
    pub const NAME: &str = "editor";

    fn announce_selected(&self, host: &mut Host) {
        let editor = &self.editor;
        let Some(cell) = editor.shown.selected else { return };
        let name = CellName::of(cell, editor.shown.area);
        let tile = editor.selected_tile().map(|tile| Narration::Tile(name, courses(tile)));
        let mut told: Vec<Sentence> = vec![tile.unwrap_or(Narration::Empty(name)).into()];
        let marked = editor.game.as_ref().err().and_then(|fault| fault.cell());
        told.extend(marked.map(|cell| Narration::Marked(CellName::of(cell, editor.shown.area)).into()));
        host.announce(host.ui().words.say_all(&told));
    }

    /// Sharing and analysing open over the editor, and save nothing.
    fn finish(&self, next: Next, host: &mut Host) {
        let Ok(found) = &self.editor.game else { return };
        let (mut game, games) = (Game::of_set_up(found), &self.keeper.games);
        game.date = host.calendar().today.to_string();
        let end = game.end();
        host.follow_up(match next {
            Next::Analyse => Request::ReviewGame(games.view(game), end, ReviewTab::Engine),
            Next::Share => Request::ShareGame(games.view(game)),
            Next::Invite => Request::FriendFrom(game.rules(), write_moves(game.moves(end))),
            Next::Play => {
                *self.keeper.unfinished.write() = None;
                let saved = find_same_game(&self.keeper.library.read(), &game).and_then(|key| games.get(key));
                let unplayed = saved
                    .filter(|saved| saved.read().game().moves(saved.read().game().end()) == game.moves(end));
                Request::Play(unplayed.unwrap_or_else(|| games.begin_between_people(game)))
            }
        });
        if next == Next::Play {
            host.focus_board();
        }
        if found.is_turned {
            host.tell(StudyLabel::Turned);
        }
    }
}

impl Screen for EditorScreen {
    fn name(&self) -> &'static str {
        EditorScreen::NAME
    }

    fn layer(&self) -> Layer {
        Layer::Board
    }

    fn view(&self, ui: &Ui) -> View {
        let title = if self.is_from_game { StudyLabel::SetUp } else { StudyLabel::WhoWon };
        View::Panel(Box::new(panel(&self.editor, title, ui)))
    }

    fn state(&self) -> Option<Value> {
        state_of(self.is_from_game)
    }

    fn fragment(&self) -> Option<String> {
        Some(self.editor.draft.fragment())
    }

    fn shown(&self) -> Option<Shown> {
        let shown = Shown::of(Position::plain(self.editor.draft.rules, Vec::new()));
        Some(Shown { layout: Some(self.editor.shown.clone()), attacks: AttackMarks::Forbidden, ..shown })
    }

    fn take_input(&mut self, input: Input, host: &mut Host) -> bool {
        let now = host.now();
        match input {
            Input::Resize(_) | Input::Wheel(..) | Input::Fit => return false,
            Input::Key(key) => self.editor.press(key),
            Input::Pointer(pointer) => match host.board_mut().tapped_cell(pointer, now) {
                Some((cell, offset)) if self.editor.shown.area.contains(cell) => {
                    self.editor.tap(cell, offset)
                }
                _ => return true,
            },
            _ => return true,
        }
        self.announce_selected(host);
        true
    }

    fn update(&mut self, message: &Message, host: &mut Host) {
        let (Some(&action), editor) = (message.get(), &mut self.editor) else { return };
        match action {
            EditorAction::Lay(tile) => editor.set_selected(Some(tile)),
            EditorAction::Remove => editor.set_selected(None),
            EditorAction::Clear => editor.clear(),
            EditorAction::AddForced => editor.change(editor.shown.completed.clone()),
            EditorAction::ChooseMover(mover) => editor.choose_mover(mover),
            EditorAction::ChooseVariant(variant) => editor.choose_variant(variant),
            EditorAction::Finish(next) => self.finish(next, host),
        }
    }

    fn step(&mut self, step: Step, _: &mut Host) {
        self.editor.undo_or_redo(step);
    }

    /// Back may close the editor at any time, and must not cost the tiles.
    fn tick(&mut self, _: Cover, _: &mut Host) {
        *self.keeper.unfinished.write() = Some(self.editor.draft.clone());
    }
}
